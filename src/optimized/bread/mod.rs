//! Colour the grid like a chessboard. Every step changes the colour, so a flood holds cells of one
//! colour at a time, and those fit in a `u128`: a step of the flood is three shifts and a mask.
//! Bits are in reading order, so the lowest wins a tie between camps and between steps alike.
//!
//! One flood from the store gives a person both the camp and the whole route, whose steps are booked
//! at once for the minutes to come. Distances never shrink, so a route stays right until one of its
//! own cells closes. Only then are the steps that are left cancelled, and planned again.

use arrayvec::ArrayVec;
use fearless_simd::{prelude::*, u8x16};

use crate::bread::format::{Input, MOST_PEOPLE, MOST_SIDE, Minute, Outcome, Trip};

/// Odd, so that a cell's parity is its colour, and above the side, so that no step wraps round.
const STRIDE: u8 = 17;
const MOST_CELLS: usize = MOST_SIDE.pow(2);

/// The row times `STRIDE`, plus the column, both from 0.
type Cell = u8;

/// A set of cells: the even ones, then the odd ones, each at the bit of half its number.
type Board = [u128; 2];

#[inline(always)]
fn colour_of(cell: Cell) -> usize {
    usize::from(cell % 2)
}

#[inline(always)]
fn bit_of(cell: Cell) -> u128 {
    1 << (cell / 2)
}

#[inline(always)]
fn first_cell(bits: u128, colour: usize) -> Cell {
    2 * bits.trailing_zeros() as Cell + colour as Cell
}

/// The row and the column, both from 1.
const fn coordinates(cell: Cell) -> (u8, u8) {
    (cell / STRIDE + 1, cell % STRIDE + 1)
}

/// The cells, all of the other colour, whose numbers are 1 or `STRIDE` away from any of these.
#[inline(always)]
fn neighbours(bits: u128, colour: usize) -> u128 {
    if colour == 0 {
        bits | (bits >> 1) | (bits << 8) | (bits >> 9)
    } else {
        bits | (bits << 1) | (bits >> 8) | (bits << 9)
    }
}

/// The people in a mask, from the lowest number up.
#[inline(always)]
fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let person = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(person)
    })
}

/// What the people will do in one minute.
#[derive(Clone, Copy, Default)]
struct Booking {
    /// The rows of their steps in the high half, and the columns in the low.
    sums: u32,
    arrivals: u32,
}

/// What a step to each cell adds to the sums.
static SUMMANDS: [u32; 256] = {
    let (mut summands, mut cell) = ([0; _], 0);
    while cell < 256 {
        let (row, column) = coordinates(cell as Cell);
        summands[cell] = ((row as u32) << u16::BITS) + column as u32;
        cell += 1;
    }
    summands
};

struct Route {
    /// The minute of the first step.
    departure: usize,
    /// The cell that he is on before that, and one for each step.
    cells: ArrayVec<Cell, { 1 + MOST_CELLS }>,
}

impl Route {
    /// His cell after this minute, and all that follow it.
    #[inline(always)]
    fn from(&self, minute: usize) -> &[Cell] {
        &self.cells[minute + 1 - self.departure..]
    }
}

/// People are indexed from 0, in the arrays and in the masks alike.
struct Town {
    minute: usize,
    open: Board,
    /// By the minute, modulo the length, which no route reaches.
    bookings: [Booking; 256],
    routes: [Route; MOST_PEOPLE],
    /// For each cell, the people who have ever had it on a route.
    visitors: [u32; 256],
    walking: u32,
    /// The people whose route has a closed cell.
    blocked: u32,
}

impl Town {
    #[inline(always)]
    fn close(&mut self, cell: Cell) {
        self.open[colour_of(cell)] -= bit_of(cell);
        for person in members(self.visitors[usize::from(cell)] & self.walking) {
            let ahead = &self.routes[person].from(self.minute)[1..];
            self.blocked |= u32::from(ahead.contains(&cell)) << person;
        }
    }

