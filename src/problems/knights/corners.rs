//! The corners of knights.

use super::Input;
use super::reference::{self, Event, Game, Knight, Push, STATEMENT, pushed_by};
use crate::kit::story::compass;
use crate::kit::{Area, Hits, Pos};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    // The members of the group who push another, and the deaths in this order.
    let (mut pushers, mut deaths) = (Vec::new(), 0);
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Planned(push) => {
            let pushes = |&member: &usize| !pushed_by(game, &push, member).is_empty();
            (pushers, deaths) = (push.group.iter().copied().filter(pushes).collect(), 0);
            match push.group.len() {
                0 => hits.add("order-to-the-dead"),
                _ if push.is_refused => of_refusal(game, &push, &pushers, hits),
                _ => of_push(game, &push, hits),
            }
        }
        Event::Hurt { knight, damage: taken @ 1.. } => {
            let Knight { health, damage, .. } = game.knights[knight];
            hits.add_if(health - damage == 1, "left-with-1");
            hits.add_if(health == damage, "left-with-0");
            hits.add_if(health < damage, "left-below-0");
            if !game.is_alive(knight) {
                deaths += 1;
                hits.add_if(deaths > 1, "two-deaths");
                hits.add_if(pushers.contains(&knight), "death-in-the-middle");
                hits.add_if(damage > taken, "hurt-and-later-gone");
            }
        }
        _ => {}
    });

    let sides = input.knights.iter().flat_map(|knight| [knight.height, knight.width]);
    hits.add_if(sides.map(usize::from).any(|it| it == input.side), "knight-spans-board");
    hits.add_if(end.answer() == "0", "answer-0");
}

fn of_refusal(game: &Game, push: &Push, pushers: &[usize], hits: &mut Hits<'_>) {
    let is_walled = |&member: &usize| game.is_walled(member, push.step);
    for &member in push.group.iter().filter(|it| is_walled(it)) {
        let (board, ahead) = (game.board.area(), game.ahead(member, push.step));
        match board.contains(ahead.first) && board.contains(ahead.last()) {
            true => hits.add("refused-by-wall"),
            false => hits.add(&format!("refused-by-{}-edge", compass(push.step))),
        }
    }
    let pushed = &push.group[1..];
    hits.add_if(!pushed.is_empty() && !pushed.iter().any(is_walled), "only-pusher-walled");
    let ends = || pushed.iter().filter(|member| !pushers.contains(member));
    hits.add_if(ends().any(is_walled) && !ends().all(is_walled), "one-branch-walled");
    let is_on_traps = |&it: &usize| game.traps(game.knights[it].area.cells()) > 0;
    hits.add_if(pushed.iter().any(is_on_traps), "refused-on-traps");
}

fn of_push(game: &Game, push: &Push, hits: &mut Hits<'_>) {
    let (step, group) = (push.step, &push.group);
    hits.add(["group-of-1", "group-of-2", "group-of-3", "larger-group"][group.len().min(4) - 1]);
    if group.len() > 1 {
        hits.add(&format!("push-{}", compass(step)));
    }
    let mut pushed = Vec::new();
    for &member in group {
        let (area, ahead) = (game.knights[member].area, game.ahead(member, step));
        let others = pushed_by(game, push, member);
        hits.add_if(others.len() > 1, "one-pushes-two");
        hits.add_if(others.iter().any(|other| pushed.contains(other)), "two-push-one");
        let is_slight = |&other: &usize| is_slight(ahead, game.knights[other].area, step);
        hits.add_if(others.iter().any(is_slight), "overlap-of-one-cell");
        pushed.extend(others);

        let is_ordered = member == push.ordered;
        let (all, kept) =
            (game.traps(ahead.cells()), game.traps(ahead.cells().filter(|&it| area.contains(it))));
        hits.add_if(is_ordered && all > 0, "pusher-on-trap");
        hits.add_if(!is_ordered && kept > 0, "trap-covered-again");
        for other in (0..game.knights.len()).filter(|other| !group.contains(other)) {
            let theirs = game.knights[other].area;
            match game.is_alive(other) {
                true => hits.add_if(ahead.widened(1).overlaps(theirs), "neighbour-left-behind"),
                false if is_ordered => hits.add_if(ahead.overlaps(theirs), "moves-where-one-died"),
                false => hits.add_if(ahead.overlaps(theirs), "pushed-where-one-died"),
            }
        }
    }
}

/// Whether two knights meet in one cell, though both are wider than that across the step.
fn is_slight(moved: Area, other: Area, step: Pos) -> bool {
    let across = |area: Area| if step.row == 0 { area.rows } else { area.columns };
    across(moved).min(across(other)) > 1
        && moved.cells().filter(|&it| other.contains(it)).count() == 1
}
