//! What a person or a script sees, as whole snapshots. `cargo insta review` shows a change.

use xxhash_rust::xxh3::xxh3_64;

use crate::support::*;

/// What differs from run to run or with each new problem, and what stands for it.
const FILTERS: [(&str, &str); 10] = [
    (r"\d+\.\d+초", "[time]"),
    (r"The slowest took .*", "The slowest took [figures]"),
    (r#""slowest": \{[^}]*\}"#, r#""slowest": [slowest]"#),
    (r"\d+\.\d+ s\b", "[time]"),
    (r#""seconds": [\d.e-]+"#, r#""seconds": [time]"#),
    (r"matches \d+ of \d+ runs", "matches [all] runs"),
    (r"비교해 본 입력 \d+개", "비교해 본 입력 [all]개"),
    (r#""paths": \[[^\]]*\]"#, r#""paths": [paths]"#),
    (r"(problems are|문제는) ruin, [a-z, ]+", "$1 [all]"),
    (r"counterexamples\\+", "counterexamples/"),
];

#[track_caller]
pub fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({
        filters => FILTERS.to_vec(),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}

/// Each command with all that it writes, as a terminal would show them.
pub fn transcript(desk: &Desk, lines: impl IntoIterator<Item: AsRef<str>>) -> String {
    let entry = |line: &str| {
        let mut command = desk.command(line);
        command.env("COLUMNS", "100");
        let Ran { code, stdout, stderr } = pipe(command, "");
        format!("$ banrye {line}\n{stdout}{stderr}[exit {}]\n\n", code.unwrap())
    };
    lines.into_iter().map(|line| entry(line.as_ref())).collect()
}

fn with_corpus(problem: &str) -> Desk {
    let desk = Desk::new();
    for name in names_in(project("corpus").join(problem)) {
        desk.write(&name, read(project("corpus").join(problem).join(&name)));
    }
    desk
}

#[test]
fn help() {
    let commands = "stress list solve validate gen verify prove explain completions man";
    let lines = commands.split(' ').map(|command| format!("{command} --help"));
    assert_snapshot("help", &transcript(&Desk::new(), ["--help".into()].into_iter().chain(lines)));
}

#[test]
fn mistyped_commands() {
    let lines = [
        "solve forrest",
        "solve knapsack",
        "gen forest --strategy tower",
        "gen forest --count 2",
        "gen forest --format oj",
        "explain ruin --mistake row-frist",
        "explain ruin sample-1.in --step 99",
        "explain ruin sample-1.in --step 3-1",
        "verify --time 0 --json",
        "verify --shard 3/2",
        "prove ruin --check nothing",
        "stress",
        "stress forest",
        "stress a.py --memory 1",
    ];
    assert_snapshot("mistyped", &transcript(&with_corpus("ruin"), lines));
}

#[test]
fn a_proof() {
    let lines = ["prove ruin --check tie-break --json"];
    assert_snapshot("prove", &transcript(&Desk::new(), lines));
}

#[test]
fn each_problem_is_listed() {
    let (text, json) = (Desk::new().run("list").stdout, Desk::new().run("list --json").json());
    let paragraphs: Vec<_> = text.split("\n\n").map(str::trim_end).collect();
    let outline = paragraphs.iter().flat_map(|it| it.lines().next()).map(|it| format!("{it}\n"));
    assert_snapshot("list", &outline.collect::<String>());
    for (place, problem) in problems().iter().enumerate() {
        let text = paragraphs.iter().find(|it| it.starts_with(&format!("{problem}:"))).unwrap();
        let mistakes = transcript(&Desk::new(), [format!("explain {problem} --list-mistakes")]);
        let listing = format!("{text}\n\n{:#}\n\n{mistakes}", json[place]);
        assert_snapshot(&format!("{problem}-list"), &listing);
    }
}

#[test]
fn each_strategy_gives_the_same_inputs_for_a_seed() {
    for listed in Desk::new().run("list --json").json().as_array().unwrap() {
        let problem = listed["name"].as_str().unwrap();
        let digest = |strategy: &serde_json::Value| {
            let name = strategy["name"].as_str().unwrap();
            let line = format!(
                "gen {problem} --strategy {name} --seed 1 --count 150 --format jsonl --doubtful"
            );
            format!("{name}: {:016x}\n", xxh3_64(Desk::new().run(&line).exits(0).stdout.as_bytes()))
        };
        let digests: String = listed["strategies"].as_array().unwrap().iter().map(digest).collect();
        let verify = format!("verify {problem} --cases 100 --seed 1");
        let verified = transcript(&Desk::new(), [format!("{verify} --json"), verify]);
        assert_snapshot(&format!("{problem}-generated"), &format!("{digests}\n{verified}"));
    }
}

/// The samples by the rules, and each case that is named after a mistake with that mistake.
#[test]
fn stories() {
    for problem in problems() {
        let desk = with_corpus(problem);
        let names = names_in(desk.path(""));
        let mistakes = mistakes_of(problem);
        let line = |name: &str| match format!("explain {problem} {name}.in") {
            line if name.starts_with("sample-") => Some(line),
            line => mistakes.contains(&name.into()).then(|| format!("{line} --mistake {name}")),
        };
        let lines = names.iter().filter_map(|name| line(name.strip_suffix(".in")?));
        assert_snapshot(&format!("{problem}-stories"), &transcript(&desk, lines));
    }
}

/// The first sample, spoiled: cut short, made longer, and with wrong numbers in each line.
#[test]
fn refusals_of_bad_inputs() {
    for problem in problems() {
        let (desk, mut files) = (Desk::new(), Vec::new());
        let sample = read(project(&format!("corpus/{problem}/sample-1.in")));
        let lines: Vec<_> = sample.lines().collect();
        let mut add = |name: String, lines: Vec<&str>| {
            desk.write(&name, lines.join("\n"));
            files.push(name);
        };
        add("longer".into(), [&lines[..], &["1"]].concat());
        for (place, line) in lines.iter().enumerate() {
            add(format!("cut-at-{}", place + 1), lines[..place].to_vec());
            let first = line.split_once(' ').unwrap_or_default().1;
            let last = line.rsplit_once(' ').unwrap_or_default().0;
            let changes = [
                ("extra", format!("{line} 1")),
                ("short", last.to_owned()),
                ("first-x", format!("x {first}")),
                ("first-4", format!("4 {first}")),
                ("last-2", format!("{last} 2")),
                ("last-9999", format!("{last} 9999")),
            ];
            for (change, line) in &changes {
                let changed = [&lines[..place], &[&**line], &lines[place + 1..]].concat();
                add(format!("{change}-in-{}", place + 1), changed);
            }
        }
        let ran = desk.run(&format!("validate {problem} {}", files.join(" "))).exits(2);
        assert_snapshot(&format!("{problem}-refusals"), &(ran.stderr + &ran.stdout));
    }
}
