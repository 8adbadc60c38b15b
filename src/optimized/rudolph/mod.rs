//! Sets of Santas are bit masks, so a turn visits only those who are on the board, and a byte grid
//! says who stands where. Rudolph's target is the least of one packed key. A Santa has at most two
//! useful steps, and the one along the larger gap is the better, so he computes no distances. The
//! points for staying on the board are added once, when he goes out or the game ends.

use crate::rudolph::format::{Input, MOST_SANTAS, MOST_SIDE, Outcome, Standing, Turn};

/// A row and a column, both from 1.
type Cell = (i32, i32);

/// Santas are indexed from 0, in the arrays and in the masks alike.
struct Game {
    side: i32,
    rudolph: Cell,
    /// The index of the Santa on each cell plus 1, or 0 where there is none.
    grid: [[u8; MOST_SIDE + 1]; MOST_SIDE + 1],
    cells: [Cell; MOST_SANTAS],
    scores: [u32; MOST_SANTAS],
    on_board: u32,
    /// The Santas who have collided in this turn.
    collided: u32,
    finished_turns: u32,
}

/// The Santas in a mask, from the lowest number up.
fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let santa = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(santa)
    })
}

impl Game {
    fn occupant(&mut self, (row, column): Cell) -> &mut u8 {
        &mut self.grid[row as usize][column as usize]
    }

    /// Puts a Santa on a cell, and returns the one who stood there.
    fn place(&mut self, santa: usize, cell: Cell) -> Option<usize> {
        self.cells[santa] = cell;
        usize::from(std::mem::replace(self.occupant(cell), santa as u8 + 1)).checked_sub(1)
    }

    /// Throws a Santa from Rudolph's cell, and pushes on the chain of Santas that he lands on.
    fn collide(&mut self, mut santa: usize, power: i32, (down, right): (i32, i32)) {
        self.scores[santa] += power as u32;
        self.collided |= 1 << santa;
        *self.occupant(self.cells[santa]) = 0;
        let mut cell = (self.rudolph.0 + power * down, self.rudolph.1 + power * right);
        while (1..=self.side).contains(&cell.0) && (1..=self.side).contains(&cell.1) {
            let Some(pushed) = self.place(santa, cell) else { return };
            santa = pushed;
            cell = (cell.0 + down, cell.1 + right);
        }
        self.on_board &= !(1 << santa);
        self.scores[santa] += self.finished_turns;
    }

    fn move_rudolph(&mut self, power: i32) {
        // From the top: the distance, then the row and the column inverted, so the greater wins.
        let keys = members(self.on_board).map(|santa| {
            let (row, column) = self.cells[santa];
            let distance = (row - self.rudolph.0).pow(2) + (column - self.rudolph.1).pow(2);
            (distance << 17) | ((63 - row) << 11) | ((63 - column) << 5) | santa as i32
        });
        let target = (keys.fold(i32::MAX, i32::min) & 31) as usize;
        let (row, column) = self.cells[target];
        let step = ((row - self.rudolph.0).signum(), (column - self.rudolph.1).signum());
        self.rudolph = (self.rudolph.0 + step.0, self.rudolph.1 + step.1);
        if self.rudolph == (row, column) {
            self.collide(target, power, step);
        }
    }

    fn move_santa(&mut self, santa: usize, power: i32) {
        let (row, column) = self.cells[santa];
        let (row_gap, column_gap) = (self.rudolph.0 - row, self.rudolph.1 - column);
        let (vertical, horizontal) = ((row_gap.signum(), 0), (0, column_gap.signum()));
        // Ties go north, east, south, west: the horizontal step wins only as east against south.
        let east_wins_tie = row_gap > 0 && column_gap > 0;
        let horizontal_first = column_gap.abs() + i32::from(east_wins_tie) > row_gap.abs();
        let steps = if horizontal_first { [horizontal, vertical] } else { [vertical, horizontal] };
        // Along an axis with no gap the step leads to his own cell, and so counts as blocked.
        for (down, right) in steps {
            let cell = (row + down, column + right);
            if cell == self.rudolph {
                self.collide(santa, power, (-down, -right));
                return;
            }
            if *self.occupant(cell) == 0 {
                *self.occupant((row, column)) = 0;
                self.place(santa, cell);
                return;
            }
        }
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut game = Game {
        side: input.side as i32,
        rudolph: (input.rudolph.0.into(), input.rudolph.1.into()),
        grid: [[0; MOST_SIDE + 1]; MOST_SIDE + 1],
        cells: [(0, 0); MOST_SANTAS],
        scores: [0; MOST_SANTAS],
        on_board: (1 << input.santas.len()) - 1,
        collided: 0,
        finished_turns: 0,
    };
    for santa in &input.santas {
        game.place(usize::from(santa.number) - 1, (santa.row.into(), santa.column.into()));
    }

    let narrow = |(row, column): Cell| (row as u8, column as u8);
    let mut outcome = Outcome::default();
    while game.on_board != 0 && outcome.turns.len() < input.turns {
        let collided_last_turn = std::mem::take(&mut game.collided);
        game.move_rudolph(input.rudolph_power as i32);
        for santa in members(game.on_board & !(collided_last_turn | game.collided)) {
            // A lower number may have pushed him out in this very loop.
            if game.on_board & (1 << santa) != 0 {
                game.move_santa(santa, input.santa_power as i32);
            }
        }
        game.finished_turns += 1;
        outcome.turns.push(Turn {
            rudolph: narrow(game.rudolph),
            // A collision stuns, so no Santa has two in one turn.
            collisions: game.collided.count_ones() as u8,
            on_board: game.on_board,
        });
    }

    for santa in 0..input.santas.len() {
        let stayed = game.on_board & (1 << santa) != 0;
        outcome.santas.push(Standing {
            score: game.scores[santa] + if stayed { game.finished_turns } else { 0 },
            cell: stayed.then_some(narrow(game.cells[santa])),
        });
    }
    outcome
}
