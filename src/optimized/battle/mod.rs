//! Most moves meet nobody and find no better gun, so that case is kept to a few reads. A cell and a
//! direction make one number, a pose, and a table gives the pose after a step, with the turn at an
//! edge built in. A byte grid says who stands where. Each pile is a linked list with the strongest
//! gun on top, so one comparison shows whether to rearm. Guns are never made or lost, so the cell
//! where a gun starts names its node in the lists.

use std::hint::select_unpredictable;
use std::mem::replace;

use arrayvec::ArrayVec;

use crate::battle::format::{Input, MOST_PLAYERS, MOST_SIDE, Outcome, Round, Standing};

/// Cells are numbered from 0 in reading order. A power of two makes remainders cheap.
const CELLS: usize = MOST_SIDE.pow(2).next_power_of_two();
const POSES: usize = 4 * CELLS;

const UP: usize = 0;
const RIGHT: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 3;

/// A direction times `CELLS`, plus a cell.
#[derive(Clone, Copy)]
struct Pose(u16);

impl Pose {
    fn new(cell: usize, direction: usize) -> Self {
        Self((direction * CELLS + cell) as u16)
    }

    fn cell(self) -> usize {
        usize::from(self.0) % CELLS
    }

    fn direction(self) -> usize {
        usize::from(self.0) / CELLS
    }
}

/// A power times `CELLS`, plus a node from 1 up. Every list ends in `NO_GUN`, the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gun(u32);

const NO_GUN: Gun = Gun(0);

impl Gun {
    fn power(self) -> u32 {
        self.0 / CELLS as u32
    }

    fn node(self) -> usize {
        self.0 as usize % CELLS
    }
}

struct Player {
    pose: Pose,
    ability: u8,
    gun: Gun,
    points: u32,
}

impl Player {
    fn strength(&self) -> u32 {
        self.gun.power() + u32::from(self.ability)
    }

    /// The greater wins a fight.
    fn rank(&self) -> u32 {
        (self.strength() << u8::BITS) + u32::from(self.ability)
    }
}

struct Ground {
    /// For each pose, a mover's pose after one step.
    steps: [Pose; POSES],
    /// The number of the player on each cell, from 1, or 0 where there is none.
    occupants: [u8; CELLS],
    /// The strongest gun of each cell's pile. Then, for each node, the next gun down in its pile.
    links: [Gun; 2 * CELLS],
}

impl Ground {
    fn fill_steps(&mut self, side: usize) {
        for (forth, back, along, across) in [(DOWN, UP, side, 1), (RIGHT, LEFT, 1, side)] {
            // This runs on from the end of a row into the next, which the turns then overwrite.
            for (near, far) in (0..).zip(along..side * side) {
                *self.step(Pose::new(near, forth)) = Pose::new(far, forth);
                *self.step(Pose::new(far, back)) = Pose::new(near, back);
            }
            for line in 0..side {
                let (first, last) = (line * across, line * across + (side - 1) * along);
                *self.step(Pose::new(first, back)) = Pose::new(first + along, forth);
                *self.step(Pose::new(last, forth)) = Pose::new(last - along, back);
            }
        }
    }

    fn step(&mut self, pose: Pose) -> &mut Pose {
        &mut self.steps[usize::from(pose.0) % POSES]
    }

    #[inline(always)]
    fn drop_gun(&mut self, gun: Gun, cell: usize) {
        let down = |links: &[Gun; 2 * CELLS], link: usize| CELLS + links[link % (2 * CELLS)].node();
        let is_above = |links: &[Gun; 2 * CELLS], link: usize| links[link % (2 * CELLS)] > gun;
        // Few piles are deep, but how deep is hard to guess. So the first steps have no branch.
        let mut link = cell;
        for _ in 0..2 {
            link = select_unpredictable(is_above(&self.links, link), down(&self.links, link), link);
        }
        while is_above(&self.links, link) {
            link = down(&self.links, link);
        }
        self.links[CELLS + gun.node()] = replace(&mut self.links[link % (2 * CELLS)], gun);
    }

