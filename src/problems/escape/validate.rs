//! Escape's limits and promises.

use super::input::*;
use crate::text::Violation;

type Checked<T = ()> = Result<T, Violation>;

pub(super) fn validate(world: &World) -> Checked {
    FLOOR_SIDE.check(0, world.n)?;
    cube_limit(world.n).check(0, world.m)?;
    ANOMALIES.check(0, world.anomalies.len())?;
    let corner = check_floor(world)?;
    check_gap(world, corner)?;
    check_faces(world)?;
    check_anomalies(world)
}

/// Returns the cube's north-west cell.
fn check_floor(world: &World) -> Checked<(usize, usize)> {
    let World { n, m, ref floor, .. } = *world;
    let first_cube_cell =
        |row: usize| Some((row, floor[row][..n].iter().position(|&cell| cell == CUBE)?));
    let Some((x, y)) = (0..n).find_map(first_cube_cell) else {
        return Violation::at(
            1,
            format!("the floor has no 3, but the 3s must form one {m}x{m} square"),
        );
    };
    if x + m > n || y + m > n {
        return Violation::at(
            1 + x,
            format!(
                "the first 3 is at ({x}, {y}), where a {m}x{m} square of 3s does not fit on the floor"
            ),
        );
    }
    let mut exit = None;
    for (row, cells) in floor[..n].iter().enumerate() {
        for (column, &cell) in cells[..n].iter().enumerate() {
            let under_cube = (x..x + m).contains(&row) && (y..y + m).contains(&column);
            let rule = match cell {
                _ if under_cube != (cell == CUBE) => {
                    format!("the 3s must form one {m}x{m} square, which starts at ({x}, {y})")
                }
                EMPTY | OBSTACLE | CUBE => continue,
                EXIT => match exit.replace((row, column)) {
                    None => continue,
                    Some(first) => format!("there must be one exit, and {first:?} is one already"),
                },
                _ => "a floor cell must be 0, 1, 3 or 4".to_owned(),
            };
            return Violation::at(
                1 + row,
                format!("floor cell ({row}, {column}) is {cell}, but {rule}"),
            );
        }
    }
    match exit {
        Some(_) => Ok((x, y)),
        None => Violation::at(1, "the floor has no 4, but there must be one exit"),
    }
}

fn check_gap(world: &World, (x, y): (usize, usize)) -> Checked {
    let World { n, m, ref floor, .. } = *world;
    let north = (y..y + m).map(|column| (x.wrapping_sub(1), column));
    let sides = (x..x + m).flat_map(|row| [(row, y.wrapping_sub(1)), (row, y + m)]);
    let south = (y..y + m).map(|column| (x + m, column));
    let mut gap = None;
    for (row, column) in
        north.chain(sides).chain(south).filter(|&(row, column)| row < n && column < n)
    {
        let cell = floor[row][column];
        let rule = match cell {
            OBSTACLE => continue,
            EMPTY => match gap.replace((row, column)) {
                None => continue,
                Some(first) => format!(
                    "exactly one cell beside the cube must be empty, and {first:?} is already"
                ),
            },
            _ => "a cell beside the cube must be an obstacle or the one empty gap".to_owned(),
        };
        return Violation::at(
            1 + row,
            format!("floor cell ({row}, {column}) is {cell}, but {rule}"),
        );
    }
    match gap {
        Some(_) => Ok(()),
        None => {
            Violation::at(1 + x, "every cell beside the cube is 1, but exactly one must be empty")
        }
    }
}

fn check_faces(world: &World) -> Checked {
    let World { n, m, ref faces, .. } = *world;
    let mut start = None;
    for (face, rows) in faces.iter().enumerate() {
        for (row, cells) in rows[..m].iter().enumerate() {
            for (column, &cell) in cells[..m].iter().enumerate() {
                let rule = match cell {
                    EMPTY | OBSTACLE => continue,
                    START if face != TOP => "the start must be on the top".to_owned(),
                    START => match start.replace((row, column)) {
                        None => continue,
                        Some(first) => {
                            format!("there must be one start, and {first:?} is one already")
                        }
                    },
                    _ => "a face cell must be 0, 1 or 2".to_owned(),
                };
                let name = FACE_NAMES[face];
                return Violation::at(
                    1 + n + face * m + row,
                    format!("cell ({row}, {column}) of the {name} face is {cell}, but {rule}"),
                );
            }
        }
    }
    match start {
        Some(_) => Ok(()),
        None => Violation::at(1 + n + TOP * m, "the top has no 2, but there must be one start"),
    }
}

fn check_anomalies(world: &World) -> Checked {
    for (line, anomaly) in (1 + world.n + 5 * world.m..).zip(&world.anomalies) {
        let numbers @ [row, column, ..] = anomaly.numbers();
        for (limit, value) in anomaly_limits(world.n).into_iter().zip(numbers) {
            limit.check(line, value)?;
        }
        let cell = world.floor[row][column];
        if cell != EMPTY {
            return Violation::at(
                line,
                format!(
                    "floor cell ({row}, {column}) is {cell}, but an anomaly must start on an empty cell"
                ),
            );
        }
    }
    Ok(())
}
