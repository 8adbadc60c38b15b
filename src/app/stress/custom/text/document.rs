//! An input as lines of tokens.

use std::fmt;
use std::ops::Range;

/// A line with more tokens than this is a list, and not a row of unlike fields.
pub(super) const MOST_FIELDS: usize = 4;

/// A token's line, and its index there.
pub(super) type Place = (usize, usize);

#[derive(Clone)]
pub(super) struct Document {
    pub lines: Vec<Vec<String>>,
}

/// `None` for `007` too, which is more likely a row of digits.
pub(super) fn number(token: &str) -> Option<i128> {
    let is_plain = |it: &i128| it.unsigned_abs() < 1 << 120 && it.to_string() == token;
    token.parse().ok().filter(is_plain)
}

impl Document {
    pub fn of(input: &str) -> Self {
        let tokens = |line: &str| line.split_ascii_whitespace().map(str::to_owned).collect();
        Self { lines: input.lines().map(tokens).collect() }
    }

    pub fn number(&self, (line, index): Place) -> Option<i128> {
        number(self.lines.get(line)?.get(index)?)
    }

    /// The number at a place, if the document is long enough for it to count something.
    pub fn count(&self, place: Place) -> Option<usize> {
        let count = usize::try_from(self.number(place)?).ok()?;
        let size = || self.lines.iter().flatten().map(String::len).sum::<usize>();
        (count > 0 && (count <= 1000 || count <= 2 * size())).then_some(count)
    }

    /// `None` if there is no token at that place.
    pub fn set(&mut self, (line, index): Place, value: i128) -> Option<()> {
        *self.lines.get_mut(line)?.get_mut(index)? = value.to_string();
        Some(())
    }

    pub fn places(&self, lines: Range<usize>) -> impl Iterator<Item = Place> {
        lines.flat_map(|line| (0..self.lines[line].len()).map(move |index| (line, index)))
    }

    /// The runs of lines with equally many tokens, from a line on.
    pub fn blocks(&self, mut from: usize) -> Vec<Range<usize>> {
        let lines = self.lines.get(from..).unwrap_or_default();
        let block = |run: &[Vec<String>]| {
            from += run.len();
            from - run.len()..from
        };
        lines.chunk_by(|one, next| one.len() == next.len()).map(block).collect()
    }

    /// Tokens that likely mean the same: a column of a block of short lines, or a block of long ones.
    /// A number that stands alone is in none, since it is likely a count.
    pub fn groups(&self, from: usize) -> Vec<Vec<Place>> {
        let mut groups = Vec::new();
        for block in self.blocks(from) {
            match self.lines[block.start].len() {
                1 if block.len() == 1 => {}
                width @ ..=MOST_FIELDS => groups.extend(
                    (0..width).map(|index| block.clone().map(|line| (line, index)).collect()),
                ),
                _ => groups.push(self.places(block).collect()),
            }
        }
        groups
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{}", line.join(" ")))
    }
}
