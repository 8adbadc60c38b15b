//! A source file, read as its editor saved it. Builds use this copy, with the same line numbers.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};

use super::Language;
use crate::report::terminal::shown;

const MOST_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
}

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is well formed")
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let text = read(path)?;
        let language = Language::of(path)?;
        ensure!(!text.trim().is_empty(), "{} is empty; is it saved?", shown(path));
        Ok(Self { path: path.to_owned(), language, text })
    }

    pub(super) fn mentions(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.text)
    }

    /// A file such as `input.txt` or `sample_input.txt` that the source names, for `kind` "input".
    pub(super) fn named_files(&self, kind: &str) -> Vec<String> {
        let name = regex(&format!(r#"["'](?:\./)?((?i)[\w-]*{kind}[\w-]*\.txt)["']"#));
        let mut names: Vec<_> = name.captures_iter(&self.text).map(|c| c[1].to_owned()).collect();
        names.sort();
        names.dedup();
        names
    }

    /// The file to build, under `name`, and the files beside it that it needs.
    /// `is_standard` tells a Python module that no local file may hide.
    pub(super) fn files(
        &self,
        name: &str,
        is_standard: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<Copy>> {
        let mut copies = vec![Copy {
            name: name.to_owned(),
            origin: self.path.clone(),
            text: self.text.clone(),
        }];
        let mut next = 0;
        while let Some(Copy { origin, text, .. }) = copies.get(next).cloned() {
            let folder = origin.parent().unwrap_or(Path::new(""));
            let mut failed = Ok(());
            let mut add = |local: &str, name: &dyn Fn(usize) -> String| {
                let origin = folder.join(local);
                let real = origin.canonicalize().ok().filter(|real| real.is_file())?;
                let is_it = |copy: &&Copy| copy.origin.canonicalize().is_ok_and(|it| it == real);
                if let Some(known) = copies.iter().find(is_it) {
                    return Some(known.name.clone());
                }
                let text = read(&origin).map_err(|error| failed = Err(error)).ok()?;
                let name = name(copies.len());
                copies.push(Copy { name: name.clone(), origin, text });
                Some(name)
            };
            let text = match self.language {
                Language::C | Language::Cpp => {
                    let include = regex(r#"(?m)^([ \t]*#[ \t]*include[ \t]*)"([^"\n]+)""#);
                    let renamed = |found: &Captures<'_>| {
                        let name = add(&found[2], &|number| format!("banrye-{number}.h"));
                        format!("{}\"{}\"", &found[1], name.as_deref().unwrap_or(&found[2]))
                    };
                    include.replace_all(&text, renamed).into_owned()
                }
                Language::Python => {
                    let import = regex(r"(?m)^[ \t]*(?:from|import)[ \t]+([^\n#]*)");
                    for line in import.captures_iter(&text) {
                        let modules =
                            line[1].split(',').filter_map(|m| m.split_whitespace().next());
                        for module in
                            modules.filter(|m| !m.contains(['.', '/', '\\']) && !is_standard(m))
                        {
                            add(&format!("{module}.py"), &|_| format!("{module}.py"));
                        }
                    }
                    // The copy is UTF-8, whatever the first two lines say.
                    let cookie = regex(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
                    cookie.replace(&text, "${1}utf-8").into_owned()
                }
                Language::JavaScript if cfg!(windows) => {
                    regex(r#"["']/dev/stdin["']"#).replace_all(&text, "0").into_owned()
                }
                _ => text,
            };
            failed?;
            copies[next].text = text;
            next += 1;
        }
        Ok(copies)
    }
}

/// A file of the build folder, whose name is ASCII where a compiler needs that.
#[derive(Clone, Debug)]
pub(super) struct Copy {
    pub name: String,
    pub origin: PathBuf,
    pub text: String,
}

fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", shown(path)))?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "{} is over 16 MiB: not a source file", shown(path));
    Ok(transcode(&bytes))
}

/// What is neither UTF-8 nor a wide encoding is CP949, the Korean code page of Windows.
fn transcode(bytes: &[u8]) -> String {
    let is_unicode = str::from_utf8(bytes).is_ok()
        || encoding_rs::Encoding::for_bom(bytes).is_some()
        || bytes.iter().take(2).any(|&byte| byte == 0);
    let text = match is_unicode {
        true => crate::text::decode::decode(bytes),
        false => encoding_rs::EUC_KR.decode(bytes).0.into_owned(),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}
