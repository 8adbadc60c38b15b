//! Builds as the exam room would: C++14, Java 8 and Python 3.7, with a stack of 1 MB.

use std::process::Command;

use anyhow::Result;

use super::compiler::Target;
use super::edited::refused_lines;
use super::{Build, CompileError, Outside, Purpose, flags, words};
use crate::app::program::toolchain::Toolchain;
use crate::app::program::{Job, Language, Limits, Source, fresh, regex};

const STACK: u64 = 1 << 20;
const PYTHON_CHECK: &str = include_str!("../hosts/exam_room.py");
/// Matches the line of a warning, by GCC or Clang, that something is from a later C++.
const LATER_CPP: &str = r":(\d+):\d+: warning: .*(?:-std=(?:gnu|c)\+\+|C\+\+)(?:1[7z]|2)";

impl Build {
    /// The exam room's language, and the first line of the source that needs a newer one.
    pub fn too_new_for_exam(&self, limits: &Limits) -> Result<Option<(&'static str, usize)>> {
        let Some((source, tools)) = self.origin() else {
            return Ok(None);
        };
        let (language, line) = match source.language {
            Language::Python => ("Python 3.7", newer_python(source, tools)),
            Language::Cpp => ("C++14", newer_cpp(source, tools, limits)),
            Language::Java => ("Java 8", self.newer_java(source, tools)),
            _ => return Ok(None),
        };
        let line = match line.map_err(anyhow::Error::downcast) {
            Ok(line) => line,
            Err(Ok(CompileError(errors))) => refused_lines(&errors, source).first().copied(),
            Err(Err(error)) => return Err(error),
        };
        Ok(line.map(|line| (language, line)))
    }

    /// JDK 8 itself refuses the flag, but at no line.
    fn newer_java(&self, source: &Source, tools: &Toolchain) -> Result<Option<usize>> {
        let (source, copy_name) = (source.clone(), self.copy_name.clone());
        let files = [(&*self.copy_name, &*source.text)].into_iter();
        let files = files.chain(self.companions.iter().map(|(name, text)| (&**name, &**text)));
        let mut build = Self { source: Some(source.clone()), copy_name, ..Self::default() };
        build.classes(tools, files.collect(), flags("--release 8"), Outside::Nothing).map(|_| None)
    }

    /// The same program with the exam room's stack, where this system can give it that.
    pub fn with_exam_stack(&self, limits: &Limits) -> Result<Option<Self>> {
        let Some((source, tools)) = self.origin() else {
            return Ok(None);
        };
        let (language, mut tools) = (source.language, tools.clone());
        let is_linked = language.is_c_or_cpp() && !cfg!(target_os = "linux");
        tools.flags.extend(Target::of(&tools).stack_flag(STACK).filter(|_| is_linked));
        let mut build = Self::with(&tools, source, Purpose::Plain, limits)?;
        if language == Language::Java {
            let is_stack =
                |word: &&mut std::ffi::OsString| word.to_string_lossy().starts_with("-Xss");
            build
                .command
                .iter_mut()
                .filter(is_stack)
                .for_each(|it| *it = format!("-Xss{STACK}").into());
        } else if cfg!(target_os = "linux") {
            let script = format!("ulimit -s {} && exec \"$@\"", STACK >> 10);
            build.command = [words(&[&"sh", &"-c", &script, &"sh"]), build.command].concat();
        } else if !is_linked {
            return Ok(None);
        }
        Ok(Some(build))
    }
}

fn newer_python(source: &Source, tools: &Toolchain) -> Result<Option<usize>> {
    let mut command = Command::new(&tools.program);
    command.args(["-I", "-c", PYTHON_CHECK]);
    let run = fresh::run(command, &Job::on(&source.text), Limits::TOOL, None)?;
    Ok(run.text().trim().parse().ok())
}

fn newer_cpp(source: &Source, tools: &Toolchain, limits: &Limits) -> Result<Option<usize>> {
    let mut tools = tools.clone();
    tools.flags.push("-std=gnu++14".to_owned());
    let log = Build::with(&tools, source, Purpose::Plain, limits)?.compiler_log;
    let name = regex_lite::escape(&source.path.file_name().unwrap_or_default().to_string_lossy());
    Ok(regex(&format!("{name}{LATER_CPP}")).captures(&log).and_then(|it| it[1].parse().ok()))
}
