//! Which fresh starts are worth shrinking.
//!
//! Shrinking ends in a local minimum, so every shrinker also starts again from new inputs. One
//! that is lighter than the best is always worth it. A heavier one may still shrink further than
//! the best did, but seldom does, so only a few of those are allowed.

/// How many more starts that are no lighter than the best may be shrunk.
pub(crate) struct HeavyStarts(pub usize);

impl HeavyStarts {
    /// Whether to shrink a start. `fails` tests it, and is called only if the answer matters.
    pub fn admit(&mut self, is_lighter: bool, fails: impl FnOnce() -> bool) -> bool {
        let admitted = (is_lighter || self.0 > 0) && fails();
        self.0 -= usize::from(admitted && !is_lighter);
        admitted
    }
}
