//! Checks the examples in `--help`.

use clap::Parser;

use super::{Cli, help};

/// The words of each call of banrye under "Examples:". Pipes and redirections end a call.
fn calls(help: &str) -> Vec<Vec<&str>> {
    let lines = help.lines().skip_while(|line| !matches!(*line, "Examples:" | "Example:")).skip(1);
    let parts = lines.take_while(|line| !line.is_empty()).flat_map(|it| it.split(['|', '>', '<']));
    let calls = parts.filter(|part| part.trim_start().starts_with("banrye "));
    calls.map(|call| call.split_whitespace().collect()).collect()
}

#[test]
fn every_command_has_examples_and_each_parses() {
    let cli = help::command();
    for command in cli.get_subcommands().filter(|it| help::is_public(it)).chain([&cli]) {
        let name = command.get_name();
        let help = command.clone().term_width(0).render_long_help().to_string();
        let calls = calls(&help);
        assert!(calls.iter().any(|call| call[..2].contains(&name)), "{name} has no example");
        for call in calls {
            if let Err(error) = Cli::try_parse_from(&call) {
                panic!("{}\n{error}", call.join(" "));
            }
        }
    }
}
