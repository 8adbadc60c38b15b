//! A spirit's search for the deepest row, breadth first and cell by cell.

use arrayvec::ArrayVec;

use super::grid::{ARMS, Cell, Grid, Spot, plus};
use super::mistakes::{Mistake::*, any, first};
use crate::app::diagnosis::Set;

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub spot: Spot,
    pub golem: u16,
    /// How often the spirit has changed golems on its way here.
    pub hops: u16,
    /// The place in the trail of the visit before.
    from: usize,
}

/// What is remembered of a golem that has landed.
#[derive(Clone, Copy, Default)]
struct Landed {
    centre: Spot,
    depth: i32,
    /// The newer golem whose group it has joined, or 0.
    leader: u16,
}

pub(super) struct Walker {
    mistakes: Set,
    /// Whether to go on after the floor is reached.
    thorough: bool,
    /// The order in which a cell's neighbours are looked at.
    steps: [Spot; 4],
    stamp: u16,
    /// By golem number.
    landed: Vec<Landed>,
    /// Every cell that the last spirit reached, its centre first.
    pub trail: Vec<Visit>,
    /// The row that the last spirit is credited with.
    pub depth: i32,
    /// The place in the trail that gave `depth`.
    best: usize,
}

impl Walker {
    pub fn new(golems: usize, mistakes: Set, thorough: bool) -> Self {
        let leaves_marks = any(mistakes, [StaleVisited, MergedGroups]);
        let passes_floor = mistakes.has(RollIntoFloor) && mistakes.has(WalkBoundsSwapped);
        let [north, east, south, west] = ARMS;
        let orders = [
            (FirstNeighbourUpDown, [north, south, west, east]),
            (FirstNeighbourDownUp, [south, north, east, west]),
            (FirstNeighbourSideways, [east, west, south, north]),
        ];
        Self {
            mistakes,
            thorough: thorough || leaves_marks || passes_floor,
            steps: first(mistakes, orders).unwrap_or(ARMS),
            stamp: 1,
            landed: vec![Landed::default(); golems + 1],
            trail: Vec::with_capacity(64),
            depth: 0,
            best: 0,
        }
    }

    pub fn land(&mut self, golem: u16, centre: Spot) {
        self.landed[usize::from(golem)] = Landed { centre, depth: centre.0 + 1, leader: 0 };
    }

    /// The last spirit's shortest way to its deepest row, from the end back to the centre.
    pub fn way_back(&self) -> impl Iterator<Item = Visit> {
        let before = |&place: &usize| (place > 0).then(|| self.trail[place].from);
        std::iter::successors(Some(self.best), before).map(|place| self.trail[place])
    }

    /// Walks the spirit of a golem that has landed, and gives its score.
    pub fn walk(&mut self, grid: &mut Grid, golem: u16) -> i32 {
        let mistakes = self.mistakes;
        let centre = self.centre(golem);
        self.stamp += u16::from(!mistakes.has(StaleVisited));
        self.trail.clear();
        self.trail.push(Visit { spot: centre, golem, hops: 0, from: 0 });
        grid.stamp(grid.wrapped(centre), self.stamp);
        (self.depth, self.best) = (centre.0, 0);

        let remembers = any(mistakes, [CachedDepth, MergedGroups]);
        let mut place = 0;
        while place < self.trail.len() && (self.thorough || self.depth < grid.rows) {
            let visit = self.trail[place];
            let row = if remembers && visit.hops > 0 {
                self.recall(visit.golem, golem)
            } else {
                self.spread(grid, place);
                let skipped = mistakes.has(ExitNotCounted) && grid.at(visit.spot).exit;
                if skipped { self.depth } else { visit.spot.0 }
            };
            if row > self.depth {
                (self.depth, self.best) = (row, place);
            }
            place += 1;
        }
        self.landed[usize::from(golem)].depth = self.depth;
        self.depth - i32::from(mistakes.has(ScoresCentreRow))
            + i32::from(mistakes.has(ScoresOneTooMany))
    }

    fn centre(&self, golem: u16) -> Spot {
        self.landed[usize::from(golem)].centre
    }

