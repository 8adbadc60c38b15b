//! Anomalies that matter. One with a random period almost never does, so each
//! is aimed at the way that the machine would take past those placed before it.

use arrayvec::ArrayVec;

use super::{Aim, Site, empty_floor};
use crate::escape::format::*;
use crate::escape::reference::DIRECTIONS;
use crate::kit::{Dice, Pos};
use crate::problems::escape::geometry::{Landmarks, line, trail};

/// Directions are the input's numbers here: 0 and 1 are opposite, and so are 2 and 3.
fn opposite(direction: usize) -> usize {
    direction ^ 1
}

/// A straight line of floor cells that leads away from a target, the nearest first.
type Lane = ArrayVec<Pos, { FLOOR_SIDE.max }>;

struct Planner<'a> {
    world: &'a mut World,
    site: Site,
    marks: &'a Landmarks,
    /// The turn at which the machine is on `way[0]`, the gap.
    first_turn: usize,
    /// From the gap to the exit, or empty when there is no way.
    way: Vec<Pos>,
}

pub(super) fn place(
    world: &mut World,
    site: Site,
    marks: &Landmarks,
    aim: Aim,
    count: usize,
    dice: &mut Dice<'_>,
) {
    let first_turn = marks.turn_at_gap(world).unwrap_or(world.m + 1);
    let mut planner = Planner { world, site, marks, first_turn, way: Vec::new() };
    planner.way = planner.find_way().unwrap_or_default();
    // Most inputs keep a way out, since -1 hides everything else that happened.
    let may_close = dice.chance(match aim {
        Aim::DeadEnds => 100,
        Aim::GapRace => 50,
        Aim::Climbs => 5,
        _ => 20,
    });
    while planner.world.anomalies.len() < count {
        let room = count - planner.world.anomalies.len();
        let aim = match aim {
            Aim::Seams | Aim::Maze | Aim::DeadEnds | Aim::Climbs => {
                dice.pick(&[Aim::Races, Aim::Races, Aim::Stoppers, Aim::Uniform])
            }
            _ if dice.chance(15) => Aim::Races,
            _ => aim,
        };
        let placed = match aim {
            _ if planner.way.is_empty() => None,
            Aim::Uniform => None,
            Aim::Stoppers => planner.stopped(dice),
            Aim::Crossings if matches!(room, 2 | 3) && dice.chance(35) => {
                planner.through_trail(dice)
            }
            Aim::GapRace if site.closed && may_close && room == 1 => planner.head_on(dice),
            _ => planner.race(aim, room, may_close && room <= 2, dice),
        };
        if placed.is_none() {
            planner.bystander(dice);
        }
    }
    // The order of the lines must not matter, so it must vary.
    let anomalies = &mut planner.world.anomalies;
    (1..count).for_each(|i| anomalies.swap(i, dice.below(i + 1)));
}

