//! Telling the problem from a program's answers.

use serde_json::json;

use super::tables::{Program, Table};
use super::{edit, right};
use crate::support::{Desk, UNSHRUNK, read};
use crate::tools::can_run;

#[test]
fn a_program_that_spins_on_other_inputs_is_told() {
    // An input of forest's has three numbers, and then as many pairs as the third says.
    let python = "import io, sys\ntext = sys.stdin.read()\nn = list(map(int, text.split()))\n\
        while len(n) != 3 + 2 * n[2]: pass\nsys.stdin = io.StringIO(text)\n";
    let cpp = "int main() { int n[3], count = 0, x; while (scanf(\"%d\", &x) == 1) \
        if (count++ < 3) n[count - 1] = x; \
        for (volatile bool spin = count != 3 + 2 * n[2]; spin;) {} rewind(stdin);";
    let java = "String text = new Scanner(System.in).useDelimiter(\"@\").next(); \
        String[] n = text.trim().split(\"[ \\n]\"); \
        for (int extra = n.length - 3 - 2 * Integer.parseInt(n[2]); extra != 0;) {} \
        Scanner sc = new Scanner(text);";
    for (file, source) in [
        ("a.py", python.to_owned() + &right("forest/right.py")),
        ("a.cpp", edit(&right("forest/right.cpp"), "int main() {", cpp)),
        ("a.java", edit(&right("forest/right.java"), "Scanner sc = new Scanner(System.in);", java)),
    ] {
        if !can_run(file) {
            continue;
        }
        // This comment sends the search to another problem first.
        let comment = if file == "a.py" { "#" } else { "//" };
        let desk = Desk::new();
        desk.write(file, format!("{comment} ancient-ruin-exploration\n{source}"));
        let report = desk
            .verdict(&format!("{file} --no-corpus --cases 5 --size tiny --no-sanitizers"), "agree")
            .json();
        assert_eq!((&report["problem"], &report["warnings"]), (&"forest".into(), &json!([])));
    }
}

#[test]
fn a_source_with_the_statements_variables_needs_few_runs() {
    needs!(Python);
    let desk = Desk::new();
    // It is noted at the end, so that a run which a busy machine cuts short does not count.
    let log = format!("\nprint(file=open({:?}, 'a'))", desk.path("log"));
    desk.write("a.py", right("forest/right.py") + &log);
    desk.stress("a.py --no-corpus --cases 0 -j 1").says("The problem is forest");
    assert!(read(desk.path("log")).lines().count() <= 3);
}

#[test]
fn the_answer_to_one_sample_is_not_enough() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", "print(29)").stress("a.py").exits(2).says("cannot tell which problem");
    desk.write("a.py", "1 / 0").stress("a.py").exits(2).says("error: ZeroDivisionError");
}

/// Knights' answers have one digit, and this program is wrong on most inputs with any damage.
#[test]
fn a_program_that_is_seldom_right_is_told() {
    needs!(Python);
    let table = Table::all("wrong.toml").into_iter().find(|it| it.problem == "knights").unwrap();
    let erases = |it: &Program| it.entry["name"].as_str() == Some("knights-erase-traps");
    let source = table.programs().into_iter().find(erases).unwrap().source;
    let ran =
        Desk::new().write("a.py", source).verdict(&format!("a.py {UNSHRUNK}"), "wrong-answer");
    assert_eq!(ran.json()["problem"], "knights");
}

#[test]
fn a_program_for_another_problem_is_not_blamed() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", right("turret/right.py"));
    desk.stress("maze a.py").exits(2).says("answers turret (포탑 부수기), not maze");
    assert!(!desk.path("counterexamples").exists());
}
