//! A statement's way to choose: "the greatest value, then the smallest angle, then ...".

/// One level of a ranking.
pub(crate) struct Key<T> {
    pub name: &'static str,
    pub prefers_greater: bool,
    pub of: fn(&T) -> i32,
}

pub(crate) const fn least<T>(name: &'static str, of: fn(&T) -> i32) -> Key<T> {
    Key { name, prefers_greater: false, of }
}

pub(crate) const fn greatest<T>(name: &'static str, of: fn(&T) -> i32) -> Key<T> {
    Key { name, prefers_greater: true, of }
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

/// Keys, of which each breaks the ties of those before it.
#[derive(Clone)]
pub(crate) struct Ranking<T, const N: usize>(pub [Key<T>; N]);

impl<T, const N: usize> Ranking<T, N> {
    /// The lower rank wins.
    pub fn rank(&self, item: &T) -> [i32; N] {
        self.0.each_ref().map(|key| (key.of)(item) * if key.prefers_greater { -1 } else { 1 })
    }

    pub fn best<'a>(&self, items: &'a [T]) -> Option<&'a T> {
        items.iter().min_by_key(|item| self.rank(item))
    }

    /// The key at which the runner-up loses, if there are two items that differ.
    pub fn decider(&self, items: &[T]) -> Option<&Key<T>> {
        let ranks = || items.iter().map(|item| self.rank(item));
        let best = ranks().min()?;
        let second = ranks().filter(|&rank| rank != best).min()?;
        (0..N).find(|&level| second[level] != best[level]).map(|level| &self.0[level])
    }

    fn level(&self, name: &str) -> usize {
        self.0.iter().position(|key| key.name == name).expect("the ranking has this key")
    }

    /// Makes a key prefer its other end.
    pub fn reverse(&mut self, name: &str) {
        self.0[self.level(name)].prefers_greater ^= true;
    }

    /// Makes a key judge by something else.
    pub fn replace(&mut self, name: &str, of: fn(&T) -> i32) {
        self.0[self.level(name)].of = of;
    }

    /// Makes a key tie always. Of items that tie on all keys, the first is the best.
    pub fn ignore(&mut self, name: &str) {
        self.replace(name, |_| 0);
    }

    /// Puts these keys in this order. The others stay where they are.
    pub fn reorder(&mut self, names: &[&str]) {
        let mut levels: Vec<_> = names.iter().map(|name| self.level(name)).collect();
        let keys: Vec<_> = levels.iter().map(|&level| self.0[level].clone()).collect();
        levels.sort_unstable();
        levels.into_iter().zip(keys).for_each(|(level, key)| self.0[level] = key);
    }

    /// Moves a key to `level`. The others keep their order.
    pub fn move_to(&mut self, name: &str, level: usize) {
        match self.level(name) {
            old if old < level => self.0[old..=level].rotate_left(1),
            old => self.0[level..=old].rotate_right(1),
        }
    }
}

#[test]
fn later_keys_break_the_ties_of_earlier_ones() {
    let items = [[1, 5, 2], [2, 4, 7], [2, 4, 3], [2, 6, 1]];
    let mut ranking: Ranking<[i32; 3], 3> =
        Ranking([greatest("a", |it| it[0]), least("b", |it| it[1]), least("c", |it| it[2])]);
    let result = |it: &Ranking<_, 3>| (*it.best(&items).unwrap(), it.decider(&items).unwrap().name);
    assert_eq!(result(&ranking), ([2, 4, 3], "c"));
    ranking.reorder(&["c", "b"]);
    assert_eq!(result(&ranking), ([2, 6, 1], "c"));
    ranking.reverse("a");
    assert_eq!(result(&ranking), ([1, 5, 2], "a"));
    ranking.move_to("a", 2);
    assert_eq!(ranking.0.map(|key| key.name), ["c", "b", "a"]);
}
