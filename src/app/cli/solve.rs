//! `banrye solve`

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::Exit;
use super::input::{self, Named};
use crate::app::dyn_problem::DynProblem;
use crate::app::exam;
use crate::app::terminal::print;
use crate::text::msg;

#[derive(clap::Args)]
pub(super) struct Args {
    problem: PathBuf,
    file: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = Solver::Optimized)]
    solver: Solver,
    #[arg(long)]
    exam: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Solver {
    Optimized,
    Reference,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let Named { entry, path, is_exam } = Named::one(&args.problem, args.file.as_ref())?;
    let problem = entry.problem;
    let answer = input::read(&path, |text| match (args.solver, args.exam || is_exam) {
        (Solver::Optimized, false) => Ok(single(problem, text, DynProblem::read)?.answer),
        (Solver::Reference, false) => single(problem, text, DynProblem::reference_answer),
        (Solver::Optimized, true) => Ok(exam::join(&exam::split(problem, text)?).answer),
        (Solver::Reference, true) => {
            let mut cases = exam::split(problem, text)?;
            for case in &mut cases {
                case.answer = problem.reference_answer(&case.input)?;
            }
            Ok(exam::join(&cases).answer)
        }
    })?;
    print(answer + "\n")?;
    Ok(Exit::Done)
}

/// Reads one case with `read`. If the text is in the exam room's layout, the error says so.
pub(super) fn single<'a, T>(
    problem: &(dyn DynProblem + 'a),
    text: &str,
    read: impl FnOnce(&(dyn DynProblem + 'a), &str) -> Result<T>,
) -> Result<T> {
    read(problem, text).map_err(|error| match exam::split(problem, text) {
        Ok(_) => anyhow!(msg!("exam-flag-missing", error = error.to_string())),
        Err(_) => error,
    })
}
