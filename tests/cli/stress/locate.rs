//! The search for the wrong line, and for a fix.

use serde_json::{Value, json};

use super::{edit, right, warnings};
use crate::support::{Desk, UNSHRUNK, names_in, project, read};

const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
print(*[random.randint(0, 9) for _ in range(6)])
";

/// Each program prints the sum of the digits above 4, and the number of those below 2.
const PYTHON: &str = "# 합과 개수
digits = list(map(int, input().split()))
total = 0
small = 0
for digit in digits:
    if digit > 4:
        total += digit
    if digit < 2:
        small += 1
print(total, small)
";
const C: &str = "#include <stdio.h>
int total, small;
int main(void) {
    int digit;
    for (int i = 0; i < 6; i++) {
        scanf(\"%d\", &digit);
        if (digit > 4) total += digit;
        if (digit < 2) small++;
    }
    printf(\"%d %d\\n\", total, small);
}
";
/// Its statics must be as new for each run, the final ones too.
const JAVA: &str = "package 삼성;
public class Main {
    static final int[] sums = new int[1];
    static int small;
    public static void main(String[] args) {
        for (String word : new java.util.Scanner(System.in).nextLine().split(\" \")) { int digit = Integer.parseInt(word);
            if (digit > 4) sums[0] += digit;
            if (digit < 2) small++;
        }
        System.out.println(sums[0] + \" \" + small);
    }
}
";
const FLAGS: &str = "--brute slow.py --gen gen.py --locate-time 10m --jobs 2";

fn desk(file: &str, source: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.write("gen.py", GENERATOR).write("slow.py", PYTHON).write(file, source);
    desk
}

fn off_by_one(source: &str) -> String {
    edit(source, "digit > 4", "digit >= 4")
}

fn lines(report: &Value) -> Vec<u64> {
    report["lines"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

/// The lines that a fix adds.
fn added(report: &Value) -> Vec<&str> {
    assert!(report["fix"]["cases"].as_u64() >= Some(1000), "{report:#}");
    let diff = report["fix"]["diff"].as_str().unwrap().lines().skip(2);
    diff.filter_map(|line| Some(line.strip_prefix('+')?.trim())).collect()
}

#[track_caller]
fn assert_mended(file: &str, source: &str, flags: &str) {
    let desk = desk(file, off_by_one(source));
    let report = desk.verdict(&format!("{file} {FLAGS} {flags}"), "wrong-answer").json();
    assert_eq!(lines(&report)[0], 7, "{report:#}");
    assert_eq!(added(&report), [source.lines().nth(6).unwrap().trim()]);
}

#[test]
fn c_is_mended() {
    needs!(Python, C);
    assert_mended("a.c", C, "--no-sanitizers");
}

#[test]
fn cpp_is_mended_though_it_reads_a_file_and_has_a_table() {
    needs!(Python, Cpp);
    let source = edit(C, "int digit;", "int digit; freopen(\"res/input.txt\", \"r\", stdin);");
    let source = edit(&source, "total, small;", "total, small, steps[] = {1, 0};");
    assert_mended("a.cpp", &edit(&source, "small++", "small += steps[0]"), "--no-sanitizers");
}

#[test]
fn java_is_mended() {
    needs!(Python, Java);
    assert_mended("a.java", JAVA, "");
}

#[test]
fn the_patch_is_for_the_file_as_it_was_saved_and_the_file_stays() {
    needs!(Python);
    let saved = |text: &str| encoding_rs::EUC_KR.encode(&text.replace('\n', "\r\n")).0.into_owned();
    let wrong = saved(&edit(PYTHON, "digit > 4:", "digit >= 4:  # 큰 수"));
    let desk = desk("a.py", &wrong);
    let ran = desk.stress(&format!("a.py {FLAGS} --patch fix.diff")).exits(1);
    let ran = ran.says("line 6: an edit here mends").says("> 6 |     if digit >= 4:  # 큰 수");
    let ran =
        ran.says("+    if digit > 4:").says("tested, not proved").says("wrote the fix to fix.diff");
    assert!(ran.stdout.find("expected:") < ran.stdout.find("Where to look"));

    let lines = " total = 0\n small = 0\n for digit in digits:\n-    if digit >= 4:  # 큰 수\n+    if digit > 4:  # 큰 수\n         total += digit\n     if digit < 2:\n         small += 1\n";
    let head = "# banrye-patch\n--- a.py\t\n+++ a.py\t\n@@ -3,7 +3,7 @@\n";
    let expected = [head.into(), saved(lines)].concat();
    let patch = std::fs::read(desk.path("fix.diff")).unwrap();
    assert!(patch == expected, "{}", patch.escape_ascii());
    assert_eq!(std::fs::read(desk.path("a.py")).unwrap(), wrong);
}

#[test]
fn a_patch_never_replaces_another_file() {
    let desk = desk("a.py", PYTHON);
    desk.stress(&format!("a.py {FLAGS} --patch a.py"))
        .exits(2)
        .says("not a patch that banrye wrote");
    desk.stress("a.py --patch fix.diff").exits(2).says("--locate-time 0 turns off");
    assert_eq!(read(desk.path("a.py")), PYTHON);
}

#[test]
fn a_loop_that_binds_a_name_in_its_condition_is_searched() {
    needs!(Python);
    let source = edit(
        &off_by_one(PYTHON),
        "for digit in digits:\n",
        "while rest := len(digits):\n    digit = digits.pop(rest - 1)\n",
    );
    let desk = desk("a.py", source);
    assert_eq!(
        added(&desk.verdict(&format!("a.py {FLAGS}"), "wrong-answer").json()),
        ["if digit > 4:"]
    );
}

#[test]
fn two_bugs_are_mended_one_after_the_other() {
    needs!(Python);
    let desk = desk("a.py", edit(&off_by_one(PYTHON), "digit < 2", "digit < 1"));
    // A 4 shows one bug and a 1 the other. No case has both, so an edit mends half of the
    // failures, however few a busy machine has time for.
    let digits = "*random.choices('02356789', k=5), random.choice('14149')";
    desk.write("gen.py", edit(GENERATOR, "*[random.randint(0, 9) for _ in range(6)]", digits));
    let report = desk.verdict(&format!("a.py {FLAGS}"), "wrong-answer").json();
    let is_near_the_top = |line| lines(&report).iter().take(2).any(|&it| it == line);
    assert!([6, 8].into_iter().all(is_near_the_top), "{report:#}");
    assert_eq!(added(&report).len(), 2);
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn an_endless_loop_is_mended() {
    needs!(Python);
    let looped = edit(
        PYTHON,
        "        total += digit\n",
        "        while digit > 0:\n            total += 1\n            digit -= 1\n        continue\n",
    );
    let desk = desk("a.py", edit(&looped, "digit -= 1", "digit -= 0"));
    let report =
        desk.verdict(&format!("a.py {FLAGS} --timeout 500ms {UNSHRUNK}"), "time-limit").json();
    assert_eq!(added(&report), ["digit -= 1"]);
}

#[test]
fn no_line_is_shown_where_no_edit_helps() {
    needs!(Python);
    let desk = desk("a.py", "digits = input()\nprint(len(digits), hash(1))\n");
    let ran = desk.verdict(&format!("a.py {FLAGS} --patch fix.diff"), "wrong-answer");
    assert_eq!((&ran.json()["lines"], &ran.json()["fix"]), (&json!([]), &Value::Null));
    assert_eq!(warnings(&ran), ["no-patch"]);
    assert!(!desk.path("fix.diff").exists());
}

#[test]
fn an_edit_is_no_fix_without_a_thousand_new_cases() {
    needs!(Python);
    let desk = desk("a.py", off_by_one(PYTHON));
    desk.write("gen.py", edit(GENERATOR, "sys.argv[1])", "sys.argv[1]) % 200"));
    let report = desk.verdict(&format!("a.py {FLAGS}"), "wrong-answer").json();
    assert_eq!((lines(&report)[0], &report["fix"]), (6, &Value::Null));
}

#[test]
fn a_source_that_uses_other_files_is_not_searched() {
    needs!(Python, C);
    let desk = desk("a.py", off_by_one(PYTHON) + "if total < 0: open('notes', 'w')\n");
    desk.write("a.c", edit(&off_by_one(C), "int total", "#include \"tidy.h\"\nint total"));
    desk.write("tidy.h", "\nvoid tidy(void) { remove(\"notes\"); }\n");
    for (file, place) in [("a.py", "line 11 of a.py"), ("a.c", "line 2 of tidy.h")] {
        let ran =
            desk.verdict(&format!("{file} {FLAGS} --no-sanitizers"), "wrong-answer").says(place);
        assert_eq!((warnings(&ran), lines(&ran.json())), (vec!["not-searched".into()], vec![]));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_lines() {
    needs!(Python);
    let desk = desk("a.py", off_by_one(PYTHON));
    // The brute force gets this far only in the test of a fix.
    let (count, id) = (desk.path("count"), desk.path("id"));
    let signal = format!(
        "import os, signal\nwith open({count:?}, 'a') as file: file.write('.')\n\
         if os.path.getsize({count:?}) >= 900: os.kill(int(open({id:?}).read()), signal.SIGINT)\n"
    );
    desk.write("slow.py", signal + PYTHON);
    let child = desk.stress_command(&format!("a.py {FLAGS} {UNSHRUNK} --json")).spawn().unwrap();
    desk.write("id", child.id().to_string());
    let report = crate::support::Ran::from(child.wait_with_output().unwrap()).exits(130).json();
    assert_eq!((lines(&report)[0], &report["fix"]), (6, &Value::Null));
    assert_eq!(report["verdict"], "wrong-answer");
    desk.assert_tidy();
}

#[test]
fn a_built_in_problem_gets_its_line() {
    needs!(Python);
    let right = right("battle/right.py");
    let source = edit(&right, "(player.direction + 2) % 4", "(player.direction + 1) % 4");
    let line = right.lines().position(|line| line.contains("(player.direction + 2) % 4")).unwrap();
    let desk = Desk::new();
    let ran =
        desk.write("a.py", source).stress("battle a.py --json --locate-time 10m --jobs 2").exits(1);
    assert_eq!(lines(&ran.json())[0], line as u64 + 1);
    assert_eq!(added(&ran.json()).len(), 1);
}

#[test]
fn every_slip_of_the_benchmark_fits_its_program() {
    let mut programs = 0;
    for problem in names_in(project("tests/slips")) {
        let file = |name: &str| read(project("tests/slips").join(&problem).join(name));
        for half in ["tuning.toml", "held-out.toml"] {
            for program in file(half).parse::<toml::Table>().unwrap()["program"].as_array().unwrap()
            {
                let bugs = program["bug"].as_array().unwrap().iter();
                let edits = bugs.flat_map(|bug| bug["edits"].as_array().unwrap());
                edits.fold(file(program["base"].as_str().unwrap()), |source, change| {
                    edit(&source, change["old"].as_str().unwrap(), change["new"].as_str().unwrap())
                });
                programs += 1;
            }
        }
    }
    assert_eq!(programs, 288);
}

/// The answer is a square that wraps round, and `n * m` gives it only by a signed overflow.
#[test]
fn an_edit_that_passes_by_undefined_behaviour_is_no_fix() {
    needs!(Python, Cpp);
    let source = "#include <stdio.h>\nint main(void) {\nint n, m;\nscanf(\"%d %d\", &n, &m);\n\
                  printf(\"%d\\n\", n + m);\n}\n";
    let desk = desk("a.c", source);
    desk.write(
        "gen.py",
        edit(GENERATOR, "0, 9) for _ in range(6", "50000, 99999) for _ in range(2"),
    )
    .write("slow.py", "n, m = map(int, input().split())\nprint((n * m + 2**31) % 2**32 - 2**31)");
    let report =
        |flag| desk.verdict(&format!("a.c {FLAGS} {UNSHRUNK} {flag}"), "wrong-answer").json();
    assert_eq!(added(&report("--no-sanitizers")), ["printf(\"%d\\n\", n * m);"]);
    assert!(report("")["fix"].is_null());
}
