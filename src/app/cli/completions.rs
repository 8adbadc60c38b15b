//! `banrye completions`

use anyhow::Result;
use clap_complete::Shell;

use super::{Exit, help};
use crate::app::registry::PROBLEMS;
use crate::app::terminal::print;

#[derive(clap::Args)]
pub(super) struct Args {
    shell: Shell,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    // The real parser takes any string, since a problem has several names. The shell needs a list.
    let with_names = |arg: clap::Arg| match arg.get_id().as_str() {
        "problem" | "problems" => {
            arg.value_parser(Vec::from_iter(PROBLEMS.iter().map(|it| it.name)))
        }
        _ => arg,
    };
    let cli = help::command();
    let public = cli.get_subcommands().filter(|command| help::is_public(command));
    let mut offered = clap::Command::new("banrye")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommands(public.map(|command| command.clone().mut_args(with_names)));
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut offered, "banrye", &mut script);
    print(String::from_utf8(script)?)?;
    Ok(Exit::Done)
}
