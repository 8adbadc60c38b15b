//! The shadows, for `banrye prove`.

use fearless_simd::{i16x32, prelude::*};

use super::crowd::{BATCH, Crowd};
use super::sight::{Gaze, Sight, is_in_sight};
use crate::medusa::format::MOST_SIDE;
use crate::vectors::{Path, on};

/// For each row, bit c is set if column c is in sight. `gaze` is 0 up, 1 down, 2 left or 3 right.
pub(crate) fn sight(
    path: Path,
    side: usize,
    medusa: (u8, u8),
    warriors: &[(u8, u8)],
    gaze: u8,
) -> [u64; MOST_SIDE] {
    let (mut crowd, mut sight, gaze) = (Crowd::new(), Sight::new(), Gaze(gaze));
    crowd.enlist(warriors);
    let mut rows = [0; MOST_SIDE];
    on!(path, simd => {
        sight.survey(simd, medusa, &mut crowd);
        // The solver stops at the last lane that matters to a warrior. Here every lane is wanted.
        sight.sweep(simd, side - 1);
        let reaches = sight.reaches(simd, gaze);
        for (row, bits) in (0..).zip(&mut rows[..side]) {
            for first in (0..side).step_by(BATCH) {
                let columns = (i16x32::from_fn(simd, |it| it as i16) + first as i16).min(side as i16 - 1);
                let down = i16x32::splat(simd, row - i16::from(medusa.0));
                let (along, offset) = gaze.along_and_across(down, columns - i16::from(medusa.1));
                let seen = is_in_sight(along * gaze.sign(), offset.abs(), reaches.near(offset)[0]);
                *bits += (seen.to_bitmask() << first) % (1 << side);
            }
        }
    });
    rows
}
