//! From a source file to the commands that run it. Each language has a file here.

mod compiler;
mod edited;
mod exam_room;
mod headers;
mod java;
mod java_names;
mod javascript;
mod native;
mod python;
mod recorded;
mod rust;
mod warm;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::cache::{self, Folder};
use super::named_files::NamedFiles;
use super::toolchain::Toolchain;
use super::{Language, Limits, Source, ascii, fresh, regex};
use crate::app::summary::Warning;
use crate::app::terminal::{plain, shown};
use crate::text::msg;
pub(crate) use python::DRAWS_MARK;
pub(crate) use warm::WarmTools;

/// A judge's stack, in bytes.
pub(super) const STACK: u64 = 256 << 20;
const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program" };
/// A file in each build, with what the compiler wrote as it succeeded.
const COMPILER_LOG: &str = "banrye-log";
/// A file in a build that failed and is cached all the same, with the compiler's errors.
const REFUSAL: &str = "banrye-refused";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Plain,
    /// C or C++ with the address and undefined-behaviour sanitizers.
    Sanitized,
    /// In Python, its draws are recorded in every run. Other languages have `Build::recorded`.
    Generator,
    Checker,
}

/// The compiler refused the source. The text is the compiler's own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct CompileError(pub String);

/// A program that is ready to run.
#[derive(Default)]
pub(crate) struct Build {
    /// `None` for a command.
    pub source: Option<Source>,
    pub named_files: NamedFiles,
    /// Choices that were made to build it, which the user should know of.
    pub notes: Vec<Warning>,
    /// What the compiler wrote as it succeeded.
    pub compiler_log: String,
    pub is_pypy: bool,
    /// The names and the texts of its copies of the user's headers, or of other Java files.
    pub companions: Vec<(String, String)>,
    /// Whether it has many edits behind switches, and serves only to try them.
    pub(super) is_switched: bool,
    choices: Choices,
    pub(super) command: Vec<OsString>,
    pub(super) host: Option<Vec<OsString>>,
    /// Whether the host can stop a run that is over its time, and go on.
    pub(super) host_stops_runs: bool,
    pub(super) environment: Vec<(&'static str, OsString)>,
    /// Memory that the language's runtime may use besides the program's own.
    pub(super) overhead: u64,
    /// The name of the source's copy, which is ASCII where a compiler needs that.
    copy_name: String,
    folders: Vec<Folder>,
}

/// What was found out to build a source, which holds for an edited copy too.
#[derive(Clone, Default)]
struct Choices {
    tools: Option<Toolchain>,
    /// For C and C++: the flag of the standard, the subfolder of the copies, and the headers' digest.
    standard: &'static str,
    place: PathBuf,
    digest: u128,
    /// For Java.
    main_class: String,
}

/// A program and its arguments.
type Line = Vec<OsString>;

/// How to fill a build's folder.
#[derive(Debug, Default)]
struct Recipe<'a> {
    /// Paths relative to `place`, and texts.
    files: Vec<(&'a str, &'a str)>,
    /// Files of another build, to be copied into `place`.
    copied: Vec<PathBuf>,
    /// Each step lists its commands, of which the first that works counts.
    steps: Vec<Vec<Line>>,
    /// Commands that follow the steps, and may fail.
    optional: Vec<Line>,
    /// The subfolder that the files go in, and the commands run in.
    place: PathBuf,
    outside: Outside,
}

impl Recipe<'_> {
    /// Whether following it again would give these errors again. The digest must cover all that
    /// the compiler read, and an error must be at a line: a compiler that is killed names none.
    fn always_fails_with(&self, errors: &str) -> bool {
        matches!(self.outside, Outside::Digest(_)) && regex(r":\d+: error: ").is_match(errors)
    }
}

/// What the steps read outside the build's folder, the toolchain aside.
#[derive(Debug, Default, PartialEq)]
enum Outside {
    #[default]
    Nothing,
    Digest(u128),
    /// The build cannot be cached.
    Unknown,
}

fn words(parts: &[&dyn AsRef<OsStr>]) -> Line {
    parts.iter().map(|part| part.as_ref().to_owned()).collect()
}

/// Splits a text into flags, none of which may have a space within it.
fn flags(text: &str) -> Line {
    text.split_whitespace().map(OsString::from).collect()
}

/// The first attempt that compiles. If none does, the one with the fewest errors, since those are
/// the real ones. `others` is lazy, and only tried after a compile error.
fn or_if_refused<T>(first: Result<T>, others: impl IntoIterator<Item = Result<T>>) -> Result<T> {
    let errors = |result: &Result<T>| {
        let refusal = result.as_ref().err()?.downcast_ref::<CompileError>()?;
        Some(refusal.0.matches("error").count())
    };
    let (mut best, mut others) = (first, others.into_iter());
    while errors(&best).is_some()
        && let Some(other) = others.next()
    {
        best = std::cmp::min_by_key(best, other, errors);
    }
    best
}

impl Build {
    /// Any command. It runs in the user's own folder.
    pub fn command(line: &[OsString]) -> Result<Self> {
        let mut command = line.to_vec();
        let Ok(program) = which::which(&line[0]) else {
            bail!(msg!("program-not-found", name = plain(&line[0].to_string_lossy())));
        };
        command[0] = program.into();
        Ok(Self { command, ..Self::default() })
    }

    pub fn compile(
        source: &Source,
        purpose: Purpose,
        compiler: Option<&str>,
        limits: &Limits,
    ) -> Result<Self> {
        Self::with(&Toolchain::find(source.language, compiler)?, source, purpose, limits)
    }

