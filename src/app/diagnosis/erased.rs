//! A problem's mistakes, corners and stories with its types erased, for the command line.

use anyhow::Result;

use super::diagnose::{self, Finding, Inquiry};
use super::evidence::{Seen, fit};
use super::guess::{self, Guess};
use super::{census, hard, screen};
use crate::Example;
use crate::app::case::Case;
use crate::app::dyn_problem::{Erased, parse};
use crate::engine::Stream;
use crate::kit::{GridProblem, Item, Set, Story};

pub(crate) trait DynDiagnosis: Sync {
    fn mistakes(&self) -> &'static [Item];
    fn corners(&self) -> &'static [Item];
    /// The corners that a run can hit, with or without the inputs in doubt.
    fn reachable_corners(&self, doubtful: bool) -> Set;
    fn corners_of(&self, input: &str) -> Result<Set>;
    /// The mistakes that give a wrong answer on an input.
    fn exposed(&self, input: &str) -> Result<Set>;
    fn story(&self, input: &str, mistakes: &Set) -> Result<Story>;
    fn roomier(&self, input: &str) -> Result<Option<Case>>;
    /// A generated case that is picked for its corners, with them.
    fn screened(&self, stream: Stream, index: u64) -> (Case, Set);
    fn diagnose(&self, inquiry: Inquiry<'_>) -> Result<Option<Finding>>;
    /// `runs` are the program's on other inputs.
    fn guess(&self, inquiry: Inquiry<'_>, runs: &[(Case, Seen)]) -> Result<Vec<Guess>>;
    /// Whether a mistake predicts just what a program did, where that was wrong.
    fn explains(&self, mistake: usize, input: &str, seen: &Seen) -> Result<bool>;
    /// A case as small as can be found that the mistakes fail on, as the program does on `input`.
    fn lightest(&self, input: &str, finding: &Finding, seed: u64, doubtful: bool) -> Result<Case>;
    /// The hard set, from a search through this many candidates.
    fn hard_set(&self, candidates: u64) -> Result<Vec<Example>>;
    /// A table of how soon, and how often, the generator shows each mistake and corner.
    fn census(&self) -> census::Both<Vec<census::Row>>;
}

impl<P: GridProblem> DynDiagnosis for Erased<P> {
    fn mistakes(&self) -> &'static [Item] {
        &P::catalogue().mistakes
    }

    fn corners(&self) -> &'static [Item] {
        &P::catalogue().corners
    }

    fn reachable_corners(&self, doubtful: bool) -> Set {
        let corners = self.corners();
        (0..corners.len()).filter(|&index| doubtful || !corners[index].doubtful).collect()
    }

    fn corners_of(&self, input: &str) -> Result<Set> {
        Ok(P::corners(&parse::<P>(input)?))
    }

    fn exposed(&self, input: &str) -> Result<Set> {
        let [mistakes, _corners] = census::everything::<P>();
        Ok(census::exposed::<P>(&parse::<P>(input)?, &mistakes))
    }

    fn story(&self, input: &str, mistakes: &Set) -> Result<Story> {
        Ok(P::story(&parse::<P>(input)?, mistakes))
    }

    fn roomier(&self, input: &str) -> Result<Option<Case>> {
        Ok((P::PARTS.roomier)(&parse::<P>(input)?).as_ref().map(Case::of::<P>))
    }

    fn screened(&self, stream: Stream, index: u64) -> (Case, Set) {
        let (input, corners) = screen::screened::<P>(stream, index);
        (Case::of::<P>(&input), corners)
    }

    fn diagnose(&self, inquiry: Inquiry<'_>) -> Result<Option<Finding>> {
        diagnose::diagnose::<P>(inquiry)
    }

    fn guess(&self, inquiry: Inquiry<'_>, runs: &[(Case, Seen)]) -> Result<Vec<Guess>> {
        guess::guess::<P>(inquiry, runs)
    }

    fn explains(&self, mistake: usize, input: &str, seen: &Seen) -> Result<bool> {
        Ok(fit(&P::ending(&parse::<P>(input)?, &[mistake].into()), seen) == Some(true))
    }

    fn lightest(&self, input: &str, finding: &Finding, seed: u64, doubtful: bool) -> Result<Case> {
        Ok(Case::of::<P>(&diagnose::lightest::<P>(parse::<P>(input)?, finding, seed, doubtful)))
    }

    fn hard_set(&self, candidates: u64) -> Result<Vec<Example>> {
        hard::search::<P>(candidates)
    }

    fn census(&self) -> census::Both<Vec<census::Row>> {
        census::table::<P>()
    }
}
