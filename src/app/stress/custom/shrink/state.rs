//! The best input so far, and what is known already, so that no program runs twice for it.

use std::collections::{BTreeSet, HashMap};

use xxhash_rust::xxh3::xxh3_64;

use crate::app::stress::custom::draws::{Draw, Drawn, Draws, Site, request};

/// What so few draws gave is kept.
const MOST_KEPT: usize = 1000;

pub(super) struct ShrinkState<'a> {
    pub best: Drawn,
    /// The sites that were seen to set how much else is drawn.
    pub sizes: BTreeSet<Site>,
    replay: &'a dyn Fn(&str) -> Option<Drawn>,
    fails: &'a mut dyn FnMut(&str) -> bool,
    spent: &'a dyn Fn() -> bool,
    /// By the hash of the request.
    played: HashMap<u64, Option<Drawn>>,
    /// By the hash of the input.
    judged: HashMap<u64, bool>,
    /// Of all the inputs that failed. `best` is heavier while another start is being shrunk.
    lightest: String,
}

/// Fewer tokens and characters, then smaller numbers and earlier letters.
fn weight(input: &str) -> (usize, u64) {
    let size = |word: &str| match word.parse::<f64>() {
        Ok(number) if number.is_finite() => ((number.abs() + 1.0).log2() * 64.0) as u64,
        _ => word.bytes().map(u64::from).sum(),
    };
    let words = || input.split_ascii_whitespace();
    (input.len() + 4 * words().count(), words().map(size).sum())
}

/// Of two equal inputs, the one with plainer draws is the easier to change further.
fn order(drawn: &Drawn) -> impl Ord + use<> {
    let offsets = drawn.draws.iter().map(|draw| draw.offset().abs()).fold(0, i128::saturating_add);
    (weight(&drawn.input), drawn.draws.len(), offsets)
}

impl<'a> ShrinkState<'a> {
    pub fn new(
        best: Drawn,
        replay: &'a dyn Fn(&str) -> Option<Drawn>,
        fails: &'a mut dyn FnMut(&str) -> bool,
        spent: &'a dyn Fn() -> bool,
    ) -> Self {
        let judged = HashMap::from([(xxh3_64(best.input.as_bytes()), true)]);
        let (lightest, sizes, played) = (best.input.clone(), BTreeSet::new(), HashMap::new());
        Self { best, sizes, replay, fails, spent, played, judged, lightest }
    }

    pub fn lightest(self) -> String {
        self.lightest
    }

    pub fn is_spent(&self) -> bool {
        (self.spent)()
    }

    pub fn play(&mut self, request: &str) -> Option<Drawn> {
        let key = xxh3_64(request.as_bytes());
        if self.is_spent() || self.played.contains_key(&key) {
            return self.played.get(&key)?.clone();
        }
        let drawn = (self.replay)(request);
        self.played.insert(key, drawn.clone().filter(|drawn| drawn.draws.len() <= MOST_KEPT));
        drawn
    }

    pub fn is_new(&self, input: &str) -> bool {
        !self.judged.contains_key(&xxh3_64(input.as_bytes()))
    }

    pub fn fails(&mut self, input: &str) -> bool {
        let known = self.judged.entry(xxh3_64(input.as_bytes()));
        let fails = *known.or_insert_with(|| !(self.spent)() && (self.fails)(input));
        if fails && weight(input) <= weight(&self.lightest) {
            input.clone_into(&mut self.lightest);
        }
        fails
    }

    /// Makes `drawn` the best if it is simpler and still fails.
    pub fn offer(&mut self, drawn: Drawn) -> bool {
        let taken = order(&drawn) < order(&self.best) && self.fails(&drawn.input);
        if taken {
            self.best = drawn;
        }
        taken
    }

    /// Offers what the generator makes of the best draws after a change.
    pub fn try_edit(&mut self, edit: impl FnOnce(&mut Draws)) -> bool {
        if self.is_spent() {
            return false;
        }
        let mut draws = self.best.draws.clone();
        edit(&mut draws);
        draws != self.best.draws && self.play(&request(&draws)).is_some_and(|it| self.offer(it))
    }

    /// As `try_edit`, for a change to the draws of one site.
    pub fn try_site(&mut self, site: Site, edit: impl FnOnce(Vec<&mut Draw>)) -> bool {
        self.try_edit(|draws| edit(draws.iter_mut().filter(|draw| draw.site == site).collect()))
    }
}
