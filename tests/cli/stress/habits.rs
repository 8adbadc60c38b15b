//! How candidates really write. None of it may cause blame, warm or fresh.

use super::{edit, right, warnings, wrong_forest};
use crate::support::{Desk, Ran, UNSHRUNK, pipe};

const TINY: &str = "--no-corpus --size tiny --no-sanitizers";

/// Passes in each kind of host and fresh, with exactly these warnings.
#[track_caller]
fn passes(name: &str, source: impl AsRef<[u8]>, expected: &[&str]) -> Ran {
    let desk = Desk::new();
    desk.write(name, source);
    // A host must serve several cases, since one may spoil it for the next.
    let (warm, fresh) = ("--cases 5", "--cases 1 --fresh");
    let ways: &[_] = match name.rsplit('.').next() {
        Some("py") => &[("fork", warm), ("in-process", warm), ("", fresh)],
        Some("java") => &[("", warm), ("", fresh)],
        _ => &[("", warm)],
    };
    let runs = ways.iter().map(|(host, flags)| {
        let mut command = desk.stress_command(&format!("--json {TINY} {flags} forest"));
        command.arg(name).env("BANRYE_PYTHON_HOST", host);
        let ran = pipe(command, "").exits(0);
        assert_eq!(warnings(&ran), expected, "{host}{flags}: {}", ran.stderr);
        desk.assert_tidy();
        ran
    });
    runs.collect::<Vec<_>>().remove(0)
}

fn python(old: &str, new: &str) -> String {
    edit(&right("forest/right.py"), old, new)
}

const READ: &str = "input = sys.stdin.readline";
const PRINT: &str = "print(answer)";

#[test]
fn answers_are_compared_by_their_tokens() {
    needs!(Python);
    passes("a.py", python(PRINT, r"sys.stdout.write(f'\r\n {answer} \t\r\n\n')"), &["layout"]);
    passes("a.py", python(PRINT, "print(answer, end='')"), &[]);
}

#[test]
fn input_has_exactly_the_statements_layout() {
    needs!(Python);
    let strict = r"
text = sys.stdin.buffer.read().decode()
assert text.endswith('\n') and all(word.isdigit() for line in text[:-1].split('\n') for word in line.split(' '))
input = iter(text.splitlines()).__next__";
    passes("a.py", python(READ, strict), &[]);
}

#[test]
fn python_reads_in_every_way() {
    needs!(Python);
    for read in [
        "",
        "input = sys.stdin.buffer.readline",
        "input = open(0).readline",
        "input = iter(open(0).read().splitlines()).__next__",
    ] {
        passes("a.py", python(READ, read), &[]);
    }
}

#[test]
fn python_ends_in_every_way() {
    needs!(Python);
    for ending in [
        "print(answer); exit(); print(0)",
        "print(answer); sys.exit(0)",
        "print(answer); quit(0)",
        "import atexit; atexit.register(print, answer)",
        "out = open(1, 'w'); out.write(str(answer))",
        "print(answer); sys.stdout.close()",
        "import io; sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print(answer)",
        "if __name__ == '__main__': print(answer)",
        "import threading, time; threading.Thread(target=lambda: (time.sleep(0.002), print(answer))).start()",
    ] {
        passes("a.py", python(PRINT, ending), &[]);
    }
}

#[test]
fn python_may_recurse_deeply_and_keep_state() {
    needs!(Python);
    let deep = "sys.setrecursionlimit(10 ** 6)\ndef down(n): return n and down(n - 1)\ndown(5000)\n\
        import builtins\nassert 'seen' not in globals() and builtins.input.__name__ == 'input'\n\
        seen = builtins.input = sys.stdin.readline";
    passes("a.py", python(READ, deep), &[]);
    let to_the_limit =
        "sys.setrecursionlimit(300)\ndef down(n): return n and down(n - 1)\ndown(296)";
    passes("a.py", python(READ, to_the_limit), &[]);
}

#[test]
fn files_that_the_source_names_are_provided_with_a_note() {
    needs!(Python);
    let files = "sys.stdin = open('input.txt'); sys.stdout = open('output.txt', 'w')";
    passes("a.py", python(READ, files), &["uses-files"])
        .says("reads input.txt and writes output.txt");
    passes("a.py", python(READ, &format!("# {files}")), &[]);
}

#[test]
fn files_that_cpp_reopens_are_provided_unless_a_judge_would_skip_that() {
    needs!(Cpp);
    let freopen = r#"freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#;
    let cpp = |code: &str| {
        edit(&right("forest/right.cpp"), "int main() {", &format!("int main() {{\n{code}\n"))
    };
    passes("a.cpp", cpp(freopen), &["uses-files"]);
    passes("a.cpp", cpp(&format!("#ifndef ONLINE_JUDGE\n{freopen}\n#endif")), &[]);
}

#[test]
fn cpp_has_a_judges_stack_and_its_own_headers() {
    needs!(Cpp);
    let deep = "int down(int n) { volatile char room[1000]; room[0] = 0; return n ? down(n - 1) + room[0] : 0; }";
    let source = edit(
        &right("forest/right.cpp"),
        "int main() {",
        "#include \"../공용/깊이.h\"\nint main() { down(40000);",
    );
    let desk = Desk::new();
    desk.write("공용/깊이.h", deep).write("숲/a.cpp", source);
    desk.verdict("forest 숲/a.cpp --cases 2 --no-corpus --no-sanitizers", "agree");
}

#[test]
fn python_may_import_a_file_beside_it_but_none_hides_the_library() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("helper.py", "from collections import deque")
        .write("collections.py", "raise SystemExit(9)");
    desk.write("a.py", python("from collections import deque", "from helper import deque"));
    desk.verdict(&format!("forest a.py {TINY} --cases 5"), "agree");
}

