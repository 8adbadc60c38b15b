//! Battle's input and outcome.

use std::fmt;

use arrayvec::ArrayVec;

use crate::kit::Pos;
use crate::kit::schema::{self, Block, Extent, Field, Format, Schema, Values, Violation, widened};
use crate::kit::story::joined;
use crate::text::msg;
use crate::{InputError, Step};

pub(crate) const MOST_SIDE: usize = 20;
pub(crate) const MOST_PLAYERS: usize = 30;
pub(crate) const MOST_ROUNDS: usize = 500;

pub(crate) const SIDE: Field =
    Field::new("n", 2, MOST_SIDE).corners("smallest-grid", "largest-grid");
pub(crate) const PLAYERS: Field =
    Field::new("m", 1, MOST_PLAYERS).corners("one-player", "most-players");
pub(crate) const ROUNDS: Field =
    Field::new("k", 1, MOST_ROUNDS).corners("one-round", "most-rounds");
pub(crate) const GUN: Field = Field::new("gun", 0, 100_000);
pub(crate) const ABILITY: Field = Field::new("s", 1, 100);
const PLAYER: [Field; 4] =
    [Field::row("x", 1, SIDE, 0), Field::column("y", 1, SIDE, 0), Field::new("d", 0, 3), ABILITY];

/// A player at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Player {
    /// Counted from 1.
    pub row: u8,
    /// Counted from 1.
    pub column: u8,
    /// 0 up, 1 right, 2 down, 3 left.
    pub direction: u8,
    /// From 1 to 100, and no other player's.
    pub ability: u8,
}

/// A valid input. It parses from, and displays as, the judge's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) rounds: usize,
    pub(crate) guns: Vec<u32>,
    pub(crate) players: Vec<Player>,
}

impl Input {
    /// An input from k, the rows of guns, and each player's row, column, direction and ability.
    ///
    /// # Errors
    /// If it breaks a limit or a promise. The error names the line that its text would have.
    pub fn new(
        rounds: usize,
        guns: &[impl AsRef<[usize]>],
        players: &[[usize; 4]],
    ) -> Result<Self, InputError> {
        let lines = [schema::rows(guns), schema::rows(players)].concat();
        schema::from_lines(&[guns.len(), players.len(), rounds], lines)
    }

    /// n, the side of the grid.
    pub fn side(&self) -> usize {
        self.side
    }

    /// k, the number of rounds.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// The power of each cell's gun, or 0, row after row.
    pub fn guns(&self) -> &[u32] {
        &self.guns
    }

    /// The m players, in the order in which they move.
    pub fn players(&self) -> &[Player] {
        &self.players
    }
}

impl Format for Input {
    const SCHEMA: Schema = Schema {
        problem: "battle",
        header: &[SIDE, PLAYERS, ROUNDS],
        blocks: &[
            Block::square("grid", SIDE, &GUN),
            Block::list("player", Extent::of(PLAYERS), &PLAYER),
        ],
    };

    fn from_values(values: &Values) -> Self {
        let player =
            |[row, column, direction, ability]: [u8; 4]| Player { row, column, direction, ability };
        let (guns, players) = (values.numbers(0), values.items(1).map(player).collect());
        Self { side: values.header[0], rounds: values.header[2], guns, players }
    }

    fn values(&self) -> Values {
        let players =
            self.players.iter().flat_map(|it| [it.row, it.column, it.direction, it.ability]);
        Values {
            header: vec![self.side, self.players.len(), self.rounds],
            blocks: vec![widened(self.guns.iter().copied()), widened(players)],
        }
    }

    fn check_promises(&self) -> Result<(), Violation> {
        let (count, cells) = (self.players.len(), self.guns.len());
        if count > cells {
            return Violation::at(0, msg!("battle-too-many-players", count, cells));
        }
        for (index, &Player { row, column, ability, .. }) in self.players.iter().enumerate() {
            let (player, cell) = (index + 1, Pos::from((row, column)));
            let earlier = || (1..).zip(&self.players[..index]);
            let gun = self.guns[usize::from(row - 1) * self.side + usize::from(column - 1)];
            let message = match (
                earlier().find(|(_, it)| (it.row, it.column) == (row, column)),
                earlier().find(|(_, it)| it.ability == ability),
            ) {
                (Some((other, _)), _) => msg!("battle-on-player", player, cell, other),
                (_, Some((other, _))) => msg!("battle-same-ability", player, ability, other),
                _ if gun > 0 => msg!("battle-on-gun", player, cell),
                _ => continue,
            };
            return Violation::at(1 + self.side + index, message);
        }
        Ok(())
    }

    /// Takes the guns from under the players.
    fn mend(values: &mut Values) {
        let side = values.header[0];
        for [row, column, ..] in Vec::from_iter(values.items::<4>(1)) {
            values.blocks[0][usize::from(row - 1) * side + usize::from(column - 1)] = 0;
        }
    }
}

/// Every round of a game, and how each player ends it. It displays as the judge's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) rounds: ArrayVec<Round, MOST_ROUNDS>,
    pub(crate) players: ArrayVec<Standing, MOST_PLAYERS>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Round {
    pub fights: u8,
    /// What all the winners of this round gain.
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// The row and the column, both from 1.
    pub cell: (u8, u8),
    pub direction: u8,
    /// The power of the gun that is held, or 0.
    pub gun: u32,
    pub points: u32,
}

impl Outcome {
    /// A step `round` for each round: its `fights`, and the `points` that they give in all. Then a
    /// step `player` for each: the last `row`, `column` and `direction`, the `gun` that is held or
    /// 0, and the `points`.
    pub fn steps(&self) -> Vec<Step> {
        let round = |it: &Round| {
            Step::named("round").and([("fights", it.fights.into()), ("points", it.points)])
        };
        let player = |it: &Standing| {
            let rest = [("direction", it.direction.into()), ("gun", it.gun), ("points", it.points)];
            Step::named("player").at(it.cell).and(rest)
        };
        self.rounds.iter().map(round).chain(self.players.iter().map(player)).collect()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.players.iter().map(|player| player.points), " "))
    }
}
