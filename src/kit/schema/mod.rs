//! One description of an input. Its parser, its printer, its limits, the corners at those limits,
//! and ways to shrink and to mutate it all come from that.

mod mutate;
mod parse;
mod shrink;

use std::fmt;

pub(crate) use mutate::{mutate, resized};
pub(crate) use parse::{from_lines, parse, rows};
pub(crate) use shrink::{shrink, weigh, weight};

use super::Hits;
use crate::text::messages;

/// A problem's `Input`, as far as its text goes.
pub(crate) trait Format: Clone + PartialEq + fmt::Display {
    const SCHEMA: Schema;

    /// The input of values that keep the schema's limits. It may break a promise.
    fn from_values(values: &Values) -> Self;

    fn values(&self) -> Values;

    /// Checks what the statement promises beyond its limits.
    fn check_promises(&self) -> Result<(), Violation> {
        Ok(())
    }

    /// Restores promises that an edit may have broken, as far as that is easy.
    fn mend(_values: &mut Values) {}

    /// The input, if it keeps every limit and promise.
    fn checked(self) -> Option<Self> {
        (Self::SCHEMA.allows(&self.values()) && self.check_promises().is_ok()).then_some(self)
    }
}

/// A broken promise.
#[derive(Debug)]
pub(crate) struct Violation {
    /// In the input as it is printed, counted from 0.
    pub line: usize,
    pub message: String,
}

impl Violation {
    pub fn at<T>(line: usize, message: String) -> Result<T, Self> {
        Err(Self { line, message })
    }
}

/// The numbers of an input: its first line, and each block's in reading order.
#[derive(Clone, Debug)]
pub(crate) struct Values {
    pub header: Vec<usize>,
    pub blocks: Vec<Vec<usize>>,
}

/// Numbers of any narrow type, as [`Values`] holds them.
pub(crate) fn widened(numbers: impl IntoIterator<Item: Into<u32>>) -> Vec<usize> {
    numbers.into_iter().map(|number| number.into() as usize).collect()
}

impl Values {
    /// The numbers of a block, in a type that their limits fit.
    pub fn numbers<T: TryFrom<usize, Error: fmt::Debug>>(&self, block: usize) -> Vec<T> {
        self.blocks[block].iter().map(|&it| it.try_into().expect("the limits fit")).collect()
    }

    /// The items of a list whose numbers are all below 256.
    pub fn items<const FIELDS: usize>(&self, block: usize) -> impl Iterator<Item = [u8; FIELDS]> {
        self.blocks[block].as_chunks().0.iter().map(|item| item.map(|number| number as u8))
    }

    /// The input of these values after an edit, if it is valid once it is mended.
    fn into_valid<F: Format>(mut self) -> Option<F> {
        F::mend(&mut self);
        let input = F::SCHEMA.allows(&self).then(|| F::from_values(&self))?;
        input.check_promises().is_ok().then_some(input)
    }
}

/// The lines of an input: a header, and then blocks whose sizes it gives.
pub(crate) struct Schema {
    /// The problem's name, with which the ids of its messages begin.
    pub problem: &'static str,
    pub header: &'static [Field],
    /// The message `PROBLEM-last-line` names the last block's last line.
    pub blocks: &'static [Block],
}

