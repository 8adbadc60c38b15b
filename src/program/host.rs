//! A Python or a JVM that stays up, and runs the program once for each request.
//!
//! It first says `ready`. A request is a line `LENGTH ARGS…` and that many bytes of input.
//! A reply is a line `STATUS LENGTH` and that many bytes of output. The status is an exit
//! code, `crash`, `memory` or `output`.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::fresh::size_of_file;
use super::process::Tree;
use super::usage::{Meter, SAMPLE};
use super::{End, Job, Limits, Run};
use crate::interrupt;

pub(super) struct Host {
    tree: Tree,
    requests: ChildStdin,
    replies: Receiver<(End, String)>,
}

impl Host {
    pub fn start(mut command: Command, most_output: u64) -> Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut tree = Tree::spawn(command)?;
        let (requests, stdout) = tree.pipes().context("it has no pipes")?;
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while reply(&mut stdout, most_output).is_some_and(|reply| sender.send(reply).is_ok()) {}
        });
        let host = Self { tree, requests, replies };
        let patience = Limits { time: Duration::from_secs(30), ..Limits::TOOL };
        ensure!(host.wait(patience, &[])?.is_clean(), "it did not start");
        Ok(host)
    }

    /// After a run that ends at a limit, the host is of no more use.
    /// `spills` are the files that grow as the program prints.
    pub fn run(&mut self, job: &Job<'_>, limits: Limits, spills: &[&Path]) -> Result<Run> {
        let request = format!("{} {}\n{}", job.input.len(), job.args.join(" "), job.input);
        self.requests.write_all(request.as_bytes()).context("it died")?;
        self.wait(limits, spills)
    }

    fn wait(&self, limits: Limits, spills: &[&Path]) -> Result<Run> {
        let mut meter = Meter::start(self.tree.id(), limits);
        let (end, stdout) = loop {
            match self.replies.recv_timeout(SAMPLE) {
                Ok(reply) => break reply,
                Err(RecvTimeoutError::Disconnected) => bail!("it died"),
                Err(RecvTimeoutError::Timeout) => interrupt::check()?,
            }
            let flooded = spills.iter().any(|path| size_of_file(Some(path)) > limits.output);
            if let Some(end) = flooded.then_some(End::Output).or_else(|| meter.exceeded()) {
                break (end, String::new());
            }
        };
        let elapsed = meter.elapsed();
        Ok(Run { end, stdout, stderr: String::new(), warm: true, from_file: false, elapsed })
    }
}

fn reply(stdout: &mut impl BufRead, most_output: u64) -> Option<(End, String)> {
    let mut line = String::new();
    stdout.take(64).read_line(&mut line).ok()?;
    if line == "ready\n" {
        return Some((End::CLEAN, String::new()));
    }
    let (status, length) = line.trim_end().split_once(' ')?;
    let length: u64 = length.parse().ok()?;
    let end = match status {
        _ if length > most_output => return Some((End::Output, String::new())),
        "output" => End::Output,
        "memory" => End::Memory,
        "crash" => End::uncaught(),
        code => End::Exited(code.parse().ok()?),
    };
    let mut bytes = vec![0; length as usize];
    stdout.read_exact(&mut bytes).ok()?;
    Some((end, String::from_utf8_lossy(&bytes).into_owned()))
}
