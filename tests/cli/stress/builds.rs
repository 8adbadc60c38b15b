//! What a source brings with it: headers, modules, classes, files and a standard of its own.

use std::fs;

use super::{echo_desk, warnings};
use crate::support::{Desk, names_in, read};
use crate::tools::can_run;

const ECHO_C: &str =
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", same(n)); }";
const SAME: &str = "int same(int n) { return n; }\n";

#[track_caller]
fn passes(desk: &Desk, file: &str, kinds: &[&str]) {
    let ran = desk.verdict(&format!("{file} --tests t --no-sanitizers"), "agree");
    assert_eq!(warnings(&ran), kinds, "{}", ran.stderr);
}

#[cfg(unix)]
#[test]
fn a_changed_header_is_never_stale_however_it_is_reached() {
    needs!(C);
    for (include, flag) in [
        ("#include \"lib.h\"", "-I$PWD/inc"),
        ("#include <lib.h>", "-Iinc"),
        ("#include <lib.h>", "-isystem$PWD/inc"),
        ("#define LIB \"inc/lib.h\"\n#include LIB", "-O1"),
        ("", "-include$PWD/inc/lib.h"),
    ] {
        let desk = echo_desk(1);
        desk.write("a.c", format!("{include}\n{ECHO_C}")).write("inc/lib.h", SAME);
        // The desk's own path has a space, which a flag of `--compiler` cannot.
        let link = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(desk.path("inc"), link.path().join("inc")).unwrap();
        let flag = flag.replace("$PWD", link.path().to_str().unwrap());
        let run = || {
            desk.stress_with(
                &[("BANRYE_CC", &format!("gcc {flag}"))],
                "a.c --tests t --no-sanitizers",
            )
        };
        run().exits(0);
        desk.write("inc/lib.h", SAME.replace("n; }", "-n; }"));
        run().exits(1);
    }
}

#[test]
fn headers_may_be_nested_and_saved_as_utf16() {
    needs!(C);
    let utf16 = |text: &str| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
    };
    let desk = echo_desk(1);
    desk.write("src/a.c", format!("#include \"../lib/outer.h\"\n{ECHO_C}"));
    desk.write("lib/outer.h", utf16("#include \"deep/inner.h\"\r\n"))
        .write("lib/deep/inner.h", utf16(SAME));
    passes(&desk, "src/a.c", &[]);
}

#[test]
fn a_damaged_build_is_made_again() {
    let desk = echo_desk(1);
    desk.write("a.py", "print(input())").write("a.c", format!("{SAME}{ECHO_C}"));
    let cache = desk.path("cache");
    for (file, damaged) in [("a.py", "banrye_main.py"), ("a.c", "program")] {
        if !can_run(file) {
            continue;
        }
        let run = || {
            desk.stress_with(
                &[("BANRYE_CACHE", cache.to_str().unwrap())],
                &format!("{file} --tests t --no-sanitizers"),
            )
        };
        run().exits(0);
        let builds = fs::read_dir(cache.join("builds")).unwrap().flatten();
        let files = builds.flat_map(|build| fs::read_dir(build.path()).unwrap().flatten());
        let files: Vec<_> =
            files.filter(|it| it.file_name().to_str().unwrap().starts_with(damaged)).collect();
        assert_eq!(files.len(), 1);
        fs::write(files[0].path(), "").unwrap();
        run().exits(0);
    }
}

#[test]
fn another_cpp_standard_is_tried_with_a_note_unless_one_is_chosen() {
    needs!(Cpp);
    let desk = echo_desk(1);
    let echo = r#"int main() { scanf("%d", &byte); printf("%d", byte); }"#;
    // C++17 brought `std::byte`, and C++20 concepts.
    let old = "#include <cstddef>\nusing namespace std;";
    let new = "template <class T> concept Any = true;";
    for (file, start) in [("old.cpp", old), ("new.cpp", new)] {
        desk.write(file, format!("#include <cstdio>\n{start}\nint byte;\n{echo}"));
    }
    for (file, standard) in [("old.cpp", "C++14"), ("new.cpp", "C++20")] {
        let ran = desk.verdict(&format!("{file} --tests t --no-sanitizers"), "agree");
        assert_eq!(warnings(&ran.says(&format!("built as {standard}"))), ["other-standard"]);
    }
    desk.stress_with(&[("BANRYE_CXX", "g++ -std=c++17")], "new.cpp --tests t").exits(2);

    desk.write("old.cpp", read(desk.path("old.cpp")).replace(", byte", ", answr"));
    assert!(
        !desk
            .verdict("old.cpp --tests t", "compile-error")
            .says("answr")
            .stderr
            .contains("ambiguous")
    );
}