#[test]
fn java_may_have_any_file_name_a_byte_order_mark_a_package_statics_and_an_exit() {
    needs!(Java);
    let source = right("forest/right.java");
    let end = source.rfind("System.out.println(").unwrap();
    let end = end + source[end..].find(';').unwrap() + 1;
    let exits = "try { System.exit(0); } catch (Throwable t) { System.out.println(1); }";
    let source =
        format!("\u{feff}package 삼성.day1;\n{} {exits} {}", &source[..end], &source[end..]);
    passes("마법의 숲 (2).java", source, &[]);
}

/// With a comment in the Korean code page, and with Windows' line ends.
fn cp949(source: &str, comment: &str) -> Vec<u8> {
    let ascii: String = source.chars().filter(char::is_ascii).collect();
    // "똠방" is in CP949, but not in EUC-KR.
    [comment.as_bytes(), b" \x8c\x63\xb9\xe6\r\n", ascii.replace('\n', "\r\n").as_bytes()].concat()
}

#[test]
fn java_may_be_saved_in_the_korean_code_page() {
    needs!(Java);
    passes("a.java", cp949(&right("forest/right.java"), "//"), &[]);
}

#[test]
fn python_may_be_saved_by_any_windows_editor() {
    needs!(Python);
    let py = right("forest/right.py");
    passes("a.py", cp949(&py, "#"), &[]);
    passes("a.py", cp949(&py, "# -*- coding: cp949 -*-"), &[]);
    let utf16 =
        format!("\u{feff}{py}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    passes("a.py", utf16, &[]);
    Desk::new()
        .write("a.py", cp949("\n\n1 / 0", "#"))
        .stress(&format!("forest a.py {UNSHRUNK}"))
        .says("\"a.py\", line 4");
}

#[test]
fn debug_prints_are_named() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", python(PRINT, "print(grid[-1])\nprint(answer)\nprint('done')"));
    let ran = desk.verdict(&format!("a.py {UNSHRUNK}"), "wrong-answer");
    assert_eq!(warnings(&ran), ["debug-output"]);
    assert_eq!(ran.json()["diagnosis"], serde_json::json!([]));
    assert_eq!(
        warnings(
            &desk
                .write("b.py", wrong_forest())
                .verdict(&format!("forest b.py {UNSHRUNK}"), "wrong-answer")
        ),
        [""; 0]
    );
}

fn for_the_exam_room(source: &str) -> String {
    let body = edit(source, PRINT, "print(f'#{case} {answer}')").replace('\n', "\n    ");
    format!("for case in range(1, int(input()) + 1):\n    {body}")
}

#[test]
fn the_exam_rooms_layout_is_named_and_has_a_flag() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", for_the_exam_room(&right("forest/right.py")))
        .write("b.py", right("forest/right.py"));
    desk.stress("a.py").exits(2).says("exam room's layout").says("--exam");
    desk.verdict("a.py --exam --no-corpus --cases 10", "agree");
    desk.stress("b.py --exam").exits(2).says("without --exam");

    desk.write("t.py", "T = int(input())\n".to_owned() + &right("forest/right.py"));
    desk.stress("forest t.py").exits(2).says("first reads a number of cases");

    desk.write("c.py", for_the_exam_room(&wrong_forest()));
    let report = desk.verdict("forest c.py --exam", "wrong-answer").json();
    assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("1\n"));
    assert_eq!(report["diagnosis"].as_array().unwrap().len(), 1);
}

#[test]
fn the_exam_rooms_layout_is_named_where_an_answer_has_several_lines() {
    needs!(Python);
    let desk = Desk::new();
    for after_the_number in [" ", "\\n"] {
        let cases = format!(
            "\nfor case in range(int(input())):\n    \
             print(f'#{{case + 1}}', end='{after_the_number}')\n    main()"
        );
        desk.write("a.py", edit(&right("microbe/right.py"), "\nmain()", &cases));
        desk.stress("microbe a.py").exits(2).says("exam room's layout");
        desk.verdict(&format!("microbe a.py --exam {TINY} --cases 5"), "agree");
    }
}

#[test]
fn state_that_an_exam_case_leaves_behind_is_caught() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", "answer = 0\n".to_owned() + &for_the_exam_room(&python("answer = 0\n", "")));
    for _saved_or_not in 0..2 {
        let report = desk.verdict("forest a.py --exam", "wrong-answer").json();
        assert_eq!(report["counterexample"]["expected"], "#1 5\n#2 5");
    }
}

#[test]
fn a_missing_import_is_the_set_ups_fault() {
    needs!(Python);
    let desk = Desk::new();
    desk.write("a.py", python(READ, "import h5py_that_an_editor_added"));
    for line in ["a.py", "forest a.py"] {
        desk.verdict(line, "compile-error")
            .says("h5py_that_an_editor_added")
            .says("set-up is at fault");
    }
    assert!(!desk.path("counterexamples").exists());
}

#[cfg(unix)]
#[test]
fn a_stub_on_the_path_is_passed_over() {
    needs!(Python);
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    desk.write("a.py", right("forest/right.py")).write("bin/python3", "#!/bin/sh\nexit 9");
    std::fs::set_permissions(desk.path("bin/python3"), PermissionsExt::from_mode(0o755)).unwrap();
    let with_path = |path: String| {
        let mut command = desk.stress_command(&format!("forest a.py {TINY} --cases 1"));
        command.env("PATH", path).env_remove("BANRYE_PYTHON");
        pipe(command, "")
    };
    let stub = desk.path("bin").display().to_string();
    with_path(format!("{stub}:{}", std::env::var("PATH").unwrap())).exits(0);
    with_path(stub).exits(2).says("Install").says("BANRYE_PYTHON");
}