    #[inline(always)]
    fn take_gun(&mut self, cell: usize) -> Gun {
        let below = self.links[CELLS + self.links[cell].node()];
        replace(&mut self.links[cell], below)
    }

    /// Marks a player's cell as theirs, and rearms them there.
    #[inline(always)]
    fn settle(&mut self, player: &mut Player, number: u8) {
        let cell = player.pose.cell();
        self.occupants[cell] = number;
        if self.links[cell] > player.gun {
            let weaker = replace(&mut player.gun, self.take_gun(cell));
            self.drop_gun(weaker, cell);
        }
    }

    /// A loser's pose after the step away. A step that changes the direction has met an edge.
    fn way_out(&mut self, mut pose: Pose) -> Pose {
        loop {
            let next = *self.step(pose);
            if next.direction() == pose.direction() && self.occupants[next.cell()] == 0 {
                return next;
            }
            pose = Pose::new(pose.cell(), (pose.direction() + 1) % 4);
        }
    }

    /// Settles a fight between two players on one cell, and returns the winner's gain.
    fn fight(&mut self, players: &mut [Player], numbers: [u8; 2]) -> u32 {
        let index = |number: u8| usize::from(number) - 1;
        let [first, second] = numbers.map(|number| &players[index(number)]);
        let gain = first.strength().abs_diff(second.strength());
        let [won, lost] =
            select_unpredictable(first.rank() > second.rank(), numbers, [numbers[1], numbers[0]]);

        // The winner would pick the stronger of their guns up again, so only the other is dropped.
        let (weaker, stronger) = (first.gun.min(second.gun), first.gun.max(second.gun));
        let loser = &mut players[index(lost)];
        self.drop_gun(weaker, loser.pose.cell());
        loser.pose = self.way_out(loser.pose);
        self.occupants[loser.pose.cell()] = lost;
        loser.gun = self.take_gun(loser.pose.cell());

        let winner = &mut players[index(won)];
        (winner.gun, winner.points) = (stronger, winner.points + gain);
        self.settle(winner, won);
        gain
    }

    fn play_round(&mut self, players: &mut [Player]) -> Round {
        let mut round = Round::default();
        for index in 0..players.len() {
            let (mover, number) = (&mut players[index], index as u8 + 1);
            self.occupants[mover.pose.cell()] = 0;
            mover.pose = *self.step(mover.pose);
            match self.occupants[mover.pose.cell()] {
                0 => self.settle(mover, number),
                other => {
                    round.fights += 1;
                    round.points += self.fight(players, [number, other]);
                }
            }
        }
        round
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let side = input.side;
    let mut ground = Ground { steps: [Pose(0); _], occupants: [0; _], links: [NO_GUN; _] };
    ground.fill_steps(side);
    for ((top, &power), node) in ground.links.iter_mut().zip(&input.guns).zip(1..) {
        *top = if power == 0 { NO_GUN } else { Gun(power * CELLS as u32 + node) };
    }
    let mut players = ArrayVec::<Player, MOST_PLAYERS>::new();
    for (start, number) in input.players.iter().zip(1..) {
        let cell = usize::from(start.row - 1) * side + usize::from(start.column - 1);
        let pose = Pose::new(cell, start.direction.into());
        ground.occupants[cell] = number;
        players.push(Player { pose, ability: start.ability, gun: NO_GUN, points: 0 });
    }

    let mut outcome = Outcome::default();
    for _ in 0..input.rounds {
        outcome.rounds.push(ground.play_round(&mut players));
    }
    outcome.players.extend(players.iter().map(|&Player { pose, gun, points, .. }| Standing {
        cell: ((pose.cell() / side + 1) as u8, (pose.cell() % side + 1) as u8),
        direction: pose.direction() as u8,
        gun: gun.power(),
        points,
    }));
    outcome
}
