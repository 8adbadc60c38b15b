//! A run's events, gathered for the corners and the story.

use super::format::{ANOMALIES, CUBE, EXIT, FLOOR_SIDE, Input, OBSTACLE, Spot, square};
use super::reference::{self, Event, Game, Rules};
use crate::kit::{Ending, Grid, Pos, Search};

pub(super) struct Record {
    /// Once the machine is done and every anomaly has stopped.
    pub game: Game,
    pub ending: Ending,
    pub heard: Heard,
    /// Whether the run ended before the search of the cube did.
    pub crashed_on_cube: bool,
}

pub(super) struct Heard {
    /// As far as it got.
    pub cube: Search<Spot>,
    pub trails: Vec<Trail>,
    /// The floor cell from which the machine first came to each.
    came_from: Grid<Option<Pos>>,
    /// The first turn at which an anomaly kept the machine off each cell.
    pub refused: Grid<Option<i32>>,
}

#[derive(Clone, Default)]
pub(super) struct Trail {
    /// From the first cell on.
    pub links: Vec<Link>,
    /// `edge`, `obstacle`, `cube`, `exit` or `anomaly`.
    pub stop: Option<&'static str>,
}

#[derive(Clone, Copy, Hash)]
pub(super) struct Link {
    pub cell: Pos,
    pub turn: i32,
    /// False if the anomaly only passes over the cell.
    pub takes: bool,
}

impl Heard {
    fn hear(&mut self, game: &Game, event: Event) {
        match event {
            Event::OnCube(visit) => self.cube.visits.push(visit),
            Event::Spread { anomaly, takes } => {
                let cell = game.anomalies[anomaly].head;
                self.trails[anomaly].links.push(Link { cell, turn: game.turn, takes });
            }
            Event::Stopped { anomaly, at_edge } => {
                let ahead = game.anomalies[anomaly].head + game.anomalies[anomaly].direction;
                self.trails[anomaly].stop = Some(match (!at_edge).then(|| game.world[ahead]) {
                    None => "edge",
                    Some(OBSTACLE) => "obstacle",
                    Some(CUBE) => "cube",
                    Some(EXIT) => "exit",
                    Some(_) => "anomaly",
                });
            }
            Event::Entered { cell, from } => self.came_from[cell] = from,
            Event::Refused(cell) => _ = self.refused[cell].get_or_insert(game.turn),
        }
    }

    /// The first turn at which an anomaly takes each cell.
    pub fn taken(&self) -> Grid<Option<i32>> {
        let mut turns = Grid::new(self.refused.area(), None);
        for link in self.trails.iter().flat_map(|trail| &trail.links).filter(|link| link.takes) {
            turns[link.cell] = Some(link.turn.min(turns[link.cell].unwrap_or(i32::MAX)));
        }
        turns
    }

    /// A shortest way from a floor cell that was reached back to the gap.
    pub fn back_from(&self, cell: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(cell), |&cell| self.came_from[cell])
    }
}

impl Record {
    pub fn of(input: &Input, rules: &Rules) -> Self {
        let (mut game, floor) = (Game::new(input, rules), square(input.floor_side()));
        let mut heard = Heard {
            cube: Search { visits: Vec::new() },
            trails: vec![Trail::default(); game.anomalies.len()],
            came_from: Grid::new(floor, None),
            refused: Grid::new(floor, None),
        };
        let mut play = || reference::play(&mut game, &mut |game, event| heard.hear(game, event));
        let ending = Ending::of(|| play().to_string());
        let crashed_on_cube = heard.trails[0].links.is_empty();
        // Each round skips to the next turn at which an anomaly is due. A mistake may stop none.
        for _ in 0..ANOMALIES.max * (FLOOR_SIDE.max + 1) {
            let (clock, live) = (game.clock(), game.anomalies.iter().filter(|it| !it.is_stopped));
            let Some(wait) = live.map(|it| it.period - clock.rem_euclid(it.period)).min() else {
                break;
            };
            game.turn += wait - 1;
            reference::next_turn(&mut game, &mut |game, event| heard.hear(game, event));
        }
        Self { game, ending, heard, crashed_on_cube }
    }
}
