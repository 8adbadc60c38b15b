//! A bitboard solver for forest, which is wrong on purpose: one mask loses the columns past 64.

use banrye::forest::Input;

/// The row and the column. Row 3 is the forest's first, and columns count from 1.
type Cell = (usize, usize);

fn arms((row, column): Cell) -> [Cell; 4] {
    [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
}

struct Pile {
    /// For each row, bit c - 1 is set if column c is free.
    free: Vec<u128>,
    /// Each golem's centre and exit.
    golems: Vec<(Cell, Cell)>,
}

impl Pile {
    fn new(input: &Input) -> Self {
        // The bug: `as u64`.
        let row = u128::from(((1_u128 << input.columns()) - 1) as u64);
        let mut free = vec![row; input.rows() + 3];
        free.push(0);
        Self { free, golems: Vec::new() }
    }

    fn fits(&self, centre: Cell) -> bool {
        centre.1 > 1
            && arms(centre).iter().all(|&(row, column)| self.free[row] >> (column - 1) & 1 == 1)
    }

    fn fall(&self, mut column: usize, mut exit: usize) -> (Cell, Cell) {
        let mut row = 1;
        while let Some((to, quarters)) = [(column, 0), (column - 1, 3), (column + 1, 1)]
            .into_iter()
            .find(|&(to, _)| self.fits((row, to)) && self.fits((row + 1, to)))
        {
            (row, column, exit) = (row + 1, to, (exit + quarters) % 4);
        }
        ((row, column), arms((row, column))[exit])
    }

    /// Adds a golem, and returns its score.
    fn put(&mut self, centre: Cell, exit: Cell) -> usize {
        for (row, column) in arms(centre) {
            self.free[row] &= !(1 << (column - 1));
        }
        let mut left = self.golems.clone();
        let (mut reached, mut deepest) = (vec![(centre, exit)], 0);
        self.golems.push((centre, exit));
        while let Some((centre, exit)) = reached.pop() {
            deepest = deepest.max(centre.0 - 1);
            // The cells that touch a cross are those two steps from its centre.
            let touches = |(other, _): &mut (Cell, Cell)| {
                other.0.abs_diff(exit.0) + other.1.abs_diff(exit.1) == 2
            };
            reached.extend(left.extract_if(.., touches));
        }
        deepest
    }
}

/// The sum of the rows that the spirits reach.
pub fn solve(input: &Input) -> i64 {
    let (mut pile, mut sum) = (Pile::new(input), 0);
    for golem in input.golems() {
        match pile.fall(golem.column.into(), golem.exit.into()) {
            ((..4, _), _) => pile = Pile::new(input),
            (centre, exit) => sum += pile.put(centre, exit) as i64,
        }
    }
    sum
}
