//! Smaller escape inputs: a smaller floor and cube, fewer anomalies, fewer obstacles.
//!
//! An open corner puts an input in doubt, so no step opens one, and one step closes them.

use super::format::*;
use super::geometry::{Footprint, Landmarks};
use crate::Shrinker;
use crate::kit::schema::{Format, weigh};
use crate::kit::{Pos, at};

pub(super) fn weight(input: &Input) -> u64 {
    let world = input.world();
    let periods =
        world.anomalies.iter().map(|anomaly| usize::from(anomaly.period)).map(period_weight).sum();
    weigh([
        (world.n, 5),
        (world.m, 4),
        (world.anomalies.len(), 4),
        (open_corners(input).len(), 3),
        (obstacles(input).len(), 10),
        (periods, 14),
    ])
}

/// An anomaly that never moves is the easiest to follow, then a quick one.
fn period_weight(period: usize) -> usize {
    period % PERIOD.max
}

pub(super) fn shrink(shrinker: &mut Shrinker<'_, Input>) {
    shrinker.remove_runs(
        |input| input.anomalies().to_vec(),
        |input, anomalies| Input(World { anomalies, ..input.world().clone() }).checked(),
    );
    stop_anomalies(shrinker);
    while cut_floor(shrinker) || cut_cube(shrinker) {}
    shrinker.remove_runs(obstacles, with_obstacles);
    shrinker.remove_runs(open_corners, with_open_corners);
}

fn open_corners(input: &Input) -> Vec<Pos> {
    Landmarks::of(input).cube.open_corners(input.world()).collect()
}

/// Closes the other corners. The exit or an anomaly on one of them moves aside.
fn with_open_corners(input: &Input, kept: Vec<Pos>) -> Option<Input> {
    let (mut world, marks) = (input.world().clone(), Landmarks::of(input));
    for cell in open_corners(input).into_iter().filter(|cell| !kept.contains(cell)) {
        world[cell] = OBSTACLE;
    }
    Input(settle(world, marks.cube, &marks, |cell| cell)?).checked()
}

/// Places the exit and the anomalies on a changed floor, each as near as it can be to where `moved`
/// sends it. The exit opens no corner, and no anomaly comes to the gap while there is other room.
/// `None` if the exit has no place.
fn settle(
    mut world: World,
    cube: Footprint,
    before: &Landmarks,
    moved: impl Fn(Pos) -> Pos,
) -> Option<World> {
    let nearest = |to: Pos, fits: &dyn Fn(Pos) -> bool| {
        let places = square(cube.n).cells().filter(|&cell| fits(cell));
        places.min_by_key(|cell| cell.manhattan(to))
    };
    let exit = nearest(moved(before.exit), &|cell| {
        cube.is_beyond_corners(cell) || cube.is_clear_of(cell) && world[cell] != OBSTACLE
    })?;
    world[exit] = EXIT;
    let gap = moved(before.gap);
    let settled = |anomaly: &Anomaly| {
        let fits = |cell| world[cell] == EMPTY && (cell != gap || anomaly.cell() == before.gap);
        let cell = nearest(moved(anomaly.cell()), &fits).unwrap_or(gap);
        Anomaly::new(cell, anomaly.direction.into(), anomaly.period.into())
    };
    world.anomalies = world.anomalies.iter().map(settled).collect();
    Some(world)
}

#[derive(Clone, Copy)]
enum Obstacle {
    Floor(Pos),
    Cube(Spot),
}

/// The obstacles that no promise asks for, and that close no corner.
fn obstacles(input: &Input) -> Vec<Obstacle> {
    let (world, cube) = (input.world(), Landmarks::of(input).cube);
    let floor = square(world.n)
        .cells()
        .filter(|&cell| world[cell] == OBSTACLE && cube.is_beyond_corners(cell))
        .map(Obstacle::Floor);
    floor
        .chain(spots(world.m).filter(|&spot| world[spot] == OBSTACLE).map(Obstacle::Cube))
        .collect()
}

fn with_obstacles(input: &Input, kept: Vec<Obstacle>) -> Option<Input> {
    let mut world = input.world().clone();
    for (obstacles, value) in [(obstacles(input), EMPTY), (kept, OBSTACLE)] {
        for obstacle in obstacles {
            match obstacle {
                Obstacle::Floor(cell) => world[cell] = value,
                Obstacle::Cube(spot) => world[spot] = value,
            }
        }
    }
    Input(world).checked()
}

fn stop_anomalies(shrinker: &mut Shrinker<'_, Input>) {
    for index in 0..shrinker.best().anomalies().len() {
        let period = shrinker.best().anomalies()[index].period;
        [PERIOD.max as u16, 1, 2, period / 2, period - 1].into_iter().any(|period| {
            let mut world = shrinker.best().world().clone();
            world.anomalies[index].period = period;
            shrinker.offer_some(Input(world).checked())
        });
    }
}

/// Where a cell goes when the row and the column of `cut` are taken out. Each of those joins the
/// line before it.
fn close_up(cell: Pos, cut: Pos) -> Pos {
    let line = |index: i32, cut: i32| if index >= cut { (index - 1).max(0) } else { index };
    at(line(cell.row, cut.row), line(cell.column, cut.column))
}

fn is_left_by(cell: Pos, cut: Pos) -> bool {
    cell.row != cut.row && cell.column != cut.column
}

