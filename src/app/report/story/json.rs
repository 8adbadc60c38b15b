//! The JSON of `explain`. Scripts rely on it: fields are added, never changed.

use serde_json::{Value, json};

use crate::kit::story::{Board, Step, Tile};
use crate::kit::{Ending, Story};

/// A run's ending, and those of its steps that are `wanted`.
pub(crate) fn run(story: &Story, wanted: impl Fn(usize) -> bool) -> Value {
    let steps = story.steps.iter().enumerate().filter(|&(number, _)| wanted(number));
    let (answer, crash) = match &story.ending {
        Ending::Answer(answer) => (Some(answer), None),
        Ending::Crash(crash) => (None, Some(crash.reason())),
    };
    let steps: Vec<_> = steps.map(step).collect();
    json!({ "answer": answer, "crash": crash, "legend": story.legend, "steps": steps })
}

fn step((number, step): (usize, &Step)) -> Value {
    let facts: Vec<_> = step.gist.split_inclusive(". ").map(str::trim_end).collect();
    let boards: Vec<_> = step.boards.iter().map(board).collect();
    json!({
        "number": number,
        "title": step.title,
        "facts": facts,
        "notes": step.notes,
        "boards": boards,
    })
}

fn board(board: &Board) -> Value {
    let rows = board.rows.iter().map(|row| row.iter().map(Tile::text).collect::<Vec<_>>());
    let marked = board.rows.iter().enumerate().flat_map(|(row, tiles)| {
        let columns = tiles.iter().enumerate().filter(|(_, tile)| tile.marked);
        columns.map(move |(column, _)| [row, column])
    });
    json!({
        "caption": board.caption,
        "origin": board.origin,
        "rows": rows.collect::<Vec<_>>(),
        "marked": marked.collect::<Vec<_>>(),
    })
}
