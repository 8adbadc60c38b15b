//! A run in words and boards: a step for each choice and each clearing.

use super::choice::{Candidate, Choice, Level, piles_up};
use super::clearing::{Clearing, Fault, Table};
use super::grid::{self, Cells, Grid, holds};
use super::mistakes::Mistake;
use super::play::{Observer, ending, play, spaced};
use crate::app::diagnosis::story::{Board, Step, Tile, Tone};
use crate::app::diagnosis::{Set, Story};
use crate::problems::ruin::Input;
use crate::problems::ruin::input::SIDE;

const LEGEND: [&str; 5] = [
    "1 to 7 are pieces. A relic is 3 or more equal pieces joined by their sides.",
    "A cell is (row, column), with (1, 1) at the top left. A square is named by its centre.",
    "Marked cells are the turned square, the pieces that vanish, or the new pieces.",
    "Best value by centre: the most that the square around that cell yields at any angle.",
    "Rows such as 12345/67123/... spell out a board from top to bottom.",
];

/// A longer list of tied choices would bury the winner.
const TIES_LISTED: usize = 6;

pub(super) fn story(input: &Input, mistakes: Set) -> Story {
    let grid = grid::flat(input.board());
    let start = Step {
        title: "Start".into(),
        gist: format!(
            "Up to {}, with {} on the wall.",
            counted(input.turns(), "turn"),
            counted(input.wall().len(), "number")
        ),
        notes: vec![format!("The wall: {}.", spaced(input.wall().iter().copied()))],
        boards: vec![pieces("The board", &grid, 0)],
    };
    let mut teller = Teller { steps: vec![start], mistakes, turn: 0, in_turn: false, grid };
    let run = play(input, mistakes, &mut teller);
    if let Err(fault) = run {
        teller.failed(fault);
    }
    Story { legend: LEGEND.to_vec(), steps: teller.steps, ending: ending(run) }
}

struct Teller {
    steps: Vec<Step>,
    mistakes: Set,
    turn: usize,
    /// Between a turn's choice and its end.
    in_turn: bool,
    grid: Grid,
}

impl Observer for Teller {
    fn chose(&mut self, turn: usize, before: &Grid, choice: &Choice, played: bool) {
        let Candidate { square, clockwise, .. } = choice.best;
        let after = if played { &choice.after } else { before };
        let restarted = *before != self.grid;
        (self.turn, self.in_turn, self.grid) = (turn, true, *after);

        // After a missing copy, the board may be turned by another angle, or by none of them.
        let made = [clockwise, 1, 2, 3].into_iter().find(|&q| *after == square.turned(before, q));
        let mut gist = if !played {
            "No square is turned.".into()
        } else if let Some(quarters) = made {
            let (centre, degrees) = (place(square.centre()), 90 * quarters);
            format!("The square around {centre} turns {degrees} degrees clockwise.")
        } else {
            format!("The board is scrambled, and its rows become {}.", rows(after))
        };
        if restarted {
            gist.insert_str(0, "The starting board is back. ");
        }
        let turned = if played && made.is_some() { square.cells() } else { 0 };
        let captions = match turned {
            0 => ["Before", "After"],
            _ => ["The chosen square", "After turning it"],
        };
        self.steps.push(Step {
            title: format!("Turn {turn}, choice"),
            gist,
            notes: reasons(choice, played, self.mistakes),
            boards: vec![
                pieces(captions[0], before, turned),
                pieces(captions[1], after, turned),
                values(choice, played),
            ],
        });
    }

    fn cleared(&mut self, clearing: &Clearing<'_>) {
        let &Clearing { depth, before, relics, value, total, holes, after } = clearing;
        self.grid = after.grid;

        let mut notes: Vec<_> = relics.iter().map(|&relic| describe(relic, before)).collect();
        if value as usize != holes.len() {
            notes.push(format!("These {} pieces count as {value}.", holes.len()));
        }
        if self.mistakes.has(Mistake::PiecesFall) {
            notes.push("The pieces above the holes fall down.".into());
        }
        let cells = holes.iter().map(|&hole| usize::from(hole));
        notes.push(format!(
            "Numbers {} to {} of the wall fill the holes, in this order: {}.",
            after.place(after.used - holes.len()) + 1,
            after.place(after.used - 1) + 1,
            listed(cells.clone().map(|cell| format!("{} gets {}", place(cell), after.grid[cell])))
        ));

        let filled = cells.clone().fold(0, |filled, cell| filled | 1 << cell);
        self.steps.push(Step {
            title: format!("Turn {}, clearing {}", self.turn, depth + 1),
            gist: format!(
                "{} pieces vanish, the turn's total is {total}, and the rows become {}.",
                holes.len(),
                rows(&after.grid)
            ),
            notes,
            boards: vec![
                pieces("What vanishes", before, grid::union(relics)),
                pieces("After the refill", &after.grid, filled),
                board("Refill order", |cell| match cells.clone().position(|hole| hole == cell) {
                    Some(index) => Tile::new((index + 1).to_string(), Tone::Path),
                    None => blank(),
                }),
            ],
        });
    }

    fn turn_over(&mut self, table: &Table<'_>, printed: &[u32], ends_early: bool) {
        self.in_turn = false;
        let step = self.steps.last_mut().expect("a turn begins with a step");
        let output = match printed {
            [] => "nothing".into(),
            _ => spaced(printed.iter().copied()),
        };
        let end = if ends_early { ", and the exploration ends" } else { "" };
        step.gist += &format!(" The turn prints {output}{end}.");
        if !ends_early {
            let note = match grid::relics(&table.grid, Set::EMPTY).len() {
                0 => "The board holds no relic, so the turn is over.".into(),
                left => format!("The turn is over with {} on the board.", counted(left, "relic")),
            };
            step.notes.push(note);
        }
    }
}

