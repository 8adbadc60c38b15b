//! The corners of medusa.

use std::collections::BTreeSet;

use super::Input;
use super::reference::{self, Event, Game, Gaze, STATEMENT, Spot, USUAL_ORDER, nearer_cells};
use crate::kit::story::side;
use crate::kit::{Hits, Pos};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    let start = Game::new(input, &STATEMENT);
    let distances = start.search_from_park().distances(start.roads.area());
    // The cells of those who were stone in the last turn, and of those who are in this one.
    let (mut stone, mut stacks) = ([Vec::new(), Vec::new()], 0);
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Stepped(from, trampled) => {
            let step = game.medusa - from;
            let is_as_good = |it: &Pos| distances.get(from + *it) == Some(&distances[game.medusa]);
            for other in USUAL_ORDER.into_iter().filter(is_as_good).skip(1) {
                hits.add(&format!("route-tie-{}-{}", side(step), side(other)));
            }
            hits.add_if(game.medusa.manhattan(game.park) > from.manhattan(game.park), "steps-away");
            hits.add_if(trampled == 1, "one-trampled");
            hits.add_if(trampled > 1, "several-trampled");
            hits.add_if(game.warriors.is_empty() && !input.warriors.is_empty(), "all-gone-early");
            stacks = count_stacks(game);
        }
        Event::Looked(gazes) => {
            stone = [std::mem::take(&mut stone[1]), game.seen(&game.gaze)];
            if !stone[1].is_empty() {
                of_choice(game, &gazes, hits);
                of_shadows(game, &stone[1], hits);
            }
        }
        Event::Walked(trail) => {
            hits.add_if(trail.len() > 1 && stone[0].contains(&trail[0]), "stone-then-walks");
            of_walk(game, &trail, hits);
        }
        Event::TurnEnded([.., attackers]) => {
            hits.add_if(attackers == 0 && count_stacks(game) < stacks, "stacks-merge");
        }
    });

    hits.add_if(end.route.is_none(), "no-road");
    hits.add_if(end.route.is_some() && end.turn == 0, "park-beside-home");
    hits.add_if(end.turn >= 200, "long-road");
}

fn count_stacks(game: &Game) -> usize {
    BTreeSet::from_iter(game.warriors.iter().map(|warrior| warrior.cell)).len()
}

fn of_choice(game: &Game, gazes: &[Gaze], hits: &mut Hits<'_>) {
    let winners = |count: &dyn Fn(&Gaze) -> usize| {
        let most = gazes.iter().map(count).max();
        Vec::from_iter(gazes.iter().filter(|it| Some(count(it)) == most).map(|gaze| gaze.way))
    };
    let (way, tied) = (game.gaze.way, winners(&|gaze| game.seen(gaze).len()));
    hits.add(&format!("looks-{}{}", side(way), if tied.len() > 1 { "-by-tie" } else { "" }));
    let in_cone = |gaze: &Gaze| game.warriors.iter().filter_map(|it| gaze.spot(it.cell)).count();
    hits.add_if(winners(&in_cone)[0] != way, "hidden-would-decide");
    let cells = |gaze: &Gaze| BTreeSet::from_iter(game.seen(gaze)).len();
    hits.add_if(winners(&cells)[0] != way, "stack-decides");
}

fn of_shadows(game: &Game, stone: &[Pos], hits: &mut Hits<'_>) {
    let (gaze, town) = (&game.gaze, game.roads.area());
    let cells = BTreeSet::from_iter(stone).into_iter();
    for (cell, caster) in cells.filter_map(|&cell| Some((cell, gaze.spot(cell)?))) {
        hits.add_if(caster.offset.abs() == caster.depth, "on-diagonal");
        let outwards =
            gaze.way.transposed() * (gaze.way.row + gaze.way.column) * caster.offset.signum();
        let is_cut = town.contains(cell + gaze.way) && !town.contains(cell + gaze.way + outwards);
        hits.add_if(is_cut, "shadow-cut-by-edge");
        for &other in gaze.blockers.iter().filter(|other| other.depth > caster.depth) {
            let is_hidden =
                |by| reference::hides(gaze, caster, Spot { offset: other.offset + by, ..other });
            if !is_hidden(0) {
                hits.add_if(is_hidden(-1) || is_hidden(1), "just-outside-shadow");
                continue;
            }
            let kind = ["low", "axis", "high"][(caster.offset.signum() + 1) as usize];
            hits.add(&format!("{kind}-shadow-{}", side(gaze.way)));
            hits.add_if(!is_hidden(-caster.offset.signum()), "on-inner-edge");
            hits.add_if(!is_hidden(caster.offset.signum()), "on-outer-edge");
        }
    }
}

fn of_walk(game: &Game, trail: &[Pos], hits: &mut Hits<'_>) {
    let is_hidden = game.gaze.spot(trail[0]).is_some();
    hits.add_if(is_hidden, if trail.len() > 1 { "walks-in-shadow" } else { "stuck-in-shadow" });
    for ((&[from, to], steps), which) in
        trail.array_windows().zip(STATEMENT.walks).zip(["first", "second"])
    {
        // Outside the cone, a second step always has its first choice.
        let counts = is_hidden == (which == "second");
        if counts && nearer_cells(game, from, steps).next() != Some(to) {
            hits.add(&format!("{which}-step-turned-aside"));
        }
        let is_usual = (STATEMENT.next_cell)(game, from, USUAL_ORDER) == Some(to);
        hits.add_if(!is_usual, "order-of-second-step-matters");
        if to == game.medusa {
            hits.add(&format!("attack-on-{which}-step"));
        }
    }
}
