//! `banrye solve`

use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, input};
use crate::registry::Entry;
use crate::report::terminal::print;

/// Print the judge's answer to an input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye solve forest case.in
  banrye gen ruin | banrye solve ruin --solver reference")]
pub(super) struct Args {
    /// ruin, forest or escape; Codetree's slug and the Korean title work too
    problem: String,
    /// The input; - is standard input
    #[arg(default_value = input::STDIN)]
    file: PathBuf,
    /// Which of the two solvers answers
    #[arg(long, value_enum, default_value_t = Solver::Optimized)]
    solver: Solver,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Solver {
    Optimized,
    Reference,
}

pub(super) fn run(args: &Args) -> Result<Exit> {
    let problem = Entry::named(&args.problem)?.text;
    let answer = input::read(&args.file, |text| match args.solver {
        Solver::Optimized => Ok(problem.read(text)?.answer),
        Solver::Reference => problem.reference_answer(text),
    })?;
    print(answer + "\n")?;
    Ok(Exit::Done)
}
