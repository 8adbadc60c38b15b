//! What a Python generator drew from `random`. hosts/draws.py is the other side of this.

use std::collections::BTreeMap;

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
    pub fn parse(output: &str) -> Option<Self> {
        // A file that the generator left open is flushed after the list.
        let mut parts = output.splitn(3, DRAWS_MARK);
        let [before, list, after] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let draws = list.lines().map(Draw::parse).collect::<Option<_>>().unwrap_or_default();
        (list != "failed").then(|| Self { input: as_judge_gives(&[before, after].concat()), draws })
    }
}

/// Each site's draws, by their places in the list.
pub(super) fn by_site(draws: &[Draw]) -> BTreeMap<Site, Vec<usize>> {
    let mut sites = BTreeMap::<_, Vec<_>>::new();
    draws.iter().enumerate().for_each(|(at, draw)| sites.entry(draw.site).or_default().push(at));
    sites
}

/// The request that makes the generator draw these values again, as far as its ranges allow.
pub(super) fn request(draws: &[Draw]) -> String {
    let lists = by_site(draws).into_iter();
    let lists =
        lists.map(|(site, places)| (site, places.iter().map(|&at| draws[at].value).collect()));
    write(draws.len(), "values", lists)
}

/// The request that makes the generator draw about `count` values, at these offsets from the simplest ones.
pub(super) fn request_offsets(
    count: usize,
    lists: impl Iterator<Item = (Site, Vec<i128>)>,
) -> String {
    write(count, "offsets", lists)
}

fn write(count: usize, kind: &str, lists: impl Iterator<Item = (Site, Vec<i128>)>) -> String {
    let line = |(site, numbers): (Site, Vec<i128>)| {
        numbers.iter().fold(site.to_string(), |line, number| line + " " + &number.to_string())
            + "\n"
    };
    format!("{} {kind}\n{}", 2 * count + 300, lists.map(line).collect::<String>())
}
