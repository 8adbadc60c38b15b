//! A fix as a unified diff.

use std::path::Path;

use anyhow::Result;
use similar::{ChangeTag, TextDiff};

use super::own_file::OwnFile;
use crate::app::program::Source;
use crate::app::terminal::shown;
use crate::text::msg;

/// The tools that apply a patch skip what comes before it.
pub(crate) const PATCH: OwnFile = OwnFile {
    signature: "# banrye-patch\n",
    refusal: |path| msg!("patch-not-written", path = shown(path)),
    kind: "patch",
};

/// Follows a last line that has no line break. The tools read only the backslash.
const NO_LINE_END: &[u8] = b"\n\\ no-newline-at-end-of-file\n";

/// A tab ends the name, which may have spaces.
fn name(source: &Source) -> String {
    format!("{}\t", shown(&source.path).replace(std::path::MAIN_SEPARATOR, "/"))
}

/// From the source's text to `mended`.
pub(crate) fn diff(source: &Source, mended: &str) -> String {
    let name = name(source);
    TextDiff::from_lines(&source.text, mended).unified_diff().header(&name, &name).to_string()
}

/// Writes a patch for the file's own bytes. Returns `false` if no tool can apply it to them, since
/// the file has no lines as those tools know them: then it is for the text, in UTF-8.
pub(crate) fn write(path: &Path, source: &Source, mended: &str) -> Result<bool> {
    let Some(new) = as_saved(source, mended) else {
        return PATCH.write(path, diff(source, mended).as_bytes()).map(|()| false);
    };
    let (old, new) = (lines(&source.bytes), lines(&new));
    let diff = TextDiff::configure().diff_slices(&old, &new);
    // The crate's own writer would replace the bytes that are not UTF-8.
    let mut patch = format!("--- {name}\n+++ {name}\n", name = name(source)).into_bytes();
    for hunk in diff.unified_diff().iter_hunks() {
        patch.extend(format!("{}\n", hunk.header()).bytes());
        for change in hunk.iter_changes() {
            patch.extend([change.tag().to_string().as_bytes(), change.value()].concat());
            patch.extend(if change.value().ends_with(b"\n") { &[][..] } else { NO_LINE_END });
        }
    }
    PATCH.write(path, &patch).map(|()| true)
}

fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').collect()
}

/// The mended file, with the encoding and the line ends of the source's.
fn as_saved(source: &Source, mended: &str) -> Option<Vec<u8>> {
    let old = Some(lines(&source.bytes))
        .filter(|it| it.len() == source.text.lines().count() && !source.bytes.contains(&0))?;
    let encoding = if str::from_utf8(&source.bytes).is_ok() {
        encoding_rs::UTF_8
    } else {
        encoding_rs::EUC_KR
    };
    let line_end = if old[0].ends_with(b"\r\n") { "\r\n" } else { "\n" };
    let mut new = Vec::new();
    for change in TextDiff::from_lines(&source.text, mended).iter_all_changes() {
        match (change.tag(), change.old_index()) {
            (ChangeTag::Equal, Some(index)) => new.extend(old[index]),
            (ChangeTag::Insert, _) => {
                new.extend(&*encoding.encode(&change.value().replace('\n', line_end)).0)
            }
            _ => {}
        }
    }
    Some(new)
}
