//! Escape from the Unknown Space: a shortest path down a cube and across a floor that closes in.

mod doubt;
mod generate;
mod geometry;
pub(crate) mod input;
pub(crate) mod outcome;
mod route;
mod shrink;
mod validate;
#[cfg(feature = "cli")]
mod what_if;

pub use input::{Anomaly, Input};
pub use outcome::Outcome;

#[cfg(feature = "cli")]
pub(crate) const ABOUT: crate::app::registry::About = crate::app::registry::About {
    title: "Escape from the Unknown Space",
    korean: "미지의 공간 탈출",
    slug: "escape-unknown-space",
    limits: &[input::FLOOR_SIDE, input::CUBE_SIDE, input::ANOMALIES, input::PERIOD],
};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Escape;

impl crate::Problem for Escape {
    super::wiring!(escape);

    fn doubt(input: &Input) -> Option<&'static str> {
        doubt::doubt(input)
    }
}

impl<'a> arbitrary::Arbitrary<'a> for Input {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        crate::recipe::from_bytes::<Escape>(bytes)
    }
}