#[test]
fn a_testlib_validator_is_built_for_a_judges_line_ends() {
    needs!(Python, C);
    let desk = echo_desk(1);
    desk.write("a.py", "print(input())")
        .write("valid.c", "#ifndef FOR_LINUX\n#error CRLF\n#endif\nint main() {}");
    passes(&desk, "a.py --validator valid.c", &[]);
}

#[test]
fn python_finds_its_modules_as_it_does_alone() {
    needs!(Python);
    let same = "calls = []\ndef same(n):\n    calls.append(n)\n    return n * len(calls)\n";
    for (module, import) in [
        ("src/lib/m.py", "from lib.m import same"),
        ("src/lib/__init__.py", "import lib; same = lib.same"),
        ("src/code.py", "import code as mine; same = mine.same"),
        ("src/queue.py", "from queue import *"),
        ("src/m.py", "same = __import__('m').same"),
        ("up.py", "import sys; sys.path.append('..'); from up import same"),
        (
            "up.py",
            "import sys, os; sys.path.append(os.path.dirname(os.path.dirname(__file__))); from up import same",
        ),
    ] {
        let desk = echo_desk(2);
        desk.write(module, same).write("src/a.py", format!("{import}\nprint(same(int(input())))"));
        passes(&desk, "src/a.py", &[]);
        desk.write(module, same.replace("n * ", "-n * "))
            .verdict("src/a.py --tests t", "wrong-answer");
        assert!(!desk.path(module).with_file_name("__pycache__").exists());
    }
}

#[test]
fn a_solution_named_like_a_standard_module_does_not_hide_it() {
    needs!(Python);
    let desk = echo_desk(1);
    desk.write("heapq.py", "from heapq import heappop\nprint(heappop([input()]))");
    desk.write("bisect.py", "print(input())").write("한글.py", b"# \xb0\xa1\nzero = 0\n");
    desk.write(
        "a.py",
        "import heapq, random, 한글\nprint(heapq.heappop([int(input()) + 한글.zero]))",
    );
    passes(&desk, "a.py", &[]);
    passes(&desk, "heapq.py", &[]);
}

#[test]
fn java_rust_and_javascript_find_the_files_beside_them() {
    let main = "public static void main(String[] a) { System.out.println(Lib.same(new java.util.Scanner(System.in).nextInt())); }";
    for (file, source, library, same) in [
        ("a.java", format!("class Main {{ {main} }}"), "Lib.java", "class Lib { static int same(int n) { return n + 0; } }"),
        ("a.rs", "mod lib;\nfn main() { print!(\"{}\", lib::same(std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap())) }".into(), "lib.rs", "pub fn same(n: u8) -> u8 { n + 0 }"),
        ("a.js", "console.log(require('./lib')(+require('fs').readFileSync(0, 'utf8')))".into(), "lib.js", "module.exports = n => n + 0"),
        ("a.mjs", "import same from './lib.mjs'\nimport fs from 'fs'\nconsole.log(same(+fs.readFileSync(0, 'utf8')))".into(), "lib.mjs", "export default n => n + 0"),
    ] {
        if !can_run(file) {
            continue;
        }
        let desk = echo_desk(1);
        passes(desk.write(file, source).write(library, same), file, &[]);
        desk.write(library, same.replace("+ 0", "+ 1")).verdict(&format!("{file} --tests t"), "wrong-answer");
    }
}

