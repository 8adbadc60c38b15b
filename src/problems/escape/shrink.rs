//! Smaller escape inputs: a smaller floor and cube, fewer anomalies, fewer obstacles.

use super::geometry::*;
use super::input::*;
use crate::Shrinker;
use crate::problems::weigh;

pub(super) fn weight(input: &Input) -> u64 {
    let world = input.world();
    let periods =
        world.anomalies.iter().map(|anomaly| usize::from(anomaly.period)).map(period_weight).sum();
    weigh([
        (world.n, 5),
        (world.m, 4),
        (world.anomalies.len(), 4),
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
        |input, anomalies| Input::new(World { anomalies, ..input.world().clone() }).ok(),
    );
    stop_anomalies(shrinker);
    while cut_floor(shrinker) || cut_cube(shrinker) {}
    shrinker.remove_runs(obstacles, with_obstacles);
}

#[derive(Clone, Copy)]
enum Obstacle {
    Floor(Cell),
    Cube(Spot),
}

/// The obstacles that no promise asks for.
fn obstacles(input: &Input) -> Vec<Obstacle> {
    let (world, cube) = (input.world(), Landmarks::of(input).cube);
    let floor = cells(world.n)
        .filter(|&cell| world[cell] == OBSTACLE && cube.is_clear_of(cell))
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
    Input::new(world).ok()
}

fn stop_anomalies(shrinker: &mut Shrinker<'_, Input>) {
    for index in 0..shrinker.best().anomalies().len() {
        let period = shrinker.best().anomalies()[index].period;
        [PERIOD.max as u16, 1, 2, period / 2, period - 1].into_iter().any(|period| {
            let mut world = shrinker.best().world().clone();
            world.anomalies[index].period = period;
            shrinker.offer_some(Input::new(world).ok())
        });
    }
}

/// Where line `index` goes when line `cut` is taken out. The cut line joins the one before it.
fn close_up(index: usize, cut: usize) -> usize {
    if index >= cut { index.saturating_sub(1) } else { index }
}

/// The world less one row and one column of the floor. Landmarks on them move aside.
fn without_floor_lines(world: &World, marks: &Landmarks, cut: Cell) -> World {
    let moved = |(row, column): Cell| (close_up(row, cut.0), close_up(column, cut.1));
    let mut smaller = World { n: world.n - 1, floor: Floor::default(), ..world.clone() };
    for cell in cells(world.n).filter(|cell| cell.0 != cut.0 && cell.1 != cut.1) {
        smaller[moved(cell)] = world[cell];
    }
    smaller[moved(marks.gap)] = EMPTY;
    smaller[moved(marks.exit)] = EXIT;
    smaller.anomalies.clear();
    for anomaly in &world.anomalies {
        // One that lands on something goes to the nearest empty cell.
        let (row, column) = moved(anomaly.cell());
        let empty =
            cells(smaller.n).filter(|&cell| smaller[cell] == EMPTY && cell != moved(marks.gap));
        let cell = empty
            .min_by_key(|cell| cell.0.abs_diff(row) + cell.1.abs_diff(column))
            .unwrap_or(moved(marks.gap));
        smaller.anomalies.push(Anomaly::new(cell, anomaly.direction.into(), anomaly.period.into()));
    }
    smaller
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
        shrinker.offer_some(Input::new(world).ok())
    })
}

fn cut_floor(shrinker: &mut Shrinker<'_, Input>) -> bool {
    let (world, marks) = (shrinker.best().world().clone(), Landmarks::of(shrinker.best()));
    // The lines at the edges, and those just outside the cube's ring of obstacles.
    let lines = |first: usize| {
        let mut lines = vec![0, first.wrapping_sub(2), first + world.m + 1, world.n - 1];
        lines.retain(|line| *line < world.n && !(first..first + world.m).contains(line));
        lines.dedup();
        lines
    };
    let (rows, columns) = (lines(marks.cube.corner.0), lines(marks.cube.corner.1));
    let mut cuts = rows.iter().flat_map(|&row| columns.iter().map(move |&column| (row, column)));
    world.n > FLOOR_SIDE.min
        && cuts.any(|cut| offer_retimed(shrinker, &without_floor_lines(&world, &marks, cut)))
}

/// Takes one slice out of the cube along each axis, and the floor's lines under the two upright ones.
fn cut_cube(shrinker: &mut Shrinker<'_, Input>) -> bool {
    let (world, marks) = (shrinker.best().world().clone(), Landmarks::of(shrinker.best()));
    let (m, last) = (world.m, world.m - 1);
    let mut slices = vec![(m / 2, m / 2, m / 2)];
    slices
        .extend((0..8).map(|bits| (last * (bits & 1), last * (bits >> 1 & 1), last * (bits >> 2))));
    m > CUBE_SIDE.min
        && slices.into_iter().any(|(row, column, level)| {
            let (x, y) = marks.cube.corner;
            let mut smaller = without_floor_lines(&world, &marks, (x + row, y + column));
            (smaller.m, smaller.faces) = (last, Default::default());
            let cuts = [
                (level, last - row),
                (level, row),
                (level, column),
                (level, last - column),
                (row, column),
            ];
            let moved = |spot: Spot| {
                Spot::on(
                    spot.face,
                    (
                        close_up(spot.row, cuts[spot.face].0),
                        close_up(spot.column, cuts[spot.face].1),
                    ),
                )
            };
            for spot in spots(m)
                .filter(|spot| spot.row != cuts[spot.face].0 && spot.column != cuts[spot.face].1)
            {
                smaller[moved(spot)] = world[spot];
            }
            smaller[moved(marks.start)] = START;
            // The smallest floor cannot lose a line: it gets empty ones at its far edges.
            smaller.n = smaller.n.max(FLOOR_SIDE.min);
            offer_retimed(shrinker, &smaller)
        })
}
