//! Changes to an input that need only its schema: to a number, an item, a line or a size.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Block, Extent, Field, Format, Schema, Values};
use crate::guide::{Random, Sizes};

/// `input` after a few edits, some of which take parts from `donor`. `None` if it is not valid.
pub(crate) fn mutate<F: Format>(input: &F, donor: &F, random: &mut Random) -> Option<F> {
    let mut editor = Editor { schema: &F::SCHEMA, values: input.values(), random };
    for _ in 0..editor.pick(&[1, 1, 1, 1, 2, 2, 3, 6]) {
        match editor.below(20) {
            0..7 => editor.change_number(),
            7..9 => editor.change_size(),
            9..11 => editor.swap_items(),
            11..13 => editor.fill_run(),
            13 => editor.shift_run(),
            14 => editor.copy_run(),
            15..17 => editor.insert_items(),
            17 => editor.remove_items(),
            _ => editor.cross_with(&donor.values()),
        }
    }
    editor.values.into_valid()
}

/// `input` with other numbers in its first line. What is missing then is drawn.
pub(crate) fn resized<F: Format>(input: &F, sizes: Sizes<'_>, random: &mut Random) -> Option<F> {
    let mut editor = Editor { schema: &F::SCHEMA, values: input.values(), random };
    editor.resize(sizes);
    let fits = sizes.iter().all(|&(place, size)| editor.values.header[place] == size);
    editor.values.into_valid().filter(|_| fits)
}

/// An item is a line of a list, or a cell of a grid. Between edits, each block has the shape that
/// the header gives it.
struct Editor<'a> {
    schema: &'a Schema,
    values: Values,
    random: &'a mut Random,
}

