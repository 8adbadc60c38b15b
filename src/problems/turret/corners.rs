//! The corners of turret.

use super::Input;
use super::format::POWER;
use super::reference::{self, Event, Game, STATEMENT, Shot, Turret};
use crate::kit::story::side;
use crate::kit::{AROUND, Hits, Pos, Ranking};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    let start = Game::new(input, &STATEMENT);
    let end = reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::ChoosesAttacker(turrets) => {
            of_choice("attacker", &STATEMENT.weakest, &turrets, hits);
            hits.add_if(
                turrets.iter().all(|it| it.power > POWER.max as i32),
                "attacker-above-5000",
            );
            hits.add_if(turrets.iter().all(|it| it.power == turrets[0].power), "all-equal");
        }
        Event::ChoosesTarget(turrets) => of_choice("target", &STATEMENT.strongest, &turrets, hits),
        Event::Fires(shot) => {
            match shot.is_laser {
                true => of_laser(game, &shot, hits),
                false => of_shell(&start, game, &shot, hits),
            }
            of_damage(game, &shot, hits);
        }
        Event::TurnEnded(_) => {}
    });

    hits.add_if(start.standing().len() == 2, "two-turrets");
    hits.add_if(end.turn < input.turns, "early-stop");
    hits.add_if(end.turn == input.turns && end.standing().len() == 1, "one-left-at-turn-k");
    hits.add_if(end.standing().iter().any(|it| it.power > POWER.max as i32), "answer-above-5000");
    hits.add_if(end.turn >= 500, "long-game");
}

fn of_choice(role: &str, ranking: &Ranking<Turret, 4>, turrets: &[Turret], hits: &mut Hits<'_>) {
    let (Some(key), Some(best)) = (ranking.decider(turrets), ranking.best(turrets)) else { return };
    hits.add(&format!("{role}-by-{}", key.name));
    let is_rival = |it: &Turret| it.power == best.power && it.last_attack + best.last_attack == 1;
    hits.add_if(turrets.iter().any(is_rival), "first-attack-against-none");
}

fn of_laser(game: &Game, shot: &Shot, hits: &mut Hits<'_>) {
    let (grid, path) =
        (game.turrets.area(), [&[shot.attacker], &shot.grazed[..], &[shot.target]].concat());
    hits.add_if(shot.grazed.is_empty(), "laser-of-one-step");
    hits.add_if(shot.grazed.len() >= 15, "long-laser");
    let gap = grid.wrapped(shot.target - shot.attacker + grid.first) - grid.first;
    let straight = gap.row.min(grid.rows - gap.row) + gap.column.min(grid.columns - gap.column);
    hits.add_if(shot.grazed.len() as i32 >= straight, "detour");

    let distances = reference::search(game, shot.target).distances(grid);
    for (index, &[from, to]) in path.array_windows().enumerate() {
        let is_as_good = |step: &Pos| distances[game.wrapped(from + *step)] == distances[to];
        let steps = Vec::from_iter(STATEMENT.steps.into_iter().filter(is_as_good));
        if from + steps[0] != to {
            hits.add(&format!("laser-wraps-{}", side(steps[0])));
        }
        hits.add_if(
            steps.len() > 1,
            if index == 0 { "tie-at-first-step" } else { "tie-at-later-step" },
        );
        hits.add_if(steps.contains(&(steps[0] * -1)), "tie-of-opposite-ways");
    }
}

fn of_shell(start: &Game, game: &Game, shot: &Shot, hits: &mut Hits<'_>) {
    hits.add_if(reference::laser(start, shot.attacker, shot.target).is_some(), "path-cut");
    for (cell, wrapped) in AROUND.map(|step| (shot.target + step, game.wrapped(shot.target + step)))
    {
        let edges =
            usize::from(cell.row != wrapped.row) + usize::from(cell.column != wrapped.column);
        hits.add(match edges {
            _ if !game.stands(wrapped) => "shell-beside-broken",
            0 if wrapped == shot.attacker => "attacker-in-blast",
            _ if wrapped == shot.attacker => "attacker-in-blast-across-edge",
            0 => "shell-grazes",
            1 => "shell-across-edge",
            _ => "shell-across-corner",
        });
    }
}

fn of_damage(game: &Game, shot: &Shot, hits: &mut Hits<'_>) {
    let (force, target) = (game.turrets[shot.attacker].power, game.turrets[shot.target].power);
    hits.add_if(force > target, "attacker-strongest-after-gain");
    hits.add_if(force % 2 == 1 && !shot.grazed.is_empty(), "odd-power");
    let grazed = shot.grazed.iter().map(|&cell| game.turrets[cell].power - force / 2);
    hits.add_if(grazed.clone().any(|left| left <= 0), "grazed-broken");
    for left in grazed.chain([target - force]) {
        hits.add_if(left < 0, "falls-below-0");
        hits.add_if(left == 0, "falls-to-0");
        hits.add_if(left == 1, "falls-to-1");
    }
}
