//! The mistakes of rule that programs for knights make.
//!
//! A knight's old cells that are cleared after another has been drawn on them are not listed. What
//! that does depends on the order in which a program moves its knights.

use super::format::{EMPTY, TRAP, WALL};
use super::reference::{self, Game, Push, Rules, STATEMENT};
use crate::kit::CrashKind::{IndexOffEitherEnd, IndexPastTheEnd};
use crate::kit::{Area, DOWN, LEFT, Mistakes, RIGHT, UP, crash};

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_the_dead(list);
    of_groups(list);
    of_walls(list);
    of_damage(list);
}

fn of_the_dead(list: &mut Mistakes<Rules>) {
    list.add("dead-remain", |rules| rules.is_on_board = |_, _| true);
    list.add("dead-obey", |rules| rules.obeys = |_, _| true);
    list.add("dead-remain-and-obey", |rules| {
        rules.is_on_board = |_, _| true;
        rules.obeys = |_, _| true;
    });
    list.add("dead-are-walls", |rules| {
        rules.hits_wall = |game, area| {
            let blocks = |it| !game.is_alive(it) && game.knights[it].area.overlaps(area);
            (STATEMENT.hits_wall)(game, area) || (0..game.knights.len()).any(blocks)
        }
    });
    list.add("survives-at-zero", |rules| rules.is_gone = |knight| knight.damage > knight.health);
    list.add("gone-only-at-zero", |rules| rules.is_gone = |knight| knight.damage == knight.health);
    list.add("dead-counted", |rules| rules.share = |game, knight| game.knights[knight].damage);
    list.add("lost-health-of-dead-counted", |rules| {
        rules.share = |game, it| game.knights[it].damage.min(game.knights[it].health);
    });
    list.add("health-printed", |rules| {
        rules.share = |game, it| (game.knights[it].health - game.knights[it].damage).max(0);
    });
}

fn of_groups(list: &mut Mistakes<Rules>) {
    list.add("height-and-width-swapped", |rules| {
        rules.area = |line| Area::new(line.area().first, line.width.into(), line.height.into());
    });
    list.add("directions-reordered", |rules| rules.directions = [UP, DOWN, LEFT, RIGHT]);
    list.add("east-and-west-swapped", |rules| rules.directions = [UP, LEFT, DOWN, RIGHT]);
    list.add("one-neighbour", |rules| {
        rules.pushed_by = |game, push, member| {
            reference::pushed_by(game, push, member).into_iter().take(1).collect()
        };
    });
    list.add("no-chain", |rules| {
        rules.pushed_by = |game, push, member| match member == push.ordered {
            true => reference::pushed_by(game, push, member),
            false => Vec::new(),
        }
    });
    list.add("touching-counts", |rules| rules.meets = |moved, it| moved.widened(1).overlaps(it));
    list.add("wrong-knights-size", |rules| {
        rules.meets = |moved, other| moved.overlaps(Area { first: other.first, ..moved });
    });
    list.add("moved-for-each-pusher", |rules| {
        rules.movers = |game, push| for_each_pusher(game, push, (STATEMENT.movers)(game, push));
    });
}

/// Each of these knights, once for each member of the group who pushes him.
fn for_each_pusher(game: &Game, push: &Push, knights: Vec<usize>) -> Vec<usize> {
    let pushers = |knight: usize| {
        let area = game.knights[knight].area;
        let pushes = |&&it: &&usize| it != knight && game.ahead(it, push.step).overlaps(area);
        push.group.iter().filter(pushes).count().max(1)
    };
    knights.into_iter().flat_map(|knight| vec![knight; pushers(knight)]).collect()
}

