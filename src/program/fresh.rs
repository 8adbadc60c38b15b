//! One run in a process of its own, as a judge does it.
//!
//! The three streams are nameless files, not pipes. So nothing blocks, whether the
//! program reads no input, prints without end, or leaves a child that holds them open.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use super::process::{Tree, end_of};
use super::usage::{Meter, SAMPLE};
use super::{End, Limits, Run};
use crate::interrupt;
use crate::report::terminal::shown;

/// So much is kept of each end of standard error.
const STDERR_KEPT: u64 = 16 << 10;
/// Beyond this size the middle of standard error is dropped, so that it cannot fill the disk.
const STDERR_HELD: u64 = 8 << 20;

/// `answer_file` is where the program may write in place of standard output.
pub(super) fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    answer_file: Option<&Path>,
) -> Result<Run> {
    let nameless = || tempfile::tempfile().context("cannot create a temporary file");
    let (mut stdin, mut stdout, mut stderr) = (nameless()?, nameless()?, nameless()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let name = shown(command.get_program().as_ref());
    let mut tree = Tree::spawn(command).with_context(|| format!("cannot start {name}"))?;

    let mut meter = Meter::start(tree.id(), limits);
    let end = loop {
        std::thread::sleep((meter.elapsed() / 8).clamp(Duration::from_micros(150), SAMPLE));
        let status = tree.try_wait()?;
        interrupt::check()?;
        if stdout.metadata()?.len().max(size_of_file(answer_file)) > limits.output {
            break End::Output;
        }
        if let Some(end) = status.map(end_of).or_else(|| meter.exceeded()) {
            break end;
        }
        if stderr.metadata()?.len() > STDERR_HELD {
            stderr.set_len(STDERR_KEPT)?;
            stderr.seek(SeekFrom::End(0))?;
        }
    };
    let elapsed = meter.elapsed();
    drop(tree);
    let (stdout, stderr) = (text(&mut stdout, 0, limits.output)?, both_ends(&mut stderr)?);
    Ok(Run { end, stdout, stderr, warm: false, from_file: false, elapsed })
}

/// Runs a compiler or the like.
pub(super) fn tool(command: Command, time: Duration) -> Result<Run> {
    run(command, "", Limits { time, ..Limits::TOOL }, None)
}

pub(super) fn size_of_file(path: Option<&Path>) -> u64 {
    path.and_then(|path| path.metadata().ok()).map_or(0, |file| file.len())
}

pub(super) fn text(file: &mut File, from: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn both_ends(file: &mut File) -> io::Result<String> {
    Ok(match file.metadata()?.len() {
        0 => String::new(),
        size if size <= 2 * STDERR_KEPT => text(file, 0, size)?,
        size => text(file, 0, STDERR_KEPT)? + "\n[…]\n" + &text(file, size - STDERR_KEPT, size)?,
    })
}
