//! The command lines of a C or C++ compiler, on each system.

use std::path::Path;

use super::{Line, PROGRAM, STACK, flags, words};
use crate::app::program::Language;
use crate::app::program::toolchain::Toolchain;

/// A `char` is signed on the judge, but not on every processor. Without `FOR_LINUX`, a testlib
/// validator on Windows refuses the line ends that a judge gives.
const AS_ON_A_JUDGE: &str = "-DONLINE_JUDGE -DFOR_LINUX -fsigned-char";

/// What a compiler builds for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Linux,
    MacOs,
    MinGw,
    /// Microsoft's libraries and linker, which LLVM's clang for Windows uses too.
    Msvc,
}

impl Target {
    pub fn of(tools: &Toolchain) -> Self {
        match std::env::consts::OS {
            "windows" if tools.identity.contains("windows-msvc") => Self::Msvc,
            "windows" => Self::MinGw,
            "macos" => Self::MacOs,
            _ => Self::Linux,
        }
    }

    /// Linux takes the size of the stack from the parent. The others take it from the program's file.
    pub fn stack_flag(self, bytes: u64) -> Option<String> {
        match self {
            Self::Linux => None,
            Self::MacOs => Some(format!("-Wl,-stack_size,{bytes:#x}")),
            Self::MinGw => Some(format!("-Wl,--stack,{bytes}")),
            Self::Msvc => Some(format!("-Wl,/STACK:{bytes}")),
        }
    }

    /// The linker's flags, in the order to try them. A static program starts faster, and on
    /// Windows needs no library on the PATH. Older C libraries cannot link threads that way.
    pub fn links(self, sanitized: bool, has_threads: bool) -> Vec<String> {
        let ways: &[&str] = match self {
            Self::Msvc => &[""],
            Self::MinGw if sanitized => &["-pthread"],
            Self::MinGw => &["-static", ""],
            Self::Linux if !sanitized && !has_threads => &["-lm -static", "-lm"],
            Self::Linux | Self::MacOs => &["-lm -pthread"],
        };
        let stack = self.stack_flag(STACK).unwrap_or_default();
        ways.iter().map(|way| format!("{way} {stack}")).collect()
    }

    /// On macOS the line numbers stay in the object file, under a path that the cache then renames.
    pub fn after_linking(self, sanitized: bool) -> Vec<Line> {
        (self == Self::MacOs && sanitized)
            .then(|| words(&[&"dsymutil", &PROGRAM]))
            .into_iter()
            .collect()
    }
}

/// Makes the command lines of one build.
pub(super) struct Compiler<'a> {
    pub tools: &'a Toolchain,
    pub language: Language,
    /// The flags that set how it optimizes and checks.
    pub mode: &'a str,
    pub standard: &'a str,
    pub include: &'a Path,
}

impl Compiler<'_> {
    fn line(&self, ours: Line) -> Line {
        [words(&[&self.tools.program]), flags(self.mode), ours, self.tools.user_flags()].concat()
    }

    pub fn compile(&self, more: &str) -> Line {
        let ours = flags(&format!("{} {AS_ON_A_JUDGE} {more} -idirafter", self.standard));
        self.line([ours, words(&[&self.include])].concat())
    }

    /// Reads the files that `more` names in the source's language, whatever their extensions.
    pub fn compile_in_language(&self, more: &str) -> Line {
        self.compile(&format!(
            "-x {} {more}",
            if self.language == Language::C { "c" } else { "c++" }
        ))
    }

    /// A line for each of the `ways` to link `main.o`, with other `objects` before it.
    pub fn link(&self, objects: &[&str], ways: &[String]) -> Vec<Line> {
        let link =
            |way| self.line(flags(&format!("{} main.o -o {PROGRAM} {way}", objects.join(" "))));
        ways.iter().map(link).collect()
    }
}

#[test]
fn microsofts_linker_gets_no_flag_of_gnus() {
    for sanitized in [false, true] {
        let links = Target::Msvc.links(sanitized, true).concat();
        assert_eq!(flags(&links), ["-Wl,/STACK:268435456"]);
    }
}

#[test]
fn only_a_sanitized_build_on_macos_has_its_line_numbers_gathered() {
    assert_eq!(Target::MacOs.after_linking(true), [["dsymutil", PROGRAM]]);
    assert!(Target::MacOs.after_linking(false).is_empty());
    assert!(Target::Linux.after_linking(true).is_empty());
}
