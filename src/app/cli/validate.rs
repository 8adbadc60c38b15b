//! `banrye validate`

use std::path::PathBuf;

use anyhow::Result;

use super::Exit;
use super::input::{self, Named};
use super::solve::single;
use crate::app::dyn_problem::DynProblem;
use crate::app::exam;
use crate::app::terminal::{error, print};
use crate::text::{described, msg};

#[derive(clap::Args)]
pub(super) struct Args {
    problem: PathBuf,
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    exam: bool,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let mut exit = Exit::Done;
    for Named { entry, path: file, is_exam } in &Named::all(&args.problem, &args.files)? {
        let read = |text: &str| match args.exam || *is_exam {
            true => Ok(exam::join(&exam::split(entry.problem, text)?)),
            false => single(entry.problem, text, DynProblem::read),
        };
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
                error(&described(&cause));
                exit = Exit::NothingJudged;
            }
        }
    }
    Ok(exit)
}
