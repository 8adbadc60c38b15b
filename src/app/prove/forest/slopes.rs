//! A whole fall, which compares eight columns at once, against one roll at a time.

use crate::app::prove::{Check, debug};
use crate::forest::format::{COLUMNS, ROWS};
use crate::forest::optimized::probe::Skyline;
use crate::text::msg;

/// The rolls that `moves` checks against the reference, one after another.
fn roll_by_roll(depths: &[u8], mut column: usize) -> (i8, u8) {
    while let Some(next) =
        [column - 1, column + 1].into_iter().find(|&c| depths[c] > depths[column])
    {
        column = next;
    }
    (depths[column] as i8 - 1, column as u8)
}

pub(super) fn check(fall: fn(&Skyline, u8) -> (i8, u8)) -> Check {
    let covers = msg!("prove-forest-slopes");
    const DEEPEST: u8 = ROWS.max as u8;
    const INSIDE: std::ops::Range<usize> = 2..COLUMNS.max;
    let ways = INSIDE.flat_map(|start| [(start, -1), (start, 1)]);
    let slopes = ways.flat_map(|(start, step): (usize, isize)| {
        let lengths = (0..).take_while(move |rolls| {
            start.checked_add_signed(step * rolls).is_some_and(|foot| INSIDE.contains(&foot))
        });
        lengths.map(move |rolls| (start, step, rolls))
    });
    Check::new(covers, slopes, move |&(start, step, rolls)| {
        let column = |distance: isize| start.wrapping_add_signed(step * distance);
        let (behind, past) = (column(-1), column(rolls + 1));
        // A wall has depth 0.
        let depth_at = |column, depth: u8| if INSIDE.contains(&column) { depth } else { 0 };
        let (mut skyline, mut visited) = (Skyline::new(ROWS.max, COLUMNS.max), 0);
        for top in 0..=DEEPEST - rolls as u8 {
            for distance in 0..=rolls {
                skyline.depths()[column(distance)] = top + distance as u8;
            }
            for other_way in top..=depth_at(behind, DEEPEST.min(top + 1)).max(top) {
                skyline.depths()[behind] = depth_at(behind, other_way);
                for beyond in 0..=depth_at(past, DEEPEST) {
                    skyline.depths()[past] = beyond;
                    let expected = roll_by_roll(skyline.depths(), start);
                    let actual = fall(&skyline, start as u8);
                    require!(
                        actual == expected,
                        msg!(
                            "prove-forest-wrong-fall",
                            start,
                            expected = debug(expected),
                            actual = debug(actual),
                            depths = debug(&skyline.depths()[1..=COLUMNS.max])
                        )
                    );
                    visited += 1;
                }
            }
        }
        Ok(visited)
    })
}

#[test]
fn a_fall_that_stops_after_one_word_is_caught() {
    let planted = |skyline: &Skyline, start: u8| {
        let (row, column) = skyline.fall(start);
        (row, column.min(start + 8))
    };
    check(Skyline::fall).catches(check(planted), 20, "a golem from column");
}
