//! The right boards before and after one step, beside what a program has printed to debug itself.

use super::story::board::{Block, draw_blocks};
use super::story::legend;
use super::wrap::WIDTH;
use crate::app::stress::Why;
use crate::app::terminal::{STRONG, emphasized, excerpt, excerpt_of, paint};
use crate::kit::story::{Board, Story};
use crate::text::msg;

/// Boards that take more lines are left to `explain`.
const MOST_LINES: usize = 60;

/// `stderr` is the program's, and may be empty.
pub(super) fn text(why: Option<&Why>, stderr: &str) -> String {
    let has_stderr = !stderr.trim().is_empty();
    let heading = paint(STRONG, msg!("report-stderr"));
    let drawn = why.and_then(|why| {
        let (step, heading) = chosen(why, has_stderr)?;
        let blocks = boards(&why.right, step)?;
        (draw_blocks(blocks.clone(), WIDTH).len() <= MOST_LINES).then_some((heading, blocks, why))
    });
    match drawn {
        Some((title, mut blocks, why)) => {
            let printed = format!("{heading}\n{}", excerpt_of(MOST_LINES, stderr));
            blocks.extend(has_stderr.then(|| Block::of_text(&printed.replace('\t', "    "))));
            let lines = draw_blocks(blocks, WIDTH).join("\n");
            let legend = legend(&why.right.legend_with(None));
            format!("\n{}\n{}\n\n{legend}", emphasized(STRONG, &title), lines.trim_end())
        }
        None if has_stderr => format!("\n{heading}\n{}\n", excerpt(stderr)),
        None => String::new(),
    }
}

/// The step that matters, and a heading that says how sure that is. With no sign of which it is,
/// only a program that prints its own state is helped by one.
fn chosen(why: &Why, has_stderr: bool) -> Option<(usize, String)> {
    let steps = &why.right.steps;
    if let Some(step) = why.suspect_step {
        let step = step.min(steps.len() - 1);
        return Some(match why.diagnosis.is_empty() {
            false => (step, msg!("state-departs", step, title = &steps[step].title)),
            true => (step, msg!("state-guessed", step, title = &steps[step].title)),
        });
    }
    let step = (1..steps.len()).rfind(|&it| changes(&steps[it - 1].boards, &steps[it].boards))?;
    has_stderr.then(|| (step, msg!("state-last", step, title = &steps[step].title)))
}

/// Whether any cell's text differs, whatever is marked.
fn changes(before: &[Board], after: &[Board]) -> bool {
    let cells = |boards: &'_ [Board]| -> Vec<String> {
        let tiles =
            boards.iter().filter(|it| !it.is_aside).flat_map(|board| board.rows.iter().flatten());
        tiles.map(|tile| tile.text().to_owned()).collect()
    };
    cells(before) != cells(after)
}

/// The state before the step, and then the step's own boards.
fn boards(story: &Story, step: usize) -> Option<Vec<Block>> {
    let (before, after) = (&story.steps[step.checked_sub(1)?].boards, &story.steps[step].boards);
    let before = before.iter().filter(|board| !board.is_aside);
    let is_alone = after.iter().filter(|board| !board.is_aside).count() == 1;
    let before = before.map(|board| (msg!("state-before", step), board));
    let after = after.iter().map(|board| (msg!("state-after", step), board));
    let blocks = |(heading, board): (String, &Board)| match (board.is_aside, is_alone) {
        (true, _) => Block::of_board(board, WIDTH),
        (_, true) => Block::of_board(&Board { caption: heading, ..board.clone() }, WIDTH),
        _ => Vec::from_iter(Block::of_board(board, WIDTH).into_iter().map(|it| it.under(&heading))),
    };
    Some(before.chain(after).flat_map(blocks).collect())
}
