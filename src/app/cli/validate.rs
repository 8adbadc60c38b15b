//! `banrye validate`

use std::path::PathBuf;

use anyhow::Result;

use super::solve::single;
use super::{Exit, input};
use crate::app::dyn_problem::DynProblem;
use crate::app::exam;
use crate::app::registry::Entry;
use crate::app::terminal::{error, print};

#[derive(clap::Args)]
pub(super) struct Args {
    problem: String,
    #[arg(default_value = input::STDIN, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    exam: bool,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let problem = Entry::named(&args.problem)?.problem;
    let read = |text: &str| match args.exam {
        true => Ok(exam::join(&exam::split(problem, text)?)),
        false => single(problem, text, DynProblem::read),
    };
    let mut exit = Exit::Done;
    for file in &args.files {
        match input::read(file, read) {
            Ok(case) => {
                let doubt = case.doubt.map(|doubt| format!(", but in doubt: {doubt}"));
                print(format_args!("{}: valid{}\n", input::name(file), doubt.unwrap_or_default()))?;
            }
            Err(cause) => {
                error(&format!("{cause:#}"));
                exit = Exit::NothingJudged;
            }
        }
    }
    Ok(exit)
}
