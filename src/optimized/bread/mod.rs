//! Colour the grid like a chessboard. Every step changes the colour, so a flood holds cells of one
//! colour at a time, and those fit in a `u128`: a step of the flood is three shifts and a mask.
//! Bits are in reading order, so the lowest wins a tie between camps and between steps alike.
//!
//! One flood from the store gives a person both the camp and the whole route. Distances never
//! shrink, so a route stays right until one of its own cells closes. Each cell has a mask of the
//! people who have yet to step on it, and only they flood again when it closes.

use arrayvec::ArrayVec;

use crate::bread::format::{Input, MOST_PEOPLE, MOST_SIDE, Minute, Outcome, Trip};

/// Odd, so that a cell's parity is its colour, and above the side, so that no step wraps round.
const STRIDE: u8 = 17;
const MOST_CELLS: usize = MOST_SIDE.pow(2);

/// The row times `STRIDE`, plus the column, both from 0.
type Cell = u8;

/// A set of cells: the even ones, then the odd ones, each at the bit of half its number.
type Board = [u128; 2];

fn colour_of(cell: Cell) -> usize {
    usize::from(cell % 2)
}

fn bit_of(cell: Cell) -> u128 {
    1 << (cell / 2)
}

fn first_cell(bits: u128, colour: usize) -> Cell {
    2 * bits.trailing_zeros() as Cell + colour as Cell
}

/// The row and the column, both from 1.
fn coordinates(cell: Cell) -> (u8, u8) {
    (cell / STRIDE + 1, cell % STRIDE + 1)
}

/// The cells, all of the other colour, whose numbers are 1 or `STRIDE` away from any of these.
fn neighbours(bits: u128, colour: usize) -> u128 {
    if colour == 0 {
        bits | (bits >> 1) | (bits << 8) | (bits >> 9)
    } else {
        bits | (bits << 1) | (bits >> 8) | (bits << 9)
    }
}

/// The people in a mask, from the lowest number up.
fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let person = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(person)
    })
}

/// The cells that a person has yet to step on, from the store back to the next one.
type Route = ArrayVec<Cell, MOST_CELLS>;

/// People are indexed from 0, in the arrays and in the masks alike.
struct Town {
    open: Board,
    /// For each cell, the people who have it on their route.
    expected: [u32; 256],
    /// The people whose route has a closed cell.
    blocked: u32,
}

impl Town {
    fn close(&mut self, cell: Cell) {
        self.open[colour_of(cell)] -= bit_of(cell);
        self.blocked |= self.expected[usize::from(cell)];
    }

    /// Fills an empty route from whichever of the starts is nearest the store, and returns that
    /// start. It need not be open.
    fn plan(&mut self, person: usize, route: &mut Route, starts: Board, store: Cell) -> Cell {
        // For each distance, the open cells of its colour that are no further from the store.
        let mut floods = ArrayVec::<u128, MOST_CELLS>::new();
        let (mut flood, mut colour) = (bit_of(store), colour_of(store));
        let mut choices = 0;
        while choices == 0 {
            floods.push(flood);
            let reached = neighbours(flood, colour);
            colour ^= 1;
            (flood, choices) = (reached & self.open[colour], reached & starts[colour]);
        }

        let start = first_cell(choices, colour);
        for flood in floods.iter().rev() {
            let first_choice = choices & choices.wrapping_neg();
            choices = neighbours(first_choice, colour) & flood;
            colour ^= 1;
            let cell = first_cell(choices, colour);
            self.expected[usize::from(cell)] += 1 << person;
            route.push(cell);
        }
        route.reverse();
        start
    }

    fn plan_again(&mut self, person: usize, route: &mut Route, from: Cell) {
        let store = route[0];
        for cell in route.drain(..) {
            self.expected[usize::from(cell)] -= 1 << person;
        }
        let mut starts = [0; 2];
        starts[colour_of(from)] = bit_of(from);
        self.plan(person, route, starts, store);
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut town = Town { open: [0; 2], expected: [0; _], blocked: 0 };
    let mut free_camps: Board = [0; 2];
    for (row, camps) in (0..).zip(input.camps.chunks_exact(input.side)) {
        for column in 0..2 {
            let (cell, alike) = (row * STRIDE + column, camps[column.into()..].chunks(2));
            town.open[colour_of(cell)] += ((1 << alike.len()) - 1) << (cell / 2);
            let bits = alike.rfold(0, |bits, pair| 2 * bits + u8::from(pair[0]));
            free_camps[colour_of(cell)] += u128::from(bits) << (cell / 2);
        }
    }

    let mut routes: [Route; MOST_PEOPLE] = std::array::from_fn(|_| Route::new());
    let mut cells: [Cell; MOST_PEOPLE] = [0; _];
    let mut walking = 0_u32;
    let mut outcome = Outcome::default();
    while walking != 0 || outcome.people.len() < input.stores.len() {
        for person in members(std::mem::take(&mut town.blocked)) {
            town.plan_again(person, &mut routes[person], cells[person]);
        }

        let (mut sums, mut arrived) = (Minute::default(), 0);
        for person in members(walking) {
            let cell = routes[person].pop().expect("a walker has a step left");
            cells[person] = cell;
            town.expected[usize::from(cell)] -= 1 << person;
            arrived += u32::from(routes[person].is_empty()) << person;
            let (row, column) = coordinates(cell);
            sums.rows += u16::from(row);
            sums.columns += u16::from(column);
        }
        outcome.minutes.push(sums);

        walking -= arrived;
        for person in members(arrived) {
            town.close(cells[person]);
            outcome.people[person].arrival = outcome.minutes.len() as u16;
        }

        let person = outcome.people.len();
        if let Some(&(row, column)) = input.stores.get(person) {
            let store = (row - 1) * STRIDE + (column - 1);
            let camp = town.plan(person, &mut routes[person], free_camps, store);
            free_camps[colour_of(camp)] -= bit_of(camp);
            town.close(camp);
            cells[person] = camp;
            walking += 1 << person;
            outcome.people.push(Trip { camp: coordinates(camp), arrival: 0 });
        }
    }
    outcome
}
