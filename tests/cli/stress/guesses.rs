//! Possible causes and shared corners, for a program that has no diagnosis.

use serde_json::Value;

use super::{edit, right, wrong_forest};
use crate::support::Desk;

fn report(source: &str) -> Value {
    let report = Desk::new().write("a.py", source).verdict("forest a.py", "wrong-answer").json();
    assert_eq!(report["diagnosis"].as_array().unwrap().len(), 0);
    report
}

fn names<'a>(report: &'a Value, list: &str, key: &str) -> Vec<&'a str> {
    report[list].as_array().unwrap().iter().map(|it| it[key].as_str().unwrap()).collect()
}

#[test]
fn a_known_mistake_is_guessed_beside_a_slip_of_another_kind() {
    needs!(Python);
    let report = report(&edit(&wrong_forest(), "print(", "print((K % 5 == 0) * 1000 + "));
    assert_eq!(names(&report, "possible_causes", "mistake")[0], "exit-always-anticlockwise");
    // The counterexample shows that cause alone.
    assert!(report["counterexample"]["actual"].as_str().unwrap().len() < 4);
    let cause = &report["possible_causes"][0];
    assert!(cause["explains"].as_u64() < cause["of"].as_u64());
    assert!(cause["message"].as_str().unwrap().starts_with("perhaps"));
}

#[test]
fn a_slip_that_is_in_no_list_gets_no_guess_but_its_corner() {
    needs!(Python);
    let report = report(&edit(&right("forest/right.py"), "print(", "print((C == 5) * 1000 + "));
    assert_eq!(names(&report, "possible_causes", "mistake"), [""; 0]);
    assert_eq!(names(&report, "shared_corners", "corner"), ["fewest-columns"]);
    assert!(names(&report, "shared_corners", "message")[0].starts_with("it failed only when"));
}
