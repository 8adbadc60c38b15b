//! Which draws belong to which of the items that a size counts.

use std::ops::Range;

use crate::app::stress::custom::draws::{Draw, Draws, Site, by_site};

/// The most that a generator is taken to add to a draw, to make a size of it.
const MOST_ADDED: usize = 10;

/// The order of the draws of a site that draws several times for each item.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// An item's draws follow each other.
    Rows,
    /// Each of several rounds draws once for every item.
    Columns,
}

pub(super) struct Layout {
    draws: Draws,
    /// The place of the size.
    at: usize,
    /// How many items there are.
    pub count: usize,
    lists: Vec<List>,
    /// The places of draws whose values name items, such as the ends of an edge.
    names: Vec<usize>,
}

/// The draws of one site, and the items that each is made for.
struct List {
    places: Vec<usize>,
    by_rows: Vec<[usize; 2]>,
    by_columns: Option<Vec<[usize; 2]>>,
}

impl Layout {
    /// `after` is what was drawn with the size at `at` lowered by one. `None` if it counts nothing.
    pub fn of(draws: &[Draw], at: usize, after: &[Draw]) -> Option<Self> {
        let size = draws[at];
        let count = usize::try_from(size.value).ok().filter(|&count| count < 1 << 20)?;
        // The next draw of the same site begins another test case, or another word.
        let scope = |draws: &[Draw]| {
            let rest = draws.get(at + 1..).unwrap_or_default();
            let length = rest.iter().take_while(|draw| draw.site != size.site).count();
            let mut sites = by_site(&rest[..length]);
            sites.values_mut().flatten().for_each(|place| *place += at + 1);
            sites
        };
        let (mut sites, later): (Vec<_>, _) = (scope(draws).into_iter().collect(), scope(after));
        sites.sort_by_key(|(_, places)| places[0]);

        // A size such as `rand() % 99 + 2` counts a few more items than its draw says.
        let shown = |(site, places): &(Site, Vec<usize>)| {
            let (all, first) = (places.len(), &draws[places[0]]);
            let later = later.get(site).map_or(&[][..], Vec::as_slice);
            let loss = all.saturating_sub(later.len());
            let square = loss.div_ceil(2);
            match later.first() {
                Some(&it) if after[it].high == first.high - 1 => {
                    usize::try_from(first.high - first.low + 1).ok()
                }
                _ if loss > 1 && all == square * square && loss % 2 == 1 => Some(square),
                _ if loss > 1 && 2 * all == loss * (loss + 1) => Some(loss + 1),
                _ => all.checked_div(loss).filter(|it| it * loss == all),
            }
        };
        let is_near = |it: &usize| size.low == 0 && *it <= count + MOST_ADDED;
        let count = sites.iter().filter_map(shown).filter(is_near).fold(count, usize::max);

        let (mut lists, mut names) = (Vec::<List>::new(), Vec::new());
        for (site, places) in sites {
            let later = later.get(&site).map_or(&[][..], Vec::as_slice);
            if later.first().is_some_and(|&first| after[first].high == draws[places[0]].high - 1) {
                names.extend(&places);
            }
            let loss = places.len().saturating_sub(later.len());
            // A site that is drawn within the turns of another's loop goes with those turns.
            let leads = |list: &&List| {
                let (first, last) = (list.places[0], list.places[list.places.len() - 1]);
                list.by_columns.is_none() && (first..last).contains(&places[0])
            };
            if let Some(leader) = lists.iter().find(leads) {
                let turn = |place: &usize| leader.places.partition_point(|it| it < place) - 1;
                let by_rows = places.iter().map(|place| leader.by_rows[turn(place)]).collect();
                lists.push(List { places, by_rows, by_columns: None });
            } else if loss > 0 {
                lists.push(List::new(places, loss, count));
            }
        }
        let owners = lists.iter().flat_map(|list| &list.by_rows).flatten();
        let count = owners.map(|item| item + 1).fold(count, usize::max);
        let counts = !lists.is_empty() || names.len() > 1;
        counts.then(|| Self { draws: draws.to_vec(), at, count, lists, names })
    }

