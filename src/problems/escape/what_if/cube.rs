//! The search from the start to the face cell over the gap.

use arrayvec::ArrayVec;

use super::mistakes::{Mistake, Mistake::*, face_order};
use super::{NEVER, Turn};
use crate::app::diagnosis::Set;
use crate::problems::escape::geometry::*;
use crate::problems::escape::input::*;

const SIDE: usize = CUBE_SIDE.max;
const SPOTS: usize = 5 * SIDE * SIDE;

/// The switches that can send a step outside a face.
const UNSAFE: Set = {
    let (mut set, mut place) = (Set::EMPTY.with(FaceBoundN as usize), 0);
    while place < 16 {
        set = set.with(TopToEastPlusOne as usize + place).with(TopToEastMinusOne as usize + place);
        set = set.with(TopEastSeamShifted as usize + place / 2);
        place += 1;
    }
    set
};

/// A seam in one direction: down from the top, up to it, to the right, then to the
/// left, each for the four side faces in the input's order.
#[derive(Clone, Copy)]
struct Seam(usize);

impl Seam {
    fn leaving(face: usize, direction: usize) -> Self {
        Self(match (face, direction) {
            (TOP, _) => direction,
            (_, NORTH) => 4 + face,
            (_, EAST) => 8 + face,
            _ => 12 + face,
        })
    }

    /// Which of the eight seams this is: those round the top, then the one to the
    /// right of each side face.
    fn both_ways(self) -> usize {
        match (self.0 / 4, self.0 % 4) {
            (0 | 1, face) => face,
            (2, face) => 4 + face,
            (_, face) => 4 + opposite(face_to_the_right(face)),
        }
    }

    /// Whether shifting the seam raises the position landed on. The way back lowers
    /// it, unless the two faces count in opposite directions.
    fn shift_raises(self) -> bool {
        matches!((self.0 / 4, self.0 % 4), (0 | 2, _) | (1, EAST | NORTH))
    }

    fn checked_slip(self) -> Option<Mistake> {
        match (self.0 / 4, self.0 % 4) {
            (0, EAST) => Some(TopToEastPlusOneChecked),
            (0, NORTH) => Some(TopToNorthPlusOneChecked),
            (1, EAST) => Some(EastToTopPlusOneChecked),
            (1, NORTH) => Some(NorthToTopPlusOneChecked),
            _ => None,
        }
    }
}

pub(super) enum Move {
    /// With the bit of the seam that it crosses, if any.
    To(Spot, u16),
    Nowhere,
    OutOfRange,
}

pub(super) fn next(m: usize, from: Spot, direction: usize, mistakes: Set) -> Move {
    if let Some(cell) = step(m, (from.row, from.column), direction) {
        return Move::To(Spot::on(from.face, cell), 0);
    }
    if mistakes.has(FaceBoundN) && matches!(direction, EAST | SOUTH) {
        return Move::OutOfRange;
    }
    let Some((mut to, inwards)) = from.step(m, direction) else {
        return off_the_bottom(m, from, mistakes);
    };
    let sideways = from.face != TOP && to.face != TOP;
    if sideways && mistakes.has(NoSideSeams) || to.face == TOP && mistakes.has(NoWayUp) {
        return Move::Nowhere;
    }
    if sideways && mistakes.has(SidesReversed) {
        to.face = opposite(to.face);
    }

    let seam = Seam::leaving(from.face, direction);
    let has = |block: Mistake| mistakes.has(block as usize + seam.0);
    let has_both_ways = |block: Mistake| mistakes.has(block as usize + seam.both_ways());
    let along = if matches!(inwards, EAST | WEST) { &mut to.row } else { &mut to.column };
    if has(TopToEastMirrored) || has_both_ways(TopEastSeamMirrored) {
        *along = m - 1 - *along;
    }
    let checked = seam.checked_slip().is_some_and(|slip| mistakes.has(slip));
    let shifted = has_both_ways(TopEastSeamShifted);
    let raised = checked || has(TopToEastPlusOne) || shifted && seam.shift_raises();
    let lowered = has(TopToEastMinusOne) || shifted && !seam.shift_raises();
    *along = (*along + usize::from(raised)).wrapping_sub(lowered.into());
    match *along < m {
        true => Move::To(to, 1 << seam.0),
        false if checked => Move::Nowhere,
        false => Move::OutOfRange,
    }
}

