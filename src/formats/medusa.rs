//! Medusa's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::Pos;
use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation, widened};
use crate::text::msg;
use crate::{InputError, Step};

pub(crate) const MOST_SIDE: usize = 50;
pub(crate) const MOST_WARRIORS: usize = 300;

pub(crate) const SIDE: Field =
    Field::new("N", 4, MOST_SIDE).corners("smallest-town", "largest-town");
pub(crate) const WARRIORS: Field =
    Field::new("M", 0, MOST_WARRIORS).corners("no-warriors", "most-warriors");
const CELL: Field = Field::new("cell", 0, 1);
const ENDS: [Field; 4] = [
    Field::row("sr", 0, SIDE, 1),
    Field::column("sc", 0, SIDE, 1),
    Field::row("er", 0, SIDE, 1),
    Field::column("ec", 0, SIDE, 1),
];
const WARRIOR: [Field; 2] = [Field::row("r", 0, SIDE, 1), Field::column("c", 0, SIDE, 1)];

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) home: (u8, u8),
    pub(crate) park: (u8, u8),
    pub(crate) warriors: Vec<(u8, u8)>,
    pub(crate) roads: Vec<bool>,
}

impl Input {
    /// An input from the row and column of the home, the park and each warrior, and the rows of
    /// the town, with 0 for road.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(
        home: [usize; 2],
        park: [usize; 2],
        warriors: &[[usize; 2]],
        town: &[impl AsRef<[usize]>],
    ) -> Result<Self, InputError> {
        let ends = [home, park];
        let lines = [vec![ends.as_flattened(), warriors.as_flattened()], schema::rows(town)];
        schema::from_lines(&[town.len(), warriors.len()], lines.concat())
    }

    /// N, the side of the town.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The row and the column at which Medusa starts, counted from 0.
    pub fn home(&self) -> (u8, u8) {
        self.home
    }

    /// The row and the column that she walks to, counted from 0.
    pub fn park(&self) -> (u8, u8) {
        self.park
    }

    /// Each warrior's row and column, counted from 0.
    pub fn warriors(&self) -> &[(u8, u8)] {
        &self.warriors
    }

    /// Whether each cell is road, row after row.
    pub fn roads(&self) -> &[bool] {
        &self.roads
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "medusa",
        header: &[SIDE, WARRIORS],
        blocks: &[
            Block::list("ends", Extent::Fixed(1), &ENDS),
            Block::list("warriors", Extent::of(WARRIORS), &WARRIOR).on_one_line(),
            Block::square("town", SIDE, &CELL),
        ],
    };

    fn from_values(values: &Values) -> Self {
        let cells = |block| Vec::from_iter(values.items::<2>(block).map(Into::into));
        let (ends, roads) = (cells(0), values.blocks[2].iter().map(|&it| it == 0).collect());
        Self { side: values.header[0], home: ends[0], park: ends[1], warriors: cells(1), roads }
    }

    fn values(&self) -> Values {
        let cells = |cells: &[(u8, u8)]| widened(cells.iter().flat_map(|it| [it.0, it.1]));
        let town = widened(self.roads.iter().map(|&is_road| !is_road));
        Values {
            header: vec![self.side, self.warriors.len()],
            blocks: vec![cells(&[self.home, self.park]), cells(&self.warriors), town],
        }
    }

    fn check_promises(&self) -> Result<(), Violation> {
        let is_road =
            |(row, column)| self.roads[usize::from(row) * self.side + usize::from(column)];
        let (home, park) = (Pos::from(self.home), Pos::from(self.park));
        match self.warriors.iter().position(|&warrior| warrior == self.home) {
            _ if home == park => Violation::at(1, msg!("medusa-home-is-park", home)),
            _ if !is_road(self.home) => Violation::at(1, msg!("medusa-home-off-road", home)),
            _ if !is_road(self.park) => Violation::at(1, msg!("medusa-park-off-road", park)),
            Some(index) => Violation::at(2, msg!("medusa-at-home", warrior = index + 1, home)),
            None => Ok(()),
        }
    }

    /// Makes road of the home and the park.
    fn mend(values: &mut Values) {
        let side = values.header[0];
        for [row, column] in Vec::from_iter(values.items(0)) {
            values.blocks[2][usize::from(row) * side + usize::from(column)] = 0;
        }
    }
}

/// Every turn of Medusa's walk. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// All but the one in which she reaches the park.
    pub(crate) turns: ArrayVec<Turn, { MOST_SIDE * MOST_SIDE }>,
    pub(crate) reaches_park: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    /// The row and the column that she steps to, both from 0.
    pub medusa: (u8, u8),
    /// 0 up, 1 down, 2 left, 3 right. It is 0 if she sees nobody either way.
    pub gaze: u8,
    pub steps: u16,
    pub stone: u16,
    pub attackers: u16,
}

impl Outcome {
    /// A step `turn` for each but the last: Medusa's `row` and `column`, her `gaze` (0 up, 1 down,
    /// 2 left, 3 right), the warriors' `steps`, and how many are `stone` and `attackers`. Then a
    /// step `end`, whose `answer` is 0, or -1 if no road leads to the park.
    pub fn steps(&self) -> Vec<Step> {
        let turn = |it: &Turn| {
            let counts = [("steps", it.steps), ("stone", it.stone), ("attackers", it.attackers)];
            Step::named("turn").at(it.medusa).and([("gaze", it.gaze)]).and(counts)
        };
        let end = Step::named("end").and([("answer", i8::from(self.reaches_park) - 1)]);
        self.turns.iter().map(turn).chain([end]).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Turn { steps, stone, attackers, .. } in &self.turns {
            writeln!(f, "{steps} {stone} {attackers}")?;
        }
        f.write_str(if self.reaches_park { "0" } else { "-1" })
    }
}