impl Teller {
    fn failed(&mut self, fault: Fault) {
        let (title, note) = if self.in_turn {
            (format!("Turn {}, next clearing", self.turn), "The marked pieces are due to vanish.")
        } else {
            let note = "This happens while it plays out a choice to learn its total.";
            (format!("Turn {}, choice", self.turn + 1), note)
        };
        let due = grid::union(&grid::relics(&self.grid, self.mistakes));
        self.steps.push(Step {
            title,
            gist: format!("The run cannot finish: {}.", fault.breakdown().reason),
            notes: vec![note.into()],
            boards: vec![pieces("The board", &self.grid, if self.in_turn { due } else { 0 })],
        });
    }
}

/// Why the winner won.
fn reasons(choice: &Choice, played: bool, mistakes: Set) -> Vec<String> {
    let Choice { best, tie_break, .. } = choice;
    let tried = choice.candidates.len();
    let mut notes = Vec::new();
    if piles_up(mistakes) {
        notes.push("Each choice is tried on the board that the one before it left.".into());
    }
    if mistakes.has(Mistake::Transposed) {
        notes.push("Each quarter turn mirrors the square in its diagonal.".into());
    }
    if grid::overwrites(mistakes) {
        notes.push("Each quarter turn overwrites pieces before it has moved them.".into());
    }
    if mistakes.has(Mistake::ChooseByTotal) {
        notes.push("Each choice is valued by its total after all refills.".into());
    }
    if !played {
        notes.push(format!("All {tried} choices are worth 0."));
        return notes;
    }

    match choice.decided_by() {
        None => notes.push(format!(
            "Of the {tried} choices, only {} reaches the best value, {}.",
            name(best),
            best.value
        )),
        Some(last) => {
            let mut tied: Vec<_> = choice.tied().collect();
            tied.sort_by_key(|candidate| tie_break.rank(candidate));
            notes.push(format!(
                "{} of the {tried} choices tie at the best value, {}: {}.",
                tied.len(),
                best.value,
                names(&tied)
            ));
            for (index, level) in tie_break.levels.into_iter().enumerate() {
                let count = tied.len();
                tied.retain(|other| tie_break.rank(other)[index] == tie_break.rank(best)[index]);
                let end = if tie_break.prefers_larger(level) { "largest" } else { "smallest" };
                let what = match level {
                    Level::Angle => "angle",
                    Level::Column => "column",
                    Level::Row => "row",
                };
                if level == last {
                    notes.push(format!("The {end} {what} decides: {}.", name(best)));
                    break;
                }
                notes.push(if tied.len() == count {
                    format!("They all have the same {what}.")
                } else {
                    format!("The {end} {what} leaves {}.", names(&tied))
                });
            }
        }
    }
    if best.clockwise != best.quarters {
        notes.push(format!(
            "What is ranked as {} degrees really turns the square {} degrees clockwise.",
            90 * best.quarters,
            90 * best.clockwise
        ));
    }
    if mistakes.has(Mistake::BestNotCopied) && !piles_up(mistakes) && best.quarters < 3 {
        notes.push("That board is not copied, so it turns on with the later angles.".into());
    }
    notes
}

fn name(candidate: &Candidate) -> String {
    format!("{} by {} degrees", place(candidate.square.centre()), 90 * candidate.quarters)
}

fn names(candidates: &[&Candidate]) -> String {
    let more = candidates.len().saturating_sub(TIES_LISTED);
    let first = candidates.iter().take(TIES_LISTED).map(|candidate| name(candidate));
    listed(first.chain((more > 0).then(|| format!("and {more} more"))))
}

fn describe(relic: Cells, grid: &Grid) -> String {
    format!(
        "A relic of {} pieces numbered {}: {}.",
        relic.count_ones(),
        grid[relic.trailing_zeros() as usize],
        listed((0..grid.len()).filter(|&cell| holds(relic, cell)).map(place))
    )
}

fn place(cell: usize) -> String {
    format!("({}, {})", cell / SIDE + 1, cell % SIDE + 1)
}

/// A whole board in one line, so that a gist tells any two apart.
fn rows(grid: &Grid) -> String {
    let digits = |row: &[u8]| row.iter().map(|&piece| char::from(b'0' + piece)).collect();
    grid.chunks(SIDE).map(digits).collect::<Vec<String>>().join("/")
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn board(caption: &str, tile: impl Fn(usize) -> Tile) -> Board {
    let row = |row| (0..SIDE).map(|column| tile(row * SIDE + column)).collect();
    Board { caption: caption.into(), origin: Some((1, 1)), rows: (0..SIDE).map(row).collect() }
}

fn blank() -> Tile {
    Tile::new(".", Tone::Empty)
}

fn pieces(caption: &str, grid: &Grid, marked: Cells) -> Board {
    board(caption, |cell| {
        Tile::new(grid[cell].to_string(), Tone::Hue(grid[cell])).marked(holds(marked, cell))
    })
}

/// The best value that each square reaches at any angle, written at its centre.
fn values(choice: &Choice, played: bool) -> Board {
    board("Best value by centre", |cell| {
        let here = choice.candidates.iter().filter(|other| other.square.centre() == cell);
        here.map(|candidate| candidate.value).max().map_or_else(blank, |value| {
            let tone = if played && value == choice.best.value { Tone::Path } else { Tone::Empty };
            Tile::new(value.to_string(), tone).marked(played && cell == choice.best.square.centre())
        })
    })
}
