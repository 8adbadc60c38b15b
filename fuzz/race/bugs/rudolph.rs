//! A solver for rudolph on a grid of Santa numbers, with planted bugs.

use banrye::rudolph::Input;

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    None,
    /// A Santa's distance keeps only 12 bits when Rudolph chooses his target.
    NarrowDistance,
    /// A landing pushes at most 20 Santas, and the next one is overwritten on the grid.
    ShortChain,
    /// The list of the Santas who tie for nearest has room for 8.
    FewTies,
    /// Only the first 1,024 collisions of a game score, as if their log were full.
    ShortLog,
    /// The turn of a Santa's last collision is a `u8`, so his stun comes back every 256 turns.
    ByteStun,
    /// A row is two 32-bit words, and a Santa pushed from one to the other pushes nobody.
    SplitRow,
}

pub const BUGS: &[(&str, Bug)] = &[
    ("none", Bug::None),
    ("distance-12-bits", Bug::NarrowDistance),
    ("chain-20", Bug::ShortChain),
    ("ties-8", Bug::FewTies),
    ("collisions-1024", Bug::ShortLog),
    ("u8-stun", Bug::ByteStun),
    ("row-words-32", Bug::SplitRow),
];

/// The row and the column, both from 1.
type Cell = (i32, i32);

/// North, east, south and west: the order that breaks a Santa's ties.
const STEPS: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn distance(from: Cell, to: Cell) -> i32 {
    (from.0 - to.0).pow(2) + (from.1 - to.1).pow(2)
}

#[derive(Clone, Copy, Default)]
struct Santa {
    /// `None` if he is out.
    cell: Option<Cell>,
    /// The first turn in which he may move.
    wakes: usize,
    /// His score from collisions.
    points: i32,
    /// The number of turns that he has ended on the board.
    turns: i32,
}

struct Game {
    bug: Bug,
    side: i32,
    turn: usize,
    rudolph: Cell,
    /// In the order of their numbers.
    santas: Vec<Santa>,
    /// For each cell, the index of the Santa on it.
    grid: [[Option<u8>; 52]; 52],
    /// The number of collisions so far.
    collisions: usize,
}

impl Game {
    fn at(&mut self, (row, column): Cell) -> &mut Option<u8> {
        &mut self.grid[row as usize][column as usize]
    }

    /// Puts a Santa on a cell, or out, and returns the one who was there.
    fn put(&mut self, index: usize, cell: Cell) -> Option<usize> {
        let inside = (1..=self.side).contains(&cell.0) && (1..=self.side).contains(&cell.1);
        self.santas[index].cell = inside.then_some(cell);
        if inside { self.at(cell).replace(index as u8).map(usize::from) } else { None }
    }

    /// Throws a Santa, who is off the grid already, from Rudolph's cell.
    fn collide(&mut self, mut index: usize, power: i32, (down, right): Cell) {
        let santa = &mut self.santas[index];
        if self.collisions < 1024 || self.bug != Bug::ShortLog {
            santa.points += power;
        }
        santa.wakes = self.turn + 2;
        self.collisions += 1;
        let most_pushes = if self.bug == Bug::ShortChain { 20 } else { 30 };
        for flight in power..=power + most_pushes {
            let cell = (self.rudolph.0 + flight * down, self.rudolph.1 + flight * right);
            let Some(pushed) = self.put(index, cell) else { break };
            let first_in_word = if right > 0 { 33 } else { 32 };
            if self.bug == Bug::SplitRow && down == 0 && flight > power && cell.1 == first_in_word {
                break;
            }
            index = pushed;
        }
    }

    /// The index and the cell of Rudolph's target, unless every Santa is out.
    fn target(&self) -> Option<(usize, Cell)> {
        let mask = if self.bug == Bug::NarrowDistance { 0xfff } else { 0x1fff };
        let cells = self.santas.iter().enumerate().filter_map(|(at, it)| Some((at, it.cell?)));
        let room = if self.bug == Bug::FewTies { 8 } else { 30 };
        let far = |cell| distance(cell, self.rudolph) & mask;
        let least = cells.clone().map(|(_, cell)| far(cell)).min()?;
        cells.filter(|&(_, cell)| far(cell) == least).take(room).max_by_key(|&(_, cell)| cell)
    }

    fn move_rudolph(&mut self, (index, cell): (usize, Cell), power: i32) {
        let step = ((cell.0 - self.rudolph.0).signum(), (cell.1 - self.rudolph.1).signum());
        self.rudolph = (self.rudolph.0 + step.0, self.rudolph.1 + step.1);
        if self.rudolph == cell {
            *self.at(cell) = None;
            self.collide(index, power, step);
        }
    }

    fn move_santa(&mut self, index: usize, power: i32) {
        let Santa { cell: Some(cell), wakes, .. } = self.santas[index] else { return };
        if self.turn < wakes
            || self.bug == Bug::ByteStun && wakes > 0 && (self.turn + 2 - wakes) % 256 < 2
        {
            return;
        }
        let (mut least, mut best) = (distance(cell, self.rudolph), None);
        for step in STEPS {
            let next = (cell.0 + step.0, cell.1 + step.1);
            if distance(next, self.rudolph) < least && self.at(next).is_none() {
                (least, best) = (distance(next, self.rudolph), Some((next, step)));
            }
        }
        let Some((next, (down, right))) = best else { return };
        *self.at(cell) = None;
        if next == self.rudolph {
            self.collide(index, power, (-down, -right));
        } else {
            self.put(index, next);
        }
    }
}

pub fn solve(input: &Input, bug: Bug) -> String {
    let mut game = Game {
        bug,
        side: input.side() as i32,
        turn: 0,
        rudolph: (input.rudolph().0.into(), input.rudolph().1.into()),
        santas: vec![Santa::default(); input.santas().len()],
        grid: [[None; 52]; 52],
        collisions: 0,
    };
    for santa in input.santas() {
        game.put(usize::from(santa.number) - 1, (santa.row.into(), santa.column.into()));
    }
    for turn in 1..=input.turns() {
        let Some(target) = game.target() else { break };
        game.turn = turn;
        game.move_rudolph(target, input.rudolph_power() as i32);
        for index in 0..game.santas.len() {
            game.move_santa(index, input.santa_power() as i32);
        }
        for santa in &mut game.santas {
            santa.turns += i32::from(santa.cell.is_some());
        }
    }
    let scores: Vec<_> = game.santas.iter().map(|it| (it.points + it.turns).to_string()).collect();
    scores.join(" ")
}
