//! Builds of a source's edited copies. They stand in the user's folder only by name.

use anyhow::Result;

use super::{Build, CompileError, Purpose};
use crate::app::program::{Language, Limits, Source, regex};

impl Build {
    /// As if the user had saved `text` in place of the source.
    pub fn of_text(&self, text: &str, limits: &Limits) -> Result<Self> {
        let (source, tools) = self.origin().expect("only a source is edited");
        Self::with(
            tools,
            &Source { text: text.to_owned(), ..source.clone() },
            Purpose::Plain,
            limits,
        )
    }

    /// `text` is the source with switched edits. Fails with the lines of it that the compiler refuses.
    pub fn of_switched(&self, text: &str, limits: &Limits) -> Result<Result<Self, Vec<usize>>> {
        let (source, tools) = self.origin().expect("only a source is edited");
        let mut build = Self { is_switched: true, ..self.without_commands() };
        let redirected = || self.named_files.without_folders(text);
        let built = match source.language {
            Language::Python => build.python(source, text, tools, Purpose::Plain),
            Language::Java => build.switched_java(&redirected(), tools, limits),
            _ => build.switched_native(source, &redirected(), tools, self.host.is_some()),
        };
        // What needs a process of its own for each run still does.
        build.host = build.host.filter(|_| self.host.is_some());
        match built.map_err(|error| error.downcast::<CompileError>()) {
            Ok(()) => Ok(Ok(build)),
            Err(Ok(CompileError(errors))) => Ok(Err(refused_lines(&errors, source))),
            Err(Err(error)) => Err(error),
        }
    }
}

/// The lines of the source that a compiler's errors are in, or that lead to one in a template.
pub(super) fn refused_lines(errors: &str, source: &Source) -> Vec<usize> {
    let name = regex_lite::escape(&source.path.file_name().unwrap_or_default().to_string_lossy());
    let place = regex(&format!(
        r#"{name}(?:", line (\d+)|:(\d+):(?:\d+:)? +(?:error|required from|note: in instantiation))"#
    ));
    let line =
        |found: regex_lite::Captures<'_>| found.get(1).or(found.get(2))?.as_str().parse().ok();
    place.captures_iter(errors).filter_map(line).collect()
}
