//! Asks a C or C++ compiler which files a source reads.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use xxhash_rust::xxh3::Xxh3;

use crate::app::file_text;
use crate::app::program::{Limits, Source, fresh};

pub(super) struct Headers {
    /// The texts of the files that it reaches by a relative path, by that path from its folder.
    pub local: BTreeMap<String, String>,
    /// A hash of all that the compiler sees, whichever file it is from.
    pub digest: u128,
    /// The preprocessed lines that may name a file to read or write, whichever file they are from.
    pub file_lines: String,
}

impl Headers {
    /// `compiler` has the flags of the build, and names the language with `-x`.
    pub fn of(text: &str, folder: &Path, compiler: &[OsString]) -> Result<Self> {
        let (mut local, mut digest) = (BTreeMap::new(), Xxh3::new());
        let mut file_lines = String::new();
        let mut unread = vec![(PathBuf::new(), text.to_owned())];
        while let Some((within, text)) = unread.pop() {
            // On standard input, so that no path has to pass through the compiler's command line.
            let mut command = Command::new(&compiler[0]);
            command.args(&compiler[1..]).args(["-w", "-E", "-P", "-H", "-"]);
            command.current_dir(folder.join(&within));
            // If this fails, so will the build, with a better message.
            let run = fresh::run_with_whole_stderr(command, &text, Limits::TOOL)?;
            digest.update(&run.stdout);
            // An `#error` or a missing header may leave no trace in the preprocessed text.
            digest.update(run.stderr.as_bytes());
            file_lines.extend(run.text().split_inclusive('\n').filter(|line| may_name_file(line)));
            for path in run.stderr.lines().filter_map(listed).filter(|path| path.is_relative()) {
                let path = within.join(path);
                let name = path.to_string_lossy().into_owned();
                if local.contains_key(&name) || !folder.join(&path).is_file() {
                    continue;
                }
                let bytes = file_text::read_bytes(&folder.join(&path), Source::MOST_MIB)?;
                let text = file_text::decode(&bytes);
                // The compiler cannot read UTF-16, and so has missed what this header includes.
                if bytes.contains(&0) && local.len() < MOST_FOLLOWED {
                    unread.push((path.parent().unwrap_or(&within).to_owned(), text.clone()));
                }
                local.insert(name, text);
            }
        }
        Ok(Self { local, digest: digest.digest128(), file_lines })
    }

    /// A subfolder for the source's copy, deep enough that no `..` leads out of the build.
    pub fn place(&self) -> PathBuf {
        let ups = |name: &String| {
            Path::new(name).components().filter(|&part| part == Component::ParentDir).count()
        };
        std::iter::repeat_n("_", self.local.keys().map(ups).max().unwrap_or(0)).collect()
    }
}

/// Two UTF-16 headers that include each other through `..` would give new paths for ever.
const MOST_FOLLOWED: usize = 64;

/// A quick filter: the standard library alone has tens of thousands of lines.
fn may_name_file(line: &str) -> bool {
    let has = |sign: &&str| line.to_ascii_lowercase().contains(sign);
    line.contains('"') && [".txt\"", ".in\"", ".out\"", "freopen"].iter().any(has)
}

/// `-H` writes a dot for each level of nesting, a space, and the path.
fn listed(line: &str) -> Option<&Path> {
    line.strip_prefix('.')?.trim_start_matches('.').strip_prefix(' ').map(Path::new)
}
