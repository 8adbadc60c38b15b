//! The flags for a problem that is not built in. Their texts are in help.ftl.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, TypedValueParser};

use super::tolerance;
use crate::app::terminal::quoted;
use crate::text::msg;

#[derive(clap::Args)]
pub(crate) struct Helpers {
    #[arg(long, value_name = "FILE", value_parser = line())]
    pub brute: Option<HelperLine>,
    #[arg(long = "gen", value_name = "FILE", value_parser = line())]
    pub generator: Option<HelperLine>,
    #[arg(long, value_name = "FILE", value_parser = line())]
    pub checker: Option<HelperLine>,
    #[arg(long, value_name = "E", value_parser = tolerance::parse, conflicts_with = "checker")]
    pub tolerance: Option<f64>,
    #[arg(long, conflicts_with = "checker")]
    pub ignore_case: bool,
    #[arg(long, value_name = "FILE", value_parser = line())]
    pub validator: Option<HelperLine>,
}

impl Helpers {
    fn lines(&self) -> impl Iterator<Item = &HelperLine> {
        [&self.brute, &self.generator, &self.checker, &self.validator].into_iter().flatten()
    }

    pub fn any(&self) -> bool {
        self.tolerance.is_some() || self.ignore_case || self.lines().next().is_some()
    }

    /// Their own files, and those among their arguments, as in `python3 gen.py`.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let words = self
            .lines()
            .flat_map(|it| [&*it.path].into_iter().chain(it.args.iter().map(Path::new)));
        words.filter(|path| path.is_file())
    }
}

/// A source or a built program, and its arguments. No shell reads them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HelperLine {
    pub path: PathBuf,
    pub args: Vec<String>,
}

fn line() -> impl TypedValueParser<Value = HelperLine> {
    OsStringValueParser::new().try_map(|text| HelperLine::parse(text, |path| path.is_file()))
}

impl HelperLine {
    /// The path is the longest start of the text that is a file, or else its first word.
    fn parse(text: OsString, is_file: impl Fn(&Path) -> bool) -> Result<Self, String> {
        let Some(line) = text.to_str().filter(|it| !is_file(it.as_ref())) else {
            return Ok(Self { path: text.into(), args: Vec::new() });
        };
        // On Windows a backslash is part of a path.
        let words = |text: &str| {
            let text = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
            shlex::split(&text).ok_or_else(|| msg!("custom-open-quote"))
        };
        let mut splits = line.rmatch_indices(' ').map(|(at, _)| line.split_at(at));
        if let Some((path, args)) = splits.find(|(path, _)| is_file(path.as_ref())) {
            return Ok(Self { path: path.into(), args: words(args)? });
        }
        let mut words = words(line)?.into_iter();
        Ok(Self { path: words.next().unwrap_or_default().into(), args: words.collect() })
    }

    /// As one would type it, with these arguments.
    pub fn typed_with(&self, args: &[String]) -> String {
        // A flag is no path, which would get `./` before it.
        let arg = |arg: &String| match arg.split_at(arg.len() - arg.trim_start_matches('-').len()) {
            ("", "") => "\"\"".to_owned(),
            _ if arg.chars().all(|c| c.is_alphanumeric() || "-=+".contains(c)) => arg.clone(),
            (dashes, rest) => format!("{dashes}{}", quoted(rest.as_ref())),
        };
        Vec::from_iter([quoted(&self.path)].into_iter().chain(args.iter().map(arg))).join(" ")
    }
}

#[test]
fn a_path_that_exists_is_taken_whole() {
    let parse = |text: &str| {
        let is_file = |path: &Path| ["my gen.py", "my", "a 5"].contains(&path.to_str().unwrap());
        HelperLine::parse(text.into(), is_file).map(|it| it.typed_with(&it.args).replace('"', "'"))
    };
    assert_eq!(parse("a 5").unwrap(), "'a 5'");
    assert_eq!(parse("my gen.py -n 5 'a b' ''").unwrap(), "'my gen.py' -n 5 'a b' ''");
    assert_eq!(parse("\"my gen.py\" 5").unwrap(), "'my gen.py' 5");
    assert_eq!(parse("node gen.js").unwrap(), "node gen.js");
    assert!(parse("my 'a").is_err());
}
