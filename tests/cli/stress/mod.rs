//! `stress` on the built-in problems.

mod builds;
mod crashes;
mod doubts;
mod habits;
mod hosts;
mod inference;
mod machine;
mod misbehaving;
mod output_paths;
mod programs;
mod pypy;
mod refusals;
mod reports;
mod shrinking;
mod stored;
mod test_folder;
mod timeouts;
mod usage;

use serde_json::Value;

use crate::support::{Desk, Ran, pipe, project, read};

/// A right program of tests/programs, such as "forest/right.py".
fn right(name: &str) -> String {
    read(project("tests/programs").join(name))
}

/// Replaces text that occurs exactly once.
#[track_caller]
fn edit(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "{old:?}");
    source.replace(old, new)
}

/// A forest program that turns its exits the wrong way.
fn wrong_forest() -> String {
    edit(&right("forest/right.py"), "c + 1, (d + 1) % 4", "c + 1, (d - 1) % 4")
}

/// The programs of a table such as "forest/wrong.toml": each one's entry, file name and source.
fn edited(table: &str) -> Vec<(toml::Value, String, String)> {
    let problem = table.split('/').next().unwrap();
    let table: toml::Table = right(table).parse().unwrap();
    let text = |value: &toml::Value, key: &str| value[key].as_str().unwrap().to_owned();
    let program = |entry: &toml::Value| {
        let (base, edits) = (text(entry, "base"), entry["edits"].as_array().unwrap().iter());
        let source = edits.fold(right(&format!("{problem}/{base}")), |source, change| {
            edit(&source, &text(change, "old"), &text(change, "new"))
        });
        (entry.clone(), base.replace("right", "a"), source)
    };
    table["program"].as_array().unwrap().iter().map(program).collect()
}

/// A desk with the tests of a tiny problem in `t`: the answer is the input, from 1 to 9.
fn echo_desk() -> Desk {
    let desk = Desk::new();
    for number in 1..=9 {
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
    /// Runs `stress` with a fixed seed, and checks that it leaves nothing behind.
    #[track_caller]
    fn stress(&self, line: &str) -> Ran {
        let ran = self.run(&format!("stress --seed 1 {line}"));
        self.assert_tidy();
        ran
    }

    /// Runs `stress --json` with more in its environment.
    fn stress_with(&self, variables: &[(&str, &str)], line: &str) -> Ran {
        let mut command = self.command(&format!("stress --seed 1 --json {line}"));
        command.envs(variables.iter().copied());
        pipe(command, "")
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
