//! What kind of input a generator is asked for.

use arbitrary::Unstructured;

use crate::Problem;

/// How large a generated input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Size {
    /// Small enough to play on paper.
    Tiny,
    /// About the size of the statement's samples, or a few times that.
    Small,
    /// Mostly near the upper limits, but any shape can come out.
    Large,
    /// Every dimension at its upper limit.
    Max,
}

impl Size {
    /// Most bugs show on small inputs, which also cost the least.
    fn from_byte(byte: u8) -> Self {
        match byte {
            0..104 => Self::Tiny,
            104..224 => Self::Small,
            224..250 => Self::Large,
            250.. => Self::Max,
        }
    }

    /// How many random bytes a generator gets.
    pub(crate) fn bytes(self) -> usize {
        match self {
            Self::Tiny => 256,
            Self::Small => 1024,
            Self::Large | Self::Max => 4096,
        }
    }
}

/// A named way to generate inputs, aimed at some of a problem's corners.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Strategy {
    /// The name that `--strategy` takes.
    pub name: &'static str,
    /// What it aims at.
    pub about: &'static str,
}

impl Strategy {
    /// Names a strategy.
    pub const fn new(name: &'static str, about: &'static str) -> Self {
        Self { name, about }
    }
}

/// The size and the strategy of one generated input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// How large the input should be.
    pub size: Size,
    /// An index into [`Problem::STRATEGIES`], or 0 if there are none.
    pub strategy: usize,
}

impl Recipe {
    /// A recipe for the strategy at this index of [`Problem::STRATEGIES`].
    pub fn new(size: Size, strategy: usize) -> Self {
        Self { size, strategy }
    }

    /// The strategy is a remainder, so that adding one leaves the meaning of low bytes alone.
    pub(crate) fn from_header<P: Problem>([size, strategy]: [u8; 2]) -> Self {
        Self::new(Size::from_byte(size), usize::from(strategy) % P::STRATEGIES.len().max(1))
    }
}

/// The `Arbitrary` impl of a built-in input: two bytes of recipe, then its generator.
pub(crate) fn from_bytes<P: Problem>(bytes: &mut Unstructured<'_>) -> arbitrary::Result<P::Input> {
    let recipe = Recipe::from_header::<P>(bytes.arbitrary()?);
    let rest = bytes.bytes(bytes.len().min(recipe.size.bytes()))?;
    P::generate(recipe, Unstructured::new(rest))
}
