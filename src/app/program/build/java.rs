//! Java.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::{
    Build, CompileError, Line, Outside, Recipe, STACK, flags, java_names, or_if_refused, words,
};
use crate::app::program::source::read_code;
use crate::app::program::toolchain::Toolchain;
use crate::app::program::{Limits, Source, ascii, regex};
use crate::app::summary::Warning;
use crate::app::terminal::shown;
use crate::text::msg;

const HOST: [(&str, &str); 2] = [
    ("BanryeHost.java", include_str!("../hosts/BanryeHost.java")),
    ("BanryeRestart.java", include_str!("../hosts/BanryeRestart.java")),
];
const RANDOM: (&str, &str) = ("BanryeRandom.java", include_str!("../hosts/BanryeRandom.java"));
/// The last JDK whose `Thread.stop` works.
const LAST_WITH_THREAD_STOP: u32 = 19;
/// Matches code with effects that a warm host cannot undo between cases.
const NEEDS_FRESH: &str = r"\b(File\w*|ProcessBuilder|getRuntime|getResource\w*)\s*[.(]";

impl Build {
    pub(super) fn java(
        &mut self,
        source: &Source,
        tools: &Toolchain,
        limits: &Limits,
    ) -> Result<()> {
        let names = java_names::names(&source.text);
        self.copy_name = names.file.clone();
        if names.is_guess {
            let message =
                msg!("program-several-mains", path = shown(&source.path), class = &names.main);
            self.notes.push(Warning { kind: "main-class", message });
        }
        if cfg!(target_os = "linux") {
            // Or the JVM cannot open a path that is not ASCII.
            self.set("LC_ALL", "C.UTF-8");
        }
        let text = self.named_files.without_folders(&source.text);
        let mut attempt = |(more, outside): (Line, Outside)| {
            self.classes(tools, vec![(&names.file, &text)], more, outside)
        };
        // Its other classes may be in files beside it, or in packages beside its own.
        let folder = source.folder()?;
        let roots: Vec<_> = folder.ancestors().take(names.main.split('.').count()).collect();
        let source_path =
            words(&[&"-sourcepath", &std::env::join_paths(&roots).unwrap_or_default()]);
        let alone = attempt((Line::new(), Outside::Nothing));
        let with_others = std::iter::once((source_path, Outside::Unknown)).map(attempt);
        let mut classes = or_if_refused(alone, with_others)?;

        let code = java_names::code(&source.text);
        let others = other_sources(&classes, &roots, &code)?;
        others.values().for_each(|other| self.named_files.add(other));
        let copies: Vec<_> =
            others.values().map(|other| self.named_files.without_folders(other)).collect();
        if others.values().ne(&copies) {
            // They have paths to input or output files. javac finds the copies on its class path.
            let copies = others.keys().zip(&copies).map(|(name, copy)| (&**name, &**copy));
            let files = [(&*names.file, &*text)].into_iter().chain(copies).collect();
            classes = self.classes(tools, files, Line::new(), Outside::Nothing)?;
        }
        if !regex(r"\bvoid\s+main\s*\(").is_match(&code) {
            return Err(CompileError(msg!("program-no-main", path = shown(&source.path))).into());
        }

        let mut all_code = others.values().map(|other| java_names::code(other)).chain([code]);
        let needs_fresh = all_code.any(|code| regex(NEEDS_FRESH).is_match(&code));
        self.companions = others.into_keys().zip(copies).collect();
        self.choices.main_class = names.main;
        self.start(&classes, tools, limits, !needs_fresh)
    }

    /// Builds `text`, which is the source with switched edits.
    pub(super) fn switched_java(
        &mut self,
        text: &str,
        tools: &Toolchain,
        limits: &Limits,
    ) -> Result<()> {
        let (name, companions) = (self.copy_name.clone(), self.companions.clone());
        let files = [(&*name, text)]
            .into_iter()
            .chain(companions.iter().map(|(name, text)| (&**name, &**text)));
        let more = flags("-g:none -nowarn -proc:none -Xmaxerrs 100000");
        let classes = self.classes(tools, files.collect(), more, Outside::Nothing)?;
        self.start(&classes, tools, limits, true)
    }

    /// Builds a generator's `files`, of which the first is its source, with the class that they draw from.
    pub(super) fn recorded_java(
        &mut self,
        files: &[(String, String)],
        tools: &Toolchain,
        limits: &Limits,
        has_host: bool,
    ) -> Result<()> {
        let (name, text) = match self.choices.main_class.rsplit_once('.') {
            Some((package, _)) => (
                format!("{}/{}", package.replace('.', "/"), RANDOM.0),
                format!("package {package};{}", RANDOM.1),
            ),
            None => (RANDOM.0.to_owned(), RANDOM.1.to_owned()),
        };
        let files = files.iter().map(|(name, text)| (&**name, &**text)).chain([(&*name, &*text)]);
        let classes = self.classes(tools, files.collect(), flags("-nowarn"), Outside::Nothing)?;
        self.start(&classes, tools, limits, has_host)
    }

