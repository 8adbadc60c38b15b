//! Ancient Ruin Exploration: turn squares of a 5×5 board to clear groups of equal pieces.

mod board;
mod generate;
pub(crate) mod input;
pub(crate) mod outcome;
mod shrink;
#[cfg(feature = "cli")]
mod what_if;

pub use input::Input;
pub use outcome::Outcome;

#[cfg(feature = "cli")]
pub(crate) const ABOUT: crate::app::registry::About = crate::app::registry::About {
    title: "Ancient Ruin Exploration",
    korean: "고대 문명 유적 탐사",
    slug: "ancient-ruin-exploration",
    limits: &[input::TURNS, input::WALL],
};

/// The problem, as a type for [`Check`](crate::Check).
#[derive(Clone, Copy, Debug)]
pub struct Ruin;

impl crate::Problem for Ruin {
    super::wiring!(ruin);
}

impl<'a> arbitrary::Arbitrary<'a> for Input {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        crate::recipe::from_bytes::<Ruin>(bytes)
    }
}