    /// With the size lowered, and the last items gone.
    pub fn shortened(&self, by: usize) -> Draws {
        let mut draws = self.draws.clone();
        draws[self.at].value -= by as i128;
        // Unused draws do no harm, unless the site draws another size, whose items would get them.
        let site = draws[self.at].site;
        match draws[self.at + 1..].iter().any(|draw| draw.site == site) {
            true => self.without(self.count.saturating_sub(by)..self.count, Shape::Rows),
            false => None,
        }
        .unwrap_or(draws)
    }

    /// The draws without these items. `None` if the size would fall below its range.
    pub fn without(&self, items: Range<usize>, shape: Shape) -> Option<Draws> {
        let mut draws = self.draws.clone();
        let size = &mut draws[self.at];
        size.value = Some(size.value - items.len() as i128).filter(|&value| value >= size.low)?;
        for &place in &self.names {
            let draw = &mut draws[place];
            let item = draw.value - draw.high + self.count as i128 - 1;
            draw.value -= (item + 1 - items.start as i128).clamp(0, items.len() as i128);
        }
        let mut goes = vec![false; draws.len()];
        for list in &self.lists {
            let owners = match (shape, &list.by_columns) {
                (Shape::Columns, Some(owners)) => owners,
                _ => &list.by_rows,
            };
            for (&place, owners) in list.places.iter().zip(owners) {
                goes[place] = owners.iter().any(|item| items.contains(item));
            }
            relink(&mut draws, &list.places, &goes);
        }
        Some(draws.into_iter().zip(goes).filter(|(_, goes)| !goes).map(|(draw, _)| draw).collect())
    }
}

impl List {
    /// For a site that makes `loss` draws fewer with one item fewer than `count`.
    fn new(places: Vec<usize>, loss: usize, count: usize) -> Self {
        let all = places.len();
        let each = |item: &dyn Fn(usize) -> usize| (0..all).map(|draw| [item(draw); 2]).collect();
        let (by_rows, by_columns) = if all == count * count && loss == 2 * count - 1 {
            ((0..all).map(|draw| [draw / count, draw % count]).collect(), None)
        } else if 2 * all + count == count * count && loss + 1 == count && loss > 1 {
            let upper = (0..count).flat_map(|i| (i + 1..count).map(move |j| [i, j]));
            let lower = (0..count).flat_map(|i| (0..i).map(move |j| [i, j]));
            (upper.collect(), Some(lower.collect()))
        } else if loss > 1 && all.is_multiple_of(loss) && (all / loss).abs_diff(count) <= 1 {
            (each(&|draw| draw / loss), Some(each(&|draw| draw % (all / loss))))
        } else {
            // A tree of n nodes draws n - 1 parents, and it is the first node that has none.
            (each(&|draw| draw + count.saturating_sub(all)), None)
        };
        Self { places, by_rows, by_columns }
    }
}

/// Where the range grows by one from draw to draw, values name earlier items, as parents do.
/// The children of an item that goes are given its parent.
fn relink(draws: &mut [Draw], places: &[usize], goes: &[bool]) {
    if !places.is_sorted_by(|&one, &next| draws[one].high + 1 == draws[next].high) {
        return;
    }
    let first = draws[places[0]].high + 1;
    let (mut renamed, mut gone) = (Vec::new(), 0);
    for &place in places {
        let draw = &mut draws[place];
        let earlier = usize::try_from(draw.value - first).ok().and_then(|item| renamed.get(item));
        draw.value = earlier.copied().unwrap_or(draw.value);
        gone += i128::from(goes[place]);
        renamed.push(if goes[place] { draw.value } else { draw.high + 1 - gone });
    }
}
