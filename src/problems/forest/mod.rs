//! Magical Forest Exploration: cross-shaped golems fall into a grid, and spirits walk down them.

mod doubt;
mod generate;
pub(crate) mod input;
pub(crate) mod outcome;
mod shrink;
#[cfg(feature = "cli")]
mod what_if;

pub use input::{Golem, Input};
pub use outcome::Outcome;

#[cfg(feature = "cli")]
pub(crate) const ABOUT: crate::app::registry::About = crate::app::registry::About {
    title: "Magical Forest Exploration",
    korean: "마법의 숲 탐색",
    slug: "magical-forest-exploration",
    limits: &[input::ROWS, input::COLUMNS, input::GOLEMS],
};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Forest;

impl crate::Problem for Forest {
    super::wiring!(forest);

    fn doubt(input: &Input) -> Option<&'static str> {
        doubt::doubt(input)
    }
}

impl<'a> arbitrary::Arbitrary<'a> for Input {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        crate::recipe::from_bytes::<Forest>(bytes)
    }
}
