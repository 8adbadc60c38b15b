//! An empty folder to run banrye in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

/// For a run of `stress` in which the size of the counterexample is not the point.
pub const UNSHRUNK: &str = "--shrink-time 1ns";

/// The names of the built-in problems, as `banrye list` gives them.
pub fn problems() -> Vec<&'static str> {
    static LIST: LazyLock<serde_json::Value> =
        LazyLock::new(|| Desk::new().run("list --json").exits(0).json());
    let names: Vec<_> =
        LIST.as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap()).collect();
    assert!(!names.is_empty());
    names
}

/// A file of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(&path).unwrap_or_else(|e| panic!("{}: {e}", path.as_ref().display()))
}

/// The names that `explain --list-mistakes` gives.
pub fn mistakes_of(problem: &str) -> Vec<String> {
    let list = Desk::new().run(&format!("explain {problem} --list-mistakes")).exits(0).stdout;
    let rows = list.lines().skip(1).filter(|line| !line.starts_with("   "));
    let names = Vec::from_iter(rows.filter_map(|row| Some(row.split_whitespace().next()?.into())));
    assert!(!names.is_empty(), "{list}");
    names
}

pub fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// A user's folder, with a temporary folder of its own beside it.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.path("")).unwrap();
        fs::create_dir(desk.temp()).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("내 풀이").join(name)
    }

    pub fn temp(&self) -> PathBuf {
        self.0.path().join("temp")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// `line` is split at its spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
        command.args(line.split_whitespace()).current_dir(self.path(""));
        command.env("BANRYE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        // The tests of PyPy ask for it. The others must not depend on whether it is installed.
        command.env("BANRYE_PYPY", "").env("BANRYE_LANG", "en");
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.temp())));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `stress`, with defaults for the flags that `line` leaves out. They fix the seed, and keep
    /// the speed of the machine from deciding the outcome.
    pub fn stress_command(&self, line: &str) -> Command {
        let is_given = |flag: &&str| line.split_whitespace().any(|word| word == *flag);
        let defaults: [(&[&str], &str); 6] = [
            (&["--seed"], "--seed 1"),
            (&["--jobs", "-j"], "--jobs 1"),
            (&["--cases", "--time"], "--cases 3000"),
            (&["--timeout"], "--timeout 1m"),
            (&["--shrink-time"], "--shrink-time 10m"),
            (&["--locate-time"], "--locate-time 0"),
        ];
        let missing = defaults.iter().filter(|(flags, _)| !flags.iter().any(is_given));
        let missing: Vec<_> = missing.map(|&(_, default)| default).collect();
        self.command(&format!("stress {} {line}", missing.join(" ")))
    }

    /// Runs a shell script in which `$0` is banrye.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let (banrye, mut shell) = (self.command(""), Command::new("sh"));
        shell.args(["-c", script]).arg(banrye.get_program()).current_dir(self.path(""));
        shell.envs(banrye.get_envs().filter_map(|(name, value)| Some((name, value?))));
        pipe(shell, "")
    }

    pub fn run(&self, line: &str) -> Ran {
        self.pipe(line, "")
    }

    pub fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        pipe(self.command(line), input)
    }
}

pub fn pipe(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // It may end without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap().into()
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(words), "no {words:?} in:\n{all}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}
