//! `banrye explain`

use std::fs;
use std::io::Read;

use crate::support::{Desk, Ran, mistakes_of, names_in, pipe, problems, project, read};

fn case(problem: &str, name: &str) -> String {
    read(project(&format!("corpus/{problem}/{name}.in")))
}

fn answer(problem: &str, name: &str) -> String {
    read(project(&format!("corpus/{problem}/{name}.ans")))
}

/// A thousand golems, spread over 70 rows and 70 columns.
fn largest_forest() -> String {
    let golems = (0..1000).map(|golem| format!("{} {}\n", 2 + golem * 29 % 68, golem % 4));
    format!("70 70 1000\n{}", golems.collect::<String>())
}

/// The headings of the steps, up to their colons.
fn steps(ran: &Ran) -> Vec<&str> {
    let headings = ran.stdout.lines().filter_map(|line| line.strip_prefix("Step "));
    headings.map(|line| line.split(':').next().unwrap().trim()).collect()
}

#[test]
fn a_sample_is_played_in_full_and_ends_with_its_answer() {
    for problem in problems() {
        let explain = |flags| {
            Desk::new().pipe(&format!("explain {problem} {flags}"), case(problem, "sample-1"))
        };
        let answer = answer(problem, "sample-1");
        let gap = if answer.lines().count() > 1 { '\n' } else { ' ' };
        let ran = explain("").exits(0).says(&format!("Answer:{gap}{answer}"));
        let ran = ran.says("Corners that this input hits");
        assert_eq!(ran.stdout, explain("--all").stdout);
        assert!(ran.stdout.lines().all(|line| line.len() <= 80 && !line.contains('\x1b')));
    }
}

#[test]
fn a_board_has_its_axes_and_its_marks() {
    let ran = Desk::new().pipe("explain forest --step 1", "5 5 1\n2 1\n").exits(0);
    let rows = [
        "   3 |  .   1   .   .   .\n",
        "   4 |  1  [1] 1*   .   .\n",
        "   5 |  .  [1]  .   .   .\n",
    ];
    ran.says("        1   2   3   4   5\n").says(&rows.concat());
}

#[test]
fn a_long_run_gets_a_line_for_each_step() {
    let desk = Desk::new();
    desk.write("large.in", largest_forest());
    let ran = desk.run("explain forest large.in").exits(0).says("--step N");
    assert_eq!(steps(&ran).len(), 1001);
    assert!(ran.stdout.lines().count() < 1100);

    let ran = desk.run("explain forest large.in --step 999-1000").exits(0).says("of 70;");
    assert_eq!(steps(&ran), ["999", "1000"]);
    assert!(ran.stdout.contains('[') && ran.stdout.lines().all(|line| line.len() <= 80));
}

#[test]
fn a_mistake_leads_to_where_the_runs_part() {
    // The second golem lands on the first, and can roll either way.
    let input = "6 9 2\n5 0\n5 0\n";
    let ran = Desk::new().pipe("explain forest --mistake east-before-west", input).exits(0);
    assert_eq!(steps(&ran), ["0", "1", "2, by the rules", "2, mistaken"]);
    ran.says("part at step 2").says("rolls west").says("rolls east");

    let ran =
        Desk::new().pipe("explain forest --mistake east-before-west", "5 5 1\n2 1\n").exits(0);
    ran.says("this input does not show the mistake");
}

#[test]
fn a_mistake_that_another_overrides_is_named() {
    let explain = |mistakes| {
        Desk::new().pipe(&format!("explain ruin {mistakes}"), case("ruin", "sample-1")).exits(0)
    };
    explain("--mistake first-clearing-only --mistake last-clearing-only")
        .says("On this input, first-clearing-only adds nothing");
    let both_act = explain("--mistake first-clearing-only --mistake print-zero");
    assert!(!both_act.stdout.contains("adds nothing"));
}

#[test]
fn every_listed_mistake_can_be_played() {
    for problem in problems() {
        let desk = Desk::new();
        desk.write("case.in", case(problem, "sample-1"));
        for name in mistakes_of(problem) {
            let line = format!("explain {problem} case.in --mistake {name} --all --html page.html");
            desk.run(&line).exits(0).says(&format!("({name})")).says("Mistaken answer");
        }
    }
}

#[test]
fn a_doubt_is_told() {
    let explain = |input| Desk::new().pipe("explain forest", input).exits(0);
    explain("5 6 3\n3 0\n3 0\n2 0\n").says("in doubt").says("side walls");
    assert!(!explain("5 6 3\n3 0\n3 0\n3 0\n").stdout.contains("in doubt"));
}

#[test]
fn a_bad_request_is_refused_before_anything_is_written() {
    let desk = Desk::new();
    desk.write("case.in", case("forest", "sample-1")).write("bad.in", "6 5 1\n9 0\n");
    for (args, message) in [
        ("bad.in", "bad.in: line 2"),
        ("case.in --step 7", "steps 0 to 6"),
        ("case.in --step 5-9", "no step 9"),
        ("case.in --step 4-2", "did you mean 2-4"),
        ("case.in --step last", "such as 3"),
        ("case.in --mistake east-before-wets", "did you mean 'east-before-west'"),
    ] {
        let ran = desk.run(&format!("explain forest {args} --html page.html")).exits(2);
        assert_eq!(ran.says(message).stdout, "");
    }
    assert_eq!(names_in(desk.path("")), ["bad.in", "case.in"]);
}

