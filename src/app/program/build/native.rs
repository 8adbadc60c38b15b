//! C and C++.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::compiler::{Compiler, Target};
use super::headers::Headers;
use super::{Build, Choices, Line, Outside, PROGRAM, Purpose, Recipe, or_if_refused, warm, words};
use crate::app::program::named_files::output_paths;
use crate::app::program::toolchain::Toolchain;
use crate::app::program::{Language, Limits, Source};
use crate::app::summary::Warning;
use crate::app::terminal::shown;
use crate::text::msg;

/// For a compiler that has none of its own, as Apple's has not.
const ALL_HEADERS: (&str, &str) = ("bits/stdc++.h", include_str!("../include/bits/stdc++.h"));

/// What a program is linked to where the system can fork.
const HOST: (&str, &str) = ("banrye_host.c", include_str!("../hosts/fork_host.c"));
/// What a build with switched edits is linked to.
const EDITS: (&str, &str) = ("banrye_edits.c", include_str!("../hosts/edits.c"));
/// What a generator's recorded build includes first, and what it is linked to.
const DRAWS: [(&str, &str); 2] = [
    ("banrye_draws.h", include_str!("../hosts/draws.h")),
    ("banrye_draws.c", include_str!("../hosts/draws.c")),
];
/// Matches a source that may start threads.
const THREADS: &str = "thread|async";
/// Matches a source that may start processes, which would outlive their run in a host.
const PROCESSES: &str = r"\bv?fork\b|\b(system|popen|posix_spawnp?|daemon)\s*\(";

/// Names and flags, the usual one first. Older compilers know C++20 only as 2a.
const CPP_STANDARDS: &[(&str, &str)] =
    &[("C++17", "-std=gnu++17"), ("C++14", "-std=gnu++14"), ("C++20", "-std=gnu++2a")];
/// C17 adds nothing, and the MinGW that many have installed does not know its name.
const C_STANDARDS: &[(&str, &str)] = &[("C11", "-std=gnu11")];

const SANITIZED: &str = "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";

/// Objects are linked by bare names, since MinGW takes no path that is not ASCII.
fn names_of(objects: &[PathBuf]) -> Vec<&str> {
    objects.iter().filter_map(|path| path.file_name()?.to_str()).collect()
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
        let mode = if sanitized { SANITIZED } else { "-O2" };
        let compiler = Compiler { tools, language: source.language, mode, standard, include };
        let headers =
            Headers::of(&source.text, &source.folder()?, &compiler.compile_in_language(""))?;

        let (name, copies) = (self.copy_name.clone(), self.copies(source, &headers)?);
        let target = Target::of(tools);
        let links = target.links(sanitized, source.mentions(THREADS));
        let precompiled = (!sanitized).then(|| self.precompiled(source, &compiler)).flatten();
        let precompiled = precompiled.map_or(Line::new(), |folder| words(&[&"-I", &folder]));
        let may_run_warm = cfg!(unix) && purpose == Purpose::Plain && !source.mentions(PROCESSES);
        // The user's own flags may be such that the host does not compile.
        let host = may_run_warm.then(|| self.object(HOST, &compiler).ok()).flatten();
        let recipe = Recipe {
            files: copies.iter().map(|(name, text)| (&**name, &**text)).collect(),
            copied: host.iter().cloned().collect(),
            steps: vec![
                vec![[compiler.compile(&format!("-c {name} -o main.o")), precompiled].concat()],
                compiler.link(&names_of(host.as_slice()), &links),
            ],
            optional: target.after_linking(sanitized),
            place: headers.place(),
            outside: Outside::Digest(headers.digest),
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
        self.runs_from(&folder, host.is_some());
        Ok(())
    }

    /// The path of one of banrye's own sources, compiled to be linked with the user's.
    fn object(&mut self, file: (&str, &str), compiler: &Compiler<'_>) -> Result<PathBuf> {
        let tools = &compiler.tools.without_forced_headers();
        let compiler = Compiler { tools, mode: "-O1 -w", standard: "", ..*compiler };
        let steps = vec![vec![compiler.compile_in_language(&format!("-c {}", file.0))]];
        let recipe = Recipe { files: vec![file], steps, ..Recipe::default() };
        Ok(self.make(tools, &recipe)?.join(file.0).with_extension("o"))
    }

    fn runs_from(&mut self, folder: &Path, has_host: bool) {
        let program = folder.join(PROGRAM);
        self.command = words(&[&program]);
        self.host = has_host.then(|| words(&[&"env", &"BANRYE_HOST=1", &program]));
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
        has_host: bool,
    ) -> Result<()> {
        let (include, Choices { standard, place, .. }) =
            (&self.own_headers(tools)?, self.choices.clone());
        let mode = "-O0 -w -Wno-narrowing";
        let compiler = Compiler { tools, language: source.language, mode, standard, include };
        // The host must start first, and macOS runs constructors in the order of their objects.
        let files = has_host.then_some(HOST).into_iter().chain([EDITS]);
        let objects = files.map(|file| self.object(file, &compiler)).collect::<Result<Vec<_>>>()?;
        let (name, companions) = (self.copy_name.clone(), self.companions.clone());
        let links = Target::of(tools).links(false, source.mentions(THREADS));
        let recipe = Recipe {
            files: companions
                .iter()
                .map(|(name, text)| (&**name, &**text))
                .chain([(&*name, text)])
                .collect(),
            copied: objects.clone(),
            steps: vec![
                vec![compiler.compile(&format!("-c {name} -o main.o"))],
                compiler.link(&names_of(&objects), &links),
            ],
            place,
            ..Recipe::default()
        };
        let folder = self.make(tools, &recipe)?;
        self.runs_from(&folder, has_host);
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
        let mode = "-O0 -w -funwind-tables";
        let compiler = Compiler { tools, language: source.language, mode, standard, include };
        let [(header, _), (support, _)] = DRAWS;
        let links = Target::of(tools).links(false, source.mentions(THREADS));
        let recipe = Recipe {
            files: files.iter().map(|(name, text)| (&**name, &**text)).chain(DRAWS).collect(),
            steps: vec![
                vec![
                    compiler
                        .compile(&format!("{flag} -include {header} -c {} -o main.o", files[0].0)),
                ],
                vec![compiler.compile_in_language(&format!("-c {support} -o draws.o"))],
                compiler.link(&["draws.o"], &links),
            ],
            place,
            outside: Outside::Digest(self.choices.digest),
            ..Recipe::default()
        };
        self.command = words(&[&self.make(tools, &recipe)?.join(PROGRAM)]);
        Ok(())
    }
}
