//! Maze's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::Pos;
use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation, widened};
use crate::text::msg;
use crate::{InputError, Step};

pub(crate) const MOST_SIDE: usize = 10;
pub(crate) const MOST_RUNNERS: usize = 10;
pub(crate) const MOST_SECONDS: usize = 100;

pub(crate) const SIDE: Field =
    Field::new("N", 4, MOST_SIDE).corners("smallest-maze", "largest-maze");
pub(crate) const RUNNERS: Field =
    Field::new("M", 1, MOST_RUNNERS).corners("one-runner", "most-runners");
pub(crate) const SECONDS: Field =
    Field::new("K", 1, MOST_SECONDS).corners("one-second", "most-seconds");
pub(crate) const WALL: Field = Field::new("cell", 0, 9);
const CELL: [Field; 2] = [Field::row("r", 1, SIDE, 0), Field::column("c", 1, SIDE, 0)];

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) seconds: usize,
    pub(crate) walls: Vec<u8>,
    pub(crate) runners: Vec<(u8, u8)>,
    pub(crate) exit: (u8, u8),
}

impl Input {
    /// An input from K, the rows of the maze, and the row and column of each runner and the exit.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(
        seconds: usize,
        maze: &[impl AsRef<[usize]>],
        runners: &[[usize; 2]],
        exit: [usize; 2],
    ) -> Result<Self, InputError> {
        let lines = [schema::rows(maze), schema::rows(runners), vec![&exit]].concat();
        schema::from_lines(&[maze.len(), runners.len(), seconds], lines)
    }

    /// N, the side of the maze.
    pub fn side(&self) -> usize {
        self.side
    }

    /// K, the greatest number of seconds.
    pub fn seconds(&self) -> usize {
        self.seconds
    }

    /// The strength of each cell's wall, or 0, row after row.
    pub fn walls(&self) -> &[u8] {
        &self.walls
    }

    /// Each runner's row and column, counted from 1.
    pub fn runners(&self) -> &[(u8, u8)] {
        &self.runners
    }

    /// The exit's row and column, counted from 1.
    pub fn exit(&self) -> (u8, u8) {
        self.exit
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "maze",
        header: &[SIDE, RUNNERS, SECONDS],
        blocks: &[
            Block::square("maze", SIDE, &WALL),
            Block::list("runner", Extent::of(RUNNERS), &CELL),
            Block::list("exit", Extent::Fixed(1), &CELL),
        ],
    };

    fn from_values(values @ Values { header, blocks }: &Values) -> Self {
        Self {
            side: header[0],
            seconds: header[2],
            walls: values.numbers(0),
            runners: values.items::<2>(1).map(Into::into).collect(),
            exit: (blocks[2][0] as u8, blocks[2][1] as u8),
        }
    }

    fn values(&self) -> Values {
        let cells = |cells: &[(u8, u8)]| widened(cells.iter().flat_map(|it| [it.0, it.1]));
        let walls = widened(self.walls.iter().copied());
        Values {
            header: vec![self.side, self.runners.len(), self.seconds],
            blocks: vec![walls, cells(&self.runners), cells(&[self.exit])],
        }
    }

    fn check_promises(&self) -> Result<(), Violation> {
        for (index, &(row, column)) in self.runners.iter().chain([&self.exit]).enumerate() {
            let (runner, cell) = (index + 1, Pos::from((row, column)));
            let is_wall =
                self.walls[usize::from(row - 1) * self.side + usize::from(column - 1)] > 0;
            let message = match index < self.runners.len() {
                true if is_wall => msg!("maze-runner-on-wall", runner, cell),
                true if (row, column) == self.exit => msg!("maze-runner-on-exit", runner, cell),
                false if is_wall => msg!("maze-exit-on-wall", cell),
                _ => continue,
            };
            return Violation::at(1 + self.side + index, message);
        }
        Ok(())
    }

    /// Takes the walls from under the runners and the exit.
    fn mend(values: &mut Values) {
        let side = values.header[0];
        for [row, column] in Vec::from_iter(values.items(1).chain(values.items(2))) {
            values.blocks[0][usize::from(row - 1) * side + usize::from(column - 1)] = 0;
        }
    }
}

/// Every second of a game, and how it ends. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Up to second K, or to that in which the last runner leaves.
    pub(crate) seconds: ArrayVec<Second, MOST_SECONDS>,
    /// The row and the column, both from 1.
    pub(crate) exit: (u8, u8),
    /// The sum of the strengths of the walls that are left.
    pub(crate) walls: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Second {
    /// How many runners take a step.
    pub steps: u8,
    /// How many are still in the maze after that.
    pub runners: u8,
    /// The top left cell of the square that turns, from 1. It is (0, 0) if no runner is left.
    pub corner: (u8, u8),
    /// The side of that square, or 0.
    pub side: u8,
}

impl Outcome {
    /// A step `second` for each that is played: the `steps` taken, the `runners` left, and the top
    /// `row`, the left `column` and the `side` of the square, or 0 if none turns. Then a step `end`:
    /// the exit's `row` and `column`, and the sum of the `walls`.
    pub fn steps(&self) -> Vec<Step> {
        let second = |it: &Second| {
            let moves = Step::named("second").and([("steps", it.steps), ("runners", it.runners)]);
            moves.at(it.corner).and([("side", it.side)])
        };
        let end = Step::named("end").at(self.exit).and([("walls", self.walls)]);
        self.seconds.iter().map(second).chain([end]).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: u32 = self.seconds.iter().map(|second| u32::from(second.steps)).sum();
        write!(f, "{total}\n{} {}", self.exit.0, self.exit.1)
    }
}
