//! A world's landmarks and its shortest ways, for worlds that are still being built or changed.

use super::format::*;
use super::reference::{self, DIRECTIONS, Game, SEAMS, STATEMENT};
use crate::kit::{Area, Direction, Grid, Pos, Search, at};

/// The next cell of the cube, and the direction that goes straight on from there. Directions are
/// as a face is drawn, so south on a side is down, where the cube ends.
pub(super) fn step(m: usize, from: Spot, to: Direction) -> Option<(Spot, Direction)> {
    reference::step(SEAMS, m, from, to)
}

/// All four steps from a cell of the cube, or three at its foot.
pub(super) fn steps(m: usize, from: Spot) -> impl Iterator<Item = (Spot, Direction)> {
    DIRECTIONS.into_iter().filter_map(move |to| step(m, from, to))
}

/// The cell of the top that touches this column of a side face.
pub(super) fn rim(m: usize, face: usize, column: i32) -> Pos {
    let up = step(m, Spot { face, cell: at(0, column) }, Direction::North);
    up.expect("every side touches the top").0.cell
}

/// The cells of a floor with side `n` that lie ahead of `from`, the nearest first.
pub(super) fn line(n: usize, from: Pos, to: Direction) -> impl Iterator<Item = Pos> {
    let ahead = (1..).map(move |steps| from + to.step() * steps);
    ahead.take_while(move |&cell| square(n).contains(cell))
}

/// Where the cube stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    pub n: usize,
    pub m: usize,
    /// Its north-west cell.
    pub corner: Pos,
}

impl Footprint {
    pub fn area(self) -> Area {
        Area::square(self.corner, self.m)
    }

    /// Each floor cell beside the cube, with the face cell over it.
    pub fn ring(self) -> impl Iterator<Item = (Pos, Spot)> {
        let bottom =
            spots(self.m).filter(move |it| it.face != TOP && it.cell.row + 1 == self.m as i32);
        let below = move |it: Spot| {
            self.corner + rim(self.m, it.face, it.cell.column) + DIRECTIONS[it.face]
        };
        bottom.map(move |it| (below(it), it)).filter(move |it| square(self.n).contains(it.0))
    }

    /// Whether a cell is neither under the cube nor beside it.
    pub fn is_clear_of(self, cell: Pos) -> bool {
        self.area().nearest(cell).manhattan(cell) > 1
    }

    /// The floor cells diagonal to the cube's corners: four, unless it touches the floor's edge.
    pub fn corner_cells(self) -> impl Iterator<Item = Pos> {
        let (first, last) = (self.area().widened(1).first, self.area().widened(1).last());
        let cells = [first, at(first.row, last.column), at(last.row, first.column), last];
        cells.into_iter().filter(move |&cell| square(self.n).contains(cell))
    }

    /// The corner cells that are empty, or hold the exit.
    pub fn open_corners(self, world: &World) -> impl Iterator<Item = Pos> {
        self.corner_cells().filter(|&cell| world[cell] != OBSTACLE)
    }

    /// Whether a cell is clear of the cube, and no corner cell either.
    pub fn is_beyond_corners(self, cell: Pos) -> bool {
        !self.area().widened(1).contains(cell)
    }

    pub fn touches_edge(self) -> bool {
        self.corner_cells().count() < 4
    }
}

/// The places that the promises make unique.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landmarks {
    pub cube: Footprint,
    pub start: Spot,
    pub over_gap: Spot,
    pub gap: Pos,
    pub exit: Pos,
}

impl Landmarks {
    pub fn of(input: &Input) -> Self {
        let game @ Game { start, gap, exit, .. } = &Game::new(input, &STATEMENT);
        let cube = Footprint { n: game.world.n, m: game.world.m, corner: game.footprint.first };
        Self { cube, start: *start, over_gap: game.over_gap(), gap: *gap, exit: *exit }
    }

    /// The turn at which the machine would step onto the gap, anomalies aside.
    pub fn turn_at_gap(&self, world: &World) -> Option<usize> {
        let search =
            Search::run(self.start, &mut reference::on_each_face(world.m, false), |it, _| {
                steps(world.m, it.node).map(|step| step.0).filter(|&spot| world[spot] == EMPTY)
            });
        Some(search.find(|spot| spot == self.over_gap)?.distance as usize + 1)
    }

    /// A shortest way from the gap, entered at `first_turn`, to the exit. `taken` has cells that
    /// anomalies take, each with the turn.
    pub fn way_out(
        &self,
        world: &World,
        first_turn: usize,
        taken: impl Iterator<Item = (Pos, usize)>,
    ) -> Option<Vec<Pos>> {
        let floor = square(world.n);
        let open = |cell| if matches!(world[cell], EMPTY | EXIT) { usize::MAX } else { 0 };
        let mut closing = Grid::from_fn(floor, open);
        taken.for_each(|(cell, turn)| closing[cell] = closing[cell].min(turn));
        let is_open = |cell, steps: i32| closing.get(cell) > Some(&(first_turn + steps as usize));
        let search = Search::run(self.gap, &mut Grid::new(floor, false), |visit, _| {
            let around = DIRECTIONS.into_iter().map(move |to| visit.node + to);
            around.filter(move |&cell| is_open(cell, visit.distance + 1))
        });
        let end = search.find(|cell| cell == self.exit).filter(|_| is_open(self.gap, 0))?;
        Some(search.way_to(end))
    }
}

/// The cells that an anomaly takes, its first included, each with the turn.
pub(super) fn trail(world: &World, anomaly: Anomaly) -> impl Iterator<Item = (Pos, usize)> {
    let ahead = line(world.n, anomaly.cell(), DIRECTIONS[usize::from(anomaly.direction)]);
    let cells = [anomaly.cell()].into_iter().chain(ahead.take_while(|&it| world[it] == EMPTY));
    cells.zip((0..).step_by(anomaly.period.into()))
}