impl Planner<'_> {
    fn find_way(&self) -> Option<Vec<Pos>> {
        let taken = self.world.anomalies.iter().flat_map(|&anomaly| trail(self.world, anomaly));
        self.marks.way_out(self.world, self.first_turn, taken)
    }

    fn line(&self, from: Pos, direction: usize) -> impl Iterator<Item = Pos> + use<> {
        line(self.world.n, from, DIRECTIONS[direction])
    }

    fn is_spare(&self, cell: Pos) -> bool {
        self.site.is_free(cell) && !self.way.contains(&cell)
    }

    /// A lane of spare cells, with the direction in which it leads to `target`.
    fn lane_to(&self, target: Pos, dice: &mut Dice<'_>) -> Option<(Lane, usize)> {
        let first = dice.below(4);
        (0..4).map(|i| (first + i) % 4).find_map(|direction| {
            let lane: Lane = self
                .line(target, opposite(direction))
                .take_while(|&cell| self.is_spare(cell))
                .collect();
            (!lane.is_empty()).then_some((lane, direction))
        })
    }

    /// Adds an anomaly that comes down the lane and takes its target at `turn`.
    /// Returns the part of the lane that it uses.
    fn send<'l>(
        &mut self,
        lane: &'l [Pos],
        direction: usize,
        turn: usize,
        dice: &mut Dice<'_>,
    ) -> &'l [Pos] {
        let distances: ArrayVec<usize, { FLOOR_SIDE.max }> =
            (1..=lane.len()).filter(|&distance| turn.is_multiple_of(distance)).collect();
        let distance = dice.pick(&distances).max(dice.pick(&distances));
        lane[..distance].iter().for_each(|&cell| self.world[cell] = EMPTY);
        self.world.anomalies.push(Anomaly::new(
            lane[distance - 1],
            direction,
            (turn / distance).clamp(1, PERIOD.max),
        ));
        &lane[..distance]
    }

    /// An anomaly that takes a cell of the way within a turn of the machine.
    fn race(&mut self, aim: Aim, room: usize, may_close: bool, dice: &mut Dice<'_>) -> Option<()> {
        let cells = self.way.len() - 1;
        let first = if aim == Aim::GapRace && dice.chance(70) { 0 } else { dice.below(cells) };
        let (index, (lane, direction)) = (0..cells.min(4))
            .map(|i| (first + i) % cells)
            .find_map(|index| Some((index, self.lane_to(self.way[index], dice)?)))?;
        let (target, arrival) = (self.way[index], self.first_turn + index);

        let mut used = self.send(&lane, direction, arrival + dice.pick(&[0, 0, 1, 2, 2]) - 1, dice);
        let mut way = self.find_way();
        if way.is_none() && !may_close {
            self.world.anomalies.pop();
            used = self.send(&lane, direction, arrival + 1, dice);
            way = self.find_way();
        }
        if aim == Aim::Crossings && room > 1 {
            self.cross(used, target, arrival, dice);
            way = self.find_way();
        }
        self.way = way.unwrap_or_default();
        Some(())
    }

    /// An anomaly that takes the gap within a turn of the machine, from straight ahead. Closed
    /// corners leave it no other lane, and this one begins on the way, so it always cuts it.
    fn head_on(&mut self, dice: &mut Dice<'_>) -> Option<()> {
        let outwards = self.marks.over_gap.face;
        let lane: Lane = self
            .line(self.marks.gap, outwards)
            .take_while(|&cell| cell != self.marks.exit)
            .collect();
        if lane.is_empty() {
            return None;
        }
        self.send(&lane, opposite(outwards), self.first_turn + dice.below(3) - 1, dice);
        self.way.clear();
        Some(())
    }

    /// A second anomaly, on the lane of the one before or late at its target.
    fn cross(&mut self, lane: &[Pos], target: Pos, arrival: usize, dice: &mut Dice<'_>) {
        let cell = dice.pick(lane);
        let (goal, turn) = match dice.below(4) {
            0 => {
                return self.world.anomalies.push(Anomaly::new(
                    cell,
                    dice.below(4),
                    dice.range(arrival.min(PERIOD.max)..=PERIOD.max),
                ));
            }
            1 => (cell, dice.range(1..=3)),
            _ => (target, arrival + dice.range(1..=12)),
        };
        if let Some((lane, direction)) = self.lane_to(goal, dice) {
            self.send(&lane, direction, turn, dice);
        }
    }

    /// An anomaly that cuts the way only by passing through the trail of a second.
    fn through_trail(&mut self, dice: &mut Dice<'_>) -> Option<()> {
        let cells = self.way.len() - 1;
        let first = dice.below(cells);
        let (index, lane, direction, beside, across) = (0..cells.min(8)).find_map(|i| {
            let index = (first + i) % cells;
            let (lane, direction) =
                self.lane_to(self.way[index], dice).filter(|(lane, _)| lane.len() > 1)?;
            // Directions 0 and 1 are at right angles to 2 and 3.
            let (beside, across) =
                [direction ^ 2, direction ^ 3].into_iter().find_map(|across| {
                    let beside = self.line(lane[0], opposite(across)).next()?;
                    self.is_spare(beside).then_some((beside, across))
                })?;
            Some((index, lane, direction, beside, across))
        })?;
        [lane[0], lane[1], beside].into_iter().for_each(|cell| self.world[cell] = EMPTY);
        let period = ((self.first_turn + index) / 2).clamp(1, PERIOD.max);
        self.world.anomalies.push(Anomaly::new(lane[1], direction, period));
        self.world.anomalies.push(Anomaly::new(beside, across, 1));
        self.way = self.find_way().unwrap_or_default();
        Some(())
    }

    /// A fast anomaly that would cut the way, or take the exit, if nothing stopped it.
    fn stopped(&mut self, dice: &mut Dice<'_>) -> Option<()> {
        let (first, first_direction) = (dice.below(self.way.len()), dice.below(4));
        let at_exit = dice.chance(40);
        let (cell, direction) = (0..8).find_map(|i| {
            let target = if at_exit && i < 4 {
                self.marks.exit
            } else {
                self.way[(first + i / 4) % self.way.len()]
            };
            let direction = (first_direction + i) % 4;
            let mut behind = self.line(target, opposite(direction));
            let mut stoppers = std::iter::once(target).chain(&mut behind);
            stoppers.find(|&cell| self.world[cell] != EMPTY)?;
            Some((behind.find(|&cell| self.is_spare(cell))?, direction))
        })?;
        self.world[cell] = EMPTY;
        self.world.anomalies.push(Anomaly::new(cell, direction, dice.range(1..=2)));
        self.way = self.find_way().unwrap_or_default();
        Some(())
    }

    /// An anomaly anywhere off the way.
    fn bystander(&mut self, dice: &mut Dice<'_>) {
        let free = self.site.free_floor();
        let first = dice.below(free.len());
        let spare = free[first..]
            .iter()
            .chain(&free[..first])
            .copied()
            .find(|&cell| cell != self.marks.exit && self.is_spare(cell));
        // In a cramped world the way is all there is.
        let cell = spare.unwrap_or_else(|| dice.pick(&empty_floor(self.world)));
        self.world[cell] = EMPTY;
        let period = match dice.below(4) {
            0 => 1,
            1 => dice.range(1..=PERIOD.max),
            2 => PERIOD.max,
            _ => dice.range(1..=PERIOD.max.min(self.first_turn + self.way.len())),
        };
        self.world.anomalies.push(Anomaly::new(cell, dice.below(4), period));
        if !self.way.is_empty() {
            self.way = self.find_way().unwrap_or_default();
        }
    }
}
