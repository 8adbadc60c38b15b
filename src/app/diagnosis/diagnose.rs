//! Finds the mistake, or the pair of mistakes, that does what a program does.
//!
//! A wrong diagnosis is worse than none. So one run that differs rules a suspect out,
//! and the suspect that is left must be borne out by runs on which it matters.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::evidence::{LEAST_EVIDENCE, Seen, answers, differ, fit, is_borne_out, variety, without};
use super::parallel;
use super::pool::Pool;
use crate::Size;
use crate::app::case::Case;
use crate::app::dyn_problem::parse;
use crate::engine::Stream;
use crate::engine::minimize::{Effort, minimize};
use crate::kit::{Ending, GridProblem, Set};
use crate::problem::is_wanted;
use crate::text::same_tokens;

const MOST_RUNS: usize = 200;
/// Once the diagnosis has taken this long, this many runs of the program are enough.
const HURRY: (Duration, usize) = (Duration::from_millis(300), 60);
const MOST_TIME: Duration = Duration::from_secs(15);
/// How many small and how many large inputs are searched for one that tells two suspects apart.
/// If none does, the two count as one.
const TRIES: (u64, u64) = (2000, 40);
const TRIES_FOR_AN_ANSWER: u64 = 100;
/// A suspect that predicts a crash on this many inputs in a row is no different from a typo.
const ALWAYS: usize = 100;
/// Each suspect is played on the counterexample. The suspects times its tokens may be this many,
/// so pairs are not tried on a large one that could not be shrunk.
const MOST_TOKENS_PLAYED: usize = 3_000_000;

pub(crate) struct Inquiry<'a> {
    pub counterexample: (&'a Case, Seen),
    pub seed: u64,
    pub doubtful: bool,
    /// Whether pairs of mistakes are suspects too.
    pub pairs: bool,
    pub run: &'a mut dyn FnMut(&Case) -> Result<Seen>,
}

#[derive(Debug)]
pub(crate) struct Finding {
    pub mistakes: Set,
    /// The runs that went as the mistakes predict. No run went against them.
    pub matches: usize,
    /// Whether the program crashed on the counterexample.
    pub crashes: bool,
}

struct Suspect {
    mistakes: Set,
    matches: usize,
}

impl Suspect {
    /// Returns whether the suspect is still possible.
    fn face<P: GridProblem>(&mut self, (input, seen): &(P::Input, Seen)) -> bool {
        let fit = fit(&P::ending(input, &self.mistakes), seen);
        self.matches += usize::from(fit == Some(true));
        fit != Some(false)
    }
}

pub(super) fn diagnose<P: GridProblem>(inquiry: Inquiry<'_>) -> Result<Option<Finding>> {
    let Inquiry { counterexample: (case, seen), seed, doubtful, pairs, run } = inquiry;
    let started = Instant::now();
    let mut runs = vec![(parse::<P>(&case.input)?, seen)];
    let usable = |input: &P::Input| is_wanted::<P>(input, doubtful);
    let roomy = |input: P::Input| (P::PARTS.roomier)(&input).unwrap_or(input);
    let stream = Stream::new(seed).branch(u64::MAX);
    let mut pool = Pool::new(stream, &[Size::Tiny, Size::Small], doubtful);
    // A few mistakes show only on these.
    let mut large = Pool::new(stream, &[Size::Large], doubtful);
    let mut corpus = small_corpus::<P>().filter(usable).map(roomy);

    let mut usual = Vec::new();
    let count = P::catalogue().mistakes.len();
    let singles: Vec<Set> = (0..count).map(|index| [index].into()).collect();
    let pairs = (0..if pairs { count } else { 0 })
        .flat_map(|a| (0..a).map(move |b| [a, b].into()))
        .collect();
    let is_affordable = |sets: &Vec<Set>| sets.len() * case.tokens() <= MOST_TOKENS_PLAYED;
    for sets in [singles, pairs].into_iter().filter(is_affordable) {
        let mut suspects: Vec<_> =
            sets.into_iter().map(|mistakes| Suspect { mistakes, matches: 0 }).collect();
        suspects.retain_mut(|suspect| runs.iter().all(|run| suspect.face::<P>(run)));
        suspects.retain(|suspect| differ::<P>(&runs[0].0, &suspect.mistakes, &Set::new()));
        suspects.retain(|suspect| {
            answers::<P>(&runs[0].0, &suspect.mistakes) || {
                usual.extend(
                    (usual.len()..ALWAYS).filter_map(|_| pool.find::<P>(TRIES.0, |_| true)),
                );
                usual.iter().any(|input| answers::<P>(input, &suspect.mistakes))
            }
        });
        let earlier = runs.len() - 1;
        while let Some(best) = suspects.iter().map(|suspect| suspect.matches).max() {
            // One that predicts a crash wherever the program answers is never ruled out.
            suspects.retain(|suspect| suspect.matches + LEAST_EVIDENCE > best);
            suspects.sort_by_key(|suspect| std::cmp::Reverse(suspect.matches));
            let (leader, done, time) =
                (&suspects[0].mistakes.clone(), runs.len() - earlier, started.elapsed());
            let enough = done >= MOST_RUNS || time >= HURRY.0 && done >= HURRY.1;
            if enough && suspects.len() == 1 || time >= MOST_TIME || done >= 2 * MOST_RUNS {
                let sure = enough && suspects.len() == 1 && is_borne_out::<P>(leader, &runs);
                let crashes = matches!(runs[0].1, Seen::Crash { .. });
                return Ok(sure.then(|| Finding {
                    mistakes: leader.clone(),
                    matches: best,
                    crashes,
                }));
            }
            let mut parting = |others: &Set| {
                let parts = |input: &P::Input| differ::<P>(input, leader, others);
                let first =
                    pool.find::<P>(TRIES.0, parts).or_else(|| large.find::<P>(TRIES.1, parts))?;
                // Every second time, prefer an input on which the leader answers and does not crash.
                if done % 4 == 1 || answers::<P>(&first, leader) {
                    return Some(first);
                }
                let answered = |input: &P::Input| answers::<P>(input, leader) && parts(input);
                pool.find::<P>(TRIES_FOR_AN_ANSWER, answered).or(Some(first))
            };
            // By turns: any input, which may well pass, and one that tests the leader.
            let input = match suspects.get(1) {
                _ if done % 2 == 0 => None,
                Some(rival) => match parting(&rival.mistakes) {
                    None => {
                        suspects.remove(1);
                        continue;
                    }
                    input => input,
                },
                None => leader
                    .iter()
                    .nth(done / 2 % leader.len())
                    .and_then(|&index| parting(&without(leader, index))),
            };
            // Any input is from the corpus, as long as the program's answers vary enough.
            let (commonest, others) = variety(runs.iter().map(|run| &run.1));
            let is_varied = others >= LEAST_EVIDENCE || done < LEAST_EVIDENCE;
            let is_unusual = |input: &P::Input| match P::ending(input, leader) {
                Ending::Answer(answer) => {
                    is_varied || commonest.is_none_or(|it| !same_tokens(it, &answer))
                }
                Ending::Crash(_) => false,
            };
            let input = input.or_else(|| is_varied.then(|| corpus.next()).flatten());
            let Some(input) = input.or_else(|| pool.find::<P>(TRIES.0, is_unusual)) else {
                // The leader only crashes, or only gives one answer, as any broken program does.
                suspects.remove(0);
                continue;
            };
            let seen = run(&Case::of::<P>(&input))?;
            let run = (input, seen);
            suspects.retain_mut(|suspect| suspect.face::<P>(&run));
            runs.push(run);
        }
    }
    Ok(None)
}

