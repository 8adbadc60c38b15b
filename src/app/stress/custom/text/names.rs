//! Numbers that name items, such as the ends of an edge. They must close up when items go.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::document::{Document, Place, number};

/// Which names go when items are taken out of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Renaming {
    /// The items' own positions.
    Positions,
    /// The numbers that were taken out, as of a permutation.
    Values,
    /// Each item is an edge, whose ends become one. The number of nodes is at this place.
    Ends(Place),
}

impl Renaming {
    /// The place of the number of names, for a list with its count at `count`.
    pub fn bound(self, count: Place) -> Place {
        if let Self::Ends(nodes) = self { nodes } else { count }
    }
}

/// The numbers after a bound's line that may be names, by their values.
pub(super) struct Names {
    after: usize,
    bound: i128,
    /// The first name: 0 or 1.
    first: i128,
}

impl Names {
    /// `None` if there are none.
    pub fn of(document: &Document, bound: Place) -> Option<Self> {
        let names = Self { after: bound.0, bound: document.number(bound)?, first: 1 };
        let values = names.places(document).into_iter().filter_map(|it| document.number(it));
        let (least, most) = values.fold((i128::MAX, -1), |(a, b), it| (a.min(it), b.max(it)));
        (most >= 0).then(|| Self { first: (least > 0 || most == names.bound).into(), ..names })
    }

    fn places(&self, document: &Document) -> Vec<Place> {
        let is_name =
            |it: &Place| document.number(*it).is_some_and(|it| (0..=self.bound).contains(&it));
        let groups = document.groups(self.after + 1).into_iter();
        groups.filter(|group| group.iter().all(is_name)).flatten().collect()
    }

    /// Takes out the names that go with `items`, whose tokens were `taken`. Returns how many went.
    pub fn rename(
        &self,
        document: &mut Document,
        renaming: Renaming,
        items: &Range<usize>,
        taken: &[Vec<String>],
    ) -> Option<usize> {
        // Each name that goes, and the lower one that it becomes.
        let mut merged = BTreeMap::new();
        let last_of = |merged: &mut BTreeMap<i128, i128>, name: i128| {
            let way =
                Vec::from_iter(std::iter::successors(Some(name), |it| merged.get(it).copied()));
            let (last, others) = way.split_last().expect("the way starts at the name");
            merged.extend(others.iter().map(|it| (*it, *last)));
            *last
        };
        let gone: BTreeSet<_> = match renaming {
            Renaming::Positions => items.clone().map(|item| item as i128 + self.first).collect(),
            Renaming::Values => taken
                .iter()
                .take(items.len())
                .map(|it| number(it.first()?))
                .collect::<Option<_>>()?,
            Renaming::Ends(_) => {
                for edge in taken.iter().filter(|it| it.len() == 2) {
                    let [one, other] =
                        [number(&edge[0])?, number(&edge[1])?].map(|end| last_of(&mut merged, end));
                    merged.extend((one != other).then(|| (one.max(other), one.min(other))));
                }
                merged.keys().copied().collect()
            }
        };
        let gone = Vec::from_iter(gone);
        for place in self.places(document) {
            let name = last_of(&mut merged, document.number(place)?);
            let closed_up = name - gone.partition_point(|&it| it <= name) as i128;
            document.set(place, closed_up.max(self.first.min(name)));
        }
        Some(gone.len())
    }
}
