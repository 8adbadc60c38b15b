//! `banrye validate`

use std::path::PathBuf;

use anyhow::Result;

use super::solve::single;
use super::{Exit, input};
use crate::app::dyn_problem::DynProblem;
use crate::app::exam;
use crate::app::registry::Entry;
use crate::app::terminal::{error, print};
use crate::text::msg;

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
                let name = input::name(file);
                let verdict = match case.doubt {
                    None => msg!("validate-valid", name),
                    Some(doubt) => msg!("validate-in-doubt", name, doubt),
                };
                print(verdict + "\n")?;
            }
            Err(cause) => {
                error(&format!("{cause:#}"));
                exit = Exit::NothingJudged;
            }
        }
    }
    Ok(exit)
}
