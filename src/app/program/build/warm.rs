//! What makes each further build of a source quick: a javac that stays up, and a precompiled
//! `<bits/stdc++.h>`. Either costs more than one build, so only `--watch` asks for them.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;

use super::{Build, Line, Outside, flags};
use crate::app::program::host::Host;
use crate::app::program::scratch::Scratch;
use crate::app::program::toolchain::Toolchain;
use crate::app::program::{Job, Language, Limits, Source};
use crate::sync::locked;

const COMPILER: (&str, &str) =
    ("BanryeCompiler.java", include_str!("../hosts/BanryeCompiler.java"));

static IS_WANTED: AtomicBool = AtomicBool::new(false);
static JAVAC: Mutex<Option<Host>> = Mutex::new(None);

/// Builds use the warm tools while this lives. It holds the folders that javac needs.
pub(crate) struct WarmTools {
    _folders: Option<(Build, Scratch)>,
}

impl WarmTools {
    /// A tool that does not start is done without, and the build then reports any real fault.
    pub fn start(source: &Source, compiler: Option<&str>) -> Self {
        IS_WANTED.store(true, Relaxed);
        let is_java = source.language == Language::Java;
        Self { _folders: is_java.then(|| start_javac(compiler).ok()).flatten() }
    }
}

impl Drop for WarmTools {
    fn drop(&mut self) {
        IS_WANTED.store(false, Relaxed);
        *locked(&JAVAC) = None;
    }
}

pub(super) fn is_wanted() -> bool {
    IS_WANTED.load(Relaxed)
}

fn start_javac(compiler: Option<&str>) -> Result<(Build, Scratch)> {
    let (tools, mut build) = (Toolchain::find(Language::Java, compiler)?, Build::default());
    let classes = build.classes(&tools, vec![COMPILER], Line::new(), Outside::Nothing)?;
    let (folder, mut command) = (Scratch::new()?, Command::new(&tools.program));
    command.args(flags("-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -cp"));
    command.arg(classes).arg("BanryeCompiler").current_dir(folder.path());
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    *locked(&JAVAC) = Some(Host::start(command, 0)?);
    Ok((build, folder))
}

/// Whether `line` is a call of javac, and the warm one has done it in `folder` with no error.
pub(super) fn has_compiled(line: &[OsString], folder: &Path) -> bool {
    let is_javac = Path::new(&line[0]).file_stem().is_some_and(|name| name == "javac");
    // Builds of edited copies run side by side, and do not wait for each other.
    let Some(mut javac) = JAVAC.try_lock().ok().filter(|_| is_javac) else { return false };
    let words = line[1..].iter().map(|word| word.to_string_lossy());
    let words = words.filter(|word| !word.starts_with("-J")).map(|word| {
        let is_path = word == "." || word.ends_with(".java");
        if is_path { folder.join(&*word).to_string_lossy().into_owned() } else { word.into_owned() }
    });
    let request = words.collect::<Vec<_>>().join("\n");
    match javac.as_mut().map(|host| host.run(&Job::on(&request), Limits::TOOL, &[])) {
        Some(Ok(run)) if !run.end.is_limit() => run.is_clean(),
        _ => {
            *javac = None;
            false
        }
    }
}