fn small_corpus<P: GridProblem>() -> impl Iterator<Item = P::Input> {
    let small = P::corpus().into_iter().filter(|example| example.input.len() < 1000);
    small.filter_map(|example| parse::<P>(&example.input).ok())
}

/// The lightest input that can be found on which the mistakes crash, or else answer wrongly.
/// The mistaken reference stands in for the program here, and is far faster.
pub(super) fn lightest<P: GridProblem>(
    input: P::Input,
    finding: &Finding,
    seed: u64,
    doubtful: bool,
) -> P::Input {
    let mistakes = &finding.mistakes;
    let fails = |input: &P::Input| {
        let ending = P::ending(input, mistakes);
        matches!(ending, Ending::Crash(_)) == finding.crashes
            && ending != P::ending(input, &Set::new())
            && is_wanted::<P>(input, doubtful)
    };
    let witnesses: Vec<_> = small_corpus::<P>().filter(fails).take(5).collect();
    let starts = [(input.clone(), 1500)].into_iter().chain(witnesses.into_iter().map(|it| (it, 0)));
    let starts = Vec::from_iter(starts);
    let shrunk = parallel::map(0..starts.len() as u64, |number| {
        let (start, fresh_starts) = starts[number as usize].clone();
        let effort =
            Effort { fresh_starts, enough: &|| false, spent: &crate::app::interrupt::requested };
        minimize::<P>(start, seed, &effort, &mut { fails })
    });
    shrunk.into_iter().min_by_key(P::weight).unwrap_or(input)
}

#[test]
fn a_pair_is_sought_only_on_a_counterexample_that_is_not_large() {
    use crate::app::dyn_problem::generated;
    use crate::forest::Forest;
    use crate::kit::testing::{answer, named};

    const PAIR: &str = "overflow-too-early any-arm";
    let seen = |case: &Case| Seen::Answer(answer::<Forest>(&case.input.parse().unwrap(), PAIR));
    let found = |size| {
        let inputs = (0..).map(|index| generated::<Forest>(Stream::new(1).sized(size), index));
        let case = inputs.map(|input| Case::of::<Forest>(&input)).find(|case| {
            let one = |name| answer::<Forest>(&case.input.parse().unwrap(), name);
            PAIR.split(' ').all(|name| one(name) != one(PAIR))
        });
        let (case, run) = (&case.unwrap(), &mut |case: &Case| Ok(seen(case)));
        let inquiry = Inquiry {
            counterexample: (case, seen(case)),
            seed: 1,
            doubtful: false,
            pairs: true,
            run,
        };
        diagnose::<Forest>(inquiry).unwrap().map(|finding| finding.mistakes)
    };
    assert_eq!((found(Size::Tiny), found(Size::Max)), (Some(named::<Forest>(PAIR)), None));
}
