//! Files such as `input.txt` that a source opens in place of its standard streams.
//!
//! Whatever folder the source names, the file is in the scratch folder. The real one holds one
//! sample, or is the user's own and must not be written over.

use regex_lite::{Captures, Regex};

use super::{Source, regex};

#[derive(Clone, Debug, Default)]
pub(crate) struct NamedFiles {
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
}

/// A string that ends in such a name. It captures what stands before the string, the string's
/// folder, and the name as an input's or as an output's.
fn literal() -> Regex {
    let name = |long, short| format!(r"((?i)[\w-]*{long}[\w-]*\.txt|{short}\d*\.txt)");
    let (input, output) = (name("input", "in"), name("output", "out"));
    regex(&format!(r#"((?:\+\s*)?["'`])([^"'`\n]*[/\\])?(?:{input}|{output})["'`]"#))
}

impl NamedFiles {
    pub(super) fn of(source: &Source) -> Self {
        let mut files = Self::default();
        for found in literal().captures_iter(&source.text) {
            for (names, group) in [(&mut files.inputs, 3), (&mut files.outputs, 4)] {
                let name = found.get(group).map(|name| name.as_str().to_owned());
                names.extend(name.filter(|name| !names.contains(name)));
            }
        }
        files
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty() && self.outputs.is_empty()
    }
}

/// The text with the folders taken out of those strings.
pub(super) fn without_folders(text: &str) -> String {
    let bare = |found: &Captures<'_>| {
        let Some(folder) = found.get(2).map(|folder| folder.as_str()) else {
            return found[0].to_owned();
        };
        // What is added to the current folder's path keeps its separator.
        let is_added = found[1].starts_with('+') && folder.starts_with(['/', '\\']);
        let rest = &found[0][found[1].len() + folder.len()..];
        format!("{}{}{rest}", &found[1], if is_added { "/" } else { "" })
    };
    literal().replace_all(text, bare).into_owned()
}

#[test]
fn only_the_folders_of_input_and_output_files_go() {
    for (source, bare) in [
        (r#"open("res/input.txt")"#, r#"open("input.txt")"#),
        (r#"open("C:\\내 풀이\\Sample_Input.txt")"#, r#"open("Sample_Input.txt")"#),
        (r#"open('../out1.txt'); open("/tmp/in.txt")"#, r#"open('out1.txt'); open("in.txt")"#),
        (r#"open(here + "/src/input.txt")"#, r#"open(here + "/input.txt")"#),
        (r#"open("res/main.txt")"#, r#"open("res/main.txt")"#),
    ] {
        assert_eq!(without_folders(source), bare);
    }
}
