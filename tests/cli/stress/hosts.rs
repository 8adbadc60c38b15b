//! A warm host is only a filter: fresh processes have the last word.

use super::{edit, right, warnings};
use crate::support::{Desk, pipe};

const FEW: &str = "forest a.py --cases 20 --no-corpus --size tiny";

/// A right program that does something else as well, if it is in a host or if it is not.
fn forest(in_host: bool, code: &str) -> String {
    let test = format!(
        "import os\nif ('banrye_script' in sys.modules) == {}: {code}",
        if in_host { "True" } else { "False" }
    );
    edit(&right("forest/right.py"), "print(answer)", &format!("{test}\nprint(answer)"))
}

#[test]
fn a_failure_that_only_the_host_shows_is_no_blame() {
    needs_toolchains!();
    let desk = Desk::new();
    desk.write("a.py", forest(true, "answer += 1"));
    assert_eq!(warnings(&desk.verdict(FEW, "agree")), ["host-fallback"]);
    assert_eq!(warnings(&desk.verdict(&format!("{FEW} --fresh"), "agree")), [""; 0]);
}

#[test]
fn a_failure_that_the_host_hides_is_found() {
    needs_toolchains!();
    let ran = Desk::new().write("a.py", forest(false, "answer += 1")).verdict(FEW, "wrong-answer");
    assert_eq!(warnings(&ran), ["host-fallback"]);
}

#[test]
fn a_host_that_dies_gives_way_to_fresh_processes() {
    needs_toolchains!();
    let desk = Desk::new();
    desk.write("a.py", forest(true, "os._exit(0)"));
    let mut command = desk.command(&format!("stress --json {FEW}"));
    command.env("BANRYE_PYTHON_HOST", "in-process");
    let ran = pipe(command, "").exits(0).says("it died");
    assert_eq!(
        (warnings(&ran), &ran.json()["generated"]),
        (vec!["host-fallback".to_owned()], &20.into())
    );
    desk.assert_tidy();
}

#[test]
fn an_answer_that_depends_on_the_hash_seed_is_unstable() {
    needs_toolchains!();
    let source =
        edit(&right("forest/right.py"), "print(answer)", "print(answer + hash('x') % 1000)");
    Desk::new().write("a.py", source).verdict(FEW, "unstable");
}