    /// A Python source for PyPy. `None` if PyPy is not installed.
    pub fn for_pypy(source: &Source, limits: &Limits) -> Result<Option<Self>> {
        let build = |tools| Self::with(&tools, source, Purpose::Plain, limits);
        Toolchain::pypy()?.map(build).transpose()
    }

    fn with(tools: &Toolchain, source: &Source, purpose: Purpose, limits: &Limits) -> Result<Self> {
        let named_files = NamedFiles::of(&source.text, purpose);
        let mut build = Self { source: Some(source.clone()), named_files, ..Self::default() };
        build.choices.tools = Some(tools.clone());
        match source.language {
            Language::Python => build.python(source, &source.text, tools, purpose),
            Language::C | Language::Cpp => build.native(source, tools, purpose),
            Language::Java => build.java(source, tools, limits),
            Language::Rust => build.rust(source, tools),
            Language::JavaScript => build.javascript(source, tools, limits),
        }?;
        Ok(build)
    }

    /// Gives every run these arguments, which a warm host would not pass on.
    pub fn with_args(mut self, args: &[String]) -> Self {
        self.command.extend(args.iter().map(OsString::from));
        Self { host: self.host.filter(|_| args.is_empty()), ..self }
    }

    /// What it was built from, and with. `None` for a command.
    fn origin(&self) -> Option<(&Source, &Toolchain)> {
        self.source.as_ref().zip(self.choices.tools.as_ref())
    }

    /// What another build of a changed copy of its source starts from.
    fn without_commands(&self) -> Self {
        Self {
            source: self.source.clone(),
            named_files: self.named_files.clone(),
            companions: self.companions.clone(),
            choices: self.choices.clone(),
            environment: self.environment.clone(),
            copy_name: self.copy_name.clone(),
            ..Self::default()
        }
    }

    pub fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.language)
    }

    /// Puts the user's own file name into what a compiler or a program wrote.
    pub(super) fn in_users_names(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for folder in &self.folders {
            text = text.replace(&*folder.path.join("").to_string_lossy(), "");
        }
        match &self.source {
            Some(source) if !source.path.ends_with(&self.copy_name) => {
                text.replace(&self.copy_name, &source.path.to_string_lossy())
            }
            _ => text,
        }
    }

    fn set(&mut self, variable: &'static str, value: impl Into<OsString>) {
        self.environment.push((variable, value.into()));
    }

    /// Follows the recipe, unless its result is cached. Returns the path of its `place`.
    fn make(&mut self, tools: &Toolchain, recipe: &Recipe<'_>) -> Result<PathBuf> {
        let key = format!("{:?}", (&tools.identity, recipe));
        let is_one_off = self.is_switched && recipe.files.iter().any(|it| it.0 == self.copy_name);
        let key = (recipe.outside != Outside::Unknown && !is_one_off).then_some(&*key);
        let folder = cache::folder(key, |folder| {
            let place = folder.join(&recipe.place);
            for (name, text) in &recipe.files {
                let path = place.join(name);
                let written = fs::create_dir_all(path.parent().unwrap_or(folder));
                written.and_then(|()| fs::write(&path, text)).with_context(|| shown(&path))?;
            }
            for path in &recipe.copied {
                fs::copy(path, place.join(path.file_name().unwrap_or_default()))
                    .with_context(|| shown(path))?;
            }
            let mut log = String::new();
            for step in &recipe.steps {
                match self.run_step(step, &place)? {
                    Ok(said) => log += &said,
                    Err(errors) if recipe.always_fails_with(&errors) => {
                        return Ok(fs::write(folder.join(REFUSAL), errors)?);
                    }
                    Err(errors) => return Err(self.compile_error(&errors)),
                }
            }
            for line in &recipe.optional {
                let _ = self.run_step(std::slice::from_ref(line), &place);
            }
            Ok(fs::write(folder.join(COMPILER_LOG), log)?)
        })?;
        if let Ok(errors) = fs::read_to_string(folder.path.join(REFUSAL)) {
            return Err(self.compile_error(&errors));
        }
        let log = fs::read_to_string(folder.path.join(COMPILER_LOG)).unwrap_or_default();
        self.compiler_log += &self.in_users_names(&log);
        let place = folder.path.join(&recipe.place);
        self.folders.push(folder);
        Ok(place)
    }

    fn compile_error(&self, errors: &str) -> anyhow::Error {
        CompileError(self.in_users_names(errors.trim_end())).into()
    }

    /// Runs a step's commands until one works. Returns what it wrote, or else what the last did.
    fn run_step(&self, step: &[Line], folder: &Path) -> Result<Result<String, String>> {
        let mut complaint = String::new();
        let stand_in = ascii::stand_in(folder);
        let temporary = stand_in.as_ref().map_or(Path::new("."), |it| it.path());
        for line in step {
            if warm::has_compiled(line, folder) {
                return Ok(Ok(String::new()));
            }
            let mut command = Command::new(&line[0]);
            command.args(&line[1..]).current_dir(folder).envs(self.environment.iter().cloned());
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
            let run = fresh::tool(command, Limits::TOOL.time)?;
            let said = format!("{}{}", run.text(), run.stderr);
            if run.is_clean() {
                return Ok(Ok(said));
            }
            complaint = said;
            if complaint.trim().is_empty() {
                complaint = run.end.clause_about(&msg!("program-compiler-name"), &Limits::TOOL);
            }
        }
        Ok(Err(complaint))
    }
}
