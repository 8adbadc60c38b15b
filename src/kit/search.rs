//! Breadth-first search, and groups of joined cells.

use std::ops::IndexMut;

use super::{Area, Grid, Pos};

/// A node as a search first reaches it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit<N> {
    pub node: N,
    /// The fewest steps from the start.
    pub distance: i32,
    /// The index of the visit that it was reached from. The start has its own.
    pub from: usize,
}

/// All that can be reached from a start, the nearest first.
#[derive(Clone, Debug)]
pub(crate) struct Search<N> {
    pub visits: Vec<Visit<N>>,
}

impl<N: Copy> Search<N> {
    /// A search that has taken no step.
    pub fn at(start: N) -> Self {
        Self { visits: vec![Visit { node: start, distance: 0, from: 0 }] }
    }

    /// Follows `steps` from `start` to every node that `seen` has not marked, and marks them.
    pub fn run<S: IndexMut<N, Output = bool>, I: IntoIterator<Item = N>>(
        start: N,
        seen: &mut S,
        mut steps: impl FnMut(Visit<N>, &S) -> I,
    ) -> Self {
        let (mut search, mut from) = (Self::at(start), 0);
        seen[start] = true;
        while let Some(&visit) = search.visits.get(from) {
            for node in steps(visit, seen) {
                if !std::mem::replace(&mut seen[node], true) {
                    search.visits.push(Visit { node, distance: visit.distance + 1, from });
                }
            }
            from += 1;
        }
        search
    }

    /// The nearest visit whose node is `wanted`.
    pub fn find(&self, mut wanted: impl FnMut(N) -> bool) -> Option<Visit<N>> {
        self.visits.iter().copied().find(|visit| wanted(visit.node))
    }

    /// The most steps that any node takes.
    pub fn farthest(&self) -> usize {
        self.visits.last().map_or(0, |visit| visit.distance as usize)
    }

    /// The most nodes that were waiting when one on the way to `end` joined them. A queue with
    /// less room would lose that way.
    pub fn longest_queue(&self, end: Visit<N>) -> usize {
        self.back_from(end).map(|it| it.from - self.visits[it.from].from).max().unwrap_or(0)
    }

    /// The visits of a shortest way, from `end` back to the start.
    fn back_from(&self, end: Visit<N>) -> impl Iterator<Item = Visit<N>> {
        let before = |visit: &Visit<N>| (visit.distance > 0).then(|| self.visits[visit.from]);
        std::iter::successors(Some(end), before)
    }

    /// A shortest way from the start to `end`, both included.
    pub fn way_to(&self, end: Visit<N>) -> Vec<N> {
        let mut way: Vec<_> = self.back_from(end).map(|visit| visit.node).collect();
        way.reverse();
        way
    }
}

/// An area with a ring of cells around it, as places in a list.
#[derive(Clone, Copy)]
struct Padded(Area);

impl Padded {
    #[inline]
    fn around(area: Area) -> Self {
        Self(area.widened(1))
    }

    #[inline]
    fn index(self, cell: Pos) -> usize {
        let Pos { row, column } = cell - self.0.first;
        (row * self.0.columns + column) as usize
    }

    /// The list, with `border` in the ring and `values` inside, in reading order.
    fn filled<T: Clone>(self, border: T, mut values: impl Iterator<Item = T>) -> Vec<T> {
        let (rows, columns) = (self.0.rows as usize, self.0.columns as usize);
        let mut list = vec![border; rows * columns];
        for row in list.chunks_mut(columns).take(rows - 1).skip(1) {
            row[1..columns - 1].iter_mut().zip(&mut values).for_each(|(to, value)| *to = value);
        }
        list
    }
}

impl Search<Pos> {
    /// From `start` over the cells of `area` that are open, trying `steps` in their order.
    /// A step goes at most one row and one column.
    pub fn over(area: Area, start: Pos, steps: &[Pos], is_open: impl Fn(Pos) -> bool) -> Self {
        // This is `run`, but it asks about each cell only once. A border that counts as seen spares
        // a check of every step.
        let (padded, mut search, mut from) = (Padded::around(area), Self::at(start), 0);
        let mut unseen = padded.filled(false, std::iter::repeat(true));
        search.visits.reserve(unseen.len());
        unseen[padded.index(start)] = false;
        while let Some(&visit) = search.visits.get(from) {
            for node in steps.iter().map(|&step| visit.node + step) {
                if std::mem::take(&mut unseen[padded.index(node)]) && is_open(node) {
                    search.visits.push(Visit { node, distance: visit.distance + 1, from });
                }
            }
            from += 1;
        }
        search
    }

    /// The fewest steps to each cell of `area` that the search has reached.
    pub fn distances(&self, area: Area) -> Grid<Option<i32>> {
        let mut distances = Grid::new(area, None);
        self.visits.iter().for_each(|visit| distances[visit.node] = Some(visit.distance));
        distances
    }
}

impl<T: Copy + PartialEq> Grid<T> {
    /// The groups of equal cells that `steps` join, as far as they are `wanted`. Each group begins
    /// with its first cell in reading order, and the groups come in the order of those cells.
    /// A step goes at most one row and one column.
    pub fn groups(&self, steps: &[Pos], wanted: impl Fn(&[Pos]) -> bool) -> Vec<Vec<Pos>> {
        // The cells that are in no group yet. An empty border spares a check of every step.
        let (area, padded) = (self.area(), Padded::around(self.area()));
        let index = |cell| padded.index(cell);
        let mut left = padded.filled(None, self.values().iter().copied().map(Some));

        let (mut groups, mut group) = (Vec::new(), Vec::with_capacity(self.values().len()));
        area.cells().for_each(|first| {
            let value @ Some(_) = left[index(first)].take() else { return };
            group.clear();
            group.push(first);
            let mut grown = 0;
            while let Some(&cell) = group.get(grown) {
                for next in steps.iter().map(|&step| cell + step) {
                    if left[index(next)] == value {
                        left[index(next)] = None;
                        group.push(next);
                    }
                }
                grown += 1;
            }
            if wanted(&group) {
                groups.push(group.clone());
            }
        });
        groups
    }
}

#[cfg(test)]
mod tests {
    use crate::kit::{AROUND, Area, Grid, SIDES, Search, at};

    fn maze() -> Grid<u8> {
        let rows = [b"..#.", b"#..#", b"..#."];
        let area = Area::new(at(0, 0), 3, 4);
        Grid::from_fn(area, |cell| rows[cell.row as usize][cell.column as usize])
    }

    #[test]
    fn a_search_finds_a_shortest_way_and_nothing_behind_walls() {
        let maze = maze();
        let search = Search::run(at(0, 0), &mut Grid::new(maze.area(), false), |visit, _| {
            visit.node.sides().into_iter().filter(|&next| maze.get(next) == Some(&b'.'))
        });
        let end = search.find(|cell| cell == at(2, 0)).unwrap();
        assert_eq!(search.way_to(end), [at(0, 0), at(0, 1), at(1, 1), at(2, 1), at(2, 0)]);
        assert_eq!((end.distance, search.visits.len()), (4, 6));
        assert_eq!((search.farthest(), search.longest_queue(end)), (4, 2));
    }

    #[test]
    fn diagonal_steps_join_more() {
        let sizes = |steps| maze().groups(steps, |group| group.len() > 1).concat().len();
        assert_eq!((sizes(&SIDES), sizes(&AROUND)), (6, 11));
    }
}
