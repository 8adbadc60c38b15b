//! Finds a language's compiler or interpreter, by running each likely one.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, bail};

use super::{Language, fresh, scratch};
use crate::app::interrupt;
use crate::app::terminal::plain;
use crate::sync::locked;
use crate::text::msg;

#[derive(Clone, Debug)]
pub(super) struct Toolchain {
    /// For Python and Java, the real one behind any version manager's shim.
    pub program: PathBuf,
    /// What the user gave after the program's name.
    pub flags: Vec<String>,
    /// Its version, as it prints it.
    pub identity: String,
}

/// Where to look for a language's toolchain.
struct KnownTools {
    /// Selects the language's variant in a message.
    kind: &'static str,
    variable: &'static str,
    names: &'static [&'static str],
}

fn known_tools(language: Language) -> KnownTools {
    let (kind, variable, names): (_, _, &[&str]) = match language {
        Language::Python if cfg!(windows) => {
            ("python", "BANRYE_PYTHON", &["python", "py", "python3"])
        }
        Language::Python => ("python", "BANRYE_PYTHON", &["python3", "python", "pypy3"]),
        Language::C => ("c", "BANRYE_CC", &["gcc", "cc", "clang"]),
        Language::Cpp => ("cpp", "BANRYE_CXX", &["g++", "c++", "clang++"]),
        Language::Java => ("java", "BANRYE_JAVA", &["java", "javac"]),
        Language::Rust => ("rust", "BANRYE_RUSTC", &["rustc"]),
        Language::JavaScript => ("node", "BANRYE_NODE", &["node", "nodejs"]),
    };
    KnownTools { kind, variable, names }
}

impl Toolchain {
    /// `chosen` is a program, and perhaps flags for it. It goes before the language's variable.
    pub fn find(language: Language, chosen: Option<&str>) -> Result<Self> {
        type Question = (Language, Option<String>);
        static FOUND: Mutex<Vec<(Question, Toolchain)>> = Mutex::new(Vec::new());
        let (question, mut found) = ((language, chosen.map(str::to_owned)), locked(&FOUND));
        if let Some((_, tools)) = found.iter().find(|it| it.0 == question) {
            return Ok(tools.clone());
        }
        let tools = Self::search(language, chosen)?;
        found.push((question, tools.clone()));
        Ok(tools)
    }

    fn search(language: Language, chosen: Option<&str>) -> Result<Self> {
        let KnownTools { kind, variable, names } = known_tools(language);
        let from_variable = env::var(variable).ok().filter(|value| !value.trim().is_empty());
        if let Some(line) = chosen.or(from_variable.as_deref()) {
            let (program, flags) = split(line);
            let found = first_working(language, which::which(program), &flags)?;
            let from = if chosen.is_some() { "--compiler" } else { variable };
            let Some(found) = found else {
                bail!(msg!("program-bad-toolchain", kind, from, line = plain(line)));
            };
            return Ok(found);
        }
        let home = env::var_os("JAVA_HOME").filter(|_| language == Language::Java);
        let home = home.and_then(|home| which::which(Path::new(&home).join("bin/java")).ok());
        let found = first_working(language, on_path(names).chain(home), &[])?;
        let Some(found) = found else {
            let (system, names) = (env::consts::OS, names.join(", "));
            bail!(msg!("program-no-toolchain", kind, system, names, variable));
        };
        Ok(found)
    }

    /// `None` if PyPy is not installed, or if its variable is set to nothing.
    pub fn pypy() -> Result<Option<Self>> {
        match env::var_os("BANRYE_PYPY") {
            Some(chosen) => first_working(Language::Python, which::which(chosen), &[]),
            None => first_working(Language::Python, on_path(&["pypy3", "pypy"]), &[]),
        }
    }

    /// The program with the user's flags.
    pub fn command(&self) -> Vec<OsString> {
        [vec![self.program.clone().into()], self.user_flags()].concat()
    }

