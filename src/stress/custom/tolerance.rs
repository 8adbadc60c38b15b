//! Compares answers whose numbers may differ a little.

pub(super) fn parse(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
    number.ok_or("give a number that is not negative, such as 1e-6")
}

pub(super) fn within(tolerance: f64, expected: &str, actual: &str) -> bool {
    let number = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
    let (mut expected, mut actual) =
        (expected.split_ascii_whitespace(), actual.split_ascii_whitespace());
    loop {
        match (expected.next(), actual.next()) {
            (None, None) => return true,
            (Some(one), Some(other)) => {
                let numbers = number(one).zip(number(other));
                // The slack is for the rounding of the difference itself.
                let near =
                    |(e, a): (f64, f64)| (e - a).abs() <= (tolerance + 1e-15) * e.abs().max(1.0);
                if one != other && !numbers.is_some_and(near) {
                    return false;
                }
            }
            _ => return false,
        }
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
    assert!(within(1e-6, "0.000000 2000000 Yes", "0.000001 2000001.5 Yes"));
    for wrong in ["0.00001 1 Yes", "nan 1 Yes", "0 inf Yes", "0 1 yes", "0 1", "0 1 Yes 0"] {
        assert!(!within(1e-6, "0 1 Yes", wrong), "{wrong}");
    }
}
