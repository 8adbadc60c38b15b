//! Our shrinkers as a proptest `ValueTree`.
//!
//! Ours call the test, while proptest asks for one candidate at a time. So the shrinker runs on a
//! thread of its own, and its test hands each candidate over and waits for the verdict.

use std::cell::Cell;
use std::fmt::Debug;
use std::sync::mpsc::{self, Receiver, Sender};

use proptest::strategy::ValueTree;

use super::super::Stream;
use super::super::minimize::{Effort, simplest};
use crate::Problem;
use crate::problem::is_wanted;

/// proptest allows few runs for shrinking, by default 1,024.
const FRESH_STARTS: u64 = 300;

enum Message<I> {
    Candidate(I),
    Simplest(I),
}

enum Stage<I> {
    Unshrunk,
    /// With the channels for whether the current candidate has failed, and for what follows.
    Shrinking(Sender<bool>, Receiver<Message<I>>),
    Done,
}

pub struct Tree<P: Problem> {
    current: P::Input,
    /// The start is case 0 of this.
    stream: Stream,
    doubtful: bool,
    stage: Stage<P::Input>,
}

impl<P: Problem> Tree<P> {
    pub(super) fn new(current: P::Input, stream: Stream, doubtful: bool) -> Self {
        Self { current, stream, doubtful, stage: Stage::Unshrunk }
    }

    /// Once the tree is dropped, the shrinker finds its budget spent, and its thread ends.
    fn start(&self) -> Stage<P::Input> {
        let ((to_shrinker, verdicts), (to_tree, messages)) = (mpsc::channel(), mpsc::channel());
        let (start, stream, doubtful) = (self.current.clone(), self.stream, self.doubtful);
        std::thread::spawn(move || {
            let is_alone = Cell::new(false);
            let fails = &mut |input: &P::Input| {
                if !is_wanted::<P>(input, doubtful) {
                    return false;
                }
                let verdict =
                    to_tree.send(Message::Candidate(input.clone())).ok().and(verdicts.recv().ok());
                is_alone.set(verdict.is_none());
                verdict == Some(true)
            };
            let spent = &|| is_alone.get();
            let effort = Effort { fresh_starts: FRESH_STARTS, enough: spent, spent };
            let _ = to_tree.send(Message::Simplest(simplest::<P>(
                start,
                Some(0),
                stream,
                &effort,
                fails,
            )));
        });
        Stage::Shrinking(to_shrinker, messages)
    }

    /// Passes on the verdict on the current input, and returns whether there is another to try.
    /// The last is the simplest that has failed, as proptest expects.
    fn advance(&mut self, has_failed: bool) -> bool {
        match &self.stage {
            Stage::Unshrunk if has_failed => self.stage = self.start(),
            Stage::Shrinking(verdicts, _) => _ = verdicts.send(has_failed),
            Stage::Unshrunk | Stage::Done => {}
        }
        let Stage::Shrinking(_, messages) = &self.stage else { return false };
        match messages.recv().expect("the shrinker ends with its result") {
            Message::Candidate(input) => self.current = input,
            Message::Simplest(input) => (self.current, self.stage) = (input, Stage::Done),
        }
        true
    }
}

impl<P: Problem<Input: Debug>> ValueTree for Tree<P> {
    type Value = P::Input;

    fn current(&self) -> P::Input {
        self.current.clone()
    }

    fn simplify(&mut self) -> bool {
        self.advance(true)
    }

    fn complicate(&mut self) -> bool {
        self.advance(false)
    }
}
