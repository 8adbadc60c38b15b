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
mod language;
mod list;
mod man;
mod prove;
mod solve;
mod stress;
mod usage;
mod validate;
mod verify;

use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::error::ErrorKind;
use clap::{FromArgMatches, Parser, Subcommand};

use crate::app::terminal;
use crate::text::{described, messages};

#[derive(Parser)]
#[command(name = "banrye", bin_name = "banrye", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    // `language.rs` reads it. It is here to be checked, and for the help.
    #[arg(long, global = true, value_parser = language::NAMES, overrides_with = "lang")]
    #[arg(display_order = 900)]
    lang: Option<String>,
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
    messages::speak(language::chosen());
    let matches = help::command().try_get_matches();
    let result = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => run(&cli.command),
        Err(error) if is_help(&error) => error.exit(),
        Err(error) => Err(anyhow!(usage::complaint(&error))),
    };
    let exit = result.unwrap_or_else(|error| {
        let message = described(&error);
        terminal::error(&message);
        // With `--json` there is one JSON value on standard output, whatever happens.
        if language::wants_json() {
            let _ = terminal::print_json(&serde_json::json!({ "error": message }));
        }
        Exit::NothingJudged
    });
    ExitCode::from(if crate::app::interrupt::is_by_user() { Exit::Interrupted } else { exit } as u8)
}

fn is_help(error: &clap::Error) -> bool {
    !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
}

fn run(command: &Command) -> Result<Exit> {
    match command {
        Command::Stress(args) => stress::run(args),
        Command::Dev(args) => dev::run(args),
        Command::List(args) => list::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Prove(args) => prove::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Completions(args) => completions::run(args),
        Command::Man(_) => man::run(),
    }
}
