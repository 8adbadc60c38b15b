//! Generators in C, C++ and Java, generators with arguments, and shrinking with no generator's help.

use std::process::Command;

use crate::custom::{RIGHT, SUM, WRONG, command, input, stress, sums, warnings};
use crate::support::{Desk, Ran, UNSHRUNK, pipe, read};

/// `stress` on wrong.py, with a `--gen` that may have spaces.
fn with_generator(desk: &Desk, generator: &str, more: &str) -> Ran {
    let mut command = command(desk, &format!("{} {more}", WRONG.replace("--gen gen.py", "")));
    command.args(["--gen", generator]);
    pipe(command, "")
}

/// The generator prints the line `numbers`, of which the program is wrong on any from 7 up, and
/// then a line of `others`. `shrunk` is what that line comes to. A build that changed an unshrunk
/// draw would not give the input that failed first, and so would report a later seed.
fn is_recorded(file: &str, source: &str, shrunk: &str) {
    let desk = sums();
    let ran = with_generator(desk.write(file, source), file, "");
    let found = &ran.json()["counterexample"];
    assert_eq!(warnings(&ran.json()), [""; 0]);
    assert_eq!(input(ran), format!("7\n{shrunk}\n"));
    assert_eq!(found["generator"]["command"], format!("{file} 1"));
    assert_eq!([&found["shrunk"], &found["generator"]["repeats"]], [true, true]);
    assert_eq!(read(desk.path(file)), source);
}

#[test]
fn the_draws_of_c_are_shrunk() {
    needs!(Python, C);
    let source = r#"#include <stdio.h>
#include <stdlib.h>
int between(int low, int high) { return low + rand() % (high - low + 1); }
int main(int count, char **args) {
    srand(atoi(args[1]));
    for (int n = between(1, 90); n--;) printf(n ? "%d " : "%d\n", between(1, 900));
    printf("%d\n", (int)(rand() / (RAND_MAX + 1.0) * 50) + 3);
}"#;
    is_recorded("gen.c", source, "3");
}

#[test]
fn the_draws_of_cpp_are_shrunk() {
    needs!(Python, Cpp);
    let source = r#"#include <algorithm>
#include <cstdio>
#include <random>
int main(int, char **args) {
    std::mt19937_64 engine(atoi(args[1]));
    std::uniform_int_distribution<long long> number(1, 1e12);
    for (int n = engine() % 90 + 1; n--;) printf(n ? "%lld " : "%lld\n", number(engine));
    char word[] = "abcdefgh";
    std::shuffle(word, word + 8, engine);
    double real = std::uniform_real_distribution<>(1, 9)(engine);
    printf("%s %g %d\n", word, real, std::bernoulli_distribution(0.9)(engine));
}"#;
    is_recorded("gen.cpp", source, "abcdefgh 1 0");
}

#[test]
fn the_draws_of_java_are_shrunk() {
    needs!(Python, Java);
    let source = r#"import java.util.*;
public class Gen {
    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[0]));
        for (int n = random.nextInt(90); n >= 0; n--) System.out.print(1 + random.nextInt(900) + (n > 0 ? " " : "\n"));
        List<Integer> items = Arrays.asList(1, 2, 3, 4, 5);
        Collections.shuffle(items, random);
        System.out.println(items + " " + random.nextLong() + " " + (int) (random.nextDouble() * 99));
    }
}"#;
    is_recorded("Gen.java", source, "[1, 2, 3, 4, 5] 0 0");
}

#[test]
fn a_generator_with_no_seed_is_shrunk_and_is_not_said_to_repeat() {
    needs!(Python, Java);
    let source = r#"public class Gen {
    public static void main(String[] args) {
        for (int n = (int) (Math.random() * 90); n >= 0; n--) System.out.print((int) (Math.random() * 1000000) + (n > 0 ? " " : "\n"));
    }
}"#;
    let ran = with_generator(sums().write("Gen.java", source), "Gen.java", "");
    assert_eq!(ran.json()["counterexample"]["generator"]["repeats"], false);
    assert_eq!(input(ran), "7\n");
}

