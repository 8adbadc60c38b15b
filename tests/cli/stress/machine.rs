//! A full disk, a missing temporary folder and a signal are never the program's fault.

use super::echo_desk;
use crate::support::{Desk, names_in};

#[test]
fn a_missing_temporary_folder_is_named() {
    needs!(Python);
    let desk = echo_desk(1);
    std::fs::remove_dir(desk.temp()).unwrap();
    let ran = desk.write("a.py", "print(input())").run("stress a.py --tests t");
    ran.exits(2).says("cannot write in the temporary folder");
}

/// Runs banrye as on a disk that takes no file of more than `blocks` times 512 bytes.
#[cfg(unix)]
fn on_a_full_disk(desk: &Desk, blocks: u32, line: &str) -> crate::support::Ran {
    desk.shell(&format!("trap '' XFSZ; ulimit -f {blocks}; \"$0\" {line}"))
}

#[cfg(unix)]
#[test]
fn output_that_a_full_disk_cuts_short_is_no_wrong_answer() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("t/1.in", "1").write("t/1.out", "7".repeat(3 << 20));
    desk.write("a.py", "print('7' * (3 << 20))");
    for way in ["", "--fresh"] {
        let ran = on_a_full_disk(&desk, 2048, &format!("stress a.py --tests t --timeout 1m {way}"));
        ran.exits(2).says("cannot write in the temporary folder");
    }
}

#[cfg(unix)]
#[test]
fn a_build_that_a_full_disk_stops_is_no_compile_error() {
    needs!(C);
    let desk = echo_desk(1);
    desk.write("a.c", "char table[4 << 20] = {1};\nint main() { return table[1]; }");
    on_a_full_disk(&desk, 2048, "stress a.c --tests t").exits(2).says("cannot build in");
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_partial_case_or_page() {
    let desk = Desk::new();
    desk.write("case.in", "5 5 1\n2 0\n").run("explain forest case.in --html old.html").exits(0);
    let page = crate::support::read(desk.path("old.html"));
    for line in [
        "explain forest case.in --html old.html",
        "explain forest case.in --html new.html",
        "gen forest --out .",
        "gen forest --format jsonl --out .",
    ] {
        on_a_full_disk(&desk, 0, line).exits(2).says("cannot write");
    }
    assert_eq!(names_in(desk.path("")), ["case.in", "old.html"]);
    assert_eq!(crate::support::read(desk.path("old.html")), page);
}

#[test]
fn a_memory_limit_that_does_not_recur_is_no_blame() {
    needs!(Python);
    let desk = echo_desk(1);
    let once = format!(
        "import os, time\nif not os.path.exists({0:?}):\n    open({0:?}, 'w').close()\n    \
         held = b'x' * (200 << 20)\n    time.sleep(9999)\nprint(input())",
        desk.path("grew")
    );
    desk.write("a.py", once).verdict("a.py --tests t --fresh --memory 100M", "agree");
    assert!(desk.path("grew").exists());
}

/// Sends a signal to a run whose program hangs, beside a child that has left its group.
#[cfg(unix)]
fn signalled(signal: &str) -> (Desk, crate::support::Ran) {
    let desk = Desk::new();
    let source = format!(
        "import subprocess\nsubprocess.Popen(['sleep', '3600'], start_new_session=True)\n\
         open({:?}, 'w').close()\nwhile True: pass",
        desk.path("mark")
    );
    let child =
        desk.write("a.py", source).stress_command("forest a.py --timeout 1h").spawn().unwrap();
    wait_until(|| desk.path("mark").exists());
    assert!(!cfg!(target_os = "linux") || desk.processes().len() > 1);
    std::process::Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap();
    (desk, child.wait_with_output().unwrap().into())
}

/// Gives up after ten minutes, only so that a broken build cannot hang the tests.
#[cfg(unix)]
#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    for _ in (0..60_000).take_while(|_| !condition()) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert!(condition());
}

#[cfg(unix)]
#[test]
fn after_sigquit_nothing_is_left_and_nothing_is_claimed() {
    needs!(Python);
    let (desk, ran) = signalled("-QUIT");
    assert_eq!(ran.exits(130).stdout, "forest: interrupted before any case was judged\n");
    desk.assert_tidy();
}

#[cfg(unix)]
#[test]
fn after_sigkill_the_program_dies_and_the_next_run_clears_its_folder() {
    needs!(Python);
    let (desk, _) = signalled("-KILL");
    wait_until(|| desk.processes().is_empty());
    assert_eq!(names_in(desk.temp()).len(), 1);
    desk.write("b.py", "print(0)").run("stress forest b.py").exits(1);
    desk.assert_tidy();
}
