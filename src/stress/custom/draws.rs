//! What a Python generator drew from `random`. hosts/draws.py is the other side of this.

use std::collections::BTreeMap;

use crate::program::DRAWS_MARK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Draw {
    /// The place in the generator that asked.
    pub site: u64,
    pub value: i128,
    pub low: i128,
    pub high: i128,
}

impl Draw {
    /// The value of its range that is nearest to zero.
    pub fn simplest(&self) -> i128 {
        0.clamp(self.low, self.high)
    }
}

/// In the order in which they were made.
#[derive(Clone, Debug)]
pub(crate) struct Draws(pub Vec<Draw>);

/// Each site's draws.
pub(super) type Tape = BTreeMap<u64, Vec<Draw>>;

impl Draws {
    /// Parts a generator's output into the input that it printed, and its draws.
    pub(super) fn split(output: &str) -> (&str, Option<Self>) {
        let Some((input, list)) = output.rsplit_once(DRAWS_MARK) else { return (output, None) };
        let draw = |line: &str| {
            // Beyond this, arithmetic on the values could overflow.
            let fits = |number: &i128| number.unsigned_abs() < 1 << 120;
            let mut numbers = line.split(' ').map(|word| word.parse::<i128>().ok().filter(fits));
            let mut next = || numbers.next().flatten();
            let draw = Draw { site: next()? as u64, value: next()?, low: next()?, high: next()? };
            (draw.low <= draw.high).then_some(draw)
        };
        (input, list.lines().map(draw).collect::<Option<_>>().map(Self))
    }

    pub(super) fn by_site(&self) -> Tape {
        let mut tape = Tape::new();
        self.0.iter().for_each(|draw| tape.entry(draw.site).or_default().push(*draw));
        tape
    }

    /// What makes the generator replay `tape`, with not many more draws than these.
    pub(super) fn request(&self, tape: &Tape) -> String {
        let line = |(site, draws): (&u64, &Vec<Draw>)| {
            draws.iter().fold(site.to_string(), |line, draw| line + " " + &draw.value.to_string())
                + "\n"
        };
        format!("{}\n{}", 2 * self.0.len() + 200, tape.iter().map(line).collect::<String>())
    }
}