#[test]
fn an_input_that_is_only_found_is_not_called_shrunk() {
    needs!(Python);
    let desk = sums();
    desk.write("gen.py", "import sys\nprint({'1': '9 9 9', '2': '9 9'}.get(sys.argv[1], 1))");
    let line = format!("{WRONG} --shrink-time 1s");
    let ran = pipe(desk.stress_command(&line), "").exits(1).says("could not be recorded");
    assert!(!(ran.stdout.clone() + &ran.stderr).contains("shrunk"), "{ran:?}");
    // A busy machine may get no further than the first seed.
    let seed = if ran.stdout.contains("9 9 9") { 1 } else { 2 };
    ran.says(&format!("came from: gen.py {seed}"));

    let found = &stress(&sums(), &format!("{WRONG} {UNSHRUNK}")).exits(1).json()["counterexample"];
    assert_eq!(found["shrunk"], false);
}

#[test]
fn a_generator_gets_its_arguments_and_the_seed_where_it_is_asked_for() {
    needs!(Python);
    for (generator, command) in [
        ("my gen.py 8 --seed={seed} 'a b'", "'my gen.py' 8 --seed=1 'a b'"),
        ("my gen.py 8", "'my gen.py' 8 1"),
    ] {
        let desk = sums();
        desk.write("my gen.py", "import sys\nprint(sys.argv[1])\nprint(sys.argv[2:])");
        let ran = with_generator(&desk, generator, UNSHRUNK);
        let run = ran.json()["counterexample"]["generator"].clone();
        assert_eq!(
            (run["command"].as_str().unwrap().replace('"', "'"), &run["seed"]),
            (command.into(), &1.into())
        );
        let rest = if generator.contains("seed") { "['--seed=1', 'a b']" } else { "['1']" };
        assert_eq!(input(ran), format!("8\n{rest}\n"));
    }
    with_generator(&sums(), "gen.py 'a", "").exits(2).says("not closed");
}

#[cfg(unix)]
#[test]
fn helpers_may_be_built_programs() {
    needs!(Python);
    let (desk, line) = (sums(), "right.py --brute slow --gen ./gen --validator true --cases 5");
    desk.write("gen", "#!/bin/sh\necho $1 2").write("slow", "#!/bin/sh\nread a b; echo $((a + b))");
    stress(&desk, line)
        .exits(2)
        .says("gen is no source in a known language, and is not executable");
    assert!(
        Command::new("chmod")
            .arg("+x")
            .args(["gen", "slow"].map(|it| desk.path(it)))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(stress(&desk, line).exits(0).json()["cases"], 5);
}

#[test]
fn with_a_validator_the_text_itself_is_shrunk() {
    needs!(Python);
    let (desk, numbers) =
        (sums(), Vec::from_iter((11..=50).map(|it: u8| it.to_string())).join(" "));
    desk.write("gen.py", format!("print(40)\nprint('{numbers}')"))
        .write("t/big.in", format!("40\n{numbers}\n"));
    desk.write("slow.py", format!("input()\n{SUM}"));
    desk.write(
        "right.py",
        "input()\na = input().split()\nprint(sum(map(int, a)) + ('47' in a and '13' in a))",
    );
    desk.write(
        "valid.py",
        "n, *a = map(int, open(0).read().split())\nassert 1 <= n == len(a) and min(a) > 0",
    );
    for line in [RIGHT, "right.py --brute slow.py --tests t --out other"] {
        let ran = stress(&desk, &format!("{line} --validator valid.py"));
        assert_eq!(
            (warnings(&ran.json()), &ran.json()["counterexample"]["shrunk"]),
            (vec![], &true.into())
        );
        assert_eq!(input(ran), "2\n13 47\n");
    }
    assert_eq!(read(desk.path("t/big.in")), format!("40\n{numbers}\n"));
}
