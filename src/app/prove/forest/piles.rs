//! Every pile that golems can form in a forest, found with the reference. A pile is a set of
//! centres: exits play no part in a fall.

use std::collections::HashMap;

use super::slow::Forest;
use crate::forest::format::Golem;

/// One golem's way into a pile.
#[derive(Clone, Copy)]
pub(super) struct Fall {
    /// The column that it starts in.
    pub column: u8,
    /// The row and column of its centre at rest.
    pub centre: (i8, u8),
    /// The clockwise quarter turns that its rolls add up to.
    turn: u8,
}

impl Fall {
    /// The golem that falls this way and comes to rest with this exit.
    pub fn ending_with(self, exit: u8) -> Golem {
        Golem { column: self.column, exit: (exit + 4 - self.turn) % 4 }
    }
}

pub(super) struct Pile {
    /// One of the orders of golems that build it.
    pub falls: Vec<Fall>,
    /// For each start column, the next golem's fall and the index of the pile that it leaves.
    pub next: Vec<(Fall, usize)>,
}

/// The piles of a forest. The first is the empty one.
pub(super) fn piles(rows: usize, columns: usize) -> Vec<Pile> {
    let mut piles = vec![Pile { falls: Vec::new(), next: Vec::new() }];
    let mut indices = HashMap::from([(Vec::new(), 0)]);
    let mut index = 0;
    while index < piles.len() {
        let mut forest = Forest::new(rows, columns);
        for fall in &piles[index].falls {
            forest.put(fall.centre.0.into(), fall.centre.1.into());
        }
        for column in 2..columns as u8 {
            let landing = forest.clone().add_golem(Golem { column, exit: 0 });
            let fall = Fall { column, centre: (landing.row, landing.column), turn: landing.exit };
            let overflows = landing.score == 0;
            let falls =
                if overflows { Vec::new() } else { [&piles[index].falls, &[fall][..]].concat() };
            let mut centres: Vec<_> = falls.iter().map(|fall| fall.centre).collect();
            centres.sort_unstable();
            let after = *indices.entry(centres).or_insert_with(|| {
                piles.push(Pile { falls, next: Vec::new() });
                piles.len() - 1
            });
            piles[index].next.push((fall, after));
        }
        index += 1;
    }
    piles
}

#[test]
fn the_smallest_forest_has_eight_piles() {
    // Three lone golems on the ground. The one in the middle takes a second on either shoulder,
    // and each one at a side takes a second on its other side. Nothing else fits in five rows.
    let sizes: Vec<_> = piles(5, 5).iter().map(|pile| pile.falls.len()).collect();
    assert_eq!(sizes, [0, 1, 1, 1, 2, 2, 2, 2]);
}
