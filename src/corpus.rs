//! Inputs with known answers. The folder `corpus/` is compiled in.

use include_dir::{Dir, File, include_dir};

static CORPUS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/corpus");

/// An input with its known answer, both in the judge's format.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example {
    /// The name that reports use.
    pub name: String,
    /// The input's text.
    pub input: String,
    /// The answer's text.
    pub answer: String,
}

impl Example {
    /// Names an input and its answer.
    pub fn new(
        name: impl Into<String>,
        input: impl Into<String>,
        answer: impl Into<String>,
    ) -> Self {
        Self { name: name.into(), input: input.into(), answer: answer.into() }
    }

    /// Whether it comes from the statement.
    pub(crate) fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }
}

/// A built-in problem's corpus: the statement's samples, the hard set, then the rest.
pub(crate) fn built_in(problem: &str) -> Vec<Example> {
    let text = |file: &File<'_>| String::from_utf8_lossy(file.contents()).into_owned();
    let files = CORPUS.get_dir(problem).into_iter().flat_map(Dir::files);
    let mut examples: Vec<_> = files
        .filter(|file| file.path().extension().is_some_and(|extension| extension == "in"))
        .map(|file| {
            let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
            // An input without its answer fails its replay, which names the file.
            let answer = CORPUS.get_file(file.path().with_extension("ans")).map(text);
            Example::new(name, text(file), answer.unwrap_or_default())
        })
        .collect();
    examples.sort_by_cached_key(|example| {
        (!example.is_sample(), !example.name.starts_with("hard-"), example.name.clone())
    });
    examples
}
