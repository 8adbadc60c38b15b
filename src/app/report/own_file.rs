//! A file at a path of the user's choice. It replaces only an earlier one of its kind.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::app::terminal::shown;
use crate::text::msg;

pub(crate) struct OwnFile {
    /// How every such file begins.
    pub(super) signature: &'static str,
    /// Says that it cannot be written to a path.
    pub(super) refusal: fn(&Path) -> String,
    /// Selects its variant in a message.
    pub(super) kind: &'static str,
}

impl OwnFile {
    /// Writes the signature and then `content`. Fails as `check` does.
    pub(super) fn write(&self, path: &Path, content: &[u8]) -> Result<()> {
        let replaces = self.check(path)?;
        let draft = crate::store::draft(path, |file| {
            file.write_all(&[self.signature.as_bytes(), content].concat())
        });
        let written = draft.and_then(|draft| {
            Ok(if replaces { draft.persist(path) } else { draft.persist_noclobber(path) }?)
        });
        written.map(drop).with_context(|| (self.refusal)(path))
    }

    /// Whether the path holds an earlier one. Fails if it holds anything else, or its folder is missing.
    pub fn check(&self, path: &Path) -> Result<bool> {
        let check = || {
            let kind = match fs::symlink_metadata(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    // This keeps a trailing separator, which `parent` would drop.
                    let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
                    let folder = if is_folder { Some(path) } else { path.parent() };
                    let folder = folder.with_context(|| msg!("target-nameless"))?;
                    ensure!(
                        folder == "" || folder.is_dir(),
                        msg!("target-no-folder", folder = shown(folder))
                    );
                    return Ok(false);
                }
                found => found?.file_type(),
            };
            ensure!(!kind.is_dir(), msg!("target-is-folder", kind = self.kind));
            let mut start = Vec::new();
            if kind.is_file() {
                File::open(path)?.take(self.signature.len() as u64).read_to_end(&mut start)?;
            }
            ensure!(start == self.signature.as_bytes(), msg!("target-taken", kind = self.kind));
            Ok(true)
        };
        check().with_context(|| (self.refusal)(path))
    }
}