    /// Books a route from whichever of the starts is nearest the store, and returns that start. It
    /// need not be open.
    #[inline(always)]
    fn plan(&mut self, person: usize, starts: Board, store: Cell) -> Cell {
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

        let (route, start) = (&mut self.routes[person], first_cell(choices, colour));
        route.departure = self.minute + 1;
        route.cells.clear();
        route.cells.push(start);
        for (minute, flood) in (route.departure..).zip(floods.iter().rev()) {
            choices = neighbours(choices & choices.wrapping_neg(), colour) & flood;
            colour ^= 1;
            let cell = first_cell(choices, colour);
            self.visitors[usize::from(cell)] |= 1 << person;
            self.bookings[minute % 256].sums += SUMMANDS[usize::from(cell)];
            route.cells.push(cell);
        }
        self.bookings[(self.minute + floods.len()) % 256].arrivals += 1 << person;
        start
    }

    /// Takes back the steps that a person has yet to take. Returns his cell.
    #[inline(always)]
    fn cancel(&mut self, person: usize) -> Cell {
        let cells = self.routes[person].from(self.minute);
        for (minute, &cell) in (self.minute..).zip(cells).skip(1) {
            self.bookings[minute % 256].sums -= SUMMANDS[usize::from(cell)];
        }
        self.bookings[(self.minute + cells.len() - 1) % 256].arrivals -= 1 << person;
        cells[0]
    }
}

/// The cells of the grid, and those with a camp.
fn boards(input: &Input) -> [Board; 2] {
    let (simd, side) = (crate::vectors::portable(), input.side);
    let mut camps = [false; MOST_CELLS + 16];
    camps[..side * side].copy_from_slice(&input.camps);
    // The even and the odd columns of a row.
    let columns: [u128; 2] = [(1 << side.div_ceil(2)) - 1, (1 << (side / 2)) - 1];
    let mut boards = [[0; 2]; 2];
    for row in (0..side).rev() {
        let cells = &camps[row * side..][..16];
        let cells = u8x16::from_fn(simd, |column| cells[column].into());
        let bits =
            cells.unzip_low(cells).slide::<8>(cells.unzip_high(cells)).simd_ne(0).to_bitmask();
        let here = [u128::from(bits) & columns[0], u128::from(bits >> 8) & columns[1]];
        // A row further down has the other colours.
        for ([even, odd], [first, second]) in boards.iter_mut().zip([columns, here]) {
            (*even, *odd) = ((*odd << (STRIDE / 2 + 1)) + first, (*even << (STRIDE / 2)) + second);
        }
    }
    boards
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let [open, mut free_camps] = boards(input);
    let mut town = Town {
        minute: 0,
        open,
        bookings: [Booking::default(); _],
        routes: std::array::from_fn(|_| Route { departure: 0, cells: ArrayVec::new() }),
        visitors: [0; _],
        walking: 0,
        blocked: 0,
    };
    let store_of = |person: usize| {
        let (row, column) = input.stores[person];
        (row - 1) * STRIDE + (column - 1)
    };
    let mut outcome = Outcome::default();
    while town.walking != 0 || town.minute < input.stores.len() {
        for person in members(std::mem::take(&mut town.blocked)) {
            let (from, mut starts) = (town.cancel(person), [0; 2]);
            starts[colour_of(from)] = bit_of(from);
            town.plan(person, starts, store_of(person));
        }

        town.minute += 1;
        let Booking { sums, arrivals } = std::mem::take(&mut town.bookings[town.minute % 256]);
        outcome.minutes.push(Minute { rows: (sums >> u16::BITS) as u16, columns: sums as u16 });
        town.walking -= arrivals;
        for person in members(arrivals) {
            town.close(store_of(person));
            outcome.people[person].arrival = town.minute as u16;
        }

        if town.minute <= input.stores.len() {
            let person = town.minute - 1;
            let camp = town.plan(person, free_camps, store_of(person));
            free_camps[colour_of(camp)] -= bit_of(camp);
            town.close(camp);
            town.walking += 1 << person;
            outcome.people.push(Trip { camp: coordinates(camp), arrival: 0 });
        }
    }
    outcome
}
