//! An edit that mends every failure may only make up for a bug that is elsewhere. Its rivals are
//! the edits that are likeliest to do as well on another line.

use std::collections::{BTreeSet, HashMap};

use crate::app::edits::Edit;

/// A name ties two edits together if it stands on no more lines than this.
const MOST_USES: usize = 12;
/// The edits within this many lines are close.
const CLOSE: usize = 2;
/// A rival counts as this much commoner if it is close or shares a name, and if it adds the same statement.
const BONUS: (u8, u8) = (2, u8::MAX);

fn names(text: &str) -> impl Iterator<Item = &str> {
    let code = text.split('#').flat_map(|it| it.split("//")).next().unwrap_or_default();
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| word.len() > 1 && !word.starts_with(|c: char| c.is_ascii_digit()))
}

/// Puts the likeliest rivals of the `perfect` edits of `text` first, and the edits of their own lines last.
pub(super) fn sort(text: &str, perfect: &[&Edit], edits: &mut [Edit]) {
    let lines: Vec<_> = text.lines().collect();
    let mut uses = HashMap::<_, usize>::new();
    for name in lines.iter().flat_map(|line| BTreeSet::from_iter(names(line))) {
        *uses.entry(name).or_default() += 1;
    }
    let subject = |edit: &Edit| -> Vec<&str> {
        let text = edit.inserted().or(lines.get(edit.line - 1).copied()).unwrap_or_default();
        let known = names(text).filter_map(|name| uses.get_key_value(name));
        known.filter(|it| *it.1 <= MOST_USES).map(|it| *it.0).collect()
    };
    let subjects: BTreeSet<_> = perfect.iter().flat_map(|it| subject(it)).collect();
    edits.sort_by_cached_key(|edit| {
        let distance = perfect.iter().map(|it| it.line.abs_diff(edit.line)).min();
        let is_same = |it: &&Edit| it.inserted().is_some() && it.inserted() == edit.inserted();
        let bonus = if perfect.iter().any(is_same) {
            BONUS.1
        } else if distance <= Some(CLOSE) || subject(edit).iter().any(|it| subjects.contains(it)) {
            BONUS.0
        } else {
            0
        };
        (distance == Some(0), edit.rarity.saturating_sub(bonus))
    });
}
