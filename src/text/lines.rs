//! The lines of an input, as tokens.

/// The lines that are not blank, each with its number from 1.
pub(crate) struct Lines<'a> {
    rest: &'a str,
    /// How many lines were passed, blank ones included.
    passed: usize,
}

/// White space, and the invisible marks that come with text pasted from a page.
/// U+001A is the Ctrl-Z with which the Windows console ends a file.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A user's token, cut short and with nothing in it that a terminal would obey.
pub(crate) fn quoted(token: &str) -> String {
    let head: String = token.chars().take(24).collect();
    let more = if head.len() < token.len() { "..." } else { "" };
    format!("{head:?}{more}")
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, passed: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, Vec<&'a str>);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let (line, rest) =
                self.rest.split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
            // Writing CRLF through a Windows text stream gives CR CR LF.
            let endings = ["\r\r\n", "\r\n", "\r", "\n"];
            self.rest = endings.iter().find_map(|end| rest.strip_prefix(end)).unwrap_or(rest);
            self.passed += 1;
            let tokens: Vec<_> = line.split(is_blank).filter(|token| !token.is_empty()).collect();
            if !tokens.is_empty() {
                return Some((self.passed, tokens));
            }
        }
        None
    }
}
