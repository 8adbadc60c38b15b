//! Guesses for a program that no mistake fits on every run: it may have several, or one of its own.
//!
//! A program that has a mistake among others still fails nearly wherever that mistake shows, and
//! prints just what it predicts wherever the others do not show.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::diagnose::Inquiry;
use super::evidence::{LEAST_EVIDENCE, Seen, fit, variety};
use crate::Size;
use crate::app::case::Case;
use crate::app::dyn_problem::{generated, parse};
use crate::engine::Stream;
use crate::kit::{Ending, GridProblem};
use crate::problem::is_wanted;
use crate::text::same_tokens;

/// Besides those that explain the counterexample, this many that explain the most are suspects.
const OTHER_SUSPECTS: usize = 3;
/// Each suspect is put to this many inputs on which it shows, if `TRIES` small ones have as many.
const TESTS: usize = 16;
const TRIES: usize = 1000;
const MOST_TIME: Duration = Duration::from_secs(1);
/// The fewest failures that a guess explains. It must explain a tenth of them too.
const LEAST_EXPLAINED: usize = 4;
/// It also explains this many for each input on which it shows and the program is right.
const EXPLAINED_FOR_A_PASS: usize = 4;

#[derive(Debug)]
pub(crate) struct Guess {
    pub mistake: usize,
    /// It predicts the program's result in this many `of` the failing runs.
    pub explains: usize,
    pub of: usize,
    /// The shortest of those.
    pub witness: Case,
}

/// A run of the program.
struct Witness<P: GridProblem> {
    input: P::Input,
    case: Case,
    seen: Seen,
}

#[derive(Default)]
struct Suspect {
    mistake: usize,
    /// How many of the runs it has been held against.
    faced: usize,
    /// The places of the runs that it explains.
    explained: Vec<usize>,
    /// It counts the runs on which it shows, and those of them that the program has passed.
    shown: usize,
    passed: usize,
}

/// What a mistake does with an input, if that is not the right answer.
fn wrong_ending<P: GridProblem>(mistake: usize, input: &P::Input, answer: &str) -> Option<Ending> {
    Some(P::ending(input, &[mistake].into()))
        .filter(|ending| !matches!(ending, Ending::Answer(it) if same_tokens(it, answer)))
}

impl Suspect {
    /// The first run is the counterexample. Any slip can crash, so only its crash is explained.
    fn face<P: GridProblem>(&mut self, runs: &[Witness<P>]) {
        for (place, Witness { input, case, seen }) in runs.iter().enumerate().skip(self.faced) {
            let Some(ending) = wrong_ending::<P>(self.mistake, input, &case.answer) else {
                continue;
            };
            self.shown += 1;
            self.passed += usize::from(seen.is_right(case));
            let may_count = matches!(seen, Seen::Answer(_)) || *seen == runs[0].seen;
            self.explained.extend((may_count && fit(&ending, seen) == Some(true)).then_some(place));
        }
        self.faced = runs.len();
    }

    /// Whether the program passes so often where it shows that more runs would be wasted.
    fn is_refuted(&self) -> bool {
        self.passed > 2 && self.passed * EXPLAINED_FOR_A_PASS > self.shown
    }
}

