//! From a source file to the commands that run it.

use std::ffi::OsString;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::cache::{self, Folder};
use super::source::{Copy, regex};
use super::toolchain::Toolchain;
use super::{Language, Limits, Source, ascii, fresh, java};
use crate::report::terminal::{plain, shown};

/// A judge's stack, in bytes.
pub(super) const STACK: u64 = 256 << 20;
/// Between the output of a Python generator and the list of its draws.
pub(crate) const DRAWS_MARK: &str = "\0draws\0";

const PYTHON_HOST: (&str, &str) = ("banrye_host.py", include_str!("hosts/host.py"));
const PYTHON_DRAWS: (&str, &str) = ("banrye_draws.py", include_str!("hosts/draws.py"));
const JAVA_HOST: (&str, &str) = ("BanryeHost.java", include_str!("hosts/BanryeHost.java"));
/// For a compiler that has none of its own, as Apple's has not.
const ALL_HEADERS: (&str, &str) = ("include/bits/stdc++.h", include_str!("include/bits/stdc++.h"));
const PYTHON_MAIN: &str = "banrye_main.py";

/// Sources that reach past what a host can give each case afresh.
const PYTHON_NEEDS_FRESH: &str =
    r"\b(subprocess|multiprocessing|concurrent|os\.(fork|system|popen|exec|spawn))";
const JAVA_NEEDS_FRESH: &str = r"\b(File\w*|ProcessBuilder|getRuntime)\s*[.(]";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Plain,
    /// C or C++ with the address and undefined-behaviour sanitizers.
    Sanitized,
    /// In Python, its draws from `random` are recorded and can be replayed.
    Generator,
}

/// The compiler refused the source. The text is the compiler's own.
#[derive(Debug)]
pub(crate) struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CompileError {}

/// A program that is ready to run.
#[derive(Default)]
pub(crate) struct Build {
    /// There is none for a command.
    pub source: Option<Source>,
    pub(super) command: Vec<OsString>,
    pub(super) host: Option<Vec<OsString>>,
    pub(super) environment: Vec<(&'static str, &'static str)>,
    /// Memory that the language's runtime may use besides the program's own.
    pub(super) overhead: u64,
    copies: Vec<Copy>,
    folders: Vec<Folder>,
}

fn words(parts: &[&dyn AsRef<std::ffi::OsStr>]) -> Vec<OsString> {
    parts.iter().map(|part| part.as_ref().to_owned()).collect()
}

impl Build {
    /// Any command. It runs in the user's own folder.
    pub fn command(line: &[OsString]) -> Result<Self> {
        let mut command = line.to_vec();
        let Ok(program) = which::which(&line[0]) else {
            bail!("cannot find a program '{}' to run", plain(&line[0].to_string_lossy()));
        };
        command[0] = program.into();
        Ok(Self { command, ..Self::default() })
    }

    pub fn compile(
        source: Source,
        purpose: Purpose,
        compiler: Option<&str>,
        limits: &Limits,
    ) -> Result<Self> {
        let tools = Toolchain::find(source.language, compiler)?;
        let mut build = Self::default();
        match source.language {
            Language::Python => build.python(&source, &tools, purpose),
            Language::C | Language::Cpp => build.native(&source, &tools, purpose),
            Language::Java => build.java(&source, &tools, limits),
            Language::Rust => build.rust(&source, &tools),
            Language::JavaScript => build.javascript(&source, &tools, limits),
        }?;
        Ok(Self { source: Some(source), ..build })
    }