fn of_walls(list: &mut Mistakes<Rules>) {
    list.add("edge-tested-at-corner", |rules| {
        rules.hits_wall = |game, area| {
            let board = game.board.area();
            if board.contains(area.first) && !board.contains(area.last()) {
                crash(IndexPastTheEnd, "knights-crash-off-board");
            }
            (STATEMENT.hits_wall)(game, area)
        }
    });
    list.add("hangs-over-edge", |rules| {
        rules.hits_wall = |game, area| {
            game.board.get(area.first).is_none()
                || area.cells().any(|cell| game.board.get(cell) == Some(&WALL))
        }
    });
    list.add("last-branch-decides", |rules| {
        rules.pushed_by = |game, push, member| match game.is_walled(member, push.step) {
            true => Vec::new(),
            false => reference::pushed_by(game, push, member),
        };
        rules.is_refused = |game, push| {
            push.group.first().is_some_and(|&it| ends_at_wall(game, push, it, &mut Vec::new()))
        };
        rules.advance = |game, knight, step| {
            let (ahead, board) = (game.ahead(knight, step), game.board.area());
            if !board.contains(ahead.first) || !board.contains(ahead.last()) {
                crash(IndexOffEitherEnd, "knights-crash-pushed-off");
            }
            (STATEMENT.advance)(game, knight, step);
        }
    });
    list.add("only-ends-tested-for-walls", |rules| {
        rules.is_refused = |game, push| {
            let is_end = |&&member: &&usize| (game.rules.pushed_by)(game, push, member).is_empty();
            push.group.iter().filter(is_end).any(|&member| game.is_walled(member, push.step))
        }
    });
    list.add("moved-before-wall-is-found", |rules| rules.movers = before_wall);
    list.add("hurt-before-wall-is-found", |rules| {
        rules.hurt = |game, push| match push.is_refused {
            true => before_wall(game, push).into_iter().skip(1).collect(),
            false => (STATEMENT.hurt)(game, push),
        };
    });
}

/// A depth-first search of a group, in which each branch's result overwrites the one before.
fn ends_at_wall(game: &Game, push: &Push, member: usize, seen: &mut Vec<usize>) -> bool {
    seen.push(member);
    let mut is_walled = game.is_walled(member, push.step);
    for other in (game.rules.pushed_by)(game, push, member) {
        if !seen.contains(&other) {
            is_walled = ends_at_wall(game, push, other, seen);
        }
    }
    is_walled
}

/// The members who join the group before the first who would cover a wall.
fn before_wall(game: &Game, push: &Push) -> Vec<usize> {
    push.group.iter().copied().take_while(|&it| !game.is_walled(it, push.step)).collect()
}

fn of_damage(list: &mut Mistakes<Rules>) {
    list.add("pusher-hurt", |rules| rules.hurt = |_, push| push.movers.clone());
    list.add("last-member-spared", |rules| {
        rules.hurt = |_, push| push.movers[..push.movers.len().saturating_sub(1)].to_vec();
    });
    list.add("highest-member-spared", |rules| {
        rules.hurt = |_, push| {
            let highest = push.movers.iter().max();
            push.movers.iter().filter(|&it| Some(it) != highest).copied().collect()
        }
    });
    list.add("hurt-for-each-pusher", |rules| {
        rules.hurt = |game, push| for_each_pusher(game, push, (STATEMENT.hurt)(game, push));
    });
    list.add("bystanders-hurt", |rules| {
        rules.hurt = |game, push| {
            game.living().filter(|&it| it != push.ordered && !push.movers.is_empty()).collect()
        }
    });
    list.add("skipped-after-a-death", |rules| {
        rules.hurt = |game, push| {
            let (mut hurt, mut is_skipped) = ((STATEMENT.hurt)(game, push), false);
            hurt.sort_unstable();
            hurt.retain(|&index| {
                let knight = game.knights[index];
                let dies = knight.damage + game.traps(knight.area.cells()) >= knight.health;
                let is_hurt = !is_skipped;
                is_skipped = is_hurt && dies;
                is_hurt
            });
            hurt
        }
    });
    list.add("only-new-cells", |rules| {
        rules.damage =
            |game, area, step| game.traps(area.cells().filter(|&it| !area.contains(it + step)));
    });
    list.add("traps-before-the-move", |rules| {
        rules.damage = |game, area, step| game.traps(area.shifted(step * -1).cells());
    });
    list.add("one-damage-at-most", |rules| {
        rules.damage = |game, area, _| game.traps(area.cells()).min(1);
    });
    list.add("traps-erased", |rules| {
        rules.advance = |game, knight, step| {
            for cell in game.knights[knight].area.cells() {
                if game.board.get(cell) == Some(&TRAP) {
                    game.board[cell] = EMPTY;
                }
            }
            (STATEMENT.advance)(game, knight, step);
        }
    });
}