    /// Sets the commands that run the classes.
    fn start(
        &mut self,
        classes: &Path,
        tools: &Toolchain,
        limits: &Limits,
        has_host: bool,
    ) -> Result<()> {
        // A resource such as `input.txt` is in the scratch folder.
        let class_path = std::env::join_paths([classes, ".".as_ref()]).unwrap_or(classes.into());
        let java = [tools.command(), options(&tools.identity, limits)].concat();
        let main = self.choices.main_class.clone();
        // The heap is held to the limit by the JVM itself.
        self.overhead = STACK + (256 << 20);
        self.command = [java.clone(), words(&[&"-cp", &class_path, &main])].concat();
        if has_host {
            let host = self.classes(tools, HOST.to_vec(), Line::new(), Outside::Nothing)?;
            let start = words(&[&"-XX:TieredStopAtLevel=1", &"-cp", &host, &"BanryeHost"]);
            let args = words(&[&classes, &main, &limits.output.to_string()]);
            // A build with switched edits has a class for the switches, and long methods.
            let package = &main[..main.rfind('.').map_or(0, |dot| dot + 1)];
            let (jit, restarted) = match self.is_switched {
                true => ("-XX:-DontCompileHugeMethods", format!("{package}BanryeEdits {main}")),
                false => Default::default(),
            };
            self.host = Some([java, flags(jit), start, args, flags(&restarted)].concat());
            let major = tools.identity.split(['.', '+', '-']).next().and_then(|it| it.parse().ok());
            self.host_stops_runs = major.is_some_and(|major: u32| major <= LAST_WITH_THREAD_STOP);
        }
        Ok(())
    }

    /// Compiles the first file. Returns the folder of its classes, under a path that the JVM can open.
    pub(super) fn classes(
        &mut self,
        tools: &Toolchain,
        files: Vec<(&str, &str)>,
        more_flags: Line,
        outside: Outside,
    ) -> Result<PathBuf> {
        let ours = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
                    -XDstringConcat=inline -encoding UTF-8 -cp . -d .";
        let javac =
            [words(&[&tools.sibling("javac")]), flags(ours), more_flags, words(&[&files[0].0])];
        let steps = vec![vec![javac.concat()]];
        let folder = self.make(tools, &Recipe { files, steps, outside, ..Recipe::default() })?;
        let Some(stand_in) = ascii::stand_in(&folder) else { return Ok(folder) };
        let path = stand_in.path().to_owned();
        ascii::copy_all(&folder, &path).with_context(|| shown(&path))?;
        self.folders.push(stand_in.into());
        Ok(path)
    }
}

/// The user's other files that javac has compiled into `classes`, by their paths under a root.
/// `main_code` declares classes too, whatever files of those names stand beside it.
fn other_sources(
    classes: &Path,
    roots: &[&Path],
    main_code: &str,
) -> Result<BTreeMap<String, String>> {
    let mut sources = BTreeMap::new();
    for entry in WalkDir::new(classes) {
        let class = entry?.into_path();
        let name = class.file_stem().unwrap_or_default().to_string_lossy();
        if class.extension().is_none_or(|end| end != "class")
            || java_names::declares(main_code, &name)
        {
            continue;
        }
        let file = class.strip_prefix(classes)?.with_extension("java");
        if let Some(path) = roots.iter().map(|root| root.join(&file)).find(|path| path.is_file()) {
            sources.insert(file.to_string_lossy().into_owned(), read_code(&path)?);
        }
    }
    Ok(sources)
}

/// The JVM's flags. `version` is its `java.runtime.version`.
fn options(version: &str, limits: &Limits) -> Line {
    // From JDK 19 on, `file.encoding` leaves the standard streams in the system's code page.
    let encodings = ["file", "stdout", "stderr"].map(|name| format!("-D{name}.encoding=UTF-8"));
    // With reserved pages, which JDK 9 brought, a stack overflow decodes every frame of the
    // stack. That takes seconds and gigabytes, and would be reported as a limit.
    let unreserved = if version.starts_with("1.") { "" } else { "-XX:StackReservedPages=0" };
    flags(&format!(
        "-Xmx{}k -Xss{}m -XX:+UseSerialGC -XX:-UsePerfData -XX:+DisplayVMOutputToStderr \
         -DONLINE_JUDGE=true {} {unreserved}",
        (limits.memory >> 10).max(8 << 10),
        STACK >> 20,
        encodings.join(" ")
    ))
}
