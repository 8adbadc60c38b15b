//! No knight is drawn on a grid, and no step costs more for a larger knight. For each of the four
//! edges and each grid line, a bit mask holds the knights who have that edge beyond the line. Four
//! masks give everyone who overlaps a rectangle, and a step flips one bit in each of two.
//!
//! Most orders are obeyed, so each knight steps as soon as he is reached, and a refusal takes the
//! steps back. The direction is only data, which leaves the processor nothing to guess about it.

mod weights;

use crate::knights::format::{Input, Outcome, Push, Survivor};
use weights::{WALL_WEIGHT, Weights};

/// The grid lines that bound a rectangle, from 0 to L, in the order that numbers the directions.
type Edges = [u8; 4];

const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;
const WEST: usize = 3;

/// What a step adds to the edges, if they are read as one number.
const STEPS: [i32; 4] = [-0x0001_0001, 0x0100_0100, 0x0001_0001, -0x0100_0100];

/// Knights are indexed from 0, in the arrays and in the masks alike.
struct Duel {
    side: u8,
    weights: Weights,
    edges: [Edges; 32],
    /// For each grid line and edge, the knights, living or not, with that edge on a greater line.
    /// It has 64 lines, so that a remainder takes the place of a check of bounds.
    beyond: [[u32; 4]; 64],
    health: [i16; 32],
    living: u32,
}

#[inline(always)]
fn stepped(edges: Edges, direction: usize) -> Edges {
    u32::from_le_bytes(edges).wrapping_add_signed(STEPS[direction]).to_le_bytes()
}

#[inline(always)]
fn edge(edges: Edges, direction: usize) -> u8 {
    (u32::from_le_bytes(edges) >> (8 * direction)) as u8
}

impl Duel {
    #[inline(always)]
    fn overlapping(&self, [north, east, south, west]: Edges) -> u32 {
        let beyond = |line: u8, edge: usize| self.beyond[usize::from(line) % 64][edge];
        let in_rows = beyond(north, SOUTH) & !beyond(south - 1, NORTH);
        in_rows & beyond(west, EAST) & !beyond(east - 1, WEST)
    }

    #[inline(always)]
    fn step(&mut self, knight: usize, direction: usize) {
        let (old, new) = (self.edges[knight], stepped(self.edges[knight], direction));
        let lesser = u32::from_le_bytes(old).min(u32::from_le_bytes(new)).to_le_bytes();
        for side in [direction, direction ^ 2] {
            self.beyond[usize::from(edge(lesser, side)) % 64][side] ^= 1 << knight;
        }
        self.edges[knight] = new;
    }

    #[inline(always)]
    fn push(&mut self, ordered: usize, direction: usize) -> Push {
        let border = edge([0, self.side, self.side, 0], direction);
        let mut push = Push { moved: 0, damage: 0, living: self.living };
        let mut waiting = self.living & (1 << ordered);
        while waiting != 0 {
            let knight = waiting.trailing_zeros() as usize;
            let edges = stepped(self.edges[knight], direction);
            if edge(self.edges[knight], direction) == border {
                return self.refuse(push.moved, ordered, direction);
            }
            let weight = self.weights.under(edges);
            if weight >= WALL_WEIGHT {
                return self.refuse(push.moved, ordered, direction);
            }
            push.moved += 1 << knight;
            waiting = (waiting | self.overlapping(edges)) & (self.living & !push.moved);
            self.step(knight, direction);
            let traps = std::hint::select_unpredictable(knight == ordered, 0, weight);
            self.health[knight] -= traps as i16;
            push.living -= u32::from(self.health[knight] <= 0) << knight;
            push.damage += traps;
        }
        self.living = push.living;
        push
    }

    /// Takes back the steps of those who have `moved`, and their damage.
    #[inline(always)]
    fn refuse(&mut self, mut moved: u32, ordered: usize, direction: usize) -> Push {
        while moved != 0 {
            let knight = moved.trailing_zeros() as usize;
            let traps = self.weights.under(self.edges[knight]) as i16;
            self.health[knight] += traps * i16::from(knight != ordered);
            self.step(knight, direction ^ 2);
            moved &= moved - 1;
        }
        Push { moved: 0, damage: 0, living: self.living }
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut duel = Duel {
        side: input.side as u8,
        weights: Weights::NONE,
        edges: [[0; 4]; _],
        beyond: [[0; 4]; _],
        health: [0; _],
        living: (1 << input.knights.len()) - 1,
    };
    // Wider vectors gain nothing here.
    duel.weights.fill(crate::vectors::portable(), &input.board, input.side);
    for (knight, start) in input.knights.iter().enumerate() {
        let (north, west) = (start.row - 1, start.column - 1);
        duel.edges[knight] = [north, west + start.width, north + start.height, west];
        duel.health[knight] = start.health.into();
        for (edge, line) in duel.edges[knight].into_iter().enumerate() {
            duel.beyond[usize::from(line) % 64][edge] += 1 << knight;
        }
    }
    // So far each line has the knights whose edge is on it.
    let mut further = [0; 4];
    for line in duel.beyond[..=input.side].iter_mut().rev() {
        (*line, further) = (further, std::array::from_fn(|edge| further[edge] + line[edge]));
    }

    let mut outcome = Outcome::default();
    for order in &input.orders {
        outcome
            .orders
            .push(duel.push(usize::from(order.knight) - 1, usize::from(order.direction) % 4));
    }
    for (knight, start) in input.knights.iter().enumerate() {
        let (edges, health) = (duel.edges[knight], duel.health[knight]);
        let cell = (edges[NORTH] + 1, edges[WEST] + 1);
        let damage = start.health.wrapping_sub(health as u8);
        outcome.knights.push((health > 0).then_some(Survivor { cell, damage }));
    }
    outcome
}