/// The world less one row and one column of the floor. Landmarks on them move aside.
/// `m` is the cube's side after the cut.
fn without_floor_lines(world: &World, marks: &Landmarks, cut: Pos, m: usize) -> Option<World> {
    let moved = |cell| close_up(cell, cut);
    let mut smaller = World { n: world.n - 1, m, floor: Floor::default(), ..world.clone() };
    for cell in square(world.n).cells().filter(|&cell| is_left_by(cell, cut)) {
        smaller[moved(cell)] = world[cell];
    }
    smaller[moved(marks.gap)] = EMPTY;
    let old = marks.cube.corner;
    let corner = old - at((cut.row < old.row).into(), (cut.column < old.column).into());
    let cube = Footprint { n: smaller.n, m, corner };
    settle(smaller, cube, marks, moved)
}

/// Offers a world whose ways may have become shorter: as it is, then with quicker anomalies.
fn offer_retimed(shrinker: &mut Shrinker<'_, Input>, world: &World) -> bool {
    let moving = |anomaly: &Anomaly| (2..PERIOD.max as u16).contains(&anomaly.period);
    let most = if world.anomalies.iter().any(moving) { 2 } else { 0 };
    (0..=most).any(|sooner| {
        let mut world = world.clone();
        for anomaly in world.anomalies.iter_mut().filter(|anomaly| moving(anomaly)) {
            anomaly.period = anomaly.period.saturating_sub(sooner).max(1);
        }
        shrinker.offer_some(Input(world).checked())
    })
}

fn cut_floor(shrinker: &mut Shrinker<'_, Input>) -> bool {
    let (world, marks) = (shrinker.best().world().clone(), Landmarks::of(shrinker.best()));
    // The lines at the edges, and those just outside the cube's ring of obstacles.
    let (n, m) = (world.n as i32, world.m as i32);
    let lines = |first: i32| {
        let mut lines = vec![0, first - 2, first + m + 1, n - 1];
        lines.retain(|line| (0..n).contains(line) && !(first..first + m).contains(line));
        lines.dedup();
        lines
    };
    let (rows, columns) = (lines(marks.cube.corner.row), lines(marks.cube.corner.column));
    let mut cuts = rows.iter().flat_map(|&row| columns.iter().map(move |&column| at(row, column)));
    world.n > FLOOR_SIDE.min
        && cuts.any(|cut| {
            without_floor_lines(&world, &marks, cut, world.m)
                .is_some_and(|smaller| offer_retimed(shrinker, &smaller))
        })
}

/// Takes one slice out of the cube along each axis, and the floor's lines under the two upright ones.
fn cut_cube(shrinker: &mut Shrinker<'_, Input>) -> bool {
    let (world, marks) = (shrinker.best().world().clone(), Landmarks::of(shrinker.best()));
    let (m, last, middle) = (world.m, world.m as i32 - 1, world.m as i32 / 2);
    let mut slices = vec![(middle, middle, middle)];
    slices
        .extend((0..8).map(|bits| (last * (bits & 1), last * (bits >> 1 & 1), last * (bits >> 2))));
    m > CUBE_SIDE.min
        && slices.into_iter().any(|(row, column, level)| {
            let cut = marks.cube.corner + at(row, column);
            let Some(mut smaller) = without_floor_lines(&world, &marks, cut, m - 1) else {
                return false;
            };
            smaller.faces = Default::default();
            let sides = [last - row, row, column, last - column].map(|slice| at(level, slice));
            let cut = |spot: Spot| sides.get(spot.face).copied().unwrap_or(at(row, column));
            let moved = |spot: Spot| Spot { cell: close_up(spot.cell, cut(spot)), ..spot };
            for spot in spots(m).filter(|&spot| is_left_by(spot.cell, cut(spot))) {
                smaller[moved(spot)] = world[spot];
            }
            smaller[moved(marks.start)] = START;
            // The smallest floor cannot lose a line: it gets empty ones at its far edges.
            smaller.n = smaller.n.max(FLOOR_SIDE.min);
            offer_retimed(shrinker, &smaller)
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Stream;
    use crate::escape::Escape;
    use crate::{Problem, Size};

    /// Large inputs with the cube off the floor's edge.
    fn inputs() -> impl Iterator<Item = Input> {
        let stream = Stream::new(1).sized(Size::Large);
        let all = (0..).map(move |index| stream.case::<Escape>(index).unwrap());
        all.filter(|input| !Landmarks::of(input).cube.touches_edge())
    }

    fn shrunk(input: Input, mut fails: impl FnMut(&Input) -> bool) -> Input {
        Shrinker::run(input, weight, shrink, &mut fails, &|| false)
    }

    fn sides(input: &Input) -> (usize, usize) {
        (input.floor_side(), input.cube_side())
    }

    #[test]
    fn a_plain_input_shrinks_all_the_way_and_no_candidate_opens_a_corner() {
        for input in inputs().filter(|input| Escape::doubt(input).is_none()).take(60) {
            let smallest = shrunk(input, |candidate| {
                assert_eq!(open_corners(candidate), [], "on\n{candidate}");
                Escape::doubt(candidate).is_none()
            });
            assert_eq!(sides(&smallest), (5, 2), "{smallest}");
        }
    }

    #[test]
    fn only_an_open_corner_that_the_failure_needs_stays_open() {
        for input in inputs().filter(|input| open_corners(input).len() > 1).take(30) {
            let needed = shrunk(input.clone(), |candidate| !open_corners(candidate).is_empty());
            assert_eq!((sides(&needed), open_corners(&needed).len()), ((5, 2), 1), "{needed}");
            let needless = shrunk(input, |_| true);
            assert_eq!((sides(&needless), open_corners(&needless).len()), ((5, 2), 0));
        }
    }
}
