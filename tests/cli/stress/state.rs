//! The right boards, beside what a program prints to debug itself.

use super::{edit, right, wrong_forest};
use crate::korean::assert_korean;
use crate::snapshots::assert_snapshot;
use crate::support::Desk;

const DEBUG: &str = "\nimport sys\nprint('내 숲\\n0 1 0\\n1\\t1 2\\x1b[2J', file=sys.stderr)\n";

#[test]
fn the_boards_of_the_wrong_step_stand_beside_standard_error() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", wrong_forest() + DEBUG);
    let ran = desk.stress("forest a.py --lang ko").exits(1);
    assert_korean(&ran);
    assert_snapshot("stress-korean", &ran.stdout);
}

#[test]
fn with_no_cause_it_says_that_the_step_is_not_known() {
    needs!(Python);
    let desk = Desk::new();
    let wrong = edit(&right("forest/right.py"), "print(", "print(100 + ");
    desk.write("a.py", &wrong).write("b.py", wrong + DEBUG);
    assert!(!desk.stress("forest a.py").exits(1).stdout.contains("The right boards"));
    desk.stress("forest b.py").says("Which step goes wrong is not known").says("after step 1");
}
