use std::collections::BTreeSet;

use super::{Code, OutsideEffect, Switched, edits};
use crate::app::program::Language::{self, Cpp, Java, Python};

/// All that one edit makes of a source.
fn edited(text: &str, language: Language, frozen: &BTreeSet<usize>) -> Vec<String> {
    let code = Code::parse(text, language).unwrap();
    edits(&code, frozen).iter().map(|edit| code.edited(edit)).collect()
}

/// Each slip is a piece of the right source, and what stands in its place in a wrong one.
#[track_caller]
fn assert_mended(language: Language, right: &str, slips: &[(&str, &str)]) {
    for (old, new) in slips {
        assert_eq!(right.matches(old).count(), 1, "{old:?}");
        let all = edited(&right.replace(old, new), language, &BTreeSet::new());
        assert!(all.iter().any(|text| text == right), "{new:?} is not mended to {old:?}");
    }
}

const PYTHON: &str = "\
N, M = map(int, input().split())
board = [[0] * M for _ in range(N)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
total = 0

def walk(r, c):
    global total
    total = 0
    found = []
    for d in range(4):
        nr, nc = r + dr[d], c + dc[d]  # 이웃
        if board[nr][nc] == 1: continue
        if 0 <= nr < N and board[r][c] > 0:
            found.append((nr, nc))
            board[nr][nc] = 1
    found.sort(key=lambda x: (-x[0], x[1]))
    while c > 0:
        c -= 1

for c in range(M):
    for r in range(N):
        if board[r][c] == 1:
            walk(N - 1 - r, c)
        elif r == c:
            board[r][c] = 1
print(total)
";

#[test]
fn each_kind_of_slip_in_python_has_its_edit() {
    assert_mended(
        Python,
        PYTHON,
        &[
            ("range(4)", "range(3)"),
            ("0 <= nr", "0 < nr"),
            ("nr < N", "nr < M"),
            ("c + dc[d]", "c + dr[d]"),
            ("(-x[0], x[1])", "(x[0], x[1])"),
            ("(-x[0], x[1])", "(-x[1], x[0])"),
            ("(-x[0], x[1])", "-x[0]"),
            ("[-1, 0, 1, 0]\ndc = [0, 1, 0, -1]", "[0, -1, 1, 0]\ndc = [1, 0, 0, -1]"),
            ("c in range(M):\n    for r in range(N)", "r in range(N):\n    for c in range(M)"),
            (" and board[r][c] > 0", ""),
            ("        if board[nr][nc] == 1: continue\n", ""),
            ("            board[nr][nc] = 1\n", ""),
            ("            board[nr][nc] = 1\n", "        board[nr][nc] = 1\n"),
            ("    found = []\n", "    found = []\n    print(r, c)\n"),
            ("    global total\n", ""),
            ("while c", "if c"),
            ("elif r", "if r"),
            ("N - 1 - r", "N - 1 + r"),
            ("[[0] * M for _ in range(N)]", "[[0] * M] * N"),
        ],
    );
}

const TURNS: &str = "\
K, count = 3, 0
hp, row, age = [5] * 9, [0] * 9, [0] * 9
old = [[0] * 3 for _ in range(3)]
new = [[0] * 3 for _ in range(3)]

def is_over():
    return max(hp) == 0

for turn in range(1, K + 1):
    for a in range(8):
        b = a + 1
        if hp[a] > hp[b] or (hp[a] == hp[b] and age[a] < age[b]):
            hp[b] = max(hp[b] - turn, 0)
            age[b] = turn
            count += 1
    for i in range(3):
        row[i] = 0
    for i in range(3):
        for j in range(3):
            new[j][2 - i] = old[i][j]
    if count == K: break
    if is_over(): break
";

#[test]
fn each_kind_of_slip_in_a_simulation_has_its_edit() {
    assert_mended(
        Python,
        TURNS,
        &[
            ("range(1, K + 1)", "range(K)"),
            (" or (hp[a] == hp[b] and age[a] < age[b])", ""),
            ("hp[b] = max(hp[b] - turn, 0)", "hp[b] -= turn"),
            ("            age[b] = turn\n", ""),
            ("row[i] = 0\n    for i in range(3):\n", "row[i] = 0\n"),
            ("new[j][2 - i]", "new[2 - j][i]"),
            ("    if count == K: break\n", ""),
            ("    if is_over(): break\n", ""),
        ],
    );
}

const METHOD: &str = "\
void walk(int r, int c, int d) {
    for (int i = N - 1; i >= 0; i--) {
        int nr = r + i, nc = c - i;
        if (board[nr][nc] == 1) continue;
        d = (d - 1 + 4) % 4;
        if (nr < N && board[r][c] > 0) { board[nr][nc] = 1; break; }
    }
    for (int j = 1; j <= N; j++) total++;
    if (board[r][c] == 1) total += d;
}
";

#[test]
fn each_kind_of_slip_in_cpp_and_java_has_its_edit() {
    let slips = [
        ("i = N - 1; i >= 0; i--", "i = 0; i < N; i++"),
        ("(int j = 1; j <= N; j++)", "(int j = 0; j < N; j++)"),
        ("nc = c - i", "nc = r - i"),
        ("(d - 1 + 4) % 4", "(d - 1) % 4"),
        (" && board[r][c] > 0", ""),
        ("        if (board[nr][nc] == 1) continue;\n", ""),
        ("{ board[nr][nc] = 1; break; }", "board[nr][nc] = 1;"),
        ("total += d", "total = d"),
    ];
    assert_mended(Cpp, &format!("int N, total, board[9][9];\n{METHOD}"), &slips);
    let class = format!("class Main {{\nint N, total;\nint[][] board;\n{METHOD}}}\n");
    assert_mended(Java, &class, &slips);
}

