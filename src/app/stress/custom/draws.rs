//! What a generator drew from its source of chance. hosts/draws.py has the protocol.

use std::collections::BTreeMap;
use std::fmt;

use crate::app::program::DRAWS_MARK;
use crate::app::stress::files::as_judge_gives;

/// A place in the generator that asks for values.
pub(super) type Site = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Draw {
    pub site: Site,
    pub value: i128,
    pub low: i128,
    pub high: i128,
}

impl Draw {
    /// The value of its range that is nearest to zero.
    pub fn simplest(&self) -> i128 {
        0.clamp(self.low, self.high)
    }

    pub fn offset(&self) -> i128 {
        self.value - self.simplest()
    }

    /// Whether it stands for a number from 0 to 1.
    pub fn is_float(&self) -> bool {
        (self.low, self.high) == (0, (1 << 53) - 1)
    }

    fn parse(line: &str) -> Option<Self> {
        // Beyond this, arithmetic on the values could overflow.
        let fits = |number: &i128| number.unsigned_abs() < 1 << 120;
        let mut numbers = line.split(' ').map(|word| word.parse::<i128>().ok().filter(fits));
        let mut next = || numbers.next().flatten();
        let draw = Self { site: next()? as Site, value: next()?, low: next()?, high: next()? };
        (draw.low <= draw.high).then_some(draw)
    }
}

/// A generator's draws, in the order in which they were made.
pub(crate) type Draws = Vec<Draw>;

/// An input, with the draws that gave it. There are none if they could not be recorded.
#[derive(Clone)]
pub(super) struct Drawn {
    pub input: String,
    pub draws: Draws,
}

impl Drawn {
    /// Reads a generator's output. `None` if one of its threads died.
    pub fn parse(mut output: &[u8]) -> Option<Self> {
        // Its own text and the lists take turns. It may have been flushed within a character.
        let (mut parts, mark) = ([Vec::new(), Vec::new()], DRAWS_MARK.as_bytes());
        for turn in [0, 1].into_iter().cycle() {
            let end = output.windows(mark.len()).position(|bytes| bytes == mark);
            parts[turn].extend_from_slice(&output[..end.unwrap_or(output.len())]);
            let Some(end) = end else { break };
            output = &output[end + mark.len()..];
        }
        let [input, list] = parts.each_ref().map(|bytes| String::from_utf8_lossy(bytes));
        let draws = list.lines().map(Draw::parse).collect::<Option<_>>().unwrap_or_default();
        (list != "failed").then(|| Self { input: as_judge_gives(&input), draws })
    }
}

/// Each site's draws, by their places in the list.
pub(super) fn by_site(draws: &[Draw]) -> BTreeMap<Site, Vec<usize>> {
    let mut sites = BTreeMap::<_, Vec<_>>::new();
    draws.iter().enumerate().for_each(|(at, draw)| sites.entry(draw.site).or_default().push(at));
    sites
}

/// What a generator is to draw.
#[derive(Clone)]
pub(super) struct Request {
    /// About how many draws it will make.
    pub count: usize,
    /// Whether the numbers count from the simplest value of each range.
    pub is_offsets: bool,
    pub lists: Vec<(Site, Vec<i128>)>,
}

/// The request that makes the generator draw these values again, as far as its ranges allow.
pub(super) fn request(draws: &[Draw]) -> Request {
    let lists = by_site(draws).into_iter();
    let lists =
        lists.map(|(site, places)| (site, places.iter().map(|&at| draws[at].value).collect()));
    Request { count: draws.len(), is_offsets: false, lists: lists.collect() }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_offsets { "offsets" } else { "values" };
        writeln!(f, "{} {kind}", 2 * self.count + 300)?;
        self.lists.iter().try_for_each(|(site, numbers)| {
            write!(f, "{site}")?;
            numbers.iter().try_for_each(|number| write!(f, " {number}"))?;
            writeln!(f)
        })
    }
}