    pub fn user_flags(&self) -> Vec<OsString> {
        self.flags.iter().map(OsString::from).collect()
    }

    /// For a source of banrye's own, in which a header of the user's would define things twice.
    pub fn without_forced_headers(&self) -> Self {
        let mut is_header = false;
        let is_kept = |flag: &&String| {
            let rest = flag.strip_prefix("-include").or(flag.strip_prefix("--include"));
            !std::mem::replace(&mut is_header, rest == Some("")) && rest.is_none()
        };
        Self { flags: self.flags.iter().filter(is_kept).cloned().collect(), ..self.clone() }
    }

    /// Another program of the same folder, as `javac` is to `java`.
    pub fn sibling(&self, name: &str) -> PathBuf {
        sibling(&self.program, name)
    }
}

fn on_path(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    names.iter().flat_map(|name| which::which_all(name).into_iter().flatten())
}

fn first_working(
    language: Language,
    paths: impl IntoIterator<Item = PathBuf>,
    flags: &[String],
) -> Result<Option<Toolchain>> {
    let found = paths.into_iter().find_map(|path| probe(language, &path, flags));
    interrupt::check()?;
    if found.is_none() {
        // Every probe fails if its output has nowhere to go.
        scratch::check_room(64 << 10)?;
    }
    Ok(found)
}

fn sibling(program: &Path, name: &str) -> PathBuf {
    program.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// A path may hold spaces, so the flags begin at the first word that starts with a dash.
fn split(line: &str) -> (&str, Vec<String>) {
    let at = line.find(" -").filter(|_| !Path::new(line).is_file()).unwrap_or(line.len());
    (line[..at].trim(), line[at..].split_whitespace().map(str::to_owned).collect())
}

fn probe(language: Language, path: &Path, flags: &[String]) -> Option<Toolchain> {
    const PYTHON: &str = "import sys; assert sys.version_info >= (3, 8); \
        print(sys.executable); print(sys.version)";
    // Programs run in other folders.
    let path = std::path::absolute(path).ok()?;
    let ask = |program: &Path, args: &[&str]| {
        let mut command = Command::new(program);
        command.args(args).env("PYTHONIOENCODING", "utf-8");
        let run = fresh::tool(command, Duration::from_secs(60)).ok()?;
        run.is_clean().then(|| format!("{}{}", run.text(), run.stderr))
    };
    let mut found =
        Toolchain { program: path.clone(), flags: flags.to_vec(), identity: String::new() };
    match language {
        Language::Python => {
            // The launcher's `-3.11` picks the interpreter, and means nothing to it.
            let picks = |flag: &String| flag.starts_with("-3");
            let version = flags.iter().filter(|flag| picks(flag)).map(String::as_str);
            found.identity = ask(&path, &version.chain(["-c", PYTHON]).collect::<Vec<_>>())?;
            found.flags.retain(|flag| !picks(flag));
            let program = found.identity.lines().next().map(PathBuf::from);
            found.program = program.filter(|program| program.is_file())?;
        }
        Language::Java => {
            let java = sibling(&path, "java");
            let said = ask(&java, &["-XX:-UsePerfData", "-XshowSettings:properties", "-version"])?;
            let value = |key| said.lines().find_map(|line| line.trim().strip_prefix(key));
            let home = Path::new(value("java.home = ")?);
            // Up to version 8 the home is a folder within the JDK.
            let folders = [home.join("bin"), home.with_file_name("bin")];
            let mut javas =
                folders.iter().map(|bin| sibling(&bin.join("java"), "java")).chain([java]);
            found.program = javas.find(|java| sibling(java, "javac").is_file())?;
            found.identity = value("java.runtime.version = ")?.to_owned();
        }
        Language::Rust => found.identity = ask(&path, &["-vV"])?,
        _ => found.identity = ask(&path, &["--version"])?,
    }
    Some(found)
}
