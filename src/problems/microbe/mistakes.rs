//! The mistakes of rule that programs for microbe make.
//!
//! These are not listed:
//! - x and y swapped on reading, which gives the answers of `y-first`.
//! - A pair that is missed because a cell was marked as visited. What that does depends on how a
//!   program scans the dish.

use super::reference::{Rules, STATEMENT, drop_colony, move_colonies, score};
use crate::kit::CrashKind::{IndexOffEitherEnd, IndexPastTheEnd};
use crate::kit::{AROUND, Area, DOWN, Mistakes, RIGHT, UP, at, crash};

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_drops(list);
    of_the_order(list);
    of_places(list);
    of_scores(list);
}

fn of_drops(list: &mut Mistakes<Rules>) {
    list.add("far-corner-inside", |rules| {
        rules.cells = |game, rectangle| {
            let area = (STATEMENT.cells)(game, rectangle);
            let area = Area { rows: area.rows + 1, columns: area.columns + 1, ..area };
            match game.dish.area().contains(area.last()) {
                true => area,
                false => crash(IndexPastTheEnd, "microbe-crash-off-dish"),
            }
        }
    });
    list.add("split-survives", |rules| {
        rules.remains = |_, pieces| {
            let mut cells = pieces.concat();
            cells.sort();
            cells
        }
    });
    list.add("largest-piece-stays", |rules| {
        rules.remains =
            |_, pieces| pieces.iter().rev().max_by_key(|it| it.len()).cloned().unwrap_or_default();
    });
    list.add("last-piece-stays", |rules| {
        rules.remains = |_, pieces| pieces.last().cloned().unwrap_or_default();
    });
    list.add("any-bite-kills", |rules| rules.remains = |_, _| Vec::new());
    list.add("corners-join", |rules| rules.joins = &AROUND);
    list.add("two-way-flood", |rules| rules.joins = &[DOWN, RIGHT]);
}

fn of_the_order(list: &mut Mistakes<Rules>) {
    list.add("newer-first", |rules| rules.order.reverse("age"));
    list.add("smallest-first", |rules| rules.order.reverse("area"));
    list.add("order-by-age-alone", |rules| rules.order.ignore("area"));
    list.add("order-by-first-area", |rules| rules.order.replace("area", |it| it.first_area as i32));
    list.add("order-by-bounding-box", |rules| {
        rules
            .order
            .replace("area", |it| Area::around(&it.cells).map_or(0, |it| it.rows * it.columns));
    });
    list.add("tie-by-place", |rules| {
        rules.order.replace("age", |it| 100 * it.cells[0].row + it.cells[0].column);
    });
}

fn of_places(list: &mut Mistakes<Rules>) {
    list.add("y-first", |rules| {
        rules.corners = |dish| dish.cells().map(|it| it.transposed()).collect()
    });
    list.add("greatest-y", |rules| {
        rules.corners =
            |dish| dish.cells().map(|it| at(it.row, dish.columns - 1 - it.column)).collect();
    });
    list.add("same-shift-for-both", |rules| {
        rules.corners = |dish| dish.cells().filter(|it| it.row == it.column).collect();
    });
    list.add("box-must-be-free", |rules| {
        rules.fits = |dish, cells| {
            (STATEMENT.fits)(
                dish,
                &Vec::from_iter(Area::around(cells).into_iter().flat_map(Area::cells)),
            )
        }
    });
    list.add("box-corner-must-be-free", |rules| {
        rules.fits = |dish, cells| {
            (STATEMENT.fits)(dish, cells)
                && Area::around(cells).is_some_and(|it| dish[it.first].is_none())
        }
    });
    list.add("never-flush-with-far-edge", |rules| {
        rules.fits = |dish, cells| {
            (STATEMENT.fits)(dish, cells)
                && cells.iter().all(|&it| dish.area().contains(it + at(1, 1)))
        }
    });
    list.add("stop-at-misfit", |rules| {
        rules.place = |game, it| (STATEMENT.place)(game, it).filter(|_| game.misfits.is_empty());
    });
    list.add("no-place-used-as-place", |rules| {
        rules.place = |game, colony| {
            (STATEMENT.place)(game, colony)
                .or_else(|| crash(IndexOffEitherEnd, "microbe-crash-no-place"))
        }
    });
    list.add("misfit-comes-back", |rules| {
        rules.movers = |game| [&game.colonies[..], &game.misfits].concat();
    });
}

fn of_scores(list: &mut Mistakes<Rules>) {
    list.add("score-before-move", |rules| rules.phases = [drop_colony, score, move_colonies]);
    list.add("corners-touch", |rules| rules.touches = &AROUND);
    list.add("touch-along-x-only", |rules| rules.touches = &[UP, DOWN]);
    list.add("pair-for-each-side", |rules| rules.pairs = |contacts| contacts);
    list.add("pair-counted-twice", |rules| rules.pairs = |it| (STATEMENT.pairs)(it).repeat(2));
    list.add("areas-added", |rules| rules.worth = |one, other| one.cells.len() + other.cells.len());
    list.add("scores-first-areas", |rules| rules.worth = |a, b| a.first_area * b.first_area);
    list.add("scores-add-up", |rules| {
        rules.printed = |game, score| score + game.scores.last().copied().unwrap_or(0);
    });
}