/// A number, with its limits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    /// As in the statement. An error uses the message `PROBLEM-field-NAME` if there is one.
    pub name: &'static str,
    pub min: usize,
    pub max: usize,
    /// A field of the header, and by how much this one must stay below it.
    cap: Option<(&'static str, usize)>,
    axis: Option<Axis>,
    /// The corners that the least and the greatest value hit.
    corners: Option<[&'static str; 2]>,
    /// How the values are written, if not in digits.
    letters: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Axis {
    Row,
    Column,
}

impl Field {
    pub const fn new(name: &'static str, min: usize, max: usize) -> Self {
        Self { name, min, max, cap: None, axis: None, corners: None, letters: None }
    }

    /// One of some ASCII letters, as its index. A line of these has no spaces.
    pub const fn letter(name: &'static str, letters: &'static str) -> Self {
        Self { letters: Some(letters), ..Self::new(name, 0, letters.len() - 1) }
    }

    /// It is also at most the header's field `cap`, less `margin`.
    pub const fn at_most(self, cap: Self, margin: usize) -> Self {
        Self { cap: Some((cap.name, margin)), ..self }
    }

    /// A row, from `min` up to the header's field `side` less `margin`.
    pub const fn row(name: &'static str, min: usize, side: Self, margin: usize) -> Self {
        let field = Self::new(name, min, side.max - margin).at_most(side, margin);
        Self { axis: Some(Axis::Row), ..field }
    }

    /// A column, as [`Field::row`].
    pub const fn column(name: &'static str, min: usize, side: Self, margin: usize) -> Self {
        Self { axis: Some(Axis::Column), ..Self::row(name, min, side, margin) }
    }

    /// Names the corners at its two limits.
    pub const fn corners(self, least: &'static str, most: &'static str) -> Self {
        Self { corners: Some([least, most]), ..self }
    }

    /// This field with the limits that it has when the field that caps it equals `cap`.
    pub fn under(self, cap: usize) -> Self {
        Self { max: self.cap.map_or(self.max, |(_, margin)| self.max.min(cap - margin)), ..self }
    }

    fn allows(self, value: usize) -> bool {
        (self.min..=self.max).contains(&value)
    }
}

/// A number of lines, or of values on a line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    Fixed(usize),
    /// The value of the header's field of this name.
    Header(&'static str),
}

impl Extent {
    pub const fn of(field: Field) -> Self {
        Self::Header(field.name)
    }
}

/// Lines of one kind. An error names one by the message `PROBLEM-line-NAME`, which gets its
/// `index` from 0, its `number` from 1, and the `count` of lines.
pub(crate) struct Block {
    name: &'static str,
    lines: Extent,
    /// A grid's width. A list has a value for each field.
    columns: Option<Extent>,
    fields: &'static [Field],
    /// Whether a list has all its items on one line, which is empty if there are none.
    is_one_line: bool,
}

impl Block {
    pub const fn grid(
        name: &'static str,
        rows: Extent,
        columns: Extent,
        cell: &'static Field,
    ) -> Self {
        Self { columns: Some(columns), ..Self::list(name, rows, std::slice::from_ref(cell)) }
    }

    /// A grid whose rows and columns are both as many as the header's field `side`.
    pub const fn square(name: &'static str, side: Field, cell: &'static Field) -> Self {
        Self::grid(name, Extent::of(side), Extent::of(side), cell)
    }

    /// A line for each item.
    pub const fn list(name: &'static str, count: Extent, fields: &'static [Field]) -> Self {
        Self { name, lines: count, columns: None, fields, is_one_line: false }
    }

    /// A list with all its items on one line.
    pub const fn on_one_line(self) -> Self {
        Self { is_one_line: true, ..self }
    }
}

impl Schema {
    /// The fields whose limits are worth showing: the header's, and those with corners.
    pub fn limits(&self) -> impl Iterator<Item = Field> + use<> {
        let others = self.blocks.iter().flat_map(|block| block.fields);
        self.header.iter().chain(others.filter(|field| field.corners.is_some())).copied()
    }

    fn index_of(&self, name: &str) -> usize {
        self.header.iter().position(|field| field.name == name).expect("the header has this field")
    }

    fn size(&self, extent: Extent, header: &[usize]) -> usize {
        match extent {
            Extent::Fixed(size) => size,
            Extent::Header(name) => header[self.index_of(name)],
        }
    }

    fn width(&self, block: &Block, header: &[usize]) -> usize {
        block.columns.map_or(block.fields.len(), |columns| self.size(columns, header))
    }

    /// How many lines of text a block has, and how many values stand on each.
    fn text_shape(&self, block: &Block, header: &[usize]) -> (usize, usize) {
        let (lines, width) = (self.size(block.lines, header), self.width(block, header));
        if block.is_one_line { (1, lines * width) } else { (lines, width) }
    }

    /// A field with the limits that it has under this header.
    fn narrowed(&self, field: Field, header: &[usize]) -> Field {
        field.cap.map_or(field, |(cap, _)| field.under(header[self.index_of(cap)]))
    }

    /// Whether `test` holds for each field of an input, with each of that field's values.
    fn all(&self, values: &Values, mut test: impl FnMut(Field, usize) -> bool) -> bool {
        let blocks = self.blocks.iter().map(|block| block.fields).zip(&values.blocks);
        [(self.header, &values.header)].into_iter().chain(blocks).all(|(fields, numbers)| {
            fields.iter().enumerate().all(|(index, &field)| {
                let field = self.narrowed(field, &values.header);
                numbers.iter().skip(index).step_by(fields.len()).all(|&value| test(field, value))
            })
        })
    }

    fn allows(&self, values: &Values) -> bool {
        self.all(values, Field::allows)
    }

    pub(super) fn count_limits(&self, values: &Values, hits: &mut Hits<'_>) {
        self.all(values, |field, value| {
            if let Some([least, most]) = field.corners {
                let uncapped = self.limits().find(|it| it.name == field.name).unwrap_or(field);
                hits.add_if(value == uncapped.min, least);
                hits.add_if(value == uncapped.max, most);
            }
            true
        });
    }

    /// Writes an input as the judge lays it out: single spaces, and `\n` after each line.
    pub fn write(&self, values: &Values, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_line(&values.header, None, f)?;
        for (block, numbers) in self.blocks.iter().zip(&values.blocks) {
            let (lines, width) = self.text_shape(block, &values.header);
            for line in 0..lines {
                write_line(&numbers[line * width..][..width], block.fields[0].letters, f)?;
            }
        }
        Ok(())
    }

    /// No input's text has more bytes.
    pub fn longest_text(&self) -> usize {
        let header: Vec<_> = self.header.iter().map(|field| field.max).collect();
        let bytes = |fields: &[Field]| -> usize {
            fields.iter().map(|it| it.max.to_string().len() + 1).sum()
        };
        let of_block = |block: &Block| {
            let items = self.size(block.lines, &header) * self.width(block, &header);
            items / block.fields.len() * bytes(block.fields)
        };
        self.blocks.iter().map(of_block).sum::<usize>() + bytes(self.header)
    }

    /// What an error calls a field.
    fn label(&self, field: Field) -> String {
        let message = messages::find(&format!("{}-field-{}", self.problem, field.name));
        message.unwrap_or_else(|| field.name.to_owned())
    }
}

fn write_line(values: &[usize], letters: Option<&str>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (index, &value) in values.iter().enumerate() {
        match letters {
            Some(letters) => f.write_str(&letters[value..=value])?,
            None if index == 0 => fmt::Display::fmt(&value, f)?,
            None => f.write_str(" ").and_then(|()| fmt::Display::fmt(&value, f))?,
        }
    }
    f.write_str("\n")
}
