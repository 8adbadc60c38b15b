//! A Python, a JVM or a C program that stays up, and runs the program once for each request.
//!
//! It first says `ready`. A request is a line `LENGTH ARGS…` and that many bytes of input.
//! A reply is a line `STATUS LENGTH` and that many bytes of output. The status is an exit
//! code, `crash`, `memory` or `output`. The program's standard error is the host's own.
//! An empty line asks the Java host to stop the present run, and to reply as for a crash.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::process::Tree;
use super::streams::{ErrorLog, STDERR_KEPT, size_of_file};
use super::usage::{Meter, SAMPLE};
use super::{End, Job, Limits, Run};
use crate::app::interrupt;
use crate::text::msg;

/// How long a host gets to stop a run.
const STOP_TIME: Duration = Duration::from_millis(250);

pub(super) struct Host {
    tree: Tree,
    requests: ChildStdin,
    replies: Receiver<(End, Vec<u8>)>,
    log: ErrorLog,
    /// How many requests it has answered.
    pub served: u64,
}

impl Host {
    pub fn start(mut command: Command, most_output: u64) -> Result<Self> {
        let (log, stderr) = ErrorLog::new()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);
        let mut tree = Tree::spawn(command)?;
        let (requests, stdout) = tree.pipes().expect("both streams are piped");
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while reply(&mut stdout, most_output).is_some_and(|reply| sender.send(reply).is_ok()) {}
        });
        let mut host = Self { tree, requests, replies, log, served: 0 };
        let patience = Limits { time: Duration::from_secs(30), ..Limits::TOOL };
        ensure!(
            host.wait(&Job::default(), patience, &[])?.is_clean(),
            msg!("program-host-not-started")
        );
        Ok(host)
    }

    /// After a run that ends at a limit, the host is of no more use, unless `stop_run` works.
    /// `spills` are the files that grow as the program prints.
    pub fn run(&mut self, job: &Job<'_>, limits: Limits, spills: &[&Path]) -> Result<Run> {
        let request = format!("{} {}\n{}", job.input.len(), job.args.join(" "), job.input);
        self.requests.write_all(request.as_bytes()).with_context(|| msg!("program-host-died"))?;
        self.served += 1;
        self.wait(job, limits, spills)
    }

    /// Stops a run that is over its time, which costs far less than a new JVM. Returns whether the
    /// host can go on.
    pub fn stop_run(&mut self) -> bool {
        self.requests.write_all(b"\n").is_ok()
            && self.replies.recv_timeout(STOP_TIME).is_ok()
            && self.log.take(0).is_ok()
    }

    fn wait(&mut self, job: &Job<'_>, limits: Limits, spills: &[&Path]) -> Result<Run> {
        let mut meter = Meter::start(&self.tree, job, limits);
        let (end, stdout) = loop {
            match self.replies.recv_timeout(SAMPLE) {
                Ok(reply) => break reply,
                Err(RecvTimeoutError::Disconnected) => bail!(msg!("program-host-died")),
                Err(RecvTimeoutError::Timeout) => interrupt::check()?,
            }
            self.log.keep_short()?;
            let flooded = spills.iter().any(|path| size_of_file(Some(path)) > limits.output);
            let end = flooded.then_some(End::Output).or_else(|| meter.exceeded(&self.tree));
            if let Some(end) = end.or(job.cancelled()) {
                break (end, Vec::new());
            }
        };
        let (elapsed, own_time, memory) = (meter.elapsed(), meter.own_time(), meter.most_memory);
        let stderr = self.log.take(STDERR_KEPT)?;
        Ok(Run { end, stdout, stderr, warm: true, from_file: false, elapsed, own_time, memory })
    }
}

fn reply(stdout: &mut impl BufRead, most_output: u64) -> Option<(End, Vec<u8>)> {
    let mut line = String::new();
    stdout.take(64).read_line(&mut line).ok()?;
    if line == "ready\n" {
        return Some((End::CLEAN, Vec::new()));
    }
    let (status, length) = line.trim_end().split_once(' ')?;
    let length: u64 = length.parse().ok()?;
    let end = match status {
        _ if length > most_output => return Some((End::Output, Vec::new())),
        "output" => End::Output,
        "memory" => End::Memory,
        "crash" => End::uncaught(),
        code => End::Exited(code.parse().ok()?),
    };
    let mut bytes = vec![0; length as usize];
    stdout.read_exact(&mut bytes).ok()?;
    Some((end, bytes))
}