    /// The depth that is stored for `older`, whose group may then join `newest`.
    fn recall(&mut self, mut older: u16, newest: u16) -> i32 {
        while self.landed[usize::from(older)].leader != 0 {
            older = self.landed[usize::from(older)].leader;
        }
        let head = &mut self.landed[usize::from(older)];
        if self.mistakes.has(MergedGroups) && older != newest {
            head.leader = newest;
        }
        head.depth
    }

    /// Adds to the trail the cells that are one step from the visit at `from`.
    fn spread(&mut self, grid: &mut Grid, from: usize) {
        let mistakes = self.mistakes;
        let (here, own) = (self.trail[from], self.trail[0].golem);
        let at_exit = grid.at(here.spot).exit;
        let (last_row, last_column) = if mistakes.has(WalkBoundsSwapped) {
            (grid.columns, grid.rows)
        } else {
            (grid.rows, grid.columns)
        };
        let mut crossings = ArrayVec::<Visit, 4>::new();
        for step in self.steps {
            let spot = plus(here.spot, step);
            let cell = grid.at(spot);
            let both_older = here.golem != own && cell.golem != own;
            let same =
                cell.golem == here.golem || (both_older && mistakes.has(OlderGolemsShareMark));
            // A golem that has been visited can still end the search for a first one.
            let still_counts = !same && mistakes.has(FirstGolemOrStop);
            if cell.golem == 0
                || (cell.seen == self.stamp && !still_counts)
                || spot.0 > last_row
                || spot.1 > last_column
                || (step.0 < 0 && mistakes.has(NeverNorth))
            {
                continue;
            }
            let hops = here.hops + u16::from(cell.golem != here.golem);
            let visit = Visit { spot, golem: cell.golem, hops, from };
            if same {
                self.reach(grid, visit);
            } else if self.may_cross(here, at_exit, step, cell) {
                crossings.push(visit);
            }
        }
        if !crossings.is_empty() {
            for &visit in self.followed(grid, &crossings) {
                self.reach(grid, visit);
            }
        }
    }

    /// Those of the ways into other golems that the spirit takes.
    fn followed<'a>(&self, grid: &Grid, crossings: &'a [Visit]) -> &'a [Visit] {
        let has = |mistake| self.mistakes.has(mistake);
        let is_new = |visit: &&Visit| grid.at(visit.spot).seen != self.stamp;
        let takes_first = [
            FirstNeighbourOnly,
            FirstNeighbourUpDown,
            FirstNeighbourDownUp,
            FirstNeighbourSideways,
        ];
        let only = if has(FirstGolemOrStop) {
            crossings.first().filter(is_new)
        } else if any(self.mistakes, takes_first) {
            crossings.first()
        } else if has(LastNeighbourOnly) {
            crossings.last()
        } else if has(LowestNeighbourOnly) {
            crossings.iter().min_by_key(|visit| -self.centre(visit.golem).0)
        } else {
            return crossings;
        };
        only.map_or(&[], std::slice::from_ref)
    }

    fn reach(&mut self, grid: &mut Grid, visit: Visit) {
        grid.stamp(visit.spot, self.stamp);
        self.trail.push(visit);
    }

    fn may_cross(&self, here: Visit, at_exit: bool, step: Spot, into: Cell) -> bool {
        let has = |mistake| self.mistakes.has(mistake);
        let may_leave = at_exit || has(AnyArm) || has(EntersAtExit);
        let may_enter = into.exit || !(has(ExitToExit) || has(EntersAtExit));
        let open = (may_leave && may_enter) || (into.exit && has(ExitsWorkBothWays));
        let centre = self.centre(here.golem);
        let barred = has(NoHop)
            || (has(OneHop) && here.hops > 0)
            || (has(StraightAheadOnly) && plus(centre, step) != here.spot)
            || (has(NeverHigherGolem) && self.centre(into.golem).0 < centre.0)
            || (has(OnlyLowerGolem) && self.centre(into.golem).0 <= centre.0);
        open && !barred
    }
}
