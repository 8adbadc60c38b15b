//! Reads an input by its schema.
//!
//! Reading is by line, not by token: a number too many is then reported where it stands, and
//! cannot silently make up for one that is missing elsewhere.

use std::fmt::Display;

use super::{Field, Format, Schema, Values};
use crate::InputError;
use crate::kit::story::joined;
use crate::text::{Lines, msg, quoted};

/// The input, if the text keeps the format, the limits and the promises.
pub(crate) fn parse<F: Format>(text: &str) -> Result<F, InputError> {
    let mut reader = Reader { schema: &F::SCHEMA, lines: Lines::new(text), numbers: Vec::new() };
    let input = F::from_values(&reader.values()?);
    match input.check_promises() {
        Ok(()) => Ok(input),
        Err(violation) => Err(InputError::new(reader.numbers[violation.line], violation.message)),
    }
}

/// The input whose text would have this first line, and then these lines. An error names the line.
pub(crate) fn from_lines<F: Format, N: Display>(
    header: &[usize],
    lines: impl IntoIterator<Item: IntoIterator<Item = N>>,
) -> Result<F, InputError> {
    let lines = lines.into_iter().map(|line| joined(line, " "));
    parse(&joined([joined(header, " ")].into_iter().chain(lines), "\n"))
}

/// The rows of a grid or the items of a list, as lines for [`from_lines`] that can be chained.
pub(crate) fn rows<N>(rows: &[impl AsRef<[N]>]) -> Vec<&[N]> {
    rows.iter().map(AsRef::as_ref).collect()
}

struct Reader<'a> {
    schema: &'a Schema,
    lines: Lines<'a>,
    /// For each line that was read, its number in the text, where blank lines count too.
    numbers: Vec<usize>,
}

impl<'a> Reader<'a> {
    fn values(&mut self) -> Result<Values, InputError> {
        let schema = self.schema;
        let names = || schema.header.iter().map(|field| field.name).collect::<Vec<_>>().join(" ");
        let tokens = self.tokens(schema.header.len(), || msg!("kit-header", fields = names()))?;
        let mut header = Vec::new();
        for (&field, token) in schema.header.iter().zip(tokens) {
            header.push(self.number(token, schema.narrowed(field, &header))?);
        }

        let (mut blocks, mut count) = (Vec::new(), 0);
        for block in schema.blocks {
            count = schema.size(block.lines, &header);
            let ((lines, width), mut values) = (schema.text_shape(block, &header), Vec::new());
            for index in 0..lines {
                let id = || format!("{}-line-{}", schema.problem, block.name);
                let name = || msg!(&id(), index, number = index + 1, count);
                if let Some(letters) = block.fields[0].letters {
                    values.extend(self.letters(width, letters, name)?);
                    continue;
                }
                for (&field, token) in block.fields.iter().cycle().zip(self.tokens(width, name)?) {
                    values.push(self.number(token, schema.narrowed(field, &header))?);
                }
            }
            blocks.push(values);
        }

        if let Some((line, tokens)) = self.lines.next() {
            let last = msg!(&format!("{}-last-line", schema.problem), count);
            let message = msg!("kit-extra-line", token = quoted(tokens[0]), last);
            return Err(InputError::extra(line, message));
        }
        Ok(Values { header, blocks })
    }

    /// The tokens of the next line that has any. `name` gives what an error calls it.
    fn line(&mut self, name: impl Fn() -> String) -> Result<Vec<&'a str>, InputError> {
        let Some((number, tokens)) = self.lines.next() else {
            return Err(match self.numbers.last() {
                Some(last) => InputError::new(last + 1, msg!("kit-missing-line", line = name())),
                None => InputError::new(1, msg!("kit-empty-input", line = name())),
            });
        };
        self.numbers.push(number);
        Ok(tokens)
    }

    /// The next line, which must be a word of `count` letters, as their indexes in `letters`.
    fn letters(
        &mut self,
        count: usize,
        letters: &str,
        name: impl Fn() -> String,
    ) -> Result<Vec<usize>, InputError> {
        let tokens = self.line(&name)?;
        let mut indexes = Vec::new();
        for letter in tokens.concat().chars() {
            indexes.push(letters.find(letter).ok_or_else(|| {
                let (token, letters) = (quoted(&letter.to_string()), joined(letters.chars(), ", "));
                let number = indexes.len() + 1;
                self.error(msg!("kit-not-a-letter", line = name(), number, token, letters))
            })?);
        }
        match indexes.len() {
            _ if tokens.len() > 1 => Err(self.error(msg!("kit-spaced-letters", line = name()))),
            found if found == count => Ok(indexes),
            found => Err(self.error(msg!("kit-count-of-letters", line = name(), count, found))),
        }
    }

    /// The next line, which must have `count` tokens. An empty one may be left out.
    fn tokens(
        &mut self,
        count: usize,
        name: impl Fn() -> String,
    ) -> Result<Vec<&'a str>, InputError> {
        if count == 0 {
            self.numbers.extend(self.numbers.last().copied());
            return Ok(Vec::new());
        }
        let tokens = self.line(&name)?;
        let found = tokens.len();
        if found == count {
            return Ok(tokens);
        }
        let (line, token) = (name(), quoted(tokens[count.min(found - 1)]));
        let counts_cases =
            found == 1 && self.numbers.len() == 1 && tokens[0].parse::<usize>().is_ok();
        Err(self.error(if found > count {
            msg!("kit-too-many-numbers", line, count, found, token)
        } else if counts_cases {
            msg!("kit-count-of-cases", line, count, found, token)
        } else {
            msg!("kit-too-few-numbers", line, count, found, token)
        }))
    }

    fn number(&self, token: &str, field: Field) -> Result<usize, InputError> {
        if let Some(value) = token.parse().ok().filter(|&value| field.allows(value)) {
            return Ok(value);
        }
        let (name, digits) = (self.schema.label(field), token.strip_prefix(['-', '+']));
        let digits = digits.unwrap_or(token);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.error(msg!("kit-not-a-number", name, token = quoted(token))));
        }
        let value = if token.len() > 24 { quoted(token) } else { token.to_owned() };
        Err(self.error(msg!("kit-out-of-range", name, value, min = field.min, max = field.max)))
    }

    /// An error on the line that was read last.
    fn error(&self, message: String) -> InputError {
        InputError::new(self.numbers[self.numbers.len() - 1], message)
    }
}
