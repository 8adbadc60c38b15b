//! The shadows, for `banrye prove`.

use super::crowd::Crowd;
use super::sight::{Gaze, Sight, is_in_sight};
use crate::medusa::format::MOST_SIDE;

/// For each row, bit c is set if column c is in sight. `gaze` is 0 up, 1 down, 2 left or 3 right.
pub(crate) fn sight(
    side: usize,
    medusa: (u8, u8),
    warriors: &[(u8, u8)],
    gaze: u8,
) -> [u64; MOST_SIDE] {
    let (mut crowd, mut sight, gaze) = (Crowd::new(), Sight::new(), Gaze(gaze));
    crowd.enlist(warriors);
    crowd.regroup(medusa);
    sight.survey(medusa, crowd.stacks());
    // The solver stops at the last lane that matters to a warrior. Here every lane is wanted.
    sight.sweep(side - 1);

    let mut rows = [0; MOST_SIDE];
    for (row, bits) in (0..).zip(&mut rows[..side]) {
        for column in 0..side as i16 {
            let (down, right) = (row - i16::from(medusa.0), column - i16::from(medusa.1));
            let (along, offset) = gaze.along_and_across(down, right);
            let reach = sight.reaches(gaze, offset)[0];
            *bits += u64::from(is_in_sight(gaze.ahead(along), offset.abs(), reach)) << column;
        }
    }
    rows
}
