//! The page's own words, by the names that `page.html` and `page.js` use for them.

use std::collections::BTreeMap;

use crate::text::msg;

pub(super) type Labels = BTreeMap<&'static str, String>;

/// `parting` is the first step at which the two runs differ.
pub(super) fn labels(parting: Option<usize>) -> Labels {
    let mut labels = Labels::from([
        ("theme", msg!("page-theme")),
        ("light", msg!("page-light")),
        ("dark", msg!("page-dark")),
        ("steps", msg!("page-steps")),
        ("step", msg!("page-step")),
        ("back", msg!("page-back")),
        ("next", msg!("page-next")),
        ("position", msg!("page-position")),
        ("goToParting", msg!("page-go-to-parting")),
        ("zoom", msg!("page-zoom")),
        ("zoomHint", msg!("page-zoom-hint")),
        ("keys", msg!("page-keys")),
        ("input", msg!("page-input")),
        ("copy", msg!("page-copy")),
        ("copied", msg!("page-copied")),
        ("selected", msg!("page-selected")),
        ("right", msg!("page-right")),
        ("mistaken", msg!("page-mistaken")),
        ("noStep", msg!("page-no-step")),
        ("ended", msg!("page-ended")),
        ("differs", msg!("page-differs")),
        ("agree", msg!("page-agree")),
        ("source", msg!("page-source")),
        ("fix", msg!("page-fix")),
        ("legend", msg!("story-legend")),
    ]);
    labels.extend(parting.map(|step| ("parting", msg!("page-parting", step))));
    labels
}
