//! A turret's whole place in the order is packed into one key, so one pass of vector minima and
//! maxima finds the attacker and the target. The key counts every repair still to come as already
//! made, so a turn changes only the keys of those who take part, who each miss one.
//!
//! A set of cells is one 128-bit word. A flood from a target, a layer at a time, gives the laser's
//! next step from every cell at once, and serves that target again until some turret breaks.

use crate::turret::format::{Input, MOST_SIDE, Outcome, Turn};

/// Cells are indexed from 0, row after row, in the arrays and in the sets alike.
const MOST_CELLS: usize = MOST_SIDE * MOST_SIDE;

/// From the top, a key holds 13 bits of power, 10 of age and 8 of cell, and the weaker turret has
/// the lesser key. The greatest power rises by more than 1 only in a turn that breaks the target,
/// so with all its repairs it stays within 5000 + 1000 + 99 × 20.
const POWER_SHIFT: u32 = 18;
const AGE_SHIFT: u32 = 8;
/// An attack sets the age to the turns that are left, at most 999. Until then the age is this less
/// the row and the column; of two with the same sum, the lesser cell has the greater column.
const MOST_AGE: u32 = 1023;
/// Read as floats, keys keep their order and this one is NaN, which loses every comparison. Floats
/// also have a vector minimum on every x86-64 processor, which 32-bit integers do not.
const BROKEN: u32 = u32::MAX;

/// The least and the greatest of some keys, in each of four lanes.
type Extremes = [[f32; 4]; 2];

#[inline]
fn merged(parts: impl Iterator<Item = Extremes>) -> Extremes {
    parts.fold([[f32::INFINITY; 4], [0.0; 4]], |[mut least, mut greatest], [low, high]| {
        for lane in 0..4 {
            least[lane] = if low[lane] < least[lane] { low[lane] } else { least[lane] };
            greatest[lane] = if high[lane] > greatest[lane] { high[lane] } else { greatest[lane] };
        }
        [least, greatest]
    })
}

/// Groups of five vectors keep the chains of comparisons short. If inlined, it gets narrow vectors.
#[inline(never)]
fn extremes(keys: &[u32; MOST_CELLS]) -> Extremes {
    let groups = keys.as_chunks::<4>().0.as_chunks::<5>().0.iter();
    merged(groups.map(|group| merged(group.iter().map(|keys| [keys.map(f32::from_bits); 2]))))
}

/// The laser's way to one target from every cell.
#[derive(Clone, Copy, Default)]
struct Routes {
    /// The turrets that stood when this was worked out.
    standing: u128,
    /// Those of them with no path.
    cut_off: u128,
    /// The cells whose next step is down or up.
    vertical: u128,
    /// The cells whose next step is left or up.
    backward: u128,
}

struct Torus {
    columns: usize,
    last_row_start: usize,
    first_column: u128,
    last_column: u128,
}

impl Torus {
    fn routes(&self, target: usize, standing: u128) -> Routes {
        let (side_to_side, top_to_bottom) = (self.columns - 1, self.last_row_start);
        let mut layer = 1 << target;
        let mut routes = Routes { standing, cut_off: standing - layer, vertical: 0, backward: 0 };
        while layer != 0 {
            // A cell beside the layer takes the first direction that leads into it.
            let before = routes.cut_off;
            let mut claim = |inside: u128, round_the_edge: u128| {
                let cells = (inside + round_the_edge) & routes.cut_off;
                routes.cut_off -= cells;
                cells
            };
            let (first, last) = (layer & self.first_column, layer & self.last_column);
            let _right = claim((layer & !self.first_column) >> 1, first << side_to_side);
            let down = claim(layer >> self.columns, layer << top_to_bottom);
            let left = claim((layer & !self.last_column) << 1, last >> side_to_side);
            let up = claim(layer << self.columns, layer >> top_to_bottom);
            routes.vertical += down + up;
            routes.backward += left + up;
            layer = before - routes.cut_off;
        }
        routes
    }
}

fn bit(set: u128, cell: usize) -> u32 {
    (set >> cell) as u32 & 1
}

struct Turrets {
    keys: [u32; MOST_CELLS],
    standing: u128,
    count: u8,
    /// One for each turn not yet begun. A key's power includes them.
    repairs_left: u32,
}

