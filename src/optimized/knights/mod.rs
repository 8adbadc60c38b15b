//! No knight is drawn on a grid, and no step costs more for a larger knight. For each of the four
//! edges and each grid line, a bit mask holds the knights who have that edge beyond the line. Four
//! masks give everyone who overlaps a rectangle, and a step flips one bit in each of two. Four
//! reads of a table of prefix sums give both the traps and the walls under a rectangle.

use arrayvec::ArrayVec;

use crate::knights::format::{Input, MOST_KNIGHTS, MOST_SIDE, Outcome, Push, Survivor, WALL};

/// The grid lines that bound a rectangle, from 0 to L, in the order that numbers the directions.
type Edges = [u8; 4];

const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;
const WEST: usize = 3;

/// A trap weighs 1. A knight with room to step covers at most 39 × 40 cells, and at most 40 walls
/// after the step, so one wall outweighs all his traps and the total still fits in 16 bits.
const WALL_WEIGHT: u16 = 1600;

/// For each crossing of grid lines, the weight of all the cells to its north-west, modulo 2¹⁶.
struct Weights([[u16; MOST_SIDE + 1]; MOST_SIDE + 1]);

impl Weights {
    fn fill(&mut self, board: &[u8], side: usize) {
        let mut columns = [0_u16; MOST_SIDE];
        for (sums, row) in self.0[1..].iter_mut().zip(board.chunks_exact(side)) {
            for (column, &cell) in columns.iter_mut().zip(row) {
                *column += if cell == WALL { WALL_WEIGHT } else { cell.into() };
            }
            let mut total = 0_u16;
            for (sum, &column) in sums[1..].iter_mut().zip(&columns[..side]) {
                total = total.wrapping_add(column);
                *sum = total;
            }
        }
    }

    #[inline]
    fn under(&self, edges: Edges) -> u16 {
        let [north, east, south, west] = edges.map(usize::from);
        let north_of = |line: usize| self.0[line][east].wrapping_sub(self.0[line][west]);
        north_of(south).wrapping_sub(north_of(north))
    }
}

/// Knights are indexed from 0, in the arrays and in the masks alike.
struct Duel {
    side: u8,
    weights: Weights,
    edges: [Edges; MOST_KNIGHTS],
    /// For each edge and grid line, the knights, living or not, with that edge on a greater line.
    beyond: [[u32; MOST_SIDE]; 4],
    health: [u8; MOST_KNIGHTS],
    living: u32,
}

/// The knight with the lowest number in a mask.
fn lowest(mask: u32) -> Option<usize> {
    (mask != 0).then_some(mask.trailing_zeros() as usize)
}

impl Duel {
    #[inline]
    fn overlapping(&self, edges: Edges) -> u32 {
        let [north, east, south, west] = edges.map(usize::from);
        let in_rows = self.beyond[SOUTH][north] & !self.beyond[NORTH][south - 1];
        let in_columns = self.beyond[EAST][west] & !self.beyond[WEST][east - 1];
        in_rows & in_columns & self.living
    }

    /// A knight's rectangle after a step, unless that takes him off the board.
    #[inline]
    fn stepped<const FRONT: usize>(&self, knight: usize) -> Option<Edges> {
        let (border, step) = if matches!(FRONT, NORTH | WEST) { (0, -1) } else { (self.side, 1) };
        let mut edges = self.edges[knight];
        if edges[FRONT] == border {
            return None;
        }
        for edge in [FRONT, FRONT ^ 2] {
            edges[edge] = edges[edge].wrapping_add_signed(step);
        }
        Some(edges)
    }

    /// Plays an order to move towards the edge `FRONT`, unless it is refused.
    #[inline]
    fn push<const FRONT: usize>(&mut self, ordered: usize) -> Option<Push> {
        let mut moves = ArrayVec::<(usize, Edges, u16), MOST_KNIGHTS>::new();
        let (mut group, mut moved) = (self.living & (1 << ordered), 0);
        while let Some(knight) = lowest(group & !moved) {
            let edges = self.stepped::<FRONT>(knight)?;
            let weight = self.weights.under(edges);
            if weight >= WALL_WEIGHT {
                return None;
            }
            moves.push((knight, edges, if knight == ordered { 0 } else { weight }));
            moved += 1 << knight;
            group |= self.overlapping(edges);
        }

        let mut damage = 0;
        for &(knight, edges, traps) in &moves {
            for edge in [FRONT, FRONT ^ 2] {
                let line = edges[edge].min(self.edges[knight][edge]);
                self.beyond[edge][usize::from(line)] ^= 1 << knight;
            }
            self.edges[knight] = edges;
            self.health[knight] = u16::from(self.health[knight]).saturating_sub(traps) as u8;
            self.living -= u32::from(self.health[knight] == 0) << knight;
            damage += traps;
        }
        Some(Push { moved, damage, living: self.living })
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let mut duel = Duel {
        side: input.side as u8,
        weights: Weights([[0; _]; _]),
        edges: [[0; 4]; _],
        beyond: [[0; _]; 4],
        health: [0; _],
        living: (1 << input.knights.len()) - 1,
    };
    duel.weights.fill(&input.board, input.side);
    for (knight, start) in input.knights.iter().enumerate() {
        let (north, west) = (start.row - 1, start.column - 1);
        duel.edges[knight] = [north, west + start.width, north + start.height, west];
        duel.health[knight] = start.health;
        for (beyond, line) in duel.beyond.iter_mut().zip(duel.edges[knight]) {
            if let Some(line_before) = usize::from(line).checked_sub(1) {
                beyond[line_before] += 1 << knight;
            }
        }
    }
    for line in (1..input.side).rev() {
        for beyond in &mut duel.beyond {
            beyond[line - 1] += beyond[line];
        }
    }

    let mut outcome = Outcome::default();
    for order in &input.orders {
        let knight = usize::from(order.knight) - 1;
        let push = match usize::from(order.direction) {
            NORTH => duel.push::<NORTH>(knight),
            EAST => duel.push::<EAST>(knight),
            SOUTH => duel.push::<SOUTH>(knight),
            _ => duel.push::<WEST>(knight),
        };
        outcome.orders.push(push.unwrap_or(Push { moved: 0, damage: 0, living: duel.living }));
    }
    outcome.knights.extend(input.knights.iter().enumerate().map(|(knight, start)| {
        let (edges, health) = (duel.edges[knight], duel.health[knight]);
        let cell = (edges[NORTH] + 1, edges[WEST] + 1);
        (health != 0).then_some(Survivor { cell, damage: start.health - health })
    }));
    outcome
}
