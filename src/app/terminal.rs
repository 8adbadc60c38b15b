//! Writing to a terminal or a pipe. Control characters in a user's text are escaped.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::text::msg;
pub(crate) use crate::text::safe::{plain, shown};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();

/// Text in a style. The style is dropped on the way out if there is no terminal, or `NO_COLOR`.
pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A message with the words between `<em>` and `</em>` in a style.
pub(crate) fn emphasized(style: Style, message: &str) -> String {
    let (on, off) = (format!("{style}"), format!("{style:#}"));
    message.replacen("<em>", &on, 1).replacen("</em>", &off, 1)
}

/// A program's text for a message: plain, and with the middle left out if it is long.
pub(crate) fn excerpt(text: &str) -> String {
    excerpt_of(24, text)
}

/// An excerpt of about this many lines at most.
pub(crate) fn excerpt_of(most_lines: usize, text: &str) -> String {
    const WIDTH: usize = 300;
    let half = most_lines / 2;
    let cut = |line: &str| match line.char_indices().nth(WIDTH) {
        Some((at, _)) => plain(&line[..at]) + "…",
        None => plain(line),
    };
    let lines: Vec<_> = text.trim_end().lines().collect();
    let left_out = lines.len().saturating_sub(2 * half);
    let gap = msg!("terminal-lines-left-out", lines = left_out);
    let kept = match left_out {
        0 | 1 => lines,
        _ => [&lines[..half], &[&gap], &lines[half + left_out..]].concat(),
    };
    kept.into_iter().map(cut).collect::<Vec<_>>().join("\n")
}

/// A path as one word of a command that can be pasted into this system's shell.
pub(crate) fn quoted(path: &Path) -> String {
    let text = shown(path);
    let text = if text.starts_with('-') { format!("./{text}") } else { text };
    let is_plain = |c: char| c.is_alphanumeric() || "_-./:".contains(c);
    if text.chars().all(|c| is_plain(c) || cfg!(windows) && c == '\\') {
        text
    } else if !cfg!(windows) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else if text.contains(['$', '`', '%']) {
        // Only PowerShell has quotes in which these mean nothing.
        format!("'{}'", text.replace('\'', "''"))
    } else {
        format!("\"{text}\"")
    }
}

/// Writes a result to standard output. Returns `false` on a broken pipe, which is no error.
pub(crate) fn print(text: impl Display) -> Result<bool> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).with_context(|| msg!("terminal-cannot-write")),
    }
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<bool> {
    // JSON leaves DEL and the C1 controls raw, and some terminals obey those.
    let escaped = |c: char| match c {
        '\u{7f}'..='\u{9f}' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    print(serde_json::to_string_pretty(value)?.chars().map(escaped).collect::<String>() + "\n")
}

/// Writes a line to standard error. A failure is ignored, since it cannot be reported.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub(crate) fn as_warning(text: &str) -> String {
    format!("{} {}", paint(NOTABLE, msg!("terminal-warning")), plain(text))
}

pub(crate) fn as_error(text: &str) -> String {
    format!("{} {}", paint(BAD, msg!("terminal-error")), plain(text))
}

pub(crate) fn warning(text: &str) {
    note(as_warning(text));
}

pub(crate) fn error(text: &str) {
    note(as_error(text));
}

/// A bar on standard error that shows only on a terminal, and is gone when dropped.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub fn new(label: &str) -> Self {
        if !io::stderr().is_terminal() {
            return Self(ProgressBar::hidden());
        }
        let style = ProgressStyle::with_template("{prefix} [{bar:24}] {wide_msg}");
        let style = style.expect("the template is well formed").progress_chars("=> ");
        Self(ProgressBar::new(1000).with_style(style).with_prefix(label.to_owned()))
    }

    /// Prints a result without tearing the bar.
    pub fn print(&self, text: impl Display) -> Result<bool> {
        self.0.suspend(|| print(text))
    }

    /// `done` is from 0 to 1.
    pub fn show(&self, done: f64, message: impl Display) {
        if !self.0.is_hidden() {
            self.0.set_position((done * 1000.0) as u64);
            self.0.set_message(message.to_string());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

#[test]
fn escapes_are_spelled_out() {
    assert_eq!(plain("a\x1b[2J\u{9b}\u{202e}한\r\n\t\r"), "a\\u{1b}[2J\\u{9b}\\u{202e}한\n\t\\r");
}

#[cfg(unix)]
#[test]
fn a_quoted_path_is_one_word_to_the_shell() {
    for path in ["plain.in", "내 풀이/a b.in", "it's $(here); `x` *"] {
        let script = format!("printf %s {}", quoted(Path::new(path)));
        let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
        assert_eq!(output.stdout, path.as_bytes());
    }
}
