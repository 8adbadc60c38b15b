//! The input of each size that has cost a program the most time, and which of them to change next.
//!
//! Among all inputs the slowest are the largest, whatever their shape. A shape on which a program
//! blows up stands out only among its own size, where a run is cheap too.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::app::case::Case;

/// A size has a larger share of the time by this power of how slow its input is for its length.
const GREED: f64 = 1.5;

struct Holder {
    case: Case,
    tokens: usize,
    cost: Duration,
    /// On changed copies of the inputs of this size.
    spent: Duration,
}

/// By the logarithm of their tokens.
#[derive(Default)]
pub(in crate::app::stress) struct Costliest(BTreeMap<u32, Holder>);

fn size(tokens: usize) -> u32 {
    tokens.max(1).ilog2()
}

impl Costliest {
    /// Whether a case that costs this would be kept.
    pub fn is_beaten(&self, case: &Case, cost: Duration) -> bool {
        self.0.get(&size(case.tokens())).is_none_or(|holder| cost > holder.cost)
    }

    pub fn offer(&mut self, case: &Case, cost: Duration) {
        if self.is_beaten(case, cost) {
            let tokens = case.tokens();
            let spent = self.0.get(&size(tokens)).map_or(Duration::ZERO, |holder| holder.spent);
            self.0.insert(size(tokens), Holder { case: case.clone(), tokens, cost, spent });
        }
    }

    /// The costliest first.
    pub fn cases(&self) -> Vec<(Case, Duration)> {
        let mut cases: Vec<_> = self.0.values().map(|it| (it.case.clone(), it.cost)).collect();
        cases.sort_by_key(|&(_, cost)| std::cmp::Reverse(cost));
        cases
    }

    /// The input to change next. Its size is charged for a run of it.
    pub fn parent(&mut self) -> Option<Case> {
        // What the smallest inputs cost is the program's start, and says nothing of a shape.
        let start = self.0.values().map(|it| it.cost).min()?;
        let turn = |it: &Holder| {
            let steepness = (it.cost - start).as_secs_f64() / it.tokens as f64;
            (it.spent + it.cost).as_secs_f64() / steepness.powf(GREED)
        };
        let holder = self.0.values_mut().min_by(|one, other| turn(one).total_cmp(&turn(other)))?;
        holder.spent += holder.cost;
        Some(holder.case.clone())
    }
}

#[test]
fn the_time_goes_to_the_size_that_is_slowest_for_its_length() {
    let case = |tokens: usize| Case {
        input: "1 ".repeat(tokens),
        answer: String::new(),
        doubt: None,
        raw_answer: None,
    };
    let mut costliest = Costliest::default();
    for (tokens, millis) in [(4, 1), (60, 7), (50, 40), (40, 2), (1000, 100)] {
        costliest.offer(&case(tokens), Duration::from_millis(millis));
    }
    let kept: Vec<_> = costliest.cases().iter().map(|it| it.0.tokens()).collect();
    assert_eq!(kept, [1000, 50, 4]);
    let parents: Vec<_> = (0..1000).map(|_| costliest.parent().unwrap().tokens()).collect();
    let share = |tokens| parents.iter().filter(|&&it| it == tokens).count();
    assert!(share(50) > 900 && share(1000) > 0 && share(4) == 0);
}
