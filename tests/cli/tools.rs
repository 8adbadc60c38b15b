//! The compilers and interpreters that tests need, and what happens on a machine without one.

use std::io::Write;
use std::process::Command;
use std::sync::OnceLock;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Leaves a test, with a loud note, unless all these [`Tool`]s are there: `needs!(Python, Java)`.
macro_rules! needs {
    ($($tool:ident),+) => {
        if !($(crate::tools::Tool::$tool.is_installed())&&+) {
            return;
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Python,
    PyPy,
    C,
    Cpp,
    Java,
    Node,
    Rust,
}

impl Tool {
    /// A missing tool gets a loud note. Where `CI` is set, it fails the test.
    pub fn is_installed(self) -> bool {
        static WORKS: [OnceLock<bool>; 7] = [const { OnceLock::new() }; 7];
        let (program, flag) = match self {
            Self::Python => (PYTHON, "-V"),
            Self::PyPy => ("pypy3", "-V"),
            Self::C => ("gcc", "--version"),
            Self::Cpp => ("g++", "--version"),
            Self::Java => ("javac", "-version"),
            Self::Node => ("node", "-v"),
            Self::Rust => ("rustc", "-V"),
        };
        let probe = || Command::new(program).arg(flag).output().is_ok_and(|it| it.status.success());
        let works = *WORKS[self as usize].get_or_init(probe);
        if !works {
            // Only Linux's CI installs PyPy.
            let is_optional = self == Self::PyPy && !cfg!(target_os = "linux");
            assert!(is_optional || std::env::var_os("CI").is_none(), "{program} must be installed");
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            // `eprintln!` would be hidden, as the output of a test that passes is.
            let _ = writeln!(std::io::stderr(), "SKIPPED what needs {program} in {test}");
        }
        works
    }
}

/// Whether the tool for a source file is installed, for a test that loops over languages.
pub fn can_run(file: &str) -> bool {
    let tool = match file.rsplit('.').next() {
        Some("py") => Tool::Python,
        Some("c") => Tool::C,
        Some("cpp") => Tool::Cpp,
        Some("java") => Tool::Java,
        Some("js" | "mjs") => Tool::Node,
        Some("rs") => Tool::Rust,
        _ => panic!("no tool runs {file}"),
    };
    tool.is_installed()
}
