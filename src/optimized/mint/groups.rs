//! The groups, as a union-find over *runs*: stretches of equal food down a column.
//!
//! The runs of all columns are measured side by side, in loops that compile to vector code. Then,
//! from left to right, each run that touches its food on the left joins the first such neighbour,
//! which takes no search. Only the few other contacts need a real union.

use std::array::from_fn;

use super::{Class, Grid, Rank, bits};

pub(super) struct Groups<const WIDTH: usize> {
    /// A cell points to the last cell of its run, and that one towards the root of its group.
    parents: Grid<u16, WIDTH>,
    /// At a root, the greatest rank in its group.
    leaders: Grid<Rank, WIDTH>,
    /// At a root, the size of its group.
    sizes: Grid<u16, WIDTH>,
    /// A mask for each column, with bit 0 for row 1.
    roots: [u64; WIDTH],
}

impl<const WIDTH: usize> Groups<WIDTH> {
    pub(super) fn new() -> Self {
        let leaders = [[Rank::NOBODY; _]; _];
        Self { parents: [[0; _]; _], leaders, sizes: [[0; _]; _], roots: [0; _] }
    }

    pub(super) fn find(&mut self, class: &Class<WIDTH>) {
        self.measure_runs(class);
        let (below, left) = (Masks::alike(class, WIDTH as isize), Masks::alike(class, -1));
        let students = (1 << class.side) - 1;
        let mut other_contacts = [0; WIDTH];
        let mut left_starts = 0;
        for (column, others) in (1..=class.side).zip(&mut other_contacts) {
            let (ends, contacts) = (students - below.column(column), left.column(column));
            let starts = 2 * ends + 1;
            // In each run, the borrow stops at the first contact, or else at the end.
            let stops = contacts | ends;
            let firsts = stops & !stops.wrapping_sub(starts);
            self.roots[column] = firsts & !contacts;
            // After its first contact, a run meets another only where that one starts.
            *others = contacts & !firsts & left_starts;
            left_starts = starts;
            for cell in Self::cells(column, firsts & contacts) {
                self.join(self.parent(cell), self.parent(self.parent(cell - 1)));
            }
        }
        for (column, &contacts) in (1..=class.side).zip(&other_contacts) {
            for cell in Self::cells(column, contacts) {
                self.unite(cell, cell - 1);
            }
        }
    }

    /// Visits the leader and the size of each group.
    pub(super) fn for_each(&self, side: usize, mut visit: impl FnMut(Rank, u32)) {
        for (column, &roots) in self.roots[..=side].iter().enumerate() {
            for root in Self::cells(column, roots) {
                visit(self.leaders.as_flattened()[root], self.sizes.as_flattened()[root].into());
            }
        }
    }

    /// The cells in a column's mask.
    fn cells(column: usize, mask: u64) -> impl Iterator<Item = usize> {
        bits(mask).map(move |bit| (bit + 1) * WIDTH + column)
    }

    /// Makes each run a group, with its last cell as the root.
    fn measure_runs(&mut self, Class { side, foods, ranks, .. }: &Class<WIDTH>) {
        for row in 1..=*side {
            let [leaders_above, leaders] = two_rows(&mut self.leaders, row - 1);
            let [sizes_above, sizes] = two_rows(&mut self.sizes, row - 1);
            for column in 0..WIDTH {
                let goes_on = foods[row][column] == foods[row - 1][column];
                let above = (leaders_above[column], sizes_above[column]);
                let (leader, size) = if goes_on { above } else { (Rank::NOBODY, 0) };
                (leaders[column], sizes[column]) = (leader.greater(ranks[row][column]), size + 1);
            }
        }
        for row in (1..=*side).rev() {
            let [ends, ends_below] = two_rows(&mut self.parents, row);
            for column in 0..WIDTH {
                let goes_on = foods[row][column] == foods[row + 1][column];
                let (below, cell) = (ends_below[column], (row * WIDTH) as u16 + column as u16);
                ends[column] = if goes_on { below } else { cell };
            }
        }
    }

    fn parent(&self, cell: usize) -> usize {
        self.parents.as_flattened()[cell].into()
    }

    /// Puts one root under another. Nothing changes if they are the same.
    fn join(&mut self, child: usize, root: usize) {
        let (leaders, sizes) = (self.leaders.as_flattened_mut(), self.sizes.as_flattened_mut());
        leaders[root] = leaders[root].greater(leaders[child]);
        sizes[root] += std::mem::take(&mut sizes[child]);
        self.parents.as_flattened_mut()[child] = root as u16;
    }

    /// Makes one group of the groups of two cells.
    fn unite(&mut self, one: usize, other: usize) {
        let up = |cells: [usize; 2]| cells.map(|cell| self.parent(cell));
        // Three steps nearly always reach the root, so the loop is seldom entered.
        let tops = up(up([one, other]));
        let mut roots = up(tops);
        while up(roots) != roots {
            roots = up(roots);
        }
        let (root, child) = (roots[0].min(roots[1]), roots[0].max(roots[1]));
        self.join(child, root);
        for top in tops {
            self.parents.as_flattened_mut()[top] = root as u16;
        }
        self.roots[child % WIDTH] &= !(u64::from(child != root) << (child / WIDTH - 1));
    }
}

fn two_rows<T>(grid: &mut [T], first: usize) -> [&mut T; 2] {
    let (upper, lower) = grid.split_at_mut(first + 1);
    [&mut upper[first], &mut lower[0]]
}

/// A bit for each student. A byte holds eight rows of one column, so a row is added all at once.
struct Masks<const WIDTH: usize>([[u8; WIDTH]; 8]);

impl<const WIDTH: usize> Masks<WIDTH> {
    /// The students who have the same food as the cell a `step` away.
    fn alike(class: &Class<WIDTH>, step: isize) -> Self {
        let mut bands = [[0; WIDTH]; 8];
        for row in (1..=class.side).rev() {
            let others = &class.foods.as_flattened()[(row * WIDTH).wrapping_add_signed(step)..];
            let pairs = class.foods[row].iter().zip(&others[..WIDTH]);
            for (byte, (food, other)) in bands[(row - 1) / 8].iter_mut().zip(pairs) {
                *byte = 2 * *byte + u8::from(food == other);
            }
        }
        Self(bands)
    }

    fn column(&self, column: usize) -> u64 {
        u64::from_le_bytes(from_fn(|band| self.0[band][column]))
    }
}
