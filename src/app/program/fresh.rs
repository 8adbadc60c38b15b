//! One run in a process of its own, as a judge does it.

use std::io::{Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use super::process::{Tree, end_of};
use super::streams::{self, ErrorLog, STDERR_KEPT, nameless, size_of_file};
use super::usage::{Meter, SAMPLE};
use super::{End, Job, Limits, Run, scratch};
use crate::app::interrupt;
use crate::app::terminal::shown;
use crate::text::msg;

/// `answer_file` is where the program may write in place of standard output.
pub(super) fn run(
    command: Command,
    job: &Job<'_>,
    limits: Limits,
    answer_file: Option<&Path>,
) -> Result<Run> {
    run_keeping(STDERR_KEPT, command, job, limits, answer_file)
}

/// Runs a compiler or the like.
pub(super) fn tool(command: Command, time: Duration) -> Result<Run> {
    run(command, &Job::default(), Limits { time, ..Limits::TOOL }, None)
}

/// For a tool whose standard error is its result.
pub(super) fn run_with_whole_stderr(command: Command, input: &str, limits: Limits) -> Result<Run> {
    run_keeping(limits.output, command, &Job::on(input), limits, None)
}

fn run_keeping(
    stderr_kept: u64,
    mut command: Command,
    job: &Job<'_>,
    limits: Limits,
    answer_file: Option<&Path>,
) -> Result<Run> {
    let (mut stdin, mut stdout, (mut log, stderr)) = (nameless()?, nameless()?, ErrorLog::new()?);
    stdin.write_all(job.input.as_bytes()).with_context(scratch::trouble)?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr);
    let name = shown(command.get_program().as_ref());
    let mut tree = Tree::spawn(command).with_context(|| msg!("program-cannot-start", name))?;

    let mut meter = Meter::start(&tree, job, limits);
    let end = loop {
        std::thread::sleep((meter.elapsed() / 8).clamp(Duration::from_micros(150), SAMPLE));
        let status = tree.try_wait()?;
        interrupt::check()?;
        if stdout.metadata()?.len().max(size_of_file(answer_file)) > limits.output {
            break End::Output;
        }
        if let Some(end) = status.map(end_of).or_else(|| meter.exceeded(&tree)).or(job.cancelled())
        {
            break end;
        }
        log.keep_short()?;
    };
    let (elapsed, own_time, memory) = (meter.elapsed(), meter.own_time(), meter.most_memory);
    drop(tree);
    let printed = streams::read(&stdout, 0, limits.output)?;
    if end != End::Output {
        // If one more block does not fit, the program's own output may have been cut short.
        stdout.seek(SeekFrom::End(0))?;
        stdout.write_all(&[1; 4096]).with_context(scratch::trouble)?;
    }
    let stderr = log.take(stderr_kept)?;
    Ok(Run {
        end,
        stdout: printed,
        stderr,
        warm: false,
        from_file: false,
        elapsed,
        own_time,
        memory,
    })
}
