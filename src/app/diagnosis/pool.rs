//! Generated inputs, searched on all cores for one that puts a suspect to the test.

use super::parallel;
use crate::Size;
use crate::app::dyn_problem::generated;
use crate::engine::Stream;
use crate::kit::GridProblem;
use crate::problem::is_wanted;

/// Most searches end within so many inputs, and waking other threads would only delay those.
const ALONE: u64 = 4;

/// It gives no input twice, and the same ones on any number of threads.
pub(super) struct Pool {
    stream: Stream,
    /// They take turns.
    sizes: &'static [Size],
    doubtful: bool,
    next: u64,
}

impl Pool {
    pub fn new(stream: Stream, sizes: &'static [Size], doubtful: bool) -> Self {
        Self { stream, sizes, doubtful, next: 0 }
    }

    /// The first of the next `tries` inputs that is `wanted`, once it is made roomy.
    pub fn find<P: GridProblem>(
        &mut self,
        tries: u64,
        wanted: impl Fn(&P::Input) -> bool + Sync,
    ) -> Option<P::Input> {
        let input_at = |index: u64| {
            let size = self.sizes[index as usize % self.sizes.len()];
            let input = generated::<P>(self.stream.sized(size), index);
            (P::PARTS.roomier)(&input).unwrap_or(input)
        };
        let attempt = |index: u64| {
            let input = input_at(index);
            (wanted(&input) && is_wanted::<P>(&input, self.doubtful)).then_some((index, input))
        };
        let (middle, end) = (self.next + tries.min(ALONE), self.next + tries);
        let found = (self.next..middle).find_map(attempt).or_else(|| {
            let index = parallel::find(middle..end, &|index| attempt(index).is_some())?;
            Some((index, input_at(index)))
        });
        self.next = found.as_ref().map_or(end, |(index, _)| index + 1);
        found.map(|(_, input)| input)
    }
}

#[test]
fn it_finds_what_one_thread_would_and_no_input_twice() {
    use crate::maze::{Input, Maze};
    let stream = Stream::new(1);
    let is_rare =
        |input: &Input| input.walls.iter().map(|&it| u32::from(it)).sum::<u32>() % 40 == 7;
    let in_order = (0..).map(|index| generated::<Maze>(stream.sized(Size::Small), index));
    let expected: Vec<_> = in_order.filter(is_rare).take(5).collect();
    let mut pool = Pool::new(stream, &[Size::Small], true);
    let found: Vec<_> = (0..5).filter_map(|_| pool.find::<Maze>(2000, is_rare)).collect();
    assert_eq!(found, expected);
    assert_eq!(pool.find::<Maze>(50, |_| false), None);
}
