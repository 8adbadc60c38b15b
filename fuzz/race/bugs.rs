//! A plain solver for forest, with the bug that `PLANTED_BUG` names.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use banrye::Problem;
use banrye::forest::{Forest, Golem, Input};

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    /// A golem tries east before west.
    EastFirst,
    /// A golem cannot roll while its centre is above the forest.
    NoRollAbove,
    /// The sum is an `i16`.
    ShortSum,
    /// The search has room for 32 golems.
    ShortQueue,
    /// The search has room for 128 golems.
    LongerQueue,
    /// The answer is off by one for one R, C and K.
    MagicSize,
    /// The answer is off by one if the first ten golems have certain exits.
    MagicExits,
}

static BUG: LazyLock<Bug> = LazyLock::new(|| match std::env::var("PLANTED_BUG").as_deref() {
    Ok("none") => Bug::None,
    Ok("east-first") => Bug::EastFirst,
    Ok("no-roll-above") => Bug::NoRollAbove,
    Ok("i16-sum") => Bug::ShortSum,
    Ok("queue-32") => Bug::ShortQueue,
    Ok("queue-128") => Bug::LongerQueue,
    Ok("magic-size") => Bug::MagicSize,
    Ok("magic-exits") => Bug::MagicExits,
    other => panic!("PLANTED_BUG names no bug: {other:?}"),
});

/// At the first wrong answer, prints the number of cases and exits, so that nothing shrinks.
pub fn check(input: &Input) {
    static CASES: AtomicU64 = AtomicU64::new(0);
    let cases = CASES.fetch_add(1, Relaxed) + 1;
    if solve(input, *BUG).to_string() != Forest::reference(input).to_string() {
        println!("{cases}");
        std::process::exit(0);
    }
}

/// The row and the column, both from 1. Rows above the forest are 0 or less.
type Cell = (i32, i32);

const SIDES: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn around((row, column): Cell) -> [Cell; 4] {
    SIDES.map(|(down, right)| (row + down, column + right))
}

struct Pile {
    rows: i32,
    columns: i32,
    /// For each cell from row -2 and column 0, the index of the golem that has an arm there.
    arms: Vec<Option<usize>>,
    /// Each golem's centre and exit.
    golems: Vec<(Cell, Cell)>,
}

impl Pile {
    fn new(input: &Input) -> Self {
        let arms = vec![None; (input.rows() + 4) * (input.columns() + 2)];
        Self { rows: input.rows() as i32, columns: input.columns() as i32, arms, golems: vec![] }
    }

    fn index(&self, (row, column): Cell) -> usize {
        ((row + 2) * (self.columns + 2) + column) as usize
    }

    fn fits(&self, centre @ (row, column): Cell) -> bool {
        let inside = row < self.rows && (2..self.columns).contains(&column);
        inside && around(centre).iter().all(|&arm| self.arms[self.index(arm)].is_none())
    }

    fn fall(&self, mut column: i32, mut exit: i32, bug: Bug) -> (Cell, Cell) {
        let mut row = -1;
        let sides = if bug == Bug::EastFirst { [0, 1, -1] } else { [0, -1, 1] };
        while let Some(side) = sides.into_iter().find(|&side| {
            let allowed = side == 0 || row > 0 || bug != Bug::NoRollAbove;
            allowed && self.fits((row, column + side)) && self.fits((row + 1, column + side))
        }) {
            (row, column, exit) = (row + 1, column + side, (exit + side).rem_euclid(4));
        }
        ((row, column), around((row, column))[exit as usize])
    }

    /// Adds a golem, and returns its score. The search holds at most `room` golems.
    fn put(&mut self, centre: Cell, exit: Cell, room: usize) -> i32 {
        for arm in around(centre).map(|arm| self.index(arm)) {
            self.arms[arm] = Some(self.golems.len());
        }
        let (mut reached, mut next) = (vec![self.golems.len()], 0);
        self.golems.push((centre, exit));
        while let Some(&golem) = reached.get(next) {
            let touched = around(self.golems[golem].1).map(|cell| self.arms[self.index(cell)]);
            for other in touched.into_iter().flatten() {
                if !reached.contains(&other) && reached.len() < room {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.iter().fold(0, |deepest, &golem| deepest.max(self.golems[golem].0.0 + 1))
    }
}

fn solve(input: &Input, bug: Bug) -> i32 {
    let room = match bug {
        Bug::ShortQueue => 32,
        Bug::LongerQueue => 128,
        _ => usize::MAX,
    };
    let (mut pile, mut sum) = (Pile::new(input), 0);
    for golem in input.golems() {
        match pile.fall(golem.column.into(), golem.exit.into(), bug) {
            ((..2, _), _) => pile = Pile::new(input),
            (centre, exit) => sum += pile.put(centre, exit, room),
        }
    }
    match bug {
        Bug::ShortSum => (sum as i16).into(),
        Bug::MagicSize if pile.rows == 37 && pile.columns == 59 && input.golems().len() == 613 => {
            sum + 1
        }
        Bug::MagicExits if has_magic_exits(input) => sum + 1,
        _ => sum,
    }
}

/// One exit at a time, so that each right one is a new branch.
fn has_magic_exits(input: &Input) -> bool {
    let is =
        |index, exit| input.golems().get(index).is_some_and(|golem: &Golem| golem.exit == exit);
    is(0, 3)
        && is(1, 1)
        && is(2, 0)
        && is(3, 2)
        && is(4, 2)
        && is(5, 1)
        && is(6, 3)
        && is(7, 0)
        && is(8, 1)
        && is(9, 2)
}
