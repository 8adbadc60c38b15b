//! Generated cases, in the layouts that other tools read. Nothing is overwritten.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::Example;
use crate::app::case::Case;
use crate::app::exam;
use crate::app::registry::Entry;
use crate::app::terminal::{print, shown};
use crate::store;
use crate::text::decode::MOST_BYTES;
use crate::text::msg;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    #[value(help = msg!("format-pairs"))]
    Pairs,
    #[value(help = msg!("format-oj"))]
    Oj,
    #[value(help = msg!("format-kattis"))]
    Kattis,
    #[value(help = msg!("format-jsonl"))]
    Jsonl,
    #[value(help = msg!("format-exam"))]
    Exam,
}

/// The cases of one run of `gen`.
pub(crate) struct Batch<'a> {
    pub entry: &'a Entry,
    /// What the names of the cases start with.
    pub name: &'a str,
    pub count: u32,
    pub format: Format,
}

impl Batch<'_> {
    /// Writes to standard output. Only JSON lines have a place for answers there.
    pub fn print(&self, cases: impl Iterator<Item = Case>) -> Result<()> {
        if self.format == Format::Exam {
            return print(self.joined(cases)?.input).map(drop);
        }
        for (name, case) in self.names().zip(cases) {
            let text =
                if self.format == Format::Jsonl { self.line(&name, &case) } else { case.input };
            if !print(text)? {
                break;
            }
        }
        Ok(())
    }

    /// Writes under `out`, and returns the file or the folder that has the cases.
    pub fn save(&self, cases: impl Iterator<Item = Case>, out: &Path) -> Result<PathBuf> {
        // `--out test` does not mean `test/test`.
        let within = |name| if out.ends_with(name) { out.to_owned() } else { out.join(name) };
        match self.format {
            Format::Pairs => self.save_pairs(cases, out, "ans", &[]),
            Format::Oj => self.save_pairs(cases, &within("test"), "out", &[]),
            Format::Kattis => {
                let mut others = self.missing_samples(&within("data").join("sample"));
                others.extend(self.missing_settings(out));
                self.save_pairs(cases, &within("data").join("secret"), "ans", &others)
            }
            Format::Jsonl => {
                let path = out.join(format!("{}.jsonl", self.name));
                ensure_free([&path])?;
                store::create_folder(out)?;
                store::stream_new(&path, |file| {
                    let mut lines =
                        self.names().zip(cases).map(|(name, case)| self.line(&name, &case));
                    lines.try_for_each(|line| file.write_all(line.as_bytes()))
                })?;
                Ok(path)
            }
            Format::Exam => {
                let [input, answer] = pair(out, &format!("exam-{}", self.name), "ans");
                ensure_free([&input, &answer])?;
                let case = self.joined(cases)?;
                store::create_folder(out)?;
                store::write_new(&answer, case.answer + "\n")?;
                store::write_new(&input, &case.input)?;
                Ok(input)
            }
        }
    }

    /// The names of the cases, with leading zeros so that they sort in order.
    fn names(&self) -> impl Iterator<Item = String> {
        let width = self.count.to_string().len().max(3);
        (1..=self.count).map(move |number| format!("{}-{number:0width$}", self.name))
    }

    fn line(&self, name: &str, Case { input, answer, doubt, .. }: &Case) -> String {
        let object = serde_json::json!({
            "problem": self.entry.name,
            "name": name,
            "input": input,
            "answer": answer,
            "doubt": doubt,
        });
        format!("{object}\n")
    }

    /// One input in the exam room's layout, no larger than the other commands read.
    fn joined(&self, cases: impl Iterator<Item = Case>) -> Result<Case> {
        let mut bytes = format!("{}\n", self.count).len();
        let fits = |case: &Case| {
            bytes += case.input.len();
            bytes <= MOST_BYTES
        };
        let cases: Vec<_> = cases.take(self.count as usize).take_while(fits).collect();
        ensure!(cases.len() == self.count as usize, msg!("gen-too-large", fitting = cases.len()));
        Ok(exam::join(&cases))
    }

    /// The path and the text of each sample's files, but for those that an earlier run wrote.
    fn missing_samples(&self, folder: &Path) -> Vec<(PathBuf, String)> {
        let samples = self.entry.problem.corpus().into_iter().filter(Example::is_sample);
        let files = samples
            .flat_map(|it| pair(folder, &it.name, "ans").into_iter().zip([it.input, it.answer]));
        files
            .filter(|(path, text)| !fs::read(path).is_ok_and(|old| old == text.as_bytes()))
            .collect()
    }

    /// A package's problem.yaml, unless it has one, or `out` is only its `data`.
    fn missing_settings(&self, out: &Path) -> Option<(PathBuf, String)> {
        let (path, (year, half)) = (out.join("problem.yaml"), self.entry.exam);
        // It has no `name`, which problemtools refuses where there is no statement.
        let text = format!(
            "source: Samsung's coding test, {year} H{half}, on Codetree as {}\n\
             validator_flags: case_sensitive\n",
            self.entry.slug
        );
        (!out.ends_with("data") && !store::is_taken(&path)).then_some((path, text))
    }

    fn save_pairs(
        &self,
        cases: impl Iterator<Item = Case>,
        folder: &Path,
        answer_ending: &str,
        others: &[(PathBuf, String)],
    ) -> Result<PathBuf> {
        let pairs = || self.names().map(|name| pair(folder, &name, answer_ending));
        ensure_free(others.iter().map(|(path, _)| path))?;
        ensure_free(pairs().flatten())?;
        store::create_folder(folder)?;
        for (path, text) in others {
            path.parent().map(store::create_folder).transpose()?;
            store::write_new(path, text)?;
        }
        for ([input, answer], case) in pairs().zip(cases) {
            store::write_new(&answer, case.answer + "\n")?;
            store::write_new(&input, &case.input)?;
        }
        Ok(folder.to_owned())
    }
}

fn pair(folder: &Path, name: &str, answer_ending: &str) -> [PathBuf; 2] {
    ["in", answer_ending].map(|ending| folder.join(format!("{name}.{ending}")))
}

fn ensure_free(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    for path in paths {
        let path = path.as_ref();
        ensure!(!store::is_taken(path), msg!("gen-exists", path = shown(path)));
    }
    Ok(())
}