#[test]
fn an_edited_source_still_parses() {
    for (text, language) in [
        (include_str!("../../../tests/slips/microbe/right.py"), Python),
        (include_str!("../../../tests/slips/knights/right.cpp"), Cpp),
        (include_str!("../../../tests/slips/maze/right.java"), Java),
    ] {
        let code = Code::parse(text, language).unwrap();
        let all = edits(&code, &BTreeSet::new());
        for edit in all.iter().take(10_000).step_by(23) {
            let is_broken = Code::parse(&code.edited(edit), language).unwrap().root().is_broken();
            assert!(!is_broken, "{edit:?}");
        }
    }
}

/// Lists the edits of a source, and writes them all into one.
fn assert_switched(text: &str, language: Language) {
    let code = Code::parse(text, language).unwrap();
    let switched = Switched::new(&code, &edits(&code, &BTreeSet::new()));
    assert!(switched.text.len() > text.len());
}

#[test]
fn no_edit_replaces_a_name_twice() {
    assert_switched(include_str!("../../../tests/programs/forest/right.cpp"), Cpp);
}

#[test]
#[ignore = "a long measurement: run .ci/measure"]
fn every_edit_of_every_program_of_the_tests_can_be_written() {
    let tests = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
    let mut count = 0;
    for file in tests.into_iter().map(|entry| entry.unwrap().into_path()) {
        if let Ok(language @ (Python | Cpp | Java)) = Language::of(&file) {
            println!("{}", file.display());
            assert_switched(&std::fs::read_to_string(file).unwrap(), language);
            count += 1;
        }
    }
    assert!(count >= 60, "{count}");
}

#[test]
fn a_line_that_opens_the_input_is_neither_edited_nor_copied() {
    let line = "    sys.stdin = open('input.txt', 'r', 1)\n";
    let text = format!("import sys\nn = 1\nif n > 0:\n{line}    n += 1\nprint(n)\n");
    let frozen = Code::parse(&text, Python).unwrap().lines_of_streams(&["input.txt"]).unwrap();
    assert_eq!(frozen, [4].into());
    let all = edited(&text, Python, &frozen);
    assert!(all.len() > 20);
    assert!(all.iter().all(|text| text.contains(line) && text.matches("open").count() == 1));
}

#[test]
fn any_effect_but_on_the_input_and_the_answer_is_found() {
    let effect = |language, line: &str| {
        let text = match language {
            Python => format!("import sys, os\n{line}\n"),
            Java => format!("import java.io.File; class Main {{ void f() {{\n{line}\n}} }}"),
            _ => format!("void kill(int who) {{}} int main() {{\n{line}\n}}"),
        };
        Code::parse(&text, language).unwrap().lines_of_streams(&["input.txt", "output.txt"]).err()
    };
    for (language, line) in [
        (Python, "open('notes.txt', 'w')"),
        (Python, "open(name)"),
        (Python, "with open('input.txt') as a, open('log', 'w') as b: pass"),
        (Python, "with open('log', 'w') as log: print('input.txt')"),
        (Python, "os.remove('input.txt')"),
        (Python, "print(f'{os.system(1)}')"),
        (Python, "from os import *"),
        (Python, "import os as system"),
        (Python, "import shutil"),
        (Python, "from my_helpers import bfs"),
        (Python, "exec(text)"),
        (Cpp, "system(\"pause\");"),
        (Cpp, "std::remove(name);"),
        (Cpp, "FILE *log = fopen(\"log.txt\", \"w\");"),
        (Cpp, "ofstream log(name);"),
        (Cpp, "#define CLEAN unlink(name)"),
        (Java, "new File(name).delete();"),
        (Java, "new File(\"input.txt\").delete();"),
        (Java, "new PrintWriter(\"log.txt\");"),
        (Java, "Runtime.getRuntime().exec(line);"),
    ] {
        assert_eq!(effect(language, line), Some(OutsideEffect(2)), "{line}");
    }
    for (language, line) in [
        (Python, "data = open(0).read()  # os.remove(x)"),
        (Python, "data = os.read(0, os.fstat(0).st_size); print('open(x)')"),
        (Python, "sys.stdin = open(os.path.join(here, 'res/input.txt'))"),
        (Python, "from collections import deque; santas.remove(1)"),
        (Cpp, "freopen(\"input.txt\", \"r\", stdin); // system(\"pause\");"),
        (Cpp, "kill(1); list.remove(2); remove(v.begin(), v.end(), 3);"),
        (Cpp, "bool open = true;"),
        (Java, "System.setIn(new FileInputStream(\"input.txt\"));"),
        (Java, "BufferedWriter bw = null; new PrintWriter(bw); new PrintWriter(System.out);"),
    ] {
        assert_eq!(effect(language, line), None, "{line}");
    }
}

#[test]
fn a_source_that_is_nested_too_deeply_is_refused() {
    assert!(
        Code::parse(&format!("x = {}1{}", "(".repeat(5000), ")".repeat(5000)), Python).is_none()
    );
}
