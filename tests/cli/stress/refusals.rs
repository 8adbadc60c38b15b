//! A C or C++ compiler's errors are cached, unless they may not come again.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;

use super::{echo_desk, warnings};
use crate::support::{Desk, Ran, read};

/// C++17 has a `std::byte` too.
const ONLY_CPP14: &str = "#include <cstddef>\n#include <cstdio>\nusing namespace std;\nint byte;\n\
    int main() { putchar(byte = getchar()); }";

/// Runs `stress` with a cache of its own, and a compiler that runs `hook` before it compiles
/// the source.
fn stress(desk: &Desk, file: &str, hook: &str) -> Ran {
    let script =
        format!("#!/bin/sh\ncase \"$*\" in *' -c banrye_main'*) {hook};; esac\nexec g++ \"$@\"");
    desk.write("cxx", script);
    std::fs::set_permissions(desk.path("cxx"), PermissionsExt::from_mode(0o755)).unwrap();
    let [cxx, cache] = ["cxx", "cache"].map(|name| desk.path(name).display().to_string());
    let variables = [("BANRYE_CXX", &*cxx), ("BANRYE_CACHE", &*cache)];
    desk.stress_with(&variables, &format!("{file} --tests t --no-sanitizers"))
}

#[test]
fn a_source_for_another_standard_is_compiled_only_on_its_first_run() {
    needs!(Cpp);
    let desk = echo_desk(1);
    let count = format!("echo >> '{}'", desk.path("log").display());
    for _run in 0..2 {
        let ran = stress(desk.write("a.cpp", ONLY_CPP14), "a.cpp", &count).exits(0);
        assert_eq!(warnings(&ran), ["other-standard"]);
        assert_eq!(read(desk.path("log")).lines().count(), 2);
    }
}

#[test]
fn cached_errors_name_the_file_of_this_run_and_go_when_a_header_changes() {
    needs!(Cpp);
    let desk = echo_desk(1);
    let source = format!("#include {:?}\nint main() {{ same(); }}", desk.path("lib.h"));
    desk.write("a.cpp", &source).write("b.cpp", &source).write("lib.h", "");
    stress(&desk, "a.cpp", ":").exits(2).says("a.cpp:2:");
    stress(&desk, "b.cpp", "exit 9").exits(2).says("b.cpp:2:");
    let same = "#include <cstdio>\nvoid same() { putchar(getchar()); }\n";
    stress(desk.write("lib.h", format!("{same}#error no")), "a.cpp", ":").exits(2);
    stress(desk.write("lib.h", same), "a.cpp", ":").exits(0);
}

#[test]
fn a_compiler_that_was_killed_is_asked_again() {
    needs!(Cpp);
    let desk = echo_desk(1);
    desk.write("a.cpp", "#include <cstdio>\nint main() { putchar(getchar()); }");
    stress(&desk, "a.cpp", "echo 'g++: fatal error: Killed'; exit 1").exits(2);
    assert_eq!(warnings(&stress(&desk, "a.cpp", ":").exits(0)), [""; 0]);
}
