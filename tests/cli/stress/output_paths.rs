//! A path to `output.txt` outside the main source never leads to the user's own file.

use super::{echo_desk, warnings};
use crate::support::{Desk, Ran, read};

/// Runs the first of `files`, in which `HERE` stands for the user's folder.
#[track_caller]
fn stress(files: &[(&str, &str)]) -> Ran {
    let desk = echo_desk(1);
    let here = desk.path("").display().to_string().replace('\\', "/");
    let write = |desk: &Desk, (name, text): &(&str, &str)| {
        desk.write(name, text.replace("HERE/", &here));
    };
    files.iter().for_each(|file| write(&desk, file));
    desk.write("input.txt", "0").write("output.txt", "mine");
    let ran = desk.stress(&format!("{} --tests t --no-sanitizers --json", files[0].0));
    assert_eq!(read(desk.path("output.txt")), "mine", "{}", ran.stderr);
    ran
}

#[track_caller]
fn is_redirected(files: &[(&str, &str)]) {
    assert_eq!(warnings(&stress(files).exits(0)), ["uses-files"]);
}

const HEADER: &str = "#include <stdio.h>\nvoid redirect() {\n\
    freopen(\"HERE/input.txt\", \"r\", stdin);\nfreopen(\"HERE/output.txt\", \"w\", stdout);\n}\n";
const C_MAIN: &str = "int main() { redirect(); putchar(getchar()); }";

#[test]
fn a_header_beside_the_source_is_redirected() {
    needs!(C);
    is_redirected(&[("a.c", &format!("#include \"lib/io.h\"\n{C_MAIN}")), ("lib/io.h", HEADER)]);
}

#[cfg(unix)]
#[test]
fn a_header_that_is_found_by_an_absolute_path_is_refused_if_it_would_write() {
    needs!(C);
    let main = format!("#include \"HERE/io.h\"\n{C_MAIN}");
    stress(&[("a.c", &main), ("io.h", HEADER)]).exits(2).says("a header writes to");
    let guarded = HEADER.replace("{\n", "{\n#ifndef ONLINE_JUDGE\n").replace("\n}", "\n#endif\n}");
    stress(&[("a.c", &main), ("io.h", &guarded)]).exits(0);
    is_redirected(&[("a.c", &main), ("io.h", &HEADER.replace("HERE/", ""))]);
}

#[test]
fn a_java_class_in_another_file_is_redirected() {
    needs!(Java);
    let main = "package p; class Main { public static void main(String[] a) throws Exception { \
        q.Io.redirect(); System.out.println((char) System.in.read()); } }";
    let io = "package q; public class Io { public static void redirect() throws Exception { \
        System.setIn(new java.io.FileInputStream(\"HERE/input.txt\")); \
        System.setOut(new java.io.PrintStream(\"HERE/output.txt\")); } }";
    is_redirected(&[("p/a.java", main), ("q/Io.java", io), ("p/Main.java", "unrelated")]);
}

#[test]
fn a_rust_source_with_modules_is_refused_until_the_folder_goes() {
    needs!(Rust);
    let echo = "pub fn echo() {\n// std::fs::File::create(\"/old/output.txt\");\n\
        let mut file = std::fs::File::create(\"HERE/output.txt\").unwrap();\n\
        std::io::copy(&mut std::io::stdin(), &mut file).unwrap(); }";
    let (main, in_main) = ("mod lib;\nfn main() { lib::echo() }", "mod lib;\nfn main() { echo() }");
    stress(&[("a.rs", main), ("lib.rs", echo)]).exits(2).says("lib.rs writes to");
    stress(&[("a.rs", &format!("{in_main}\n{echo}")), ("lib.rs", "")]).exits(2).says("a.rs writes");
    is_redirected(&[("a.rs", main), ("lib.rs", &echo.replace("HERE/", ""))]);
}

#[test]
fn a_javascript_module_is_refused_until_the_folder_goes() {
    needs!(Node);
    let (main, outer) = (("a.js", "require('./lib')"), ("lib/index.js", "require('../io.js')"));
    let echo = |path| format!("fs = require('fs'); fs.writeFileSync({path}, fs.readFileSync(0))");
    for path in ["'HERE/output.txt'", "require('path').join(__dirname, 'output.txt')"] {
        stress(&[main, outer, ("io.js", &echo(path))]).exits(2).says("io.js writes to");
    }
    is_redirected(&[main, outer, ("io.js", &echo("'./output.txt'"))]);
}

#[test]
fn a_python_module_is_redirected_only_to_a_file_that_the_main_source_names() {
    needs!(Python);
    for echo in [
        "print(input(), file=open('HERE/output.txt', 'w'))",
        "import pathlib\npathlib.Path(__file__).with_name('output.txt').write_text(input())",
    ] {
        stress(&[("a.py", "import lib"), ("lib.py", echo)]).exits(2).says("set-up is at fault");
        is_redirected(&[("a.py", "import lib  # writes 'output.txt'"), ("lib.py", echo)]);
    }
}
