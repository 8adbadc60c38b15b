//! A run in words and boards: a step for each golem.

use std::collections::BTreeSet;

use super::Input;
use super::format::GOLEMS;
use super::reference::{self, Cell, Event, Game, Obstacle, Pose, Rules, cross, touching};
use crate::kit::story::{Board, Step, Tile, Tone, direction, joined};
use crate::kit::{Ending, Pos, Search, Story, Visit, attempt};
use crate::text::msg;

pub(super) fn tell(input: &Input, rules: &Rules) -> Story {
    let (empty, golems) = (Game::new((rules.size)(input), rules.clone()), input.golems.len());
    let mut teller = Teller::new(golems);
    let gist = msg!("forest-start", rows = empty.rows, columns = empty.columns, golems);
    let start = Step::new(msg!("kit-start"), empty.cells.area(), gist)
        .notes(vec![msg!("forest-cells"), msg!("forest-moves")])
        .boards(vec![teller.board(msg!("forest-empty"), &empty)]);
    teller.steps.push(start);
    let trace = &mut |game: &Game, event| match event {
        Event::Fell(route) => teller.fell(game, &route),
        Event::Walked(walk, deepest) => teller.walked(game, &walk, deepest),
        Event::Settled => teller.settled(game),
    };
    let ending = Ending::of(|| reference::play(input, rules, trace).sum().to_string());

    let Teller { steps, leftovers, .. } = teller;
    let mut legend = vec![msg!("forest-legend")];
    legend.extend((golems == GOLEMS.max).then(|| msg!("forest-legend-thousand")));
    legend.extend(leftovers.into_iter().map(|id| msg!(id)));
    Story::new(&legend.join("\n"), steps, ending).with_crash_step("forest-runs-off")
}

struct Teller {
    steps: Vec<Step>,
    /// For each golem, a plain cell and the exit. A full run has millions of tiles.
    tiles: Vec<[Tile; 2]>,
    /// The golem of the last step.
    golem: u16,
    /// Before that golem.
    sum: i32,
    /// The ids of the legend's lines for what a mistaken overflow has left behind.
    leftovers: BTreeSet<&'static str>,
}

/// Three digits leave room for the sign.
fn tile(golem: u16, sign: &str, tone: Tone) -> Tile {
    Tile::new(format!("{}{sign}", golem % 1000), tone)
}

/// Whether a cell that has a golem's number also blocks golems, as by the rules it does.
fn is_solid(game: &Game, cell: Pos) -> bool {
    game.cells[cell].golem.is_some() && (game.rules.golem_in_the_way)(game, cell).is_some()
}

impl Teller {
    fn new(golems: usize) -> Self {
        let tiles = |it| [tile(it, "", Tone::Hue(it as u8)), tile(it, "*", Tone::Goal)];
        let tiles = (0..=golems as u16).map(tiles).collect();
        Self { steps: Vec::new(), tiles, golem: 0, sum: 0, leftovers: BTreeSet::new() }
    }

    fn tile(&self, game: &Game, cell: Pos) -> Tile {
        let Cell { golem, is_exit } = game.cells[cell];
        match golem {
            Some(it) if is_solid(game, cell) => self.tiles[usize::from(it)][usize::from(is_exit)],
            Some(golem) => tile(golem, if is_exit { "*" } else { "?" }, Tone::Faint),
            None if is_exit => Tile::new("*", Tone::Faint),
            None if cell.row < 1 => Tile::new("~", Tone::Faint),
            None => Tile::EMPTY,
        }
    }

    fn board(&self, caption: String, game: &Game) -> Board {
        Board::new(caption, game.cells.area(), |cell| self.tile(game, cell))
    }

    fn fell(&mut self, game: &Game, route: &[Pose]) {
        let (golem, rest) = (game.newest(), game.last_rest());
        // The golems that were in its way still count as they did while it fell.
        let before = &Game { rests: game.rests[..game.rests.len() - 1].to_vec(), ..game.clone() };
        let (centre, row) = (rest.pose.centre, rest.pose.centre.row - 1);
        let mut notes = vec![msg!("forest-starts", pose = pose(game, route[0]))];
        notes.extend(moves(before, route));
        notes.push(if centre.row + 1 >= game.rows {
            msg!("forest-on-floor")
        } else {
            format!("{} {}", msg!("forest-stops"), refusals(before, centre, &[0, -1, 1]))
        });
        notes.extend(rest.overflows.then(|| match row < 1 {
            true => msg!("forest-arm-above", row),
            false => msg!("forest-arm-taken-as-outside", row),
        }));

        let caption =
            if rest.overflows { "forest-as-it-overflows" } else { "forest-after-it-lands" };
        let mut board = self.board(msg!(caption), before);
        for pose in route.iter().filter(|it| game.cells.get(it.centre) == Some(&Cell::default())) {
            board.repaint(pose.centre, |_| Tile::new(":", Tone::Path));
        }
        let tone = if rest.overflows { Tone::Danger } else { Tone::Hue(golem as u8) };
        for cell in cross(centre) {
            let sign = if exit(game, rest.pose) == Ok(Some(cell)) { "*" } else { "" };
            board.repaint(cell, |_| tile(golem, sign, tone).marked(rest.overflows));
        }
        let title = match std::mem::replace(&mut self.golem, golem) == golem {
            true => msg!("forest-golem-again", golem),
            false => msg!("forest-golem", golem),
        };
        let gist = msg!("forest-rests", pose = pose(game, rest.pose));
        let step = Step::new(title, (centre, exit(game, rest.pose)), gist);
        self.steps.push(step.notes(notes).boards(vec![board]));
    }

