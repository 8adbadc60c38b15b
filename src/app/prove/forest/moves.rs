//! One move, from every centre, among every arrangement of golems that can decide it.

use super::slow::{Forest, Move};
use crate::app::prove::{Check, check::Visited, debug};
use crate::forest::format::{COLUMNS, ROWS};
use crate::forest::optimized::probe::Skyline;
use crate::text::msg;

/// A row and a column.
type Centre = (i32, i32);
type Put = fn(&mut Skyline, u8, u8);

pub(super) fn check(full: bool, put: Put) -> Check {
    let (sizes, covers): (Vec<_>, _) = match full {
        true => (
            (ROWS.min..=ROWS.max).map(|side| (side, side)).collect(),
            msg!("prove-forest-moves-full"),
        ),
        false => {
            let widths = |rows| [COLUMNS.min, COLUMNS.max].map(|columns| (rows, columns));
            ([ROWS.min, ROWS.max].map(widths).concat(), msg!("prove-forest-moves"))
        }
    };
    let rows = |(rows, columns)| (-1..rows as i32).map(move |row| (rows, columns, row));
    Check::new(covers, sizes.into_iter().flat_map(rows), move |&(rows, columns, row)| {
        let visit = |column| {
            let scene = Scene {
                size: (rows, columns),
                centre: (row, column),
                others: Vec::new(),
                slow: Forest::new(rows, columns),
                fast: Skyline::new(rows, columns),
            };
            scene.with_any_of(&scene.obstacles(), put)
        };
        (2..columns as i32).map(visit).sum()
    })
}

/// Two crosses share a cell if their centres are at most two steps apart.
fn overlap(a: Centre, b: Centre) -> bool {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) <= 2
}

/// A falling golem, and those at rest around it, as both solvers hold them.
#[derive(Clone)]
struct Scene {
    size: (usize, usize),
    centre: Centre,
    others: Vec<Centre>,
    slow: Forest,
    fast: Skyline,
}

impl Scene {
    /// The centres of all golems that cover a cell that a move looks at, but that let the falling
    /// one get here: its last move ended with a step south.
    fn obstacles(&self) -> Vec<Centre> {
        let (r, c) = self.centre;
        let ahead = [(r + 1, c), (r, c - 1), (r + 1, c - 1), (r, c + 1), (r + 1, c + 1)];
        let (rows, columns) = (2..self.size.0 as i32, 2..self.size.1 as i32);
        let near = (r - 3..=r + 3).flat_map(|row| (c - 3..=c + 3).map(move |column| (row, column)));
        near.filter(|(row, column)| rows.contains(row) && columns.contains(column))
            .filter(|&other| ahead.iter().any(|&centre| overlap(centre, other)))
            .filter(|&other| !overlap((r, c), other) && !overlap((r - 1, c), other))
            .collect()
    }

    /// Checks this scene, and each that more golems on these centres make of it.
    fn with_any_of(&self, centres: &[Centre], put: Put) -> Visited {
        self.compare(put).map_err(|flaw| {
            let Self { size: (rows, columns), centre, others, .. } = self;
            let (centre, others) = (debug(centre), debug(others));
            msg!("prove-forest-in-scene", centre, rows, columns, others, flaw)
        })?;
        let mut visited = 1;
        for (index, &(row, column)) in centres.iter().enumerate() {
            if self.others.iter().all(|&other| !overlap(other, (row, column))) {
                let mut scene = self.clone();
                scene.others.push((row, column));
                scene.slow.put(row, column);
                put(&mut scene.fast, row as u8, column as u8);
                visited += scene.with_any_of(&centres[index + 1..], put)?;
            }
        }
        Ok(visited)
    }

    fn compare(&self, put: Put) -> Result<(), String> {
        let ((row, column), mut fast) = (self.centre, self.fast.clone());
        let expected = self.slow.next_move(row, column);
        let depth = i32::from(fast.depths()[column as usize]);
        require!(depth > row, msg!("prove-forest-under-skyline"));
        let (end_row, end_column) = fast.fall(column as u8);
        let actual = match i32::from(end_column) - column {
            _ if depth > row + 1 => Some(Move::South),
            ..0 => Some(Move::West),
            1.. => Some(Move::East),
            0 => None,
        };
        require!(
            actual == expected,
            msg!("prove-forest-wrong-move", expected = debug(expected), actual = debug(actual))
        );
        if expected.is_some() {
            return Ok(());
        }
        require!(i32::from(end_row) == row, msg!("prove-forest-wrong-row", row = end_row));
        if row < 2 {
            return Ok(());
        }

        let before = fast.depths().to_vec();
        put(&mut fast, row as u8, column as u8);
        for (at, (&old, &new)) in (0..).zip(before.iter().zip(&*fast.depths())) {
            let closes = |r| overlap((r, at), self.centre) || overlap((r - 1, at), self.centre);
            let (old, new) = (i32::from(old), i32::from(new));
            require!(
                (0..old).all(|r| closes(r) == (r >= new)) && new <= old,
                msg!("prove-forest-wrong-depth", column = at, old, new)
            );
        }
        Ok(())
    }
}

#[test]
fn a_golem_that_does_not_close_its_far_east_column_is_caught() {
    let planted: Put = |skyline, row, column| {
        let far = skyline.depths()[usize::from(column) + 2];
        skyline.put(row, column);
        skyline.depths()[usize::from(column) + 2] = far;
    };
    check(false, Skyline::put).catches(check(false, planted), 20, "with golems at");
}
