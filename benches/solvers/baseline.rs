//! A C++ baseline, compiled and kept running. `driver.h` is its side of the conversation.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use banrye::Problem;

use crate::BATCH;

/// Compiles with `$CXX`, or else `g++`, at the judge's `-O2`.
pub fn compile(name: &str) -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/solvers/{name}.cpp"));
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("baseline-{name}"));
    let compiler = std::env::var("CXX").unwrap_or_else(|_| "g++".to_owned());
    let status = Command::new(&compiler)
        .args(["-O2", "-std=c++17", "-o"])
        .args([&program, &source])
        .status()
        .unwrap_or_else(|error| panic!("cannot run {compiler}; set CXX to a compiler: {error}"));
    assert!(status.success(), "{} does not compile", source.display());
    program
}

pub struct Baseline {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Baseline {
    /// Hands the inputs to the program, and checks its answers against the reference's.
    pub fn start<P: Problem>(program: &Path, inputs: &[P::Input]) -> Self {
        let child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.expect("the baseline starts");
        let lines = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        let mut baseline = Self { child, lines };
        baseline.send(&format!("{} {BATCH}", inputs.len()));
        inputs.iter().for_each(|input| baseline.send(&input.to_string()));
        for input in inputs {
            let (actual, expected) = (baseline.receive(), P::reference(input).to_string());
            let agrees = actual.split_whitespace().eq(expected.split_whitespace());
            assert!(agrees, "the baseline is wrong on\n{input}");
        }
        baseline
    }

    /// Solves every input once. Returns the nanoseconds of each batch.
    pub fn pass(&mut self) -> Vec<u64> {
        self.send("go");
        self.receive().split_whitespace().map(|time| time.parse().expect("a number")).collect()
    }

    fn send(&mut self, text: &str) {
        let stdin = self.child.stdin.as_mut().expect("it is piped");
        writeln!(stdin, "{text}").expect("the baseline is running");
    }

    fn receive(&mut self) -> String {
        self.lines.next().and_then(Result::ok).expect("the baseline is running")
    }
}

impl Drop for Baseline {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.child.wait();
    }
}
