//! Files such as `input.txt` that a source opens in place of its standard streams.
//!
//! Whatever folder the source names, the file is in the scratch folder. The real one holds one
//! sample, or is the user's own and must not be written over.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex_lite::{Captures, Regex};

use super::{Purpose, regex};
use crate::app::terminal::shown;
use crate::text::msg;

#[derive(Clone, Debug, Default)]
pub(crate) struct NamedFiles {
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
    /// For a program that is given no input, so that any file that it reads is its own.
    has_no_input: bool,
}

/// A string that may be a path. It captures its opening quote with any `+` before that, its
/// folder, and its file name.
static LITERAL: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"((?:\+\s*)?["'`])([^"'`\n]*[/\\])?([^"'`\n/\\]*)["'`]"#));

static SIGNS: LazyLock<[Regex; 7]> = LazyLock::new(|| {
    [
        r"(?i)^([\w{}-]*input[\w{}-]*|in\d*)\.txt$",
        r"(?i)^([\w-]*output[\w-]*|out\d*)\.txt$",
        r"(?i)\.(txt|in|out)$",
        r#"(freopen\s*\(|std(in|out)\s*=\s*open\s*\(\s*r?)\s*$"#,
        r#"^\s*,\s*(mode\s*=\s*)?["'][wa]"#,
        r"(?i)ofstream|Writer|OutputStream|PrintStream|write_?(File|text)|File::create",
        r"\binclude(_str|_bytes)?\s*(!\s*\(\s*)?$",
    ]
    .map(regex)
});

#[derive(Clone, Copy, PartialEq)]
enum Stream {
    Input,
    Output,
}

/// The stream that a string of the source stands for. A judge has no other file to read, so any
/// text file that is not written is the input.
fn stream_of(text: &str, found: &Captures<'_>) -> Option<Stream> {
    let [input_name, output_name, text_name, redirect, write_mode, writer, include] = &*SIGNS;
    let (whole, name) = (found.get(0)?, &found[3]);
    let before = text[..whole.start()].rsplit(['\n', ';']).next()?;
    let after = text[whole.end()..].split(['\n', ';']).next()?;
    let is_written = write_mode.is_match(after) || writer.is_match(before);
    let is_stdout =
        ["stdout", "setOut", "cout"].iter().any(|it| before.contains(it) || after.contains(it));
    let is_device = found.get(2).is_some_and(|folder| folder.as_str() == "/dev/");
    let is_name = (1..=200).contains(&name.len()) && !name.contains(['*', '?', ':', '<', '>', '|']);
    if !is_name || include.is_match(before) {
        None
    } else if input_name.is_match(name) {
        Some(Stream::Input)
    } else if output_name.is_match(name) {
        Some(Stream::Output)
    } else if is_device || !text_name.is_match(name) && !redirect.is_match(before) {
        None
    } else if is_written {
        // Any other is a log.
        is_stdout.then_some(Stream::Output)
    } else {
        Some(Stream::Input)
    }
}

/// The paths in `text` that name an output file in another folder than the current one.
pub(super) fn output_paths(text: &str) -> impl Iterator<Item = &str> {
    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    text.lines().filter(is_code).flat_map(|line| {
        LITERAL.captures_iter(line).filter_map(move |found| {
            let folder = found.get(2).filter(|folder| folder.as_str() != "./")?;
            let path = &line[folder.start()..found.get(3)?.end()];
            (stream_of(line, &found) == Some(Stream::Output)).then_some(path)
        })
    })
}

impl NamedFiles {
    /// The files that a main source names.
    pub(super) fn of(text: &str, purpose: Purpose) -> Self {
        let has_no_input = matches!(purpose, Purpose::Generator | Purpose::Checker);
        let mut files = Self { has_no_input, ..Self::default() };
        files.add(text);
        files
    }

    /// Adds the files that a header, a class or a module names.
    pub(super) fn add(&mut self, text: &str) {
        for found in LITERAL.captures_iter(text) {
            let names = match stream_of(text, &found) {
                Some(Stream::Input) if !self.has_no_input => &mut self.inputs,
                Some(Stream::Output) => &mut self.outputs,
                _ => continue,
            };
            if !names.iter().any(|name| *name == found[3]) {
                names.push(found[3].to_owned());
            }
        }
        self.inputs.retain(|name| !self.outputs.contains(name));
    }

    /// As `add`, for code that is built from the user's own file, so that its paths stay as they
    /// are. Fails if the program could then write over a file of the user's.
    pub(super) fn add_uncopied(&mut self, file: &Path, text: &str) -> Result<()> {
        if let Some(path) = output_paths(text).next() {
            bail!(msg!("program-output-path-in-module", file = shown(file), path));
        }
        self.add(text);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty() && self.outputs.is_empty()
    }

    /// The text with the folders taken out of the strings that name these files.
    pub(super) fn without_folders(&self, text: &str) -> String {
        if self.is_empty() {
            return text.to_owned();
        }
        let bare = |found: &Captures<'_>| {
            let is_named = self.inputs.iter().chain(&self.outputs).any(|name| *name == found[3]);
            let Some(folder) = found.get(2).map(|folder| folder.as_str()).filter(|_| is_named)
            else {
                return found[0].to_owned();
            };
            // What is added to the current folder's path keeps its separator.
            let is_added = found[1].starts_with('+') && folder.starts_with(['/', '\\']);
            let rest = &found[0][found[1].len() + folder.len()..];
            format!("{}{}{rest}", &found[1], if is_added { "/" } else { "" })
        };
        LITERAL.replace_all(text, bare).into_owned()
    }
}

#[test]
fn a_file_is_told_by_its_name_or_its_use() {
    for (source, inputs, outputs) in [
        (r#"freopen("숲.txt", "r", stdin); freopen("result", "w", stdout);"#, "숲.txt", "result"),
        (
            r#"ifstream cin("data/1.in"); ofstream cout("b.txt"); ofstream log("c.txt");"#,
            "1.in",
            "b.txt",
        ),
        ("sys.stdin = open('input')\nlog = open('log.txt', 'w')", "input", ""),
        (r#"freopen("/dev/stdin", "r", stdin); printf("%d", 'a'); puts("input");"#, "", ""),
        (
            r#"const char *none = "", *from = "input.txt", *to = "output.txt";"#,
            "input.txt",
            "output.txt",
        ),
    ] {
        let files = NamedFiles::of(source, Purpose::Plain);
        assert_eq!(
            (&*files.inputs.concat(), &*files.outputs.concat()),
            (inputs, outputs),
            "{source}"
        );
    }
}

#[test]
fn only_the_folders_of_input_and_output_files_go() {
    for (source, bare) in [
        (r#"open("res/input.txt")"#, r#"open("input.txt")"#),
        (r#"open("C:\\내 풀이\\Sample_Input.txt")"#, r#"open("Sample_Input.txt")"#),
        (r#"open('../out1.txt'); open("/tmp/in.txt")"#, r#"open('out1.txt'); open("in.txt")"#),
        (r#"open(here + "/src/input.txt")"#, r#"open(here + "/input.txt")"#),
        (r#"include_str!("res/table.txt")"#, r#"include_str!("res/table.txt")"#),
        (r#"open("res/log.txt", "w")"#, r#"open("res/log.txt", "w")"#),
    ] {
        assert_eq!(NamedFiles::of(source, Purpose::Plain).without_folders(source), bare);
    }
}
