//! Positions, directions, rectangles and grids. Rows count southwards, and columns eastwards.

use std::fmt;
use std::ops::{Add, Index, IndexMut, Mul, Sub};

/// A cell, or the step from one cell to another. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pos {
    pub row: i32,
    pub column: i32,
}

#[inline]
pub(crate) const fn at(row: i32, column: i32) -> Pos {
    Pos { row, column }
}

pub(crate) const UP: Pos = at(-1, 0);
pub(crate) const RIGHT: Pos = at(0, 1);
pub(crate) const DOWN: Pos = at(1, 0);
pub(crate) const LEFT: Pos = at(0, -1);

/// The steps to the four cells that share a side with a cell, clockwise from north.
pub(crate) const SIDES: [Pos; 4] = [UP, RIGHT, DOWN, LEFT];

/// The steps to the eight cells around a cell, clockwise from north.
pub(crate) const AROUND: [Pos; 8] =
    [at(-1, 0), at(-1, 1), at(0, 1), at(1, 1), at(1, 0), at(1, -1), at(0, -1), at(-1, -1)];

impl Pos {
    /// The cell that two numbers of an input name.
    pub const fn of(row: usize, column: usize) -> Self {
        at(row as i32, column as i32)
    }

    /// The row and the column, as an input or an outcome holds them.
    pub fn pair(self) -> (u8, u8) {
        (self.row as u8, self.column as u8)
    }

    /// With its row and its column swapped.
    pub fn transposed(self) -> Self {
        at(self.column, self.row)
    }

    /// The four cells that share a side with this one, clockwise from north.
    #[inline]
    pub fn sides(self) -> [Self; 4] {
        [self + UP, self + RIGHT, self + DOWN, self + LEFT]
    }

    /// This step after a clockwise quarter turn.
    #[inline]
    pub fn clockwise(self) -> Self {
        at(self.column, -self.row)
    }

    /// The number of steps to `other` along rows and columns.
    #[inline]
    pub fn manhattan(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }
}

impl From<(u8, u8)> for Pos {
    #[inline]
    fn from((row, column): (u8, u8)) -> Self {
        at(row.into(), column.into())
    }
}

impl Add for Pos {
    type Output = Self;

    #[inline]
    fn add(self, step: Self) -> Self {
        at(self.row + step.row, self.column + step.column)
    }
}

impl Sub for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        at(self.row - other.row, self.column - other.column)
    }
}

impl Mul<i32> for Pos {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        at(self.row * times, self.column * times)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

impl From<Pos> for fluent_bundle::FluentValue<'_> {
    fn from(cell: Pos) -> Self {
        cell.to_string().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    #[inline]
    pub const fn step(self) -> Pos {
        SIDES[self as usize]
    }

    pub fn opposite(self) -> Self {
        [Self::South, Self::West, Self::North, Self::East][self as usize]
    }
}

impl Add<Direction> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, direction: Direction) -> Self {
        self + direction.step()
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    /// Its north-west cell.
    pub first: Pos,
    pub rows: i32,
    pub columns: i32,
}

impl Area {
    pub const fn new(first: Pos, rows: usize, columns: usize) -> Self {
        Self { first, rows: rows as i32, columns: columns as i32 }
    }

    pub const fn square(first: Pos, side: usize) -> Self {
        Self::new(first, side, side)
    }

    /// With a ring of this width around it.
    pub fn widened(self, by: i32) -> Self {
        let (rows, columns) = (self.rows + 2 * by, self.columns + 2 * by);
        Self { first: self.first - at(by, by), rows, columns }
    }

    /// Its south-east cell.
    #[inline]
    pub fn last(self) -> Pos {
        self.first + at(self.rows - 1, self.columns - 1)
    }

    #[inline]
    pub fn contains(self, cell: Pos) -> bool {
        self.index(cell).is_some()
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let (ours, theirs) = (self.last(), other.last());
        (self.first.row <= theirs.row && other.first.row <= ours.row)
            && (self.first.column <= theirs.column && other.first.column <= ours.column)
    }

    pub fn shifted(self, step: Pos) -> Self {
        Self { first: self.first + step, ..self }
    }

