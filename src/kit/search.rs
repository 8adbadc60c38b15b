//! Breadth-first search, and groups of joined cells.

use std::ops::IndexMut;

use super::{Grid, Pos};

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

    /// A shortest way from the start to `end`, both included.
    pub fn way_to(&self, end: Visit<N>) -> Vec<N> {
        let before = |visit: &Visit<N>| (visit.distance > 0).then(|| self.visits[visit.from]);
        let back = std::iter::successors(Some(end), before);
        let mut way: Vec<_> = back.map(|visit| visit.node).collect();
        way.reverse();
        way
    }
}

impl<T: PartialEq> Grid<T> {
    /// The groups of equal cells that `steps` join, as far as they are `wanted`. Each group begins
    /// with its first cell in reading order, and the groups come in the order of those cells.
    pub fn groups(&self, steps: &[Pos], wanted: impl Fn(&[Pos]) -> bool) -> Vec<Vec<Pos>> {
        let (mut groups, mut group) = (Vec::new(), Vec::with_capacity(self.values().len()));
        let mut seen = Grid::new(self.area(), false);
        self.area().cells().for_each(|first| {
            if std::mem::replace(&mut seen[first], true) {
                return;
            }
            group.clear();
            group.push(first);
            let (value, mut grown) = (&self[first], 0);
            while let Some(&cell) = group.get(grown) {
                for next in steps.iter().map(|&step| cell + step) {
                    if self.get(next) == Some(value) && !std::mem::replace(&mut seen[next], true) {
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
    }

    #[test]
    fn diagonal_steps_join_more() {
        let sizes = |steps| maze().groups(steps, |group| group.len() > 1).concat().len();
        assert_eq!((sizes(&SIDES), sizes(&AROUND)), (6, 11));
    }
}