#[test]
fn a_page_replaces_only_an_earlier_page() {
    let desk = Desk::new();
    let mine = "<!doctype html>\n<p>My own page, which is longer than the start of banrye's.</p>\n";
    desk.write("case.in", case("forest", "sample-1")).write("site/mine.html", mine);
    let explain = |out| desk.run(&format!("explain forest case.in --html {out}"));
    explain("site/mine.html").exits(2).says("not a page that banrye wrote");
    explain("case.in").exits(2).says("not a page that banrye wrote");
    explain("site").exits(2).says("it is a folder");
    explain("nowhere/page.html").exits(2).says("there is no folder nowhere");
    assert_eq!(read(desk.path("site/mine.html")), mine);

    explain("fresh.html").exits(0).says("Wrote fresh.html");
    desk.pipe("explain forest --html page.html", largest_forest()).exits(0);
    assert!(fs::metadata(desk.path("page.html")).unwrap().len() < 1_500_000);
    explain("page.html").exits(0);
    assert_eq!(read(desk.path("page.html")), read(desk.path("fresh.html")));
}

#[cfg(unix)]
#[test]
fn a_page_is_not_written_through_a_link() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("elsewhere", desk.path("page.html")).unwrap();
    desk.pipe("explain forest --html page.html", case("forest", "sample-1")).exits(2);
    assert_eq!(names_in(desk.path("")), ["page.html"]);
}

#[test]
fn colour_changes_no_text() {
    let desk = Desk::new();
    let (line, input) = ("explain ruin --mistake row-first", case("ruin", "row-first"));
    let mut command = desk.command(line);
    command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    let coloured = pipe(command, &input).exits(0).says("\x1b[").stdout;
    let texts = coloured.split('\x1b').enumerate();
    let texts = texts.map(|(i, part)| if i == 0 { part } else { part.split_once('m').unwrap().1 });
    assert_eq!(texts.collect::<String>(), desk.pipe(line, &input).stdout);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let desk = Desk::new();
    desk.write("large.in", largest_forest());
    let mut child = desk.command("explain forest large.in --all").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
}

#[test]
fn json_has_every_step_with_its_facts_and_boards() {
    let desk = Desk::new();
    desk.write("a.in", "5 5 2\n2 0\n3 1\n");
    let run = desk.run("explain forest a.in --json").exits(0).json();
    let answer = desk.run("solve forest a.in").stdout;
    assert_eq!((&run["problem"], &run["answer"]), (&"forest".into(), &answer.trim().into()));
    assert_eq!(run["steps"].as_array().unwrap().len(), 3);
    assert!(run["mistaken"].is_null());
    let ran = desk.run("explain forest a.in --json --step 2 --mistake exit-never-turns");
    crate::snapshots::assert_snapshot(
        "explain-json",
        &ran.json().to_string().replace(",\"", ",\n\""),
    );

    for problem in problems() {
        let path = project(&format!("corpus/{problem}/sample-1.in"));
        let run = desk.pipe(&format!("explain {problem} --json"), read(&path)).exits(0).json();
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(
            words(run["answer"].as_str().unwrap()),
            words(&read(path.with_extension("ans")))
        );
        assert!(
            run["steps"][1]["facts"][0].is_string()
                && run["steps"][1]["boards"][0]["rows"][0][0].is_string()
        );
    }
}

#[test]
fn a_saved_files_name_tells_its_problem() {
    let (desk, input) = (Desk::new(), "5 5 1\n2 0\n");
    desk.write("forest-0a1b2c3d.in", input)
        .write("ruin/1.in", read(project("corpus/ruin/sample-1.in")))
        .write("exam-forest-0a1b2c3d.in", format!("1\n{input}"))
        .write("costly-exam-forest-0a1b2c3d.in", format!("2\n{input}{input}"))
        .write("custom-forest-0a1b2c3d.in", input)
        .write("a.in", input);
    assert_eq!(desk.run("solve forest-0a1b2c3d.in").exits(0).stdout, "5\n");
    assert_eq!(desk.run("solve costly-exam-forest-0a1b2c3d.in").exits(0).stdout, "#1 5\n#2 5\n");
    desk.run("validate forest-0a1b2c3d.in ruin/1.in exam-forest-0a1b2c3d.in").exits(0);
    let story = desk.run("explain forest a.in").stdout;
    assert_eq!(desk.run("explain forest-0a1b2c3d.in").exits(0).stdout, story);
    assert_eq!(desk.run("explain exam-forest-0a1b2c3d.in").exits(0).stdout, story);
    desk.run("explain costly-exam-forest-0a1b2c3d.in").exits(2).says("it holds 2 cases");
    desk.run("solve custom-forest-0a1b2c3d.in").exits(2).says("not built in").says("--brute");
    desk.run("solve a.in").exits(2).says("tells no problem");
    desk.run("solve forest-0a1b2c3d.in forest-0a1b2c3d.in").exits(2).says("takes one input");
    desk.run("solve forest-none.in").exits(2).says("forest-none.in: ");
    desk.run("solve shark a.in").exits(2).says("not built in").says("--brute");
}

#[test]
fn a_program_and_an_input_in_each_others_place_are_told_apart() {
    let desk = Desk::new();
    desk.write("forest.py", "import sys\n").write("forest.in", "5 5 1\n2 0\n");
    desk.run("explain forest.py").exits(2).says("forest.py is a program");
    desk.run("solve forest forest.py").exits(2).says("forest.py is a program");
    desk.run("stress forest.in").exits(2).says("forest.in is an input");
}

#[test]
fn a_tie_that_a_mistake_breaks_by_the_row_is_told_so() {
    let desk = Desk::new();
    desk.write("a.in", "4 4 1\n0 0 0 1\n1 0 0 0\n0 0 0 0\n0 0 0 9\n");
    let ran = desk.run("explain turret a.in --mistake no-sum --all").exits(0);
    ran.says("the greater row + column decides").says("the greater row decides");
}
