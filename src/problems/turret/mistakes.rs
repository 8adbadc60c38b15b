//! The mistakes of rule that programs for turret make.
//!
//! A final maximum that is taken over coordinates too is not listed: the last attacker's power
//! is always greater than any coordinate.

use super::format::POWER;
use super::reference::{self, Game, Rules, STATEMENT, Turret};
use crate::kit::CrashKind::{IndexPastTheEnd, MissingResult};
use crate::kit::{DOWN, LEFT, Mistakes, Pos, RIGHT, UP, crash};

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_attackers(list);
    of_targets(list);
    of_weapons(list);
    of_damage(list);
}

fn of_attackers(list: &mut Mistakes<Rules>) {
    list.add("row-tie", |rules| {
        rules.weakest.reverse("column");
        rules.strongest.reverse("column");
    });
    list.add("no-last-attack", |rules| {
        rules.weakest.ignore("last-attack");
        rules.strongest.ignore("last-attack");
    });
    list.add("no-sum", |rules| {
        rules.weakest.replace("sum", |it| it.cell.row);
        rules.strongest.replace("sum", |it| it.cell.row);
    });
    list.add("attacker-earlier-attack", |rules| rules.weakest.reverse("last-attack"));
    list.add("attacker-smaller-sum", |rules| rules.weakest.reverse("sum"));
    list.add("attacker-smaller-column", |rules| rules.weakest.reverse("column"));
    list.add("newcomers-in-reading-order", |rules| {
        rules.weakest.ignore("sum");
        rules.weakest.ignore("column");
    });
    list.add("first-attack-forgotten", |rules| {
        rules.remember =
            |game, shot| game.turrets[shot.attacker].last_attack = game.turn as i32 - 1;
    });
    list.add("hit-counts-as-attack", |rules| {
        rules.remember = |game, shot| {
            (STATEMENT.remember)(game, shot);
            game.turrets[shot.target].last_attack = game.turn as i32;
        }
    });
    list.add("weakest-at-most-5000", |rules| {
        rules.attackers = |game| {
            let is_found = |turret: &Turret| turret.power <= POWER.max as i32;
            let turrets = Vec::from_iter(game.standing().into_iter().filter(is_found));
            if turrets.is_empty() {
                crash(MissingResult, "turret-crash-no-attacker")
            } else {
                turrets
            }
        }
    });
    list.add("no-early-stop", |rules| rules.is_over = |game| game.turn == game.input.turns);
}

fn of_targets(list: &mut Mistakes<Rules>) {
    list.add("targets-itself", |rules| rules.may_be_target = |_, _| true);
    list.add("row-and-column-barred", |rules| {
        rules.may_be_target = |attacker, it| it.row != attacker.row && it.column != attacker.column;
    });
    list.add("target-later-attack", |rules| rules.strongest.reverse("last-attack"));
    list.add("target-greater-sum", |rules| rules.strongest.reverse("sum"));
    list.add("target-greater-column", |rules| rules.strongest.reverse("column"));
}

fn of_weapons(list: &mut Mistakes<Rules>) {
    for (name, steps) in [
        ("down-first", [DOWN, RIGHT, LEFT, UP]),
        ("up-first", [UP, RIGHT, DOWN, LEFT]),
        ("left-before-down", [RIGHT, LEFT, DOWN, UP]),
        ("up-before-left", [RIGHT, DOWN, UP, LEFT]),
    ] {
        list.add(name, move |rules| rules.steps = steps);
    }
    list.add("path-from-target", |rules| {
        rules.laser = |game, attacker, target| reference::laser(game, target, attacker);
    });
    list.add("laser-does-not-wrap", |rules| {
        rules.laser_reaches = |game, cell| on_grid(game, cell).filter(|&cell| game.stands(cell));
    });
    list.add("laser-grazes-target", |rules| {
        rules.laser = |game, attacker, target| {
            Some([reference::laser(game, attacker, target)?, vec![target]].concat())
        }
    });
    list.add("shell-hits-attacker", |rules| rules.is_spared = |_, _, _| false);
    list.add("shell-hits-attacker-across-edge", |rules| {
        rules.is_spared = |_, attacker, cell| cell == attacker;
    });
    list.add("shell-does-not-wrap", |rules| rules.shell_reaches = on_grid);
    list.add("shell-misses-corners", |rules| {
        rules.shell_reaches = |game, cell| {
            let wrapped = game.wrapped(cell);
            (wrapped.row == cell.row || wrapped.column == cell.column).then_some(wrapped)
        }
    });
}

fn on_grid(game: &Game, cell: Pos) -> Option<Pos> {
    game.turrets.area().contains(cell).then_some(cell)
}

fn of_damage(list: &mut Mistakes<Rules>) {
    list.add("gains-2n", |rules| rules.gain = |input| 2 * input.rows);
    list.add("damage-before-gain", |rules| {
        rules.force =
            |game, shot| (STATEMENT.force)(game, shot) - (game.rules.gain)(&game.input) as i32;
    });
    list.add("half-rounded-up", |rules| rules.half = |force| force - force / 2);
    list.add("negative-power-stands", |rules| {
        rules.is_standing = |power| power != 0;
        rules.wounded = |power, loss| power.saturating_sub(loss).max(-1_000_000);
    });
    list.add("marks-not-cleared", |rules| rules.new_turn = |_| ());
    list.add("broken-repaired", |rules| rules.is_repaired = |game, _, cell| !game.took_part[cell]);
    list.add("grazed-repaired", |rules| {
        rules.is_repaired =
            |game, shot, cell| game.stands(cell) && cell != shot.attacker && cell != shot.target;
    });
    list.add("attacker-repaired-after-shell", |rules| {
        rules.is_repaired = |game, shot, cell| {
            (STATEMENT.is_repaired)(game, shot, cell) || !shot.is_laser && cell == shot.attacker
        }
    });
    list.add("repair-n-for-m", |rules| {
        rules.is_repaired = |game, shot, cell| match game.input.rows {
            rows if rows > game.input.columns => crash(IndexPastTheEnd, "turret-crash-n-for-m"),
            rows => cell.column as usize <= rows && (STATEMENT.is_repaired)(game, shot, cell),
        }
    });
}