impl Turrets {
    /// Takes off the damage, and the repair that the turret misses in this turn.
    #[inline]
    fn hit(&mut self, cell: usize, damage: u32) {
        let loss = damage + 1;
        if self.keys[cell] >> POWER_SHIFT > self.repairs_left + loss {
            self.keys[cell] -= loss << POWER_SHIFT;
        } else {
            self.keys[cell] = BROKEN;
            self.standing -= 1 << cell;
            self.count -= 1;
        }
    }
}

fn key(power: u32, age: u32, cell: usize) -> u32 {
    (power << POWER_SHIFT) + (age << AGE_SHIFT) + cell as u32
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let Input { rows, columns, .. } = *input;
    let repairs_left = input.turns as u32;
    let mut turrets = Turrets { keys: [BROKEN; _], standing: 0, count: 0, repairs_left };
    let last_row_start = (rows - 1) * columns;
    let first_column = (0..rows).map(|row| 1 << (row * columns)).sum();
    let last_column = first_column << (columns - 1);
    let torus = Torus { columns, last_row_start, first_column, last_column };
    // For each cell, its row and column from 1, and the cells to the right, down, left and up.
    let mut places = [(0, 0); MOST_CELLS];
    let mut neighbours = [[0; 4]; MOST_CELLS];
    for row in 0..rows {
        for column in 0..columns {
            let cell = row * columns + column;
            let right = if column == columns - 1 { cell - column } else { cell + 1 };
            let down = if row == rows - 1 { column } else { cell + columns };
            (neighbours[cell][0], neighbours[right][2]) = (right as u8, cell as u8);
            (neighbours[cell][1], neighbours[down][3]) = (down as u8, cell as u8);
            places[cell] = (row as u8 + 1, column as u8 + 1);
            let power = u32::from(input.powers[cell]);
            if power != 0 {
                let age = MOST_AGE - (row + column) as u32;
                turrets.keys[cell] = key(power + repairs_left, age, cell);
                turrets.standing += 1 << cell;
                turrets.count += 1;
            }
        }
    }

    let mut outcome = Outcome::default();
    let mut known_routes = [Routes::default(); MOST_CELLS];
    while turrets.repairs_left != 0 && turrets.count > 1 {
        let [least, greatest] = extremes(&turrets.keys);
        let weakest = least.into_iter().map(f32::to_bits).fold(u32::MAX, u32::min);
        let strongest = greatest.into_iter().map(f32::to_bits).fold(0, u32::max);
        let (attacker, target) = (usize::from(weakest as u8), usize::from(strongest as u8));
        let power = (weakest >> POWER_SHIFT) - turrets.repairs_left + (rows + columns) as u32;
        turrets.repairs_left -= 1;
        turrets.keys[attacker] = key(power + turrets.repairs_left, turrets.repairs_left, attacker);

        let routes = &mut known_routes[target];
        if routes.standing != turrets.standing {
            *routes = torus.routes(target, turrets.standing);
        }
        let is_laser = bit(routes.cut_off, attacker) == 0;
        let mut grazed = 0;
        if is_laser {
            let next = |cell: usize| {
                let direction = bit(routes.vertical, cell) + 2 * bit(routes.backward, cell);
                // A shift, unlike an index, lets the read start before the direction is known.
                usize::from((u32::from_le_bytes(neighbours[cell]) >> (8 * direction)) as u8)
            };
            let mut cell = next(attacker);
            while cell != target {
                turrets.hit(cell, power / 2);
                grazed += 1;
                cell = next(cell);
            }
        } else {
            // Each cell beside the target, and the corner that follows it clockwise.
            for (side, quarter_turn) in neighbours[target].into_iter().zip([1, 2, 3, 0]) {
                for cell in [side, neighbours[usize::from(side)][quarter_turn]].map(usize::from) {
                    if cell != attacker && turrets.keys[cell] != BROKEN {
                        turrets.hit(cell, power / 2);
                        grazed += 1;
                    }
                }
            }
        }
        turrets.hit(target, power);
        let (attacker, target) = (places[attacker], places[target]);
        outcome.turns.push(Turn { attacker, target, is_laser, grazed, standing: turrets.count });
    }
    outcome.powers.extend(turrets.keys[..rows * columns].iter().map(|&key| match key {
        BROKEN => 0,
        _ => ((key >> POWER_SHIFT) - turrets.repairs_left) as u16,
    }));
    outcome
}
