//! Makes the cases that an [`Explorer`](super::explorer::Explorer) plans, and measures them.

use std::collections::BTreeSet;
use std::sync::Arc;

use arbitrary::Unstructured;
use rand::{Rng, RngExt, SeedableRng};

use super::Stream;
use super::panics::catch;
use crate::guide::{Depths, Guide, Random};
use crate::problem::is_wanted;
use crate::{Problem, Recipe, Size};

/// How often a change is drawn again if it gives no input that is wanted.
const ATTEMPTS: usize = 8;
/// The corners of a new input are counted only if it has at most this many numbers.
const SHORT: usize = 400;
/// Looking at this many cells costs as much as a number of the input, which is copied, checked,
/// printed and read.
const CELLS_PER_NUMBER: usize = 6;
/// What a case costs besides its length, in numbers.
pub(super) const OVERHEAD: u64 = 20;

/// Why an input is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    /// To go further than the input that holds the record of some depth.
    Deepen,
    /// The same among generated inputs, by changing the generator's bytes. That keeps what its
    /// strategy has built, such as a maze, which most changes to the input would break.
    Redraw,
    /// To vary the shortest input that hits some corner.
    Vary,
    /// To start afresh from the generator.
    Draw,
    /// To vary an input that has reached new code in a solver, which only a fuzzer can tell.
    Follow,
}

/// A case that is yet to be made, on any thread.
pub(super) struct Job<I> {
    pub purpose: Purpose,
    pub seed: u64,
    /// The case to change, and the one to take parts from.
    pub parents: Option<[Arc<Made<I>>; 2]>,
}

/// A case, with what it reaches as far as its purpose made that worth measuring.
pub(super) struct Made<I> {
    pub input: I,
    /// What the generator was given, if the input is just as it came from there.
    pub source: Option<(Recipe, Vec<u8>)>,
    /// A measure of the work of running it.
    pub cost: u64,
    /// As in [`Depths`].
    pub work: usize,
    pub corners: BTreeSet<usize>,
    pub depths: Vec<(&'static str, usize)>,
}

/// It has no state, so threads may share it.
pub(super) struct Maker<P: Problem> {
    pub guide: &'static Guide<P::Input>,
    /// Whether inputs in doubt are wanted.
    pub doubtful: bool,
}

impl<P: Problem> Maker<P> {
    pub fn is_wanted(&self, input: &P::Input) -> bool {
        is_wanted::<P>(input, self.doubtful)
    }

    /// The problem's corpus, as far as it is wanted.
    pub fn stored(&self) -> Vec<P::Input> {
        let inputs = P::corpus().into_iter().filter_map(|example| example.input.parse().ok());
        inputs.filter(|input| self.is_wanted(input)).collect()
    }

    /// Measuring plays the input with the reference. If that panics, the input reaches nothing,
    /// and its test will report the panic.
    pub fn measured(&self, input: P::Input, purpose: Purpose) -> Made<P::Input> {
        let length = (self.guide.length)(&input);
        let for_corners = purpose == Purpose::Vary || purpose == Purpose::Draw && length <= SHORT;
        let for_depths = matches!(purpose, Purpose::Deepen | Purpose::Redraw | Purpose::Draw);
        let corners = for_corners.then(|| catch(|| (self.guide.corners)(&input)).ok());
        let depths = for_depths.then(|| catch(|| (self.guide.depths)(&input)).ok());
        let Depths { values: depths, work } = depths.flatten().unwrap_or_default();
        Made {
            input,
            source: None,
            cost: OVERHEAD + (length + work / CELLS_PER_NUMBER) as u64,
            corners: corners.flatten().unwrap_or_default(),
            depths,
            work,
        }
    }

    pub fn make(&self, job: &Job<P::Input>) -> Arc<Made<P::Input>> {
        let random = &mut Random::seed_from_u64(job.seed);
        let generated = |(recipe, bytes): (Recipe, Vec<u8>)| {
            Some((P::generate(recipe, Unstructured::new(&bytes)).ok()?, Some((recipe, bytes))))
        };
        let changed = job.parents.iter().flat_map(|parents| [parents; ATTEMPTS]);
        let changed = changed.map(|[parent, donor]| {
            let child = match (job.purpose, &parent.source) {
                (Purpose::Redraw, Some((recipe, bytes))) => {
                    generated((*recipe, redrawn(bytes, random)))?
                }
                _ => ((self.guide.mutate)(&parent.input, &donor.input, random)?, None),
            };
            (!(self.guide.are_equal)(&child.0, &parent.input)).then_some(child)
        });
        // If no change will do, a tiny input stands in.
        let stream =
            Stream { size: job.parents.as_ref().and(Some(Size::Tiny)), ..Stream::new(job.seed) };
        let drawn = (0..).map(|index| generated(stream.draw::<P>(index)));
        let wanted = changed.chain(drawn).flatten().find(|(input, _)| self.is_wanted(input));
        let (input, source) = wanted.expect("the stream has no end");
        Arc::new(Made { source, ..self.measured(input, job.purpose) })
    }
}

/// The bytes with a run of them, or all from some place on, drawn again. Early bytes decide the
/// most, so each order of magnitude is as likely for that place as the next.
fn redrawn(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let scale = 1 << random.random_range(2..=bytes.len().ilog2());
    let start = random.random_range(0..scale);
    let length = [1, 1, 2, 8, usize::MAX, usize::MAX][random.random_range(0..6)];
    let rest = &mut bytes[start..];
    let run = length.min(rest.len());
    match random.random_range(0..4) {
        0 if run <= 2 => rest[..run].fill(if random.random() { u8::MAX } else { 0 }),
        _ => random.fill_bytes(&mut rest[..run]),
    }
    bytes
}
