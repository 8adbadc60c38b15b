//! Shrinks an input by changing the draws that its generator made.

mod centres;
mod fresh;
mod items;
mod layout;
mod state;
mod values;

use super::draws::{Drawn, Request};
use crate::shrinker::{HeavyStarts, Tester, run_lengths};
use centres::Centres;
use fresh::FreshStarts;
use state::ShrinkState;
pub(super) use state::weight;
pub(super) use values::approach;

/// How many fresh starts are tried before any pass. One that fails saves most of the work.
const FIRST_TRIES: usize = 40;
const HEAVY_STARTS: HeavyStarts = HeavyStarts(2);

/// `replay` runs the generator on a request. The result is the lightest input that `fails`.
pub(super) fn shrink(
    start: Drawn,
    seed: u64,
    replay: &dyn Fn(&Request) -> Option<Drawn>,
    fails: &mut dyn FnMut(&str) -> bool,
    spent: &dyn Fn() -> bool,
) -> String {
    let centres = Centres::find(&start, replay, spent);
    let start = centres.centred(start);
    let replay =
        &|request: &Request| replay(&centres.uncentred(request)).map(|it| centres.centred(it));
    let mut fresh = FreshStarts::new(&start.draws, seed);
    let mut state = ShrinkState::new(start, replay, Tester::new(fails, spent));
    for scale in 0..FIRST_TRIES {
        let drawn = state.play(&fresh.small(&state.best, 3 + scale as u64 / 4));
        if drawn.is_some_and(|drawn| state.offer(drawn)) {
            break;
        }
    }
    descend(&mut state);

    // The best is now a local minimum. The more draws it has, the more fresh starts it is worth.
    let (mut tries, mut heavy_starts) = (0, HEAVY_STARTS);
    while tries < 12 * state.best.draws.len().min(100) && !spent() {
        tries += 1;
        let Some(drawn) = state.play(&fresh.near(&state.best, &state.sizes)) else { continue };
        let is_near = 2 * drawn.draws.len() <= 3 * state.best.draws.len();
        if state.offer(drawn.clone()) {
            descend(&mut state);
        } else if is_near
            && !state.tester.has_tried(&drawn.input)
            && heavy_starts.admit(false, || state.tester.fails(&drawn.input))
        {
            let before = std::mem::replace(&mut state.best, drawn);
            descend(&mut state);
            // Its failure is cached, so it can win again even if the budget is spent.
            state.offer(before);
        }
    }
    state.best.input
}

/// Runs the passes in order, the cheap ones first. If one of the three costly ones at the end makes
/// the input shorter, all run again.
fn descend(state: &mut ShrinkState<'_>) {
    let passes = [
        items::lower_sizes,
        items::halve,
        values::simplify_sites,
        items::cut,
        values::simplify_each,
        items::merge,
    ];
    let mut next = 0;
    while next < passes.len() && !state.is_spent() {
        let before = state.best.input.len();
        passes[next](state);
        next = if state.best.input.len() < before && next > 2 { 0 } else { next + 1 };
    }
}

/// Runs within `count` items: the long ones first, and the last first.
pub(super) fn runs(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    run_lengths(count.div_ceil(2)).flat_map(move |length| {
        (0..count.div_ceil(length)).rev().map(move |i| i * length..count.min((i + 1) * length))
    })
}

/// Each made-up generator has loops and ranges that its own draws decide.
#[test]
fn any_generator_is_shrunk_to_a_failure_of_its_own() {
    use super::draws::Draw;
    use xxhash_rust::xxh3::xxh3_64;

    for seed in 0..150_u64 {
        let dice = |salt: u64| xxh3_64(format!("{seed} {salt}").as_bytes());
        let generate = |request: &Request| {
            let (mut draws, mut input) = (Vec::<Draw>::new(), String::new());
            let mut draw = |site: u64, high: i128| {
                let place = draws.iter().filter(|it| it.site == site).count();
                let listed =
                    request.lists.iter().find(|it| it.0 == site).and_then(|it| it.1.get(place));
                let (low, by_chance) = (i128::from(dice(site) % 2), dice(site << 9 | place as u64));
                let value = listed
                    .map_or(i128::from(by_chance) % (high + 2), |it| *it)
                    .clamp(low, high.max(low));
                draws.push(Draw { site, value, low, high: high.max(low) });
                input += &format!("{} ", value - i128::from(dice(site + 50) % 3));
                value
            };
            for _ in 0..draw(0, (dice(100) % 3).into()) {
                let (n, m) = (draw(1, 6), draw(2, 4));
                for site in 3..6 {
                    let count =
                        [n, m, n * m, n - 1, n * (n - 1) / 2, 2][dice(site + 100) as usize % 6];
                    for item in 0..count {
                        let high = [n, m, item, 1, 99][dice(site + 200) as usize % 5];
                        (draw(site, high) == 1 && dice(site + 300) % 2 == 0)
                            .then(|| draw(site + 5, n));
                    }
                }
            }
            Drawn { input, draws }
        };
        let start = generate(&Request { count: 0, is_offsets: false, lists: Vec::new() });
        let first = start.input.clone();
        let fails = |input: &str| input == first || xxh3_64(input.as_bytes()) % 40 <= seed % 3;
        let found = shrink(start, seed, &|it| Some(generate(it)), &mut &fails, &|| false);
        assert!(fails(&found) && weight(&found) <= weight(&first), "{first}");
    }
}
