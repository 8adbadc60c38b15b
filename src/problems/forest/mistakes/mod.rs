//! The mistakes of rule that programs for forest make.
//!
//! These are not listed:
//! - Deep recursion, running out of time, and sliding to and fro for ever give no answer to match.
//! - A roll that leaves (r−1, c±1) or (r+1, c±1) unchecked. A golem that covers one of these,
//!   and none of the falling golem's cells, also covers another of the roll's cells or lies
//!   right over the way that the falling golem came.
//! - Checking all five cells and then stepping only sideways. The next move is the missing drop.
//! - Starting in row 0, which is `no-roll-from-start`: if (1, c) is taken, so is all that lies
//!   under the golem, and it overflows either way.
//! - Leaving row 1 out of the collision tests, which is `no-roll-from-start` again. Row 1 holds
//!   only north arms. From the start such an arm forces a roll; ignored, it lets the golem drop
//!   to row 0, where the rest of that older golem stops it. From any later place, a move that the
//!   arm refuses is also refused by that golem's cells in row 2.
//! - Clearing the visited marks only with the forest, which is `no-hop`: each older golem is
//!   covered with the marks of its own spirit.
//! - Following one neighbour with whole golems marked as visited, in place of cells. Breadth
//!   first, all of a golem's cells are marked before the spirit leaves the next golem.
//! - Scoring rows counted from 0, which is `scores-centre-row`.

mod fall;
mod overflow;
mod walk;

pub(super) use fall::low_walls;

use super::reference::Rules;
use crate::kit::Mistakes;

pub(super) fn list(list: &mut Mistakes<Rules>) {
    fall::of_the_top(list);
    fall::of_the_order(list);
    fall::of_needed_cells(list);
    fall::of_the_walls(list);
    fall::of_the_exit(list);
    overflow::of_overflowing(list);
    overflow::of_emptying(list);
    walk::of_crossing(list);
    walk::of_searching(list);
}
