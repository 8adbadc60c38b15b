//! `stress` on the built-in problems.

mod builds;
mod crashes;
mod doubts;
mod guesses;
mod habits;
mod hosts;
mod inference;
mod locate;
mod machine;
mod many;
mod misbehaving;
mod output_paths;
mod programs;
mod pypy;
mod refusals;
mod reports;
mod shrinking;
mod speed;
mod state;
mod stored;
mod tables;
mod test_folder;
mod timeouts;
mod usage;
#[cfg(unix)]
mod watch;

use serde_json::Value;

use crate::support::{Desk, Ran, pipe};
use tables::{edit, right};

/// A forest program that turns its exits the wrong way.
fn wrong_forest() -> String {
    edit(&right("forest/right.py"), "c + 1, (d + 1) % 4", "c + 1, (d - 1) % 4")
}

/// A desk with the tests of a tiny problem in `t`: the answer is the input, from 1 to `tests`.
/// Each test costs a fresh process.
fn echo_desk(tests: u8) -> Desk {
    let desk = Desk::new();
    for number in 1..=tests {
        desk.write(&format!("t/{number}.in"), format!("{number}\n"));
        desk.write(&format!("t/{number}.out"), format!("{number}\n"));
    }
    desk
}

fn warnings(ran: &Ran) -> Vec<String> {
    let kind = |warning: &Value| warning["kind"].as_str().unwrap().to_owned();
    ran.json()["warnings"].as_array().unwrap().iter().map(kind).collect()
}

impl Desk {
    /// Runs `stress` with the tests' defaults, and checks that it leaves nothing behind.
    #[track_caller]
    fn stress(&self, line: &str) -> Ran {
        let ran = pipe(self.stress_command(line), "");
        self.assert_tidy();
        ran
    }

    /// As `stress`, with `--json` and with more in its environment.
    #[track_caller]
    fn stress_with(&self, variables: &[(&str, &str)], line: &str) -> Ran {
        let mut command = self.stress_command(&format!("--json {line}"));
        command.envs(variables.iter().copied());
        let ran = pipe(command, "");
        self.assert_tidy();
        ran
    }

    /// Runs `stress --json`, which must give this verdict and its exit code.
    #[track_caller]
    fn verdict(&self, line: &str, verdict: &str) -> Ran {
        let ran = self.stress(&format!("--json {line}"));
        assert_eq!(ran.json()["verdict"], verdict, "{}{}", ran.stdout, ran.stderr);
        ran.exits(match verdict {
            "agree" => 0,
            "compile-error" => 2,
            _ => 1,
        })
    }

    #[track_caller]
    fn assert_tidy(&self) {
        assert_eq!(crate::support::names_in(self.temp()), [""; 0], "temporary files are left");
        assert_eq!(self.processes(), [""; 0], "processes are left");
    }

    /// The command lines of the processes that were started from this desk. Only Linux tells.
    fn processes(&self) -> Vec<String> {
        let mark = format!("TMPDIR={}", self.temp().display());
        let text = |path| Some(String::from_utf8_lossy(&std::fs::read(path).ok()?).into_owned());
        let all =
            std::fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path());
        let ours =
            all.filter(|path| text(path.join("environ")).is_some_and(|it| it.contains(&mark)));
        ours.filter_map(|path| text(path.join("cmdline"))).collect()
    }
}
