//! `completions` and `man`

use crate::support::*;

/// The commands that `--help` lists.
fn commands(desk: &Desk) -> Vec<String> {
    let help = desk.run("--help").exits(0).stdout;
    let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let rows = rows.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = rows.filter_map(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|&name| name != "help").map(str::to_owned).collect();
    assert!(names.contains(&"stress".to_owned()), "{help}");
    names
}

#[test]
fn every_shell_is_offered_the_public_commands() {
    let desk = Desk::new();
    let commands = commands(&desk);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = desk.run(&format!("completions {shell}")).exits(0).stdout;
        assert!(commands.iter().all(|name| script.contains(name)), "{shell}");
        assert!(script.contains("shrink-time") && !script.contains("hard-set"), "{shell}");
    }
    desk.run("completions cmd").exits(2).says("powershell");
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_problems_and_formats() {
    let script = Desk::new().run("completions bash").exits(0).stdout;
    for (typed, expected) in
        [("str", "stress"), ("gen fore", "forest"), ("gen --format k", "kattis")]
    {
        let ask = format!(
            "{script}\nCOMP_WORDS=(banrye {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _banrye banrye ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[@]}}"
        );
        assert_eq!(pipe(std::process::Command::new("bash"), ask).stdout.trim(), expected);
    }
}

#[test]
fn the_manual_has_every_command_with_its_flags_and_examples() {
    let desk = Desk::new();
    let page = desk.run("man").exits(0).stdout.replace(r"\-", "-");
    assert_eq!(page.matches("\n.TH ").count(), 1);
    for name in commands(&desk) {
        let title = format!("\n.SH \"BANRYE {}\"\n", name.to_uppercase());
        let section = page.split_once(&title).expect(&title).1.split("\n.SH ").next().unwrap();
        assert!(section.contains("Example"), "{name}");
        let help = desk.run(&format!("{name} --help")).stdout;
        let flags = help.split_whitespace().filter(|word| word.starts_with("--"));
        for flag in flags.map(|flag| flag.trim_end_matches(|c: char| c.is_ascii_punctuation())) {
            assert!(section.contains(flag), "{name} {flag}");
        }
    }
}
