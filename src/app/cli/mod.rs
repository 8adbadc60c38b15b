//! The command line: one file for each command. The texts of `--help` are in `help.ftl`.

mod budget;
mod completions;
mod dev;
#[cfg(test)]
mod examples;
mod explain;
mod generate;
mod help;
mod input;
mod list;
mod man;
mod prove;
mod solve;
mod stress;
mod validate;
mod verify;

use std::process::ExitCode;

use clap::{FromArgMatches, Parser, Subcommand};

use crate::app::terminal;

#[derive(Parser)]
#[command(name = "banrye", bin_name = "banrye", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Stress(Box<stress::Args>),
    List(list::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Verify(verify::Args),
    Prove(prove::Args),
    #[command(subcommand, hide = true)]
    Dev(dev::Args),
    Explain(explain::Args),
    Completions(completions::Args),
    Man(man::Args),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Done = 0,
    Counterexample = 1,
    NothingJudged = 2,
    Interrupted = 130,
}

/// The binary's entry point. It is not part of the library's API.
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    let matches = help::command().try_get_matches();
    let cli = matches.and_then(|matches| Cli::from_arg_matches(&matches)).unwrap_or_else(|error| {
        let mut flags = std::env::args_os().take_while(|word| word != "--");
        if error.use_stderr() && flags.any(|word| word == "--json") {
            print_json_error(&error.to_string());
        }
        error.exit()
    });
    let (json, result) = match cli.command {
        Command::Stress(args) => (args.budget.json, stress::run(&args)),
        Command::Dev(args) => (false, dev::run(&args)),
        Command::List(args) => (args.json, list::run(&args)),
        Command::Solve(args) => (false, solve::run(&args)),
        Command::Validate(args) => (false, validate::run(&args)),
        Command::Gen(args) => (false, generate::run(&args)),
        Command::Verify(args) => (args.budget.json, verify::run(&args)),
        Command::Prove(args) => (args.json, prove::run(&args)),
        Command::Explain(args) => (false, explain::run(&args)),
        Command::Completions(args) => (false, completions::run(&args)),
        Command::Man(_) => (false, man::run()),
    };
    let exit = result.unwrap_or_else(|error| {
        let message = format!("{error:#}");
        terminal::error(&message);
        if json {
            print_json_error(&message);
        }
        Exit::NothingJudged
    });
    ExitCode::from(if crate::app::interrupt::requested() { Exit::Interrupted } else { exit } as u8)
}

/// With `--json` there is one JSON value on standard output, whatever happens.
fn print_json_error(message: &str) {
    let _ = terminal::print_json(&serde_json::json!({ "error": message }));
}
