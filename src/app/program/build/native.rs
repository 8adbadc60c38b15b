//! C and C++.

use std::path::Path;

use anyhow::{Result, bail};

use super::headers::Headers;
use super::{Build, Line, Outside, PROGRAM, Purpose, Recipe, STACK, flags, or_if_refused, words};
use crate::app::program::named_files::output_paths;
use crate::app::program::toolchain::Toolchain;
use crate::app::program::{Language, Source};
use crate::app::summary::Warning;
use crate::app::terminal::shown;
use crate::text::msg;

/// For a compiler that has none of its own, as Apple's has not.
const ALL_HEADERS: (&str, &str) = ("bits/stdc++.h", include_str!("../include/bits/stdc++.h"));

/// Names and flags, the usual one first. Older compilers know C++20 only as 2a.
const CPP_STANDARDS: &[(&str, &str)] =
    &[("C++17", "-std=gnu++17"), ("C++14", "-std=gnu++14"), ("C++20", "-std=gnu++2a")];
/// C17 adds nothing, and the MinGW that many have installed does not know its name.
const C_STANDARDS: &[(&str, &str)] = &[("C11", "-std=gnu11")];

/// A `char` is signed on the judge, but not on every processor. Without `FOR_LINUX`, a testlib
/// validator on Windows refuses the line ends that a judge gives.
const AS_ON_A_JUDGE: &str = "-DONLINE_JUDGE -DFOR_LINUX -fsigned-char";
const SANITIZED: &str = "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";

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
    pub fn stack_flag(self) -> Option<String> {
        match self {
            Self::Linux => None,
            Self::MacOs => Some(format!("-Wl,-stack_size,{STACK:#x}")),
            Self::MinGw => Some(format!("-Wl,--stack,{STACK}")),
            Self::Msvc => Some(format!("-Wl,/STACK:{STACK}")),
        }
    }

    /// The linker's flags, in the order to try them. A static program starts faster, and on
    /// Windows needs no library on the PATH. Older C libraries cannot link threads that way.
    fn links(self, sanitized: bool, has_threads: bool) -> Vec<String> {
        let ways: &[&str] = match self {
            Self::Msvc => &[""],
            Self::MinGw if sanitized => &["-pthread"],
            Self::MinGw => &["-static", ""],
            Self::Linux if !sanitized && !has_threads => &["-lm -static", "-lm"],
            Self::Linux | Self::MacOs => &["-lm -pthread"],
        };
        let stack = self.stack_flag().unwrap_or_default();
        ways.iter().map(|way| format!("{way} {stack}")).collect()
    }

    /// On macOS the line numbers stay in the object file, under a path that the cache then renames.
    fn after_linking(self, sanitized: bool) -> Vec<Line> {
        (self == Self::MacOs && sanitized)
            .then(|| words(&[&"dsymutil", &PROGRAM]))
            .into_iter()
            .collect()
    }
}

impl Build {
    pub(super) fn native(
        &mut self,
        source: &Source,
        tools: &Toolchain,
        purpose: Purpose,
    ) -> Result<()> {
        let (name, standards) = match source.language {
            Language::C => ("banrye_main.c", C_STANDARDS),
            _ => ("banrye_main.cpp", CPP_STANDARDS),
        };
        self.copy_name = name.to_owned();
        let sanitized = purpose == Purpose::Sanitized;
        if sanitized {
            self.set("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        }
        let include =
            self.make(tools, &Recipe { files: vec![ALL_HEADERS], ..Recipe::default() })?;
        let is_chosen =
            tools.flags.iter().any(|flag| flag.trim_start_matches('-').starts_with("std"));
        let mut attempt = |&(standard, flag): &(&'static str, &str)| {
            self.under_standard(flag, source, tools, sanitized, &include).map(|()| standard)
        };
        let (usual, others) = (&standards[0], if is_chosen { &[] } else { &standards[1..] });
        let standard = or_if_refused(attempt(usual), others.iter().map(attempt))?;
        if standard != usual.0 {
            let message = msg!(
                "program-other-standard",
                path = shown(&source.path),
                usual = usual.0,
                standard
            );
            self.notes.push(Warning { kind: "other-standard", message });
        }
        Ok(())
    }

    /// The names and texts of the source and its local headers, with their paths to input and
    /// output files redirected. Fails if a header that is not copied has a path to an output file.
    fn copies(&mut self, source: &Source, headers: &Headers) -> Result<Vec<(String, String)>> {
        let files = || headers.local.iter().chain([(&self.copy_name, &source.text)]);
        let is_copied = |path: &str| files().any(|(_, text)| text.contains(path));
        if let Some(path) = output_paths(&headers.file_lines).find(|path| !is_copied(path)) {
            bail!(msg!("program-output-path-in-header", path));
        }
        self.named_files.add(&headers.file_lines);
        Ok(files()
            .map(|(name, text)| (name.clone(), self.named_files.without_folders(text)))
            .collect())
    }

    fn under_standard(
        &mut self,
        standard: &str,
        source: &Source,
        tools: &Toolchain,
        sanitized: bool,
        include: &Path,
    ) -> Result<()> {
        let mode = if sanitized { SANITIZED } else { "-O2" };
        let line = |ours: Line| -> Line {
            [words(&[&tools.program]), flags(mode), ours, tools.user_flags()].concat()
        };
        let compiler = |more: &str| {
            let ours = flags(&format!("{standard} {AS_ON_A_JUDGE} {more} -idirafter"));
            line([ours, words(&[&include])].concat())
        };
        let language = if source.language == Language::C { "-x c" } else { "-x c++" };
        let headers = Headers::of(&source.text, &source.folder()?, &compiler(language))?;

        let (name, copies) = (self.copy_name.clone(), self.copies(source, &headers)?);
        let target = Target::of(tools);
        let links = target.links(sanitized, source.mentions("thread|async"));
        let link = |more: &String| line(flags(&format!("main.o -o {PROGRAM} {more}")));
        let recipe = Recipe {
            files: copies.iter().map(|(name, text)| (&**name, &**text)).collect(),
            steps: vec![
                vec![compiler(&format!("-c {name} -o main.o"))],
                links.iter().map(link).collect(),
            ],
            optional: target.after_linking(sanitized),
            place: headers.place(),
            outside: Outside::Digest(headers.digest),
        };
        self.command = words(&[&self.make(tools, &recipe)?.join(PROGRAM)]);
        Ok(())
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