fn off_the_bottom(m: usize, from: Spot, mistakes: Set) -> Move {
    if mistakes.has(BottomLeadsToTop) {
        Move::To(Spot::on(TOP, rim(m, from.face, from.column)), 0)
    } else if mistakes.has(BottomLeadsAcross) {
        Move::To(Spot::on(opposite(from.face), (m - 1, m - 1 - from.column)), 0)
    } else {
        Move::Nowhere
    }
}

fn number(spot: Spot) -> usize {
    (spot.face * SIDE + spot.row) * SIDE + spot.column
}

fn numbered(number: u16) -> Spot {
    let number = usize::from(number);
    Spot::on(number / (SIDE * SIDE), (number / SIDE % SIDE, number % SIDE))
}

pub(super) struct Descent {
    /// For each face as the program sees it, its place in the input.
    sources: [usize; 5],
    /// The cell that the program takes to be over the gap.
    pub goal: Spot,
    /// The cell from which the machine steps down.
    pub last: Option<Spot>,
    /// The cell from which a step left the arrays.
    pub crash: Option<Spot>,
    turns: [Turn; SPOTS],
    previous: [u16; SPOTS],
    /// The seams that every shortest way to a cell crosses.
    seams: [u16; SPOTS],
}

impl Descent {
    pub fn search(world: &World, marks: &Landmarks, mistakes: Set) -> Self {
        let m = world.m;
        let mut goal = marks.over_gap;
        if mistakes.has(EastMirrored as usize + goal.face) {
            goal.column = m - 1 - goal.column;
        }
        let round_the_corner = [EAST, WEST]
            .into_iter()
            .filter(|_| mistakes.has(DownRoundTheCorner))
            .filter_map(|direction| Some(goal.step(m, direction)?.0))
            .find(|spot| spot.face != goal.face);
        let mut this = Self {
            sources: [TOP; 5],
            goal,
            last: None,
            crash: None,
            turns: [NEVER; SPOTS],
            previous: [0; SPOTS],
            seams: [0; SPOTS],
        };
        for (source, face) in face_order(mistakes).into_iter().enumerate() {
            this.sources[face] = source;
        }

        // Some programs stop at the goal and some fill the whole cube. A crash
        // allows any output, so the longer search speaks for both.
        let exhaustive = mistakes.within(UNSAFE) != Set::EMPTY;
        let mut queue = ArrayVec::<u16, SPOTS>::new();
        queue.push(number(marks.start) as u16);
        this.turns[number(marks.start)] = 0;
        let mut head = 0;
        while let Some(&at) = queue.get(head) {
            head += 1;
            let here = numbered(at);
            if this.last.is_none() && (here == goal || Some(here) == round_the_corner) {
                this.last = Some(here);
                if !exhaustive {
                    break;
                }
            }
            let (turn, seams) = (this.turns[usize::from(at)] + 1, this.seams[usize::from(at)]);
            for direction in DIRECTIONS {
                let (spot, seam) = match next(m, here, direction, mistakes) {
                    Move::To(spot, seam) => (spot, seam),
                    Move::Nowhere => continue,
                    Move::OutOfRange => {
                        (this.crash, this.last) = (Some(here), None);
                        return this;
                    }
                };
                let to = number(spot);
                if this.turns[to] == turn {
                    this.seams[to] &= seams | seam;
                } else if this.turns[to] == NEVER
                    && (!this.is_obstacle(world, spot)
                        || mistakes.has(OverGapUnchecked) && spot == goal)
                {
                    (this.turns[to], this.previous[to], this.seams[to]) = (turn, at, seams | seam);
                    queue.push(to as u16);
                }
            }
        }
        this
    }

    pub fn is_obstacle(&self, world: &World, spot: Spot) -> bool {
        world[Spot { face: self.sources[spot.face], ..spot }] == OBSTACLE
    }

    pub fn turn(&self, spot: Spot) -> Turn {
        self.turns[number(spot)]
    }

    /// A bit for each `Seam` that every shortest way down crosses.
    pub fn unavoidable_seams(&self) -> u16 {
        self.last.map_or(0, |last| self.seams[number(last)])
    }

    /// A shortest way from a cell that was reached back to the start.
    pub fn back_from(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(spot), |&spot| {
            (self.turn(spot) > 0).then(|| numbered(self.previous[number(spot)]))
        })
    }
}
