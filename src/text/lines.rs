//! Lines of whole numbers.
//!
//! Reading is by line, not by token: a number too many is then reported where
//! it stands, and cannot silently make up for one that is missing elsewhere.

use std::fmt;

use super::{InputError, Limit, Violation};

/// Hands out the lines of an input that are not blank.
pub(crate) struct Lines<'a> {
    rest: &'a str,
    /// How many lines were passed, blank ones included.
    passed: usize,
    /// Where each line that was handed out stands in the text.
    places: Vec<usize>,
}

/// White space, and the invisible marks that come with text pasted from a page.
/// U+001A is the Ctrl-Z with which the Windows console ends a file.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A user's token, cut short and with nothing in it that a terminal would obey.
fn quoted(token: &str) -> String {
    let head: String = token.chars().take(24).collect();
    let more = if head.len() < token.len() { "..." } else { "" };
    format!("{head:?}{more}")
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, passed: 0, places: Vec::new() }
    }

    fn next_tokens(&mut self) -> Option<Vec<&'a str>> {
        while !self.rest.is_empty() {
            let (line, rest) =
                self.rest.split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
            // Writing CRLF through a Windows text stream gives CR CR LF.
            let endings = ["\r\r\n", "\r\n", "\r", "\n"];
            self.rest = endings.iter().find_map(|end| rest.strip_prefix(end)).unwrap_or(rest);
            self.passed += 1;
            let tokens: Vec<_> = line.split(is_blank).filter(|token| !token.is_empty()).collect();
            if !tokens.is_empty() {
                return Some(tokens);
            }
        }
        None
    }

    fn error(&self, message: String) -> InputError {
        InputError::new(self.passed, message)
    }

    fn number(&self, token: &str, limit: Limit) -> Result<usize, InputError> {
        let digits = token.strip_prefix(['-', '+']).unwrap_or(token);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let (name, token) = (limit.name, quoted(token));
            return Err(self.error(format!("{name} is {token}, but must be a whole number")));
        }
        match token.parse() {
            Ok(value) if limit.allows(value) => Ok(value),
            _ if token.len() > 24 => Err(self.error(limit.complaint(quoted(token)))),
            _ => Err(self.error(limit.complaint(token))),
        }
    }

    fn line(
        &mut self,
        what: &dyn fmt::Display,
        count: usize,
        limit: impl Fn(usize) -> Limit,
    ) -> Result<Vec<usize>, InputError> {
        let Some(tokens) = self.next_tokens() else {
            return Err(match self.places.last() {
                Some(last) => {
                    InputError::new(last + 1, format!("the input ends, but {what} is missing"))
                }
                None => {
                    InputError::new(1, format!("the input is empty, but must start with {what}"))
                }
            });
        };
        self.places.push(self.passed);
        let found = tokens.len();
        if found == count {
            return (0..count).map(|i| self.number(tokens[i], limit(i))).collect();
        }
        let mut message = format!("{what} must have {count} numbers, but has {found}");
        if found > count {
            message += &format!(": {} is extra", quoted(tokens[count]));
        } else {
            message += &format!(": it ends after {}", quoted(tokens[found - 1]));
            if found == 1 && self.places.len() == 1 && tokens[0].parse::<usize>().is_ok() {
                message += " (if that counts test cases, remove it and give one case)";
            }
        }
        Err(self.error(message))
    }

    /// The next line, which has one number for each limit.
    pub fn fields<const N: usize>(
        &mut self,
        what: impl fmt::Display,
        limits: [Limit; N],
    ) -> Result<[usize; N], InputError> {
        let values = self.line(&what, N, |i| limits[i])?;
        Ok(std::array::from_fn(|i| values[i]))
    }

    /// Fills `cells` from the next line. The limit must fit a byte.
    pub fn cells(
        &mut self,
        what: impl fmt::Display,
        limit: Limit,
        cells: &mut [u8],
    ) -> Result<(), InputError> {
        let values = self.line(&what, cells.len(), |_| limit)?;
        for (cell, value) in cells.iter_mut().zip(values) {
            *cell = value as u8;
        }
        Ok(())
    }

    /// Checks that nothing follows `last`, the part that ends the input.
    pub fn finish(&mut self, last: impl fmt::Display) -> Result<(), InputError> {
        match self.next_tokens() {
            None => Ok(()),
            Some(tokens) => Err(InputError::extra(
                self.passed,
                format!("{} is extra: the input must end after {last}", quoted(tokens[0])),
            )),
        }
    }

    /// Points a validator's complaint at its line in the text.
    pub fn locate(&self, violation: Violation) -> InputError {
        InputError::new(self.places[violation.line], violation.message)
    }
}

/// Writes a line as the judge lays it out: single spaces, and `\n` at the end.
pub(crate) fn write_line<T: fmt::Display>(
    f: &mut fmt::Formatter<'_>,
    values: impl IntoIterator<Item = T>,
) -> fmt::Result {
    for (i, value) in values.into_iter().enumerate() {
        if i > 0 {
            f.write_str(" ")?;
        }
        value.fmt(f)?;
    }
    f.write_str("\n")
}