    pub fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.language)
    }

    /// Puts the user's own file names into what a compiler or a program wrote.
    pub(super) fn in_users_names(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for folder in &self.folders {
            text = text.replace(&*folder.path.join("").to_string_lossy(), "");
        }
        let own_name = |text: String, copy: &Copy| match copy.origin.ends_with(&copy.name) {
            true => text,
            false => text.replace(&copy.name, &copy.origin.to_string_lossy()),
        };
        self.copies.iter().fold(text, own_name)
    }

    fn python(&mut self, source: &Source, tools: &Toolchain, purpose: Purpose) -> Result<()> {
        let is_standard = |module: &str| {
            let path = tools.library.as_ref().map(|library| library.join(module));
            path.is_some_and(|path| path.is_dir() || path.with_extension("py").is_file())
        };
        self.copies = source.files(PYTHON_MAIN, &is_standard)?;
        self.environment = vec![
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
        ];
        // Or a generator's set of strings would come out in another order each time.
        self.environment.extend((purpose == Purpose::Generator).then_some(("PYTHONHASHSEED", "0")));
        // `-I`, or the user's modules could stand in for those that the check imports.
        let check = words(&[&tools.program, &"-I", &"-m", &"py_compile", &PYTHON_MAIN]);
        let folder = self.make(tools, &[PYTHON_HOST, PYTHON_DRAWS], &[&[check]])?;
        let entry = if purpose == Purpose::Generator { PYTHON_DRAWS.0 } else { PYTHON_MAIN };
        let python = tools.command();
        self.command = [python.clone(), words(&[&folder.join(entry)])].concat();
        let host =
            words(&[&folder.join(PYTHON_HOST.0), &folder.join(entry), &folder.join(PYTHON_MAIN)]);
        self.host = (!source.mentions(PYTHON_NEEDS_FRESH)).then(|| [python, host].concat());
        Ok(())
    }

    fn native(&mut self, source: &Source, tools: &Toolchain, purpose: Purpose) -> Result<()> {
        let (name, standard) = match source.language {
            // C17 adds nothing, and the MinGW that many have installed does not know its name.
            Language::C => ("banrye_main.c", "-std=gnu11"),
            _ => ("banrye_main.cpp", "-std=gnu++17"),
        };
        self.copies = source.files(name, &|_| false)?;
        let sanitized = purpose == Purpose::Sanitized;
        let mode = match sanitized {
            true => "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS",
            false => "-O2",
        };
        if sanitized {
            self.environment = vec![("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")];
        }
        let step = |line: String| -> Vec<OsString> {
            let ours = line.split_whitespace().map(OsString::from);
            let theirs = tools.flags.iter().map(OsString::from);
            [tools.program.clone().into()].into_iter().chain(ours).chain(theirs).collect()
        };
        // A `char` is signed on the judge, but not on every processor.
        let compile = step(format!(
            "{standard} {mode} -DONLINE_JUDGE -fsigned-char -idirafter include -c {name} -o main.o"
        ));
        let link = |more: &str| {
            step(format!(
                "{mode} main.o -o {PROGRAM} -lm {} {more}",
                stack_flag().unwrap_or_default()
            ))
        };
        // A static program starts faster, and on Windows needs no library on the PATH.
        // Older C libraries cannot link threads that way.
        let threads = !cfg!(windows) && source.mentions(r"thread|async");
        let links = match sanitized || threads || cfg!(target_os = "macos") {
            true => vec![link("-pthread")],
            false => vec![link("-static"), link("")],
        };
        let folder = self.make(tools, &[ALL_HEADERS], &[&[compile], &links])?;
        self.command = words(&[&folder.join(PROGRAM)]);
        Ok(())
    }

    fn rust(&mut self, source: &Source, tools: &Toolchain) -> Result<()> {
        self.copies = source.files("banrye_main.rs", &|_| false)?;
        let ours = words(&[&"-O", &"banrye_main.rs", &"-o", &PROGRAM]);
        let edition = (!tools.flags.iter().any(|flag| flag.starts_with("--edition")))
            .then(|| "--edition=2021".into());
        let stack = match tools.identity.contains("msvc") {
            true => Some(format!("/STACK:{STACK}")),
            false => stack_flag(),
        };
        let stack = stack.map(|flag| format!("-Clink-arg={flag}").into());
        let compile = [tools.command(), ours, edition.into_iter().chain(stack).collect()].concat();
        let folder = self.make(tools, &[], &[&[compile]])?;
        self.command = words(&[&folder.join(PROGRAM)]);
        Ok(())
    }

    fn javascript(&mut self, source: &Source, tools: &Toolchain, limits: &Limits) -> Result<()> {
        let is_module = source.path.extension().is_some_and(|end| end == "mjs")
            || source.mentions(r#"(?m)^import\s[^(]*["']"#);
        let name = if is_module { "banrye_main.mjs" } else { "banrye_main.cjs" };
        self.copies = source.files(name, &|_| false)?;
        let folder = self.make(tools, &[], &[&[words(&[&tools.program, &"--check", &name])]])?;
        // Its own heap limit must come after ours.
        let heap = format!("--max-old-space-size={}", (limits.memory >> 19).max(256));
        self.command = [tools.command(), words(&[&heap, &folder.join(name)])].concat();
        Ok(())
    }

    fn java(&mut self, source: &Source, tools: &Toolchain, limits: &Limits) -> Result<()> {
        let names = java::names(&source.text);
        self.copies = source.files(&names.file, &|_| false)?;
        if cfg!(target_os = "linux") {
            // Or the JVM cannot open a path that is not ASCII.
            self.environment = vec![("LC_ALL", "C.UTF-8")];
        }
        let javac = |file: &str| {
            let quick = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData";
            let line = format!("{quick} -XDstringConcat=inline -encoding UTF-8 -cp . -d . {file}");
            [words(&[&tools.sibling("javac")]), line.split(' ').map(OsString::from).collect()]
                .concat()
        };
        let folder = self.make(tools, &[], &[&[javac(&names.file)]])?;
        let folder = self.class_path(folder)?;

        let options = format!(
            "-Xmx{}k -Xss{}m -XX:+UseSerialGC -XX:-UsePerfData -XX:+DisplayVMOutputToStderr \
             -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true",
            (limits.memory >> 10).max(8 << 10),
            STACK >> 20
        );
        let java = [tools.command(), options.split(' ').map(OsString::from).collect()].concat();
        // The heap is held to the limit by the JVM itself.
        self.overhead = STACK + (256 << 20);
        self.command = [java.clone(), words(&[&"-cp", &folder, &names.main])].concat();
        if !regex(JAVA_NEEDS_FRESH).is_match(&java::code(&source.text)) {
            let mut host = Self { environment: self.environment.clone(), ..Self::default() };
            let classes = host.make(tools, &[JAVA_HOST], &[&[javac(JAVA_HOST.0)]])?;
            let classes = self.class_path(classes)?;
            let output = limits.output.to_string();
            let args = words(&[
                &"-XX:TieredStopAtLevel=1",
                &"-cp",
                &classes,
                &"BanryeHost",
                &folder,
                &names.main,
                &output,
            ]);
            self.host = Some([java, args].concat());
            self.folders.append(&mut host.folders);
        }
        Ok(())
    }

    /// A folder with the classes of `folder`, under a path that the JVM can open.
    fn class_path(&mut self, folder: PathBuf) -> Result<PathBuf> {
        let Some(stand_in) = ascii::stand_in(&folder) else { return Ok(folder) };
        let path = stand_in.path().to_owned();
        ascii::copy_all(&folder, &path).with_context(|| shown(&path))?;
        self.folders.push(stand_in.into());
        Ok(path)
    }

    /// Writes the copies and `extras` to a folder, and takes the `steps` there, unless that is
    /// cached. Each step lists its commands, of which the first that works counts.
    fn make(
        &mut self,
        tools: &Toolchain,
        extras: &[(&str, &str)],
        steps: &[&[Vec<OsString>]],
    ) -> Result<PathBuf> {
        let copies = self.copies.iter().map(|copy| (&*copy.name, &*copy.text));
        let files: Vec<_> = copies.chain(extras.iter().copied()).collect();
        let key = format!("{:?}", (&tools.identity, &files, steps));
        let folder = cache::folder(&key, |folder| {
            for (name, text) in &files {
                let path = folder.join(name);
                let written = fs::create_dir_all(path.parent().unwrap_or(folder));
                written.and_then(|()| fs::write(&path, text)).with_context(|| shown(&path))?;
            }
            steps.iter().try_for_each(|step| self.take(step, folder))
        })?;
        let path = folder.path.clone();
        self.folders.push(folder);
        Ok(path)
    }

    fn take(&self, step: &[Vec<OsString>], folder: &Path) -> Result<()> {
        let mut complaint = String::new();
        let stand_in = ascii::stand_in(folder);
        let temporary = stand_in.as_ref().map_or(Path::new("."), |it| it.path());
        for line in step {
            let mut command = Command::new(&line[0]);
            command.args(&line[1..]).current_dir(folder).envs(self.environment.iter().copied());
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
            let run = fresh::tool(command, Limits::TOOL.time)?;
            if run.is_clean() {
                return Ok(());
            }
            complaint = self.in_users_names(&(run.stdout + &run.stderr));
            if complaint.trim().is_empty() {
                complaint = format!("the compiler {}", run.end.told(&Limits::TOOL));
            }
        }
        Err(CompileError(complaint.trim_end().to_owned()).into())
    }
}

const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program" };

/// Linux takes the size of the stack from the parent. The others take it from the program's file.
fn stack_flag() -> Option<String> {
    if cfg!(windows) {
        Some(format!("-Wl,--stack,{STACK}"))
    } else {
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{STACK:#x}"))
    }
}