    /// The smallest area that holds these cells, if there are any.
    pub fn around(cells: &[Pos]) -> Option<Self> {
        let (rows, columns) = (cells.iter().map(|it| it.row), cells.iter().map(|it| it.column));
        let first = at(rows.clone().min()?, columns.clone().min()?);
        let size = at(rows.max()? + 1, columns.max()? + 1) - first;
        Some(Self { first, rows: size.row, columns: size.column })
    }

    /// Its cell that `cell` stands for if each edge touches the opposite one.
    #[inline]
    pub fn wrapped(self, cell: Pos) -> Pos {
        if self.contains(cell) {
            return cell;
        }
        let Pos { row, column } = cell - self.first;
        self.first + at(row.rem_euclid(self.rows), column.rem_euclid(self.columns))
    }

    /// Its cell that is nearest to `cell`.
    pub fn nearest(self, cell: Pos) -> Pos {
        let (first, last) = (self.first, self.last());
        at(cell.row.clamp(first.row, last.row), cell.column.clamp(first.column, last.column))
    }

    /// Its cells in reading order.
    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        let row = move |row| (0..self.columns).map(move |column| self.first + at(row, column));
        (0..self.rows).flat_map(row)
    }

    #[inline]
    fn index(self, cell: Pos) -> Option<usize> {
        let Pos { row, column } = cell - self.first;
        // As an unsigned number, one below zero is too great.
        let inside = (row as u32) < self.rows as u32 && (column as u32) < self.columns as u32;
        inside.then(|| (row * self.columns + column) as usize)
    }
}

/// A value for each cell of an area, so that cells have the numbers that the statement gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    area: Area,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(area: Area, value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity((area.rows * area.columns) as usize);
        area.cells().map(value).for_each(|value| cells.push(value));
        Self { area, cells }
    }

    /// From a value for each cell, in reading order.
    pub fn from_values(area: Area, values: impl IntoIterator<Item: Into<T>>) -> Self {
        let cells: Vec<T> = values.into_iter().map(Into::into).collect();
        assert_eq!(cells.len(), (area.rows * area.columns) as usize);
        Self { area, cells }
    }

    /// The cells whose values are `wanted`, in reading order.
    pub fn cells_where(&self, wanted: impl Fn(&T) -> bool) -> Vec<Pos> {
        self.area.cells().zip(&self.cells).filter(|it| wanted(it.1)).map(|it| it.0).collect()
    }

    pub fn area(&self) -> Area {
        self.area
    }

    /// `None` outside the grid.
    #[inline]
    pub fn get(&self, cell: Pos) -> Option<&T> {
        self.area.index(cell).map(|index| &self.cells[index])
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    #[track_caller]
    #[inline]
    fn index_of(&self, cell: Pos) -> usize {
        self.area.index(cell).unwrap_or_else(|| panic!("{cell} is outside {:?}", self.area))
    }
}

impl<T: Clone> Grid<T> {
    pub fn new(area: Area, value: T) -> Self {
        Self { area, cells: vec![value; (area.rows * area.columns) as usize] }
    }

    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Pos) -> &T {
        &self.cells[self.index_of(cell)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Pos) -> &mut T {
        let index = self.index_of(cell);
        &mut self.cells[index]
    }
}

#[test]
fn a_grid_is_indexed_from_its_first_cell() {
    let grid = Grid::from_fn(Area::new(at(-1, 1), 2, 3), |cell| 10 * cell.row + cell.column);
    assert_eq!(grid.values(), [-9, -8, -7, 1, 2, 3]);
    assert_eq!(grid[at(0, 3)], 3);
    for outside in [at(-2, 1), at(1, 1), at(0, 0), at(-1, 4)] {
        assert_eq!(grid.get(outside), None);
        assert_eq!(grid.area().nearest(outside).manhattan(outside), 1);
    }
}

#[test]
fn a_quarter_turn_takes_each_side_to_the_next() {
    assert_eq!(SIDES.map(Pos::clockwise), [SIDES[1], SIDES[2], SIDES[3], SIDES[0]]);
}
