//! A set of mistakes or of corners, by their places in a catalogue.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set(u128);

impl Set {
    pub const EMPTY: Self = Self(0);

    /// The first `count` places.
    pub const fn all(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub const fn with(self, place: usize) -> Self {
        Self(self.0 | 1 << place)
    }

    pub fn has(self, item: impl Into<usize>) -> bool {
        self.0 >> item.into() & 1 == 1
    }

    pub fn add(&mut self, item: impl Into<usize>) {
        *self = self.with(item.into());
    }

    pub fn add_if(&mut self, condition: bool, item: impl Into<usize>) {
        if condition {
            self.add(item);
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..(u128::BITS - self.0.leading_zeros()) as usize).filter(move |&place| self.has(place))
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        places.into_iter().fold(Self::EMPTY, Self::with)
    }
}
