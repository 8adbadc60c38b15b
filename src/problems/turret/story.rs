//! A run in words and boards, with a step for each turn.

use super::Input;
use super::reference::{self, Event, Game, Rules, Shot, Turret};
use crate::kit::story::{Board, Step, Tile, Tone, joined};
use crate::kit::{Ending, Ranking, Story};
use crate::text::msg;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let (rows, columns, turns) = (input.rows, input.columns, input.turns);
    let start = board(msg!("turret-powers"), &Game::new(input, rules), None);
    let gist = msg!("turret-start", rows, columns, turns);
    let mut steps = vec![Step::new(msg!("kit-start"), (), gist).boards(vec![start])];

    let (mut step, mut boards, mut before) = (Step::default(), Vec::new(), Vec::new());
    let trace = &mut |game: &Game, event| match event {
        Event::ChoosesAttacker(turrets) => {
            let &Turret { cell, power, .. } = rules.weakest.best(&turrets).expect("one attacks");
            let gained = power + (rules.gain)(input) as i32;
            step.and((cell, power, gained), msg!("turret-attacker", cell, power, gained));
            step.notes.extend(tie(&rules.weakest, &turrets));
        }
        Event::ChoosesTarget(turrets) => step.notes.extend(tie(&rules.strongest, &turrets)),
        Event::Fires(shot) => {
            boards.push(board(msg!("turret-shot"), game, Some(&shot)).aside());
            before = game.turrets.values().to_vec();
        }
        Event::TurnEnded(shot) => {
            match &shot {
                Some(shot) => results(game, shot, &before, &mut step),
                None => step.and((), msg!("turret-no-target")),
            }
            boards.push(board(msg!("turret-after"), game, None));
            let title = msg!("turret-turn", turn = game.turn);
            steps.push(step.finish(title, std::mem::take(&mut boards)));
        }
    };
    let ending = Ending::of(|| reference::play(input, rules, trace).answer());
    Story::new(&msg!("turret-legend"), steps, ending).with_last_step()
}

/// What settles a tie in power, if there is one.
fn tie(ranking: &Ranking<Turret, 4>, turrets: &[Turret]) -> Option<String> {
    let (key, best) = (ranking.decider(turrets)?, ranking.best(turrets)?);
    let count = turrets.iter().filter(|turret| turret.power == best.power).count();
    // A mistake may have put the row alone in the place of the sum.
    let is_row = key.name == "sum" && turrets.iter().all(|it| (key.of)(it) == it.cell.row);
    let name = if is_row { "row" } else { key.name };
    let by = format!("{}-{name}", if key.prefers_greater { "greater" } else { "smaller" });
    (count > 1).then(|| msg!("turret-tie", count, power = best.power, cell = best.cell, by))
}

fn results(game: &Game, shot: &Shot, before: &[Turret], step: &mut Step) {
    let (cell, power) = (shot.target, game.turrets[shot.target].power);
    let hit = match shot.is_laser {
        true => msg!("turret-laser", cell, power),
        false => msg!("turret-shell", cell, power),
    };
    step.and((shot.is_laser, cell, power), hit);
    let mut grazed = Vec::from_iter(shot.grazed.iter().map(|&it| (it, game.turrets[it].power)));
    grazed.sort();
    for (cell, power) in grazed {
        step.and((cell, power), msg!("turret-grazes", cell, power));
    }
    let is_repaired = |old: &&Turret| game.turrets[old.cell].power > old.power;
    let count = before.iter().filter(is_repaired).count();
    step.and(count, msg!("turret-repairs", count));
    if shot.is_laser && shot.grazed.len() > 1 {
        step.notes.push(msg!("turret-path", cells = joined(&shot.grazed, ", ")));
    }
}

fn board(caption: String, game: &Game, shot: Option<&Shot>) -> Board {
    let board = Board::new(caption, game.turrets.area(), |cell| {
        let power = game.turrets[cell].power;
        match shot {
            _ if !game.stands(cell) => Tile::EMPTY,
            Some(shot) if cell == shot.attacker => Tile::new(format!("A{power}"), Tone::Goal),
            Some(shot) if cell == shot.target => Tile::new(format!("T{power}"), Tone::Danger),
            Some(shot) if shot.grazed.contains(&cell) => Tile::new(power.to_string(), Tone::Path),
            _ => Tile::new(power.to_string(), Tone::Solid),
        }
    });
    board.marking(shot.iter().flat_map(|shot| shot.grazed.clone()))
}
