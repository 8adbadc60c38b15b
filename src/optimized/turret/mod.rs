//! Turret: the [`keys`] of all turrets are in a few vectors, whose least and greatest lanes are the
//! attacker and the target. The [`torus`] gives those who are grazed as one set, and they are all
//! hit at once.

mod keys;
mod torus;

use fearless_simd::Simd;

use crate::turret::format::{Input, MOST_SIDE, Outcome, Turn};
use keys::{Key, KeyList, Keys};
use torus::Torus;

crate::vectors::solver!(play);

/// A cell is its row times this, plus its column, both from 0.
const STRIDE: usize = MOST_SIDE;
const CELLS: usize = MOST_SIDE * STRIDE;

/// A bit for each cell.
type Cells = u128;

/// A table is quicker than a shift of two words.
#[inline(always)]
fn only(cell: usize) -> Cells {
    static SETS: [Cells; 128] = {
        let (mut sets, mut cell) = ([0; 128], 0);
        while cell < 128 {
            sets[cell] = 1 << cell;
            cell += 1;
        }
        sets
    };
    SETS[cell]
}

#[inline(always)]
fn row_and_column(cell: usize) -> (u8, u8) {
    (cell as u8 / STRIDE as u8 + 1, cell as u8 % STRIDE as u8 + 1)
}

#[inline(always)]
fn play<S: Simd>(simd: S, input: &Input) -> Outcome {
    let Input { rows, columns, .. } = *input;
    // One for each turn not yet begun. A key's power includes them.
    let mut repairs_left = input.turns as u32;
    let (mut list, mut standing): (KeyList, Cells) = ([Key::BROKEN; _], 0);
    for (row, powers) in input.powers.chunks_exact(columns).enumerate() {
        for (column, &power) in powers.iter().enumerate().filter(|(_, power)| **power != 0) {
            let (cell, age) = (row * STRIDE + column, Key::MOST_AGE - (row + column) as u32);
            list[cell] = Key::new(u32::from(power) + repairs_left, age, cell);
            standing += only(cell);
        }
    }

    let (mut keys, mut torus) = (Keys::new(simd, &list), Torus::new(rows, columns));
    let mut outcome = Outcome::default();
    while repairs_left != 0 && standing.count_ones() > 1 {
        let (weakest, strongest) = keys.extremes();
        let (attacker, target) = (weakest.cell(), strongest.cell());
        let power = weakest.power() - repairs_left + (rows + columns) as u32;
        repairs_left -= 1;
        keys.replace(weakest, Key::new(power + repairs_left, repairs_left, attacker));

        let laser = torus.laser(simd, attacker, target, standing);
        let reached = laser.unwrap_or(torus.around(target) & standing & !only(attacker));
        let grazed = reached & !only(target);
        // Whoever is hit misses this turn's repair too.
        if strongest.power() > repairs_left + power + 1 {
            keys.replace(strongest, strongest.less(power + 1));
        } else {
            std::hint::cold_path();
            keys.replace(strongest, Key::BROKEN);
            standing -= only(target);
        }
        standing -= keys.weaken(grazed, power / 2 + 1, repairs_left + 1);
        outcome.turns.push(Turn {
            attacker: row_and_column(attacker),
            target: row_and_column(target),
            is_laser: laser.is_some(),
            grazed: grazed.count_ones() as u8,
            standing: standing.count_ones() as u8,
        });
    }
    for keys in keys.list().chunks(STRIDE).take(rows) {
        outcome.powers.extend(keys[..columns].iter().map(|&key| match key {
            Key::BROKEN => 0,
            _ => (key.power() - repairs_left) as u16,
        }));
    }
    outcome
}