    fn walked(&mut self, game: &Game, walk: &Search<Pos>, deepest: Visit<Pos>) {
        let (rest, way) = (game.last_rest(), walk.way_to(deepest));
        let mut step = self.steps.pop().expect("the golem has a step");
        if let Ok(Some(cell)) = exit(game, rest.pose) {
            let golems: BTreeSet<_> =
                touching(game, cell).flat_map(|it| game.golem_at(it)).collect();
            let (count, golems) = (golems.len(), joined(golems, ", "));
            step.notes.push(msg!("forest-exit-touches", cell, count, golems));
        }
        let mut golems: Vec<_> = way.iter().filter_map(|&cell| game.golem_at(cell)).collect();
        golems.dedup();
        let is_other = |visit: &Visit<Pos>| game.golem_at(visit.node) != game.golem_at(way[0]);
        let cell = deepest.node;
        step.notes.push(
            if way.iter().any(|&cell| game.golem_at(cell).is_none()) && !rest.overflows {
                msg!("forest-spirit-on-empty-cells", cell)
            } else if golems.len() > 1 {
                msg!("forest-spirit-goes", golems = joined(golems, " > "), cell)
            } else if walk.visits.iter().any(is_other) {
                msg!("forest-spirit-no-deeper", cell)
            } else {
                msg!("forest-spirit-alone", cell)
            },
        );
        if !rest.overflows {
            // Only the grid knows which marks of older exits the golem has taken over.
            for cell in cross(rest.pose.centre) {
                step.boards[0].repaint(cell, |_| self.tile(game, cell));
            }
            way.iter().for_each(|&cell| step.boards[0].repaint(cell, |tile| tile.marked(true)));
        }
        self.steps.push(step);
    }

    fn settled(&mut self, game: &Game) {
        let step = self.steps.last_mut().expect("the golem has a step");
        if game.last_rest().overflows {
            // What is left is part of the result, since later golems can meet it.
            let (solid, others): (Vec<_>, Vec<_>) =
                game.cells.area().cells().partition(|&cell| is_solid(game, cell));
            let numbered = others.iter().filter(|&&it| game.cells[it].golem.is_some()).count();
            let exits = others.iter().filter(|&&it| game.cells[it].is_exit).count();
            self.leftovers
                .extend((exits > 0 && numbered == 0).then_some("forest-legend-stale-exit"));
            self.leftovers.extend((numbered > 0).then_some("forest-legend-stale-number"));
            let counts = [("filled", solid.len()), ("numbered", numbered), ("exits", exits)];
            let left = counts.iter().filter(|it| it.1 > 0);
            let left: Vec<_> =
                left.map(|&(kind, count)| msg!(&format!("forest-left-{kind}"), count)).collect();
            step.and(counts, msg!("forest-overflows", kinds = left.len(), left = left.join(", ")));
        }
        let sum = game.sum();
        let score = sum - std::mem::replace(&mut self.sum, sum);
        step.and(
            sum,
            if score < 0 {
                msg!("forest-sum-drops", sum)
            } else {
                msg!("forest-scores", score, sum)
            },
        );
    }
}

/// A golem's exit, or its number if the program would crash on that.
fn exit(game: &Game, pose: Pose) -> Result<Option<Pos>, i32> {
    attempt(|| (game.rules.exit_cell)(&game.rules, pose)).map_err(|_| pose.exit)
}

fn pose(game: &Game, pose @ Pose { centre, .. }: Pose) -> String {
    match exit(game, pose) {
        Ok(Some(cell)) => msg!("forest-pose", centre, exit = direction(cell - centre)),
        Ok(None) => msg!("forest-pose-without-exit", centre),
        Err(number) => msg!("forest-pose-with-number", centre, number),
    }
}

/// Why these moves are not made, a sentence for each. A move is given by its step in columns.
fn refusals(game: &Game, centre: Pos, sides: &[i32]) -> String {
    let refusal = |&side: &i32| {
        let way = game.rules.moves.iter().filter(|way| way.step.column == side);
        let mut cells = way.flat_map(|way| way.needs.iter()).map(|&step| centre + step);
        let way = msg!(["forest-west", "forest-south", "forest-east"][(side + 1) as usize]);
        match cells.find_map(|cell| (game.rules.obstacle)(game, cell)) {
            None => msg!("forest-free-but-not-taken", way),
            Some(Obstacle::Floor) => msg!("forest-blocked-by-floor", way),
            Some(Obstacle::Wall) => msg!("forest-blocked-by-wall", way),
            Some(Obstacle::Golem(golem, cell)) => msg!("forest-blocked-by-golem", way, golem, cell),
        }
    };
    joined(sides.iter().map(refusal), " ")
}

/// A line for each roll, and for each run of falls.
fn moves(game: &Game, route: &[Pose]) -> Vec<String> {
    let moves: Vec<_> = route.array_windows().collect();
    let is_fall = |[from, to]: &[Pose; 2]| from.centre.column == to.centre.column;
    let line = |run: &[&[Pose; 2]]| {
        let &[from, to] = run[run.len() - 1];
        let step = to.centre - from.centre;
        let refused: &[i32] = match step.column {
            0 => return msg!("forest-falls", rows = run.len(), centre = to.centre),
            ..0 => &[0],
            1.. => &[0, -1],
        };
        let (way, pose) = (direction(Pos { row: 0, ..step }), pose(game, to));
        let made = match step.row {
            0 => msg!("forest-steps", way, pose),
            _ => msg!("forest-rolls", way, pose),
        };
        format!("{} {made}", refusals(game, from.centre, refused))
    };
    moves.chunk_by(|one, next| is_fall(one) && is_fall(next)).map(line).collect()
}
