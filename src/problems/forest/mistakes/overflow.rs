//! Mistakes in what happens when a golem does not fit.

use crate::forest::reference::{Cell, Game, Rules, STATEMENT, add_golem, empty, stay_and_score};
use crate::kit::{Area, Mistakes};

pub(super) fn of_overflowing(list: &mut Mistakes<Rules>) {
    list.add("overflow-off-by-one", |rules| rules.overflows = |centre| centre.row < 1);
    list.add("overflow-off-by-two", |rules| rules.overflows = |centre| centre.row < 0);
    list.add("overflow-too-early", |rules| rules.overflows = |centre| centre.row < 3);
    list.add("overflow-kept", |rules| {
        rules.on_overflow = |game, _| {
            empty(game);
            (game.rules.stay)(game);
        }
    });
    list.add("overflow-kept-and-scored", |rules| {
        rules.on_overflow = |game, trace| {
            empty(game);
            stay_and_score(game, trace);
        }
    });
    list.add("overflow-scored", |rules| {
        rules.on_overflow = |game, trace| {
            stay_and_score(game, trace);
            empty(game);
        }
    });
    list.add("overflow-scored-alone", |rules| {
        rules.on_overflow = |game, _| {
            let newest = game.rests.len() - 1;
            game.rests[newest].score = game.rests[newest].pose.centre.row + 1;
            empty(game);
        }
    });
    list.add("overflow-dropped-again", |rules| {
        rules.add_golems = |game, golems, trace| {
            for &golem in golems {
                add_golem(game, golem, trace);
                if game.rests.pop_if(|rest| rest.overflows).is_some() {
                    add_golem(game, golem, trace);
                }
            }
        }
    });
    list.add("overflow-not-emptied", |rules| rules.area_to_empty = |_| Area::default());
    list.add("overflow-resets-sum", |rules| {
        rules.on_overflow = |game, _| {
            empty(game);
            game.rests.iter_mut().for_each(|rest| rest.score = 0);
        }
    });
    list.add("overflow-ends-run", |rules| {
        rules.add_golems = |game, golems, trace| {
            for &golem in golems {
                add_golem(game, golem, trace);
                if game.last_rest().overflows {
                    break;
                }
            }
        }
    });
}

pub(super) fn of_emptying(list: &mut Mistakes<Rules>) {
    list.add("stale-exits", |rules| rules.cleared_cell = |cell| Cell { golem: None, ..cell });
    list.add("stale-ids", |rules| keep_numbers(rules, |cell| Cell { is_exit: false, ..cell }));
    list.add("stale-ids-one-grid", |rules| {
        keep_numbers(rules, |cell| cell);
        rules.mark = |_, new| new;
    });
    list.add("last-row-not-cleared", |rules| {
        rules.area_to_empty = |game| down_to(game, game.rows - 1)
    });
    list.add("last-two-rows-not-cleared", |rules| {
        rules.area_to_empty = |it| down_to(it, it.rows - 2)
    });
    list.add("last-three-rows-not-cleared", |rules| {
        rules.area_to_empty = |it| down_to(it, it.rows - 3)
    });
    list.add("last-column-not-cleared", |rules| {
        rules.area_to_empty = |game| Area { columns: game.columns - 1, ..game.cells.area() };
    });
    list.add("cleared-to-row-69", |rules| rules.area_to_empty = |game| down_to(game, 69));
    list.add("cleared-to-row-68", |rules| rules.area_to_empty = |game| down_to(game, 68));
    list.add("cleared-to-row-67", |rules| rules.area_to_empty = |game| down_to(game, 67));
}

/// The program has one array for what blocks a golem, and clears it. Its array of numbers stays.
fn keep_numbers(rules: &mut Rules, clear: fn(Cell) -> Cell) {
    rules.cleared_cell = clear;
    rules.golem_in_the_way = |game, cell| {
        let since = game.rests.get(usize::from(game.golem_at(cell)?)..).unwrap_or_default();
        (STATEMENT.golem_in_the_way)(game, cell).filter(|_| since.iter().all(|it| !it.overflows))
    };
}

fn down_to(game: &Game, last_row: i32) -> Area {
    let all = game.cells.area();
    Area { rows: last_row.min(game.rows) + 1 - all.first.row, ..all }
}
