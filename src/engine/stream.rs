//! Case `index` of a seed: the same on every platform and for any number of threads.

use arbitrary::Unstructured;
use rand::{Rng, SeedableRng};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::guide::Random;
use crate::{Problem, Recipe, Size};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stream {
    pub seed: u64,
    /// Replaces the size that a case would draw.
    pub size: Option<Size>,
    /// Replaces the strategy that a case would draw.
    pub strategy: Option<usize>,
}

impl Stream {
    pub fn new(seed: u64) -> Self {
        Self { seed, size: None, strategy: None }
    }

    /// A seed that differs from run to run, and is short enough to type.
    pub fn any_seed() -> u64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 1_000_000_000
    }

    pub fn sized(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Another stream, whose cases have nothing to do with this one's.
    pub fn branch(self, name: u64) -> Self {
        Self { seed: self.mix(!name), ..self }
    }

    fn mix(self, index: u64) -> u64 {
        xxh3_64_with_seed(&index.to_le_bytes(), self.seed)
    }

    /// What the generator is given for a case.
    pub fn draw<P: Problem>(self, index: u64) -> (Recipe, Vec<u8>) {
        let mut random = Random::seed_from_u64(self.mix(index));
        let [size, strategy, ..] = random.next_u64().to_le_bytes();
        let drawn = Recipe::from_header::<P>([size, strategy]);
        let recipe =
            Recipe::new(self.size.unwrap_or(drawn.size), self.strategy.unwrap_or(drawn.strategy));
        let mut bytes = vec![0; recipe.size.bytes()];
        random.fill_bytes(&mut bytes);
        (recipe, bytes)
    }

    pub fn case<P: Problem>(self, index: u64) -> arbitrary::Result<P::Input> {
        let (recipe, bytes) = self.draw::<P>(index);
        P::generate(recipe, Unstructured::new(&bytes))
    }
}