impl Editor<'_> {
    fn below(&mut self, count: usize) -> usize {
        self.random.random_range(0..count)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// From 1 to `most`, with each order of magnitude as likely as the next.
    fn amount(&mut self, most: usize) -> usize {
        let scale = 1 << self.below(most.ilog2() as usize + 2);
        1 + self.below(most.min(scale))
    }

    /// The numbers of an item.
    fn width(&self, block: usize) -> usize {
        self.schema.blocks[block].fields.len()
    }

    fn items(&self, block: usize) -> usize {
        self.values.blocks[block].len() / self.width(block)
    }

    /// The field of a block's number, with its limits under the header.
    fn field(&self, block: usize, place: usize) -> Field {
        let field = self.schema.blocks[block].fields[place % self.width(block)];
        self.schema.narrowed(field, &self.values.header)
    }

    /// A block that has items. Half the time, a longer one is likelier.
    fn any_block(&mut self) -> usize {
        let by_length = self.random.random_bool(0.5);
        let lengths: Vec<_> = self.values.blocks.iter().map(Vec::len).enumerate().collect();
        let weight = |&(_, length): &(_, usize)| if by_length { length } else { length.min(1) };
        lengths.choose_weighted(self.random, weight).expect("an input has some item").0
    }

    /// A place among `count`. Late items disturb the least of a game, and early ones the most.
    fn place(&mut self, count: usize) -> usize {
        match self.below(8) {
            0 => self.amount(count) - 1,
            1..4 => count - self.amount(count),
            _ => self.below(count),
        }
    }

    /// Some neighbouring items of a block.
    fn run(&mut self, block: usize) -> Range<usize> {
        let length = self.amount(self.items(block));
        let start = self.place(self.items(block) - length + 1);
        start..start + length
    }

    fn numbers_of(&self, block: usize, items: Range<usize>) -> Range<usize> {
        items.start * self.width(block)..items.end * self.width(block)
    }

    /// A new value: near the old one, at a limit, around a power of two, or any.
    fn value(&mut self, field: Field, old: usize) -> usize {
        let span = field.max - field.min;
        let value = match self.below(8) {
            _ if span == 0 => old,
            _ if span < 8 => field.min + (old - field.min + 1 + self.below(span)) % (span + 1),
            0 | 1 => old + self.amount(span),
            2 | 3 => old.saturating_sub(self.amount(span)),
            4 => self.pick(&[field.min, field.min + 1, field.max - 1, field.max, field.max]),
            5 => (1 << self.below(field.max.ilog2() as usize + 1)) + self.below(3) - 1,
            _ => field.min + self.below(span + 1),
        };
        value.clamp(field.min, field.max)
    }

    /// A value for a block's number. Half the time it is another item's, which suits a grid whose
    /// cells are mostly of two kinds.
    fn number_for(&mut self, block: usize, place: usize) -> usize {
        let other = self.below(self.items(block)) * self.width(block) + place % self.width(block);
        let (field, numbers) = (self.field(block, place), &self.values.blocks[block]);
        let (old, borrowed) = (numbers[place], numbers[other]);
        if borrowed != old && self.random.random_bool(0.5) {
            borrowed
        } else {
            self.value(field, old)
        }
    }

    fn change_number(&mut self) {
        let block = self.any_block();
        let place = self.place(self.values.blocks[block].len());
        self.values.blocks[block][place] = self.number_for(block, place);
    }

    fn change_size(&mut self) {
        let place = self.below(self.schema.header.len());
        let field = self.schema.narrowed(self.schema.header[place], &self.values.header);
        let size = self.value(field, self.values.header[place]);
        self.resize(&[(place, size)]);
    }

    fn swap_items(&mut self) {
        let block = self.any_block();
        let (width, first) = (self.width(block), self.place(self.items(block)));
        let second = self.below(self.items(block));
        for field in 0..width {
            self.values.blocks[block].swap(first * width + field, second * width + field);
        }
    }

    /// The places of one field in a run of a list, or of a stretch along a grid's row or column.
    fn line(&mut self, block: usize) -> Vec<usize> {
        let row = self.schema.width(&self.schema.blocks[block], &self.values.header);
        let length = self.values.blocks[block].len();
        let along_row = self.width(block) == 1 && (row == length || self.random.random_bool(0.5));
        let (start, stride) = (self.place(length), if along_row { 1 } else { row });
        let end = if along_row { (start / row + 1) * row } else { length };
        let count = self.amount((end - start).div_ceil(stride));
        (start..end).step_by(stride).take(count).collect()
    }

    fn fill_run(&mut self) {
        let block = self.any_block();
        let (line, is_even) = (self.line(block), self.random.random_bool(0.7));
        let first = self.number_for(block, line[0]);
        for place in line {
            let value = if is_even { first } else { self.number_for(block, place) };
            self.values.blocks[block][place] = value;
        }
    }

    /// Adds the same to each number of a run, or of a whole field, which moves a formation.
    fn shift_run(&mut self) {
        let block = self.any_block();
        let (width, length) = (self.width(block), self.values.blocks[block].len());
        let line = match self.random.random_bool(0.5) {
            true => self.line(block),
            false => (self.below(width)..length).step_by(width).collect(),
        };
        let Field { min, max, .. } = self.field(block, line[0]);
        let count = max - min + 1;
        let step = self.amount(count);
        let step = self.pick(&[step, count - step]);
        for place in line {
            let number = &mut self.values.blocks[block][place];
            *number = min + (*number - min + step) % count;
        }
    }

    fn copy_run(&mut self) {
        let block = self.any_block();
        let run = self.run(block);
        let to = self.place(self.items(block) - run.len() + 1) * self.width(block);
        let from = self.numbers_of(block, run);
        self.values.blocks[block].copy_within(from, to);
    }

    /// The header's place that counts this block's items and nothing else.
    fn counter(&self, block: usize) -> Option<usize> {
        match self.schema.blocks[block] {
            Block { lines: Extent::Header(name), columns: None, .. }
            | Block { lines: Extent::Fixed(1), columns: Some(Extent::Header(name)), .. } => {
                Some(self.schema.index_of(name))
            }
            _ => None,
        }
    }

    /// Replaces some items of a block with any number of others, if the header can say so.
    fn splice(&mut self, block: usize, items: Range<usize>, numbers: Vec<usize>) {
        let Some(counter) = self.counter(block) else { return self.change_number() };
        let old = self.numbers_of(block, items);
        self.values.blocks[block].splice(old, numbers);
        self.values.header[counter] = self.items(block);
        self.resize(&[]);
    }

    /// Repeats a run, or adds one new item.
    fn insert_items(&mut self) {
        let block = self.any_block();
        let run = self.run(block);
        let places = self.numbers_of(block, run.clone());
        let numbers = match self.below(3) {
            0 => {
                let times = self.pick(&[1, 1, 2, 8]);
                self.values.blocks[block][places].repeat(times)
            }
            _ => places.take(self.width(block)).map(|it| self.number_for(block, it)).collect(),
        };
        let anywhere = self.place(self.items(block) + 1);
        let at = self.pick(&[run.end, anywhere]);
        self.splice(block, at..at, numbers);
    }

    fn remove_items(&mut self) {
        let block = self.any_block();
        let run = self.run(block);
        self.splice(block, run, Vec::new());
    }

    /// Takes a list's end from the donor's list, or some rows of a grid from the donor's grid.
    fn cross_with(&mut self, donor: &Values) {
        let block = self.any_block();
        let (run, width, theirs) = (self.run(block), self.width(block), &donor.blocks[block]);
        if self.counter(block).is_some() {
            let start = self.place(theirs.len() / width + 1) * width;
            return self.splice(block, run.end..self.items(block), theirs[start..].to_vec());
        }
        let shape = &self.schema.blocks[block];
        let [ours, other] = [&self.values, donor].map(|it| self.schema.width(shape, &it.header));
        for place in self.numbers_of(block, run).filter(|place| place % ours < other) {
            if let Some(&number) = theirs.get(place / ours * other + place % ours) {
                self.values.blocks[block][place] = number;
            }
        }
        self.resize(&[]);
    }

    /// Sets some sizes, and brings everything else within the shapes and limits that follow.
    fn resize(&mut self, sizes: Sizes<'_>) {
        let (schema, before) = (self.schema, self.values.header.clone());
        sizes.iter().for_each(|&(place, size)| self.values.header[place] = size);
        for (place, &field) in schema.header.iter().enumerate() {
            let Field { min, max, .. } = schema.narrowed(field, &self.values.header);
            self.values.header[place] = self.values.header[place].clamp(min, max);
        }
        for (index, block) in schema.blocks.iter().enumerate() {
            let fields: Vec<_> = (0..self.width(index)).map(|it| self.field(index, it)).collect();
            let (old, header) =
                (std::mem::take(&mut self.values.blocks[index]), &self.values.header);
            let (lines, width) = (schema.size(block.lines, header), schema.width(block, header));
            let (old_width, is_board) =
                (schema.width(block, &before), self.counter(index).is_none());
            let mut numbers = Vec::with_capacity(lines * width);
            for line in 0..lines {
                for (column, field) in (0..width).zip(fields.iter().cycle()) {
                    let kept = old.get(line * old_width + column).filter(|_| column < old_width);
                    numbers.push(match kept {
                        Some(&number) if field.allows(number) => number,
                        // A board grows by empty cells.
                        None if is_board => field.min,
                        _ => self.random.random_range(field.min..=field.max),
                    });
                }
            }
            self.values.blocks[index] = numbers;
        }
    }
}
