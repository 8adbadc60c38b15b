//! C and C++.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::headers::Headers;
use super::{
    Build, Choices, Line, Outside, PROGRAM, Purpose, Recipe, STACK, flags, or_if_refused, warm,
    words,
};
use crate::app::program::named_files::output_paths;
use crate::app::program::toolchain::Toolchain;
use crate::app::program::{Language, Limits, Source};
use crate::app::summary::Warning;
use crate::app::terminal::shown;
use crate::text::msg;

/// For a compiler that has none of its own, as Apple's has not.
const ALL_HEADERS: (&str, &str) = ("bits/stdc++.h", include_str!("../include/bits/stdc++.h"));

/// What a build with switched edits is linked to.
const SUPPORT: [(&str, &str); 2] = [
    ("banrye_edits.c", include_str!("../hosts/edits.c")),
    ("banrye_host.c", include_str!("../hosts/fork_host.c")),
];
/// What a generator's recorded build includes first, and what it is linked to.
const DRAWS: [(&str, &str); 2] = [
    ("banrye_draws.h", include_str!("../hosts/draws.h")),
    ("banrye_draws.c", include_str!("../hosts/draws.c")),
];
/// Matches a source that may start threads.
const THREADS: &str = "thread|async";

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
    fn links(self, sanitized: bool, has_threads: bool) -> Vec<String> {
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
        if purpose == Purpose::Sanitized {
            self.set("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        }
        let include = self.own_headers(tools)?;
        let is_chosen =
            tools.flags.iter().any(|flag| flag.trim_start_matches('-').starts_with("std"));
        let mut attempt = |&(standard, flag): &(&'static str, &'static str)| {
            self.under_standard(flag, source, tools, purpose, &include).map(|()| standard)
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
        standard: &'static str,
        source: &Source,
        tools: &Toolchain,
        purpose: Purpose,
        include: &Path,
    ) -> Result<()> {
        let sanitized = purpose == Purpose::Sanitized;
        let compiler =
            Compiler { tools, mode: if sanitized { SANITIZED } else { "-O2" }, standard, include };
        let language = if source.language == Language::C { "-x c" } else { "-x c++" };
        let headers = Headers::of(&source.text, &source.folder()?, &compiler.compile(language))?;

        let (name, copies) = (self.copy_name.clone(), self.copies(source, &headers)?);
        let target = Target::of(tools);
        let links = target.links(sanitized, source.mentions(THREADS));
        let precompiled = (!sanitized).then(|| self.precompiled(source, &compiler)).flatten();
        let precompiled = precompiled.map_or(Line::new(), |folder| words(&[&"-I", &folder]));
        let recipe = Recipe {
            files: copies.iter().map(|(name, text)| (&**name, &**text)).collect(),
            steps: vec![
                vec![[compiler.compile(&format!("-c {name} -o main.o")), precompiled].concat()],
                compiler.link(&[], &links),
            ],
            optional: target.after_linking(sanitized),
            place: headers.place(),
            outside: Outside::Digest(headers.digest),
            ..Recipe::default()
        };
        (self.choices.standard, self.choices.place) = (standard, headers.place());
        self.choices.digest = headers.digest;
        self.companions = copies.iter().filter(|copy| copy.0 != name).cloned().collect();
        // A generator's second build takes as long as its first, so it goes into the cache meanwhile.
        let twin = (purpose == Purpose::Generator).then(|| self.without_commands());
        let folder = std::thread::scope(|scope| {
            twin.iter().for_each(|twin| _ = scope.spawn(|| twin.recorded(&Limits::TOOL)));
            self.make(tools, &recipe)
        })?;
        self.command = words(&[&folder.join(PROGRAM)]);
        Ok(())
    }

    /// A folder where GCC finds `<bits/stdc++.h>` precompiled, if that is worth having.
    fn precompiled(&mut self, source: &Source, compiler: &Compiler<'_>) -> Option<PathBuf> {
        let is_gcc = !compiler.tools.identity.contains("clang");
        if !warm::is_wanted() || !is_gcc || !source.text.contains(ALL_HEADERS.0) {
            return None;
        }
        let files = vec![("bits/all.h", "#include <bits/stdc++.h>\n")];
        let steps = vec![vec![compiler.compile("-x c++-header bits/all.h -o bits/stdc++.h.gch")]];
        self.make(compiler.tools, &Recipe { files, steps, ..Recipe::default() }).ok()
    }

    /// The folder of the headers that a compiler may lack.
    fn own_headers(&mut self, tools: &Toolchain) -> Result<PathBuf> {
        self.make(tools, &Recipe { files: vec![ALL_HEADERS], ..Recipe::default() })
    }

    /// Builds `text`, which is the source with switched edits, as fast as it can be built.
    pub(super) fn switched_native(
        &mut self,
        source: &Source,
        text: &str,
        tools: &Toolchain,
    ) -> Result<()> {
        let (include, Choices { standard, place, .. }) =
            (&self.own_headers(tools)?, self.choices.clone());
        let compiler = Compiler { tools, mode: "-O0 -w -Wno-narrowing", standard, include };
        let language = if source.language == Language::C { "-x c" } else { "-x c++" };
        let steps = vec![vec![
            compiler.compile(&format!("{language} -c {}", SUPPORT.map(|it| it.0).join(" "))),
        ]];
        let support =
            self.make(tools, &Recipe { files: SUPPORT.to_vec(), steps, ..Recipe::default() })?;
        // By bare names, since MinGW takes no path that is not ASCII.
        let objects = SUPPORT.map(|it| it.0.replace(".c", ".o"));
        let (name, companions) = (self.copy_name.clone(), self.companions.clone());
        let links = Target::of(tools).links(false, source.mentions(THREADS));
        let recipe = Recipe {
            files: companions
                .iter()
                .map(|(name, text)| (&**name, &**text))
                .chain([(&*name, text)])
                .collect(),
            copied: objects.iter().map(|name| support.join(name)).collect(),
            steps: vec![
                vec![compiler.compile(&format!("-c {name} -o main.o"))],
                compiler.link(&objects, &links),
            ],
            place,
            ..Recipe::default()
        };
        let program = self.make(tools, &recipe)?.join(PROGRAM);
        self.command = words(&[&program]);
        self.host = cfg!(unix).then(|| words(&[&"env", &"BANRYE_HOST=1", &program]));
        Ok(())
    }

    /// Builds a generator's `files`, of which the first is its source, with the `flag` for draws.h.
    pub(super) fn recorded_native(
        &mut self,
        source: &Source,
        files: &[(String, String)],
        tools: &Toolchain,
        flag: &str,
    ) -> Result<()> {
        let (include, Choices { standard, place, .. }) =
            (&self.own_headers(tools)?, self.choices.clone());
        // Draws are told apart by their callers, so no call may be inlined.
        let compiler = Compiler { tools, mode: "-O0 -w -funwind-tables", standard, include };
        let language = if source.language == Language::C { "-x c" } else { "-x c++" };
        let [(header, _), (support, _)] = DRAWS;
        let links = Target::of(tools).links(false, source.mentions(THREADS));
        let recipe = Recipe {
            files: files.iter().map(|(name, text)| (&**name, &**text)).chain(DRAWS).collect(),
            steps: vec![
                vec![
                    compiler
                        .compile(&format!("{flag} -include {header} -c {} -o main.o", files[0].0)),
                ],
                vec![compiler.compile(&format!("{language} -c {support} -o draws.o"))],
                compiler.link(&["draws.o".to_owned()], &links),
            ],
            place,
            outside: Outside::Digest(self.choices.digest),
            ..Recipe::default()
        };
        self.command = words(&[&self.make(tools, &recipe)?.join(PROGRAM)]);
        Ok(())
    }
}

/// Makes the command lines of one build.
struct Compiler<'a> {
    tools: &'a Toolchain,
    /// The flags that set how it optimizes and checks.
    mode: &'a str,
    standard: &'a str,
    include: &'a Path,
}

impl Compiler<'_> {
    fn line(&self, ours: Line) -> Line {
        [words(&[&self.tools.program]), flags(self.mode), ours, self.tools.user_flags()].concat()
    }

    fn compile(&self, more: &str) -> Line {
        let ours = flags(&format!("{} {AS_ON_A_JUDGE} {more} -idirafter", self.standard));
        self.line([ours, words(&[&self.include])].concat())
    }

    /// A line for each of the `ways` to link `main.o`, with other `objects` before it.
    fn link(&self, objects: &[String], ways: &[String]) -> Vec<Line> {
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