#[test]
fn of_several_main_classes_the_judges_is_run() {
    needs!(Java);
    let class = |name: &str, value: &str| {
        format!(
            "class {name} {{ public static void main(String[] a) {{ System.out.println({value}); }} }}\n"
        )
    };
    let echo = "new java.util.Scanner(System.in).nextInt()";
    let desk = echo_desk(1);
    passes(desk.write("a.java", class("Test", "0") + &class("Solution", echo)), "a.java", &[]);
    passes(
        desk.write("a.java", class("One", echo) + &class("Two", "0")),
        "a.java",
        &["main-class"],
    );
}

#[test]
fn java_prints_utf8_whatever_the_systems_code_page() {
    needs!(Java);
    let check = "for (String it : \"file stdout stderr\".split(\" \")) \
        if (!System.getProperty(it + \".encoding\").equals(\"UTF-8\")) System.exit(1);";
    let source = format!(
        "class Main {{ public static void main(String[] a) {{ {check} System.out.println(\"가능\"); }} }}"
    );
    let desk = Desk::new();
    passes(
        desk.write("t/1.in", "1").write("t/1.out", "가능").write("a.java", source),
        "a.java",
        &[],
    );
}

#[test]
fn files_named_with_a_folder_are_provided_and_the_users_own_are_untouched() {
    let desk = echo_desk(1);
    desk.write("input.txt", "0").write("output.txt", "mine").write("res/input.txt", "0");
    let output = desk.path("output.txt");
    let beside = "import os, pathlib\nhere = os.path.dirname(__file__)\n\
        print(pathlib.Path(here, 'res', 'input.txt').read_text(), file=open(here + '/output.txt', 'w'))";
    let c = format!(
        "#include <stdio.h>\nint main() {{ freopen(\"../res/input.txt\", \"r\", stdin); freopen({output:?}, \"w\", stdout); putchar(getchar()); }}"
    );
    let java = "class Main { public static void main(String[] a) throws Exception { \
        System.out.println(new java.util.Scanner(new java.io.File(\"res/input.txt\")).next()); } }";
    let js = "console.log(require('fs').readFileSync(__dirname + '/input.txt', 'utf8'))";
    let resource = java.replace(
        "new java.io.File(\"res/input.txt\")",
        "Main.class.getResourceAsStream(\"input.txt\")",
    );
    let by_use = "#include <stdio.h>\nint main() { freopen(\"forest.txt\", \"r\", stdin); putchar(getchar()); }";
    let put_together = "print(open(__file__.replace('.py', '.txt')).read())";
    desk.write("b.txt", "0");
    for (file, source) in [
        ("a.py", beside),
        ("b.py", put_together),
        ("a.c", &c),
        ("b.c", by_use),
        ("a.java", java),
        ("b.java", &resource),
        ("a.js", js),
    ] {
        if !can_run(file) {
            continue;
        }
        passes(desk.write(file, source), file, &["uses-files"]);
    }
    assert_eq!((read(output), names_in(desk.path("res")).len()), ("mine".to_owned(), 1));
}

#[cfg(unix)]
#[test]
fn node_has_a_judges_stack() {
    needs!(Node);
    let source = "const f = k => (k ? 1 + f(k - 1) : 0);\nconsole.log(f(100000) - 100000 + +require('fs').readFileSync(0, 'utf8'));";
    passes(echo_desk(1).write("a.js", source), "a.js", &[]);
}

#[cfg(unix)]
#[test]
fn python_has_a_judges_stack_where_its_main_thread_has_not() {
    needs!(Python);
    // Each call through the cache takes stack in C. From 3.12 on, Python caps such calls itself.
    let source = "import functools, sys\nsys.setrecursionlimit(10 ** 6)\n@functools.lru_cache(None)\n\
        def f(k): return k and f(k - 1)\nprint(int(input()) + f(50000 * (sys.version_info < (3, 12))))";
    let desk = echo_desk(1);
    let ran = desk
        .write("a.py", source)
        .shell("ulimit -s 4096; \"$0\" stress a.py --tests t --json --jobs 1 --timeout 1m");
    assert_eq!(warnings(&ran.exits(0)), [""; 0]);
}
