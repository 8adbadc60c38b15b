//! Compares answers whose numbers may differ a little.

use bigdecimal::BigDecimal;

use crate::text::msg;

pub(super) fn parse(text: &str) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
    number.ok_or_else(|| msg!("custom-bad-tolerance"))
}

/// `None` unless both are numbers.
pub(super) fn is_near(tolerance: f64, expected: &[u8], actual: &[u8]) -> Option<bool> {
    let (expected, actual) = (str::from_utf8(expected).ok()?, str::from_utf8(actual).ok()?);
    let float = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
    let (e, a) = (float(expected)?, float(actual)?);
    // Floats settle all but the close calls. They cannot tell 10^18 from 10^18 + 1.
    let (error, rounding) = ((e - a).abs() / e.abs().max(1.0), 1e-14 * tolerance.max(1.0));
    if (error - tolerance).abs() > rounding {
        return Some(error < tolerance);
    }
    // An exponent such as e-999999999 would take that many digits.
    let exact = |word: &str, float: f64| {
        if float == 0.0 { Some(BigDecimal::from(0)) } else { word.parse::<BigDecimal>().ok() }
    };
    let (e, a) = (exact(expected, e)?, exact(actual, a)?);
    let allowed = exact(&tolerance.to_string(), tolerance)? * e.abs().max(1.into());
    Some((e - a).abs() <= allowed)
}

#[cfg(test)]
fn within(tolerance: f64, expected: &[u8], actual: &[u8]) -> bool {
    super::Comparison { tolerance: Some(tolerance), ignores_case: false }.accepts(expected, actual)
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
    assert!(within(1e-6, b"0.000000 2000000 Yes", b"0.000001 2000001.5 Yes"));
    for wrong in ["0.00001 1 Yes", "nan 1 Yes", "0 inf Yes", "0 1 yes", "0 1", "0 1 Yes 0"] {
        assert!(!within(1e-6, b"0 1 Yes", wrong.as_bytes()), "{wrong}");
    }
}

#[test]
fn digits_that_a_float_would_lose_count() {
    for (tolerance, expected, actual, is_within) in [
        (0.0, "1000000000000000000", "1000000000000000001", false),
        (1e-19, "1000000000000000000", "1000000000000000001", false),
        (1e-18, "1000000000000000000", "1000000000000000001", true),
        (0.0, "1000000000000000000", "1e18", true),
        (0.0, "0.1", "0.10000000000000000001", false),
        (0.0, "0.5", "+.500", true),
        (0.0, "-0", "0e-999999999999", true),
    ] {
        assert_eq!(
            within(tolerance, expected.as_bytes(), actual.as_bytes()),
            is_within,
            "{actual}"
        );
    }
}