/// The mistakes that explain many of the program's failures, the likeliest first. They need not
/// explain the counterexample. `others` are the program's runs on other inputs.
pub(super) fn guess<P: GridProblem>(
    inquiry: Inquiry<'_>,
    others: &[(Case, Seen)],
) -> Result<Vec<Guess>> {
    let Inquiry { counterexample: (case, seen), seed, doubtful, run, .. } = inquiry;
    // A program that always prints one thing, or always crashes, fits any mistake that does too.
    if variety(others.iter().map(|run| &run.1)).1 < LEAST_EVIDENCE {
        return Ok(Vec::new());
    }
    let mut runs = Vec::new();
    let others = others.iter().filter(|other| other.0 != *case).cloned();
    for (case, seen) in [(case.clone(), seen)].into_iter().chain(others) {
        runs.push(Witness::<P> { input: parse::<P>(&case.input)?, case, seen });
    }
    runs.sort_by_key(|it| it.seen.is_right(&it.case));
    let failures =
        |runs: &[Witness<P>]| runs.iter().filter(|it| !it.seen.is_right(&it.case)).count();

    let all = 0..P::catalogue().mistakes.len();
    let mut suspects: Vec<_> =
        all.map(|mistake| Suspect { mistake, ..Suspect::default() }).collect();
    suspects.iter_mut().for_each(|suspect| suspect.face(&runs[..failures(&runs)]));
    suspects.retain(|suspect| !suspect.explained.is_empty());
    suspects.iter_mut().for_each(|suspect| suspect.face(&runs));
    suspects.retain(|suspect| !suspect.is_refuted());
    suspects.sort_by_key(|suspect| (suspect.explained[0] != 0, Reverse(suspect.explained.len())));
    suspects.truncate(suspects.partition_point(|it| it.explained[0] == 0) + OTHER_SUSPECTS);

    let stream = Stream::new(seed).branch(u64::MAX - 1).sized(Size::Tiny);
    let pool =
        (0..).map(|index| generated::<P>(stream, index)).filter(|it| is_wanted::<P>(it, doubtful));
    let started = Instant::now();
    for input in pool.take(TRIES).take_while(|_| started.elapsed() < MOST_TIME) {
        suspects.retain(|suspect| !suspect.is_refuted());
        let mut untested = suspects.iter().filter(|suspect| suspect.shown < TESTS).peekable();
        if untested.peek().is_none() {
            break;
        }
        let input = (P::PARTS.roomier)(&input).unwrap_or(input);
        let case = Case::of::<P>(&input);
        if untested.any(|it| wrong_ending::<P>(it.mistake, &input, &case.answer).is_some())
            && let seen = run(&case)?
            && seen != Seen::Nothing
        {
            runs.push(Witness { input, case, seen });
            suspects.iter_mut().for_each(|suspect| suspect.face(&runs));
        }
    }

    let least = LEAST_EXPLAINED.max(failures(&runs) / 10);
    suspects.retain(|it| it.explained.len() >= least.max(it.passed * EXPLAINED_FOR_A_PASS));
    suspects.sort_by_key(|suspect| (Reverse(suspect.explained.len()), suspect.shown));
    let guess = |Suspect { mistake, explained, .. }| {
        let witness =
            explained.iter().map(|&place| &runs[place].case).min_by_key(|it| it.tokens())?;
        Some(Guess {
            mistake,
            explains: explained.len(),
            of: failures(&runs),
            witness: witness.clone(),
        })
    };
    Ok(suspects.into_iter().filter_map(guess).collect())
}

#[test]
fn three_mistakes_at_once_are_all_guessed_and_one_leads() {
    use crate::forest::Forest;
    use crate::kit::testing::{answer, named};

    const ALL: &str = "east-before-west stale-exits one-hop";
    let seen = |case: &Case| Seen::Answer(answer::<Forest>(&case.input.parse().unwrap(), ALL));
    let inputs = (0..300).map(|index| generated::<Forest>(Stream::new(1).sized(Size::Tiny), index));
    let runs: Vec<_> =
        inputs.map(|it| Case::of::<Forest>(&it)).map(|it| (it.clone(), seen(&it))).collect();
    let (case, first) = runs.iter().find(|(case, seen)| !seen.is_right(case)).unwrap();
    let run = &mut |case: &Case| Ok(seen(case));
    let inquiry = Inquiry {
        counterexample: (case, first.clone()),
        seed: 1,
        doubtful: false,
        pairs: true,
        run,
    };
    let guessed: Vec<_> =
        guess::<Forest>(inquiry, &runs).unwrap().iter().map(|it| it.mistake).collect();
    let made = named::<Forest>(ALL);
    assert!(
        made.iter().all(|it| guessed.contains(it)) && made.contains(&guessed[0]),
        "{guessed:?}"
    );
}
