//! Mint: a day is a few straight passes that leave the processor little to guess. Groups are put
//! together from runs of equal food, the leaders are ordered by counting, a walk is a fixed stride
//! that ends on a border, and the seven sums are kept up to date as faiths change.

mod groups;
mod queue;

use std::hint::select_unpredictable;

use crate::mint::format::{Day, Input, MOST_SIDE, Outcome};
use groups::Groups;
use queue::Queue;

/// A food has bit 0 for T, bit 1 for C and bit 2 for M. These are in the order of the sums.
const PRINTED: [usize; 7] = [0b111, 0b011, 0b101, 0b110, 0b100, 0b010, 0b001];
/// The food of a cell that holds no student.
const BORDER: u8 = 0;

/// Students sit in the rows and columns from 1 to N. Cells are numbered row after row.
type Grid<T, const WIDTH: usize> = [[T; WIDTH]; WIDTH];

/// A faith above the inverted number of its cell, so the greatest rank leads a group.
///
/// It is signed because more processors can compare signed numbers several at a time.
#[derive(Clone, Copy)]
struct Rank(i32);

impl Rank {
    const NOBODY: Self = Self(0);
    const CELLS: u32 = 1 << 12;

    fn new(faith: u32, cell: usize) -> Self {
        Self((Self::CELLS - 1 - cell as u32) as i32).plus(faith)
    }

    fn faith(self) -> u32 {
        self.0 as u32 / Self::CELLS
    }

    fn cell(self) -> usize {
        (!self.0 as u32 % Self::CELLS) as usize
    }

    fn greater(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    fn plus(self, faith: u32) -> Self {
        Self(self.0 + (faith * Self::CELLS) as i32)
    }
}

/// The set bits of a mask, from the lowest up.
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

struct Class<const WIDTH: usize> {
    side: usize,
    foods: Grid<u8, WIDTH>,
    ranks: Grid<Rank, WIDTH>,
    /// The faith in each food.
    sums: [u32; 8],
}

impl<const WIDTH: usize> Class<WIDTH> {
    fn seat(&mut self, input: &Input) {
        let rows = input.foods().chunks(self.side).zip(input.faiths().chunks(self.side));
        for (row, (letters, faiths)) in (1..).zip(rows) {
            for (column, (&letter, &faith)) in (1..).zip(letters.iter().zip(faiths)) {
                self.foods[row][column] = 1 << letter;
                self.ranks[row][column] = Rank::new(faith.into(), row * WIDTH + column);
                self.sums[1 << letter] += u32::from(faith);
            }
        }
    }

    /// The members hand on what the morning gave them, so only a group's leader gains.
    fn lunch(&mut self, leader: Rank, size: u32) {
        self.ranks.as_flattened_mut()[leader.cell()] = leader.plus(size);
        self.sums[usize::from(self.foods.as_flattened()[leader.cell()])] += size;
    }

    fn evening(&mut self, leaders: &[Rank]) -> Day {
        let (foods, ranks) = (self.foods.as_flattened_mut(), self.ranks.as_flattened_mut());
        let steps = [-(WIDTH as isize), WIDTH as isize, -1, 1];
        let mut defended = [[false; WIDTH]; WIDTH];
        let defended = defended.as_flattened_mut();
        let (mut preachers, mut changes) = (0, 0);
        for leader in leaders {
            let mut cell = leader.cell();
            if defended[cell] {
                continue;
            }
            preachers += 1;
            let (food, step) = (foods[cell], steps[leader.faith() as usize % 4]);
            let mut zeal = leader.faith() - 1;
            ranks[cell] = Rank::new(1, cell);
            self.sums[usize::from(food)] -= zeal;
            while zeal != 0 {
                cell = cell.wrapping_add_signed(step);
                let (old_food, rank) = (foods[cell], ranks[cell]);
                if old_food == BORDER {
                    break;
                }
                // A student of the same food is passed with no branch, as a change that does nothing.
                let (differs, strong) = (old_food != food, zeal > rank.faith());
                let new_food = select_unpredictable(strong, food, food | old_food);
                let gain = select_unpredictable(differs, select_unpredictable(strong, 1, zeal), 0);
                zeal = zeal.saturating_sub(select_unpredictable(differs, rank.faith() + 1, 0));
                (foods[cell], ranks[cell]) = (new_food, rank.plus(gain));
                defended[cell] |= differs;
                changes += u32::from(differs);
                self.sums[usize::from(old_food) % 8] -= rank.faith();
                self.sums[usize::from(new_food) % 8] += rank.faith() + gain;
            }
        }
        let sums = PRINTED.map(|food| self.sums[food]);
        Day { groups: leaders.len() as u16, preachers, changes, sums }
    }
}

// Inlined, the widest grids would be on the stack for every class.
#[inline(never)]
fn play<const WIDTH: usize>(input: &Input) -> Outcome {
    let mut class = Class::<WIDTH> {
        side: input.side(),
        foods: [[BORDER; _]; _],
        ranks: [[Rank::NOBODY; _]; _],
        sums: [0; _],
    };
    class.seat(input);
    let (mut groups, mut queue) = (Groups::new(), Queue::new());
    let mut outcome = Outcome::default();
    for _ in 0..input.days() {
        groups.find(&class);
        groups.for_each(class.side, |leader, size| {
            class.lunch(leader, size);
            queue.add(leader.cell());
        });
        let leaders = queue.order(&class);
        outcome.days.push(class.evening(leaders));
    }
    outcome
}

pub(crate) fn solve(input: &Input) -> Outcome {
    const WIDEST: usize = MOST_SIDE + 2;
    // Whole rows are worked on at once, so a small class gets narrow grids.
    match input.side() {
        ..=6 => play::<8>(input),
        7..=14 => play::<16>(input),
        15..=30 => play::<32>(input),
        31.. => play::<WIDEST>(input),
    }
}
