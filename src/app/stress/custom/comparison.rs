//! Compares an output with an answer token by token, and names the flags that would accept it.

use super::tolerance::is_near;
use crate::app::summary::Summary;
use crate::text::{msg, tokens};

/// The error that statements most often allow, and how it is typed.
const USUAL_TOLERANCE: (f64, &str) = (1e-6, "1e-6");

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Comparison {
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
}

impl Comparison {
    pub fn accepts(self, expected: &[u8], actual: &[u8]) -> bool {
        let lower = |token| str::from_utf8(token).map(str::to_lowercase).ok();
        let is_same = |(one, other)| {
            one == other
                || self.ignores_case && lower(one).is_some_and(|it| Some(it) == lower(other))
                || self.tolerance.is_some_and(|most| is_near(most, one, other) == Some(true))
        };
        tokens(expected).count() == tokens(actual).count()
            && tokens(expected).zip(tokens(actual)).all(is_same)
    }

    /// For an output that it refuses.
    pub fn note_near_miss(self, expected: &[u8], actual: &[u8], summary: &mut Summary) {
        let with = |tolerance: f64| Self {
            tolerance: self.tolerance.or(Some(tolerance)),
            ignores_case: true,
        };
        // Whole numbers that differ in the last digits are a wrong answer, and no rounding.
        let has_fractions = expected.contains(&b'.');
        let (exact, (usual, typed)) = (with(0.0), USUAL_TOLERANCE);
        let needed = match exact.accepts(expected, actual) {
            true => exact,
            false if has_fractions && with(usual).accepts(expected, actual) => with(usual),
            false => return,
        };
        if !(Self { ignores_case: self.ignores_case, ..needed }).accepts(expected, actual) {
            summary.warn("letter-case", msg!("custom-letter-case"));
        }
        if !(Self { tolerance: self.tolerance, ..needed }).accepts(expected, actual) {
            let message = match needed == exact {
                true => msg!("custom-number-spelling"),
                false => msg!("custom-number-rounding", tolerance = typed),
            };
            summary.warn("number-spelling", message);
        }
    }
}

#[test]
fn a_near_miss_names_just_the_flags_that_it_needs() {
    for (expected, actual, kinds) in [
        ("YES 1", "Yes 1", "letter-case"),
        ("1.0", "1.000000", "number-spelling"),
        ("0.33333333", "0.333333", "number-spelling"),
        ("NO 5", "no 05", "letter-case number-spelling"),
        ("1000000001", "1000000000", ""),
        ("YES 1", "Yes 2", ""),
    ] {
        let mut summary = Summary::new("", 0);
        Comparison::default().note_near_miss(expected.as_bytes(), actual.as_bytes(), &mut summary);
        assert_eq!(Vec::from_iter(summary.warnings.iter().map(|it| it.kind)).join(" "), kinds);
    }
}
