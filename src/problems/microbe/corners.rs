//! The corners of microbe.

use std::collections::BTreeSet;

use super::Input;
use super::reference::{self, Colony, Event, Game, Pair, Rules, STATEMENT};
use crate::kit::{AROUND, Area, Grid, Hits, Pos, SIDES};

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    // In this drop: the colonies that are bitten, and how many of them are split.
    let (mut bitten, mut splits) = (Vec::new(), 0);
    reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Bitten(colony, pieces) => {
            splits += usize::from(pieces.len() > 1);
            of_bite(game, &colony, &pieces, hits);
            bitten.push(colony);
        }
        Event::Dropped(area) => {
            let is_first = game.drops.len() == 1;
            hits.add_if(
                !is_first,
                ["hits-nothing", "hits-one", "hits-several"][bitten.len().min(2)],
            );
            hits.add_if(std::mem::take(&mut splits) > 1, "two-split");
            hits.add_if(area == game.dish.area(), "drop-of-whole-dish");
            hits.add_if(area.first == area.last(), "drop-of-one-cell");
            of_order(game, &std::mem::take(&mut bitten), hits);
        }
        Event::Moves(colony, None) => {
            hits.add(if colony.number == game.drops.len() {
                "new-one-has-no-place"
            } else {
                "old-one-has-no-place"
            });
        }
        Event::Moves(_, Some(cells)) => of_place(game, &cells, hits),
        Event::Moved => {
            hits.add_if(
                game.colonies.len() > 1 && !game.dish.values().contains(&None),
                "full-dish",
            );
            hits.add_if(game.colonies.len() >= 20, "many-colonies");
        }
        Event::Scored(pairs) => of_score(game, &pairs, hits),
    });
}

/// The cells of a colony's bounding box that it lacks, in joined groups.
fn gaps(cells: &[Pos]) -> (Area, Vec<Vec<Pos>>) {
    let frame = Area::around(cells).expect("a colony has a cell");
    let is_own = Grid::from_fn(frame, |cell| cells.contains(&cell));
    (frame, is_own.groups(&SIDES, |group| !is_own[group[0]]))
}

/// How many sides of the box a gap reaches: 0 for a hole, 1 for a notch.
fn open_sides(frame: Area, gap: &[Pos]) -> usize {
    SIDES.iter().filter(|&&step| gap.iter().any(|&cell| !frame.contains(cell + step))).count()
}

fn of_bite(game: &Game, colony: &Colony, pieces: &[Vec<Pos>], hits: &mut Hits<'_>) {
    match pieces {
        [] => {
            let dropped = (STATEMENT.cells)(game, game.drops[game.drops.len() - 1]);
            let is_exact = dropped.cells().eq(colony.cells.iter().copied());
            hits.add(if is_exact { "eaten-exactly" } else { "eaten-by-larger" });
        }
        [piece] => {
            let (frame, gaps) = gaps(piece);
            for gap in gaps {
                hits.add(
                    ["cut-into-ring", "cut-into-u", "cut-into-l"][open_sides(frame, &gap).min(2)],
                );
                hits.add_if(gap.contains(&frame.first), "lacks-box-corner");
            }
        }
        [one, other, more @ ..] => {
            hits.add(if more.is_empty() { "split-in-two" } else { "split-in-more" });
            let meets = |&cell: &Pos| AROUND.iter().any(|&step| other.contains(&(cell + step)));
            hits.add_if(one.iter().any(meets), "pieces-meet-at-corner");
        }
    }
}

fn of_order(game: &Game, bitten: &[Colony], hits: &mut Hits<'_>) {
    let rank = |colony| STATEMENT.order.rank(colony);
    for now in &game.colonies {
        let before = bitten.iter().find(|it| it.number == now.number).unwrap_or(now);
        for other in game.colonies.iter().filter(|other| other.number != now.number) {
            hits.add_if(other.cells.len() == now.cells.len(), "age-decides");
            hits.add_if(
                rank(before) < rank(other) && rank(other) < rank(now),
                "bite-changes-order",
            );
        }
    }
}

fn of_place(game: &Game, cells: &[Pos], hits: &mut Hits<'_>) {
    let (frame, far) = (Area::around(cells).expect("a colony has a cell"), game.dish.area().last());
    let y_first =
        Rules { corners: |dish| dish.cells().map(Pos::transposed).collect(), ..STATEMENT };
    hits.add_if(
        reference::place(&y_first, &game.dish, cells).as_deref() != Some(cells),
        "x-against-y",
    );
    hits.add_if(frame.last().row == far.row, "flush-with-greatest-x");
    hits.add_if(frame.last().column == far.column, "flush-with-greatest-y");
    hits.add_if(frame.cells().any(|cell| game.dish[cell].is_some()), "box-over-another");
    hits.add_if(!game.misfits.is_empty(), "placed-after-misfit");
    let is_near =
        |it: &&Colony| Area::around(&it.cells).is_some_and(|theirs| theirs.overlaps(frame));
    for (theirs, gaps) in game.colonies.iter().filter(is_near).map(|other| gaps(&other.cells)) {
        for gap in gaps.iter().filter(|gap| gap.iter().any(|cell| cells.contains(cell))) {
            hits.add(if open_sides(theirs, gap) == 0 {
                "placed-in-hole"
            } else {
                "placed-in-notch"
            });
        }
    }
}

fn of_score(game: &Game, pairs: &[Pair], hits: &mut Hits<'_>) {
    hits.add_if(pairs.is_empty() && game.drops.len() > 1, "later-score-of-0");
    let near = BTreeSet::from_iter(reference::contacts(&game.dish, &AROUND));
    hits.add_if(near.len() > pairs.len(), "touch-only-at-corner");
    for colony in &game.colonies {
        let neighbours = pairs.iter().filter(|pair| pair.contains(&colony.number)).count();
        hits.add_if(neighbours >= 5, "many-neighbours");
    }
    for &[one, other] in pairs {
        let is_other = |cell: Pos| game.dish.get(cell) == Some(&Some(other));
        let mut border = game.colony(one).cells.clone();
        border.retain(|cell| cell.sides().into_iter().any(is_other));
        let reach =
            |&cell: &Pos| AROUND.iter().filter(|&&it| border.contains(&(cell + it))).count();
        hits.add_if(border.len() > 1 && border.iter().any(|cell| reach(cell) == 0), "two-borders");
    }
}
