//! The programs of tests/programs: the right ones, and the wrong ones that tables make from them.

use std::path::PathBuf;

use crate::support::{problems, project, read};

fn path(name: &str) -> PathBuf {
    project("tests/programs").join(name)
}

/// A right program, such as "forest/right.py".
pub fn right(name: &str) -> String {
    read(path(name))
}

/// The problem's right.py, which it must have, and its right.cpp and right.java if it has them.
pub fn right_files(problem: &str) -> impl Iterator<Item = &'static str> {
    let exists = move |file: &&str| path(problem).join(file).exists();
    ["right.py"].into_iter().chain(["right.cpp", "right.java"].into_iter().filter(exists))
}

/// Replaces text that occurs exactly once.
#[track_caller]
pub fn edit(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "{old:?}");
    source.replace(old, new)
}

/// One problem's wrong.toml or crashing.toml.
pub struct Table {
    pub problem: &'static str,
    pub keys: toml::Table,
}

/// A `[[program]]` of a table, with its edits made.
pub struct Program {
    pub entry: toml::Value,
    /// Such as "a.py".
    pub file: String,
    pub source: String,
}

impl Table {
    /// The table of this name for each problem that has one.
    pub fn all(name: &str) -> Vec<Self> {
        let table = |problem| {
            let path = Some(path(problem).join(name)).filter(|path| path.exists())?;
            Some(Self { problem, keys: read(path).parse().unwrap() })
        };
        let tables: Vec<_> = problems().into_iter().filter_map(table).collect();
        assert!(!tables.is_empty(), "no problem has a {name}");
        tables
    }

    pub fn programs(&self) -> Vec<Program> {
        let text = |value: &toml::Value, key: &str| value[key].as_str().unwrap().to_owned();
        let program = |entry: &toml::Value| {
            let (base, edits) = (text(entry, "base"), entry["edits"].as_array().unwrap().iter());
            let source = edits
                .fold(right(&format!("{}/{base}", self.problem)), |source, change| {
                    edit(&source, &text(change, "old"), &text(change, "new"))
                });
            Program { entry: entry.clone(), file: base.replace("right", "a"), source }
        };
        self.keys["program"].as_array().unwrap().iter().map(program).collect()
    }

    /// The program that stands for the table outside `.ci/measure`: the one that is marked
    /// `sample = true`, or else the first.
    pub fn sample(&self) -> Program {
        let mut programs = self.programs();
        let is_marked = |program: &Program| program.entry.get("sample") == Some(&true.into());
        programs.swap_remove(programs.iter().position(is_marked).unwrap_or(0))
    }
}
