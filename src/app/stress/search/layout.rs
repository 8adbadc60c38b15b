//! Right tokens on other lines than the answer's, which some judges refuse.

use std::sync::OnceLock;

use crate::app::summary::Summary;
use crate::text::{msg, tokens};

/// The first line that was seen to differ: its number, and its tokens in the answer and in the output.
#[derive(Default)]
pub(super) struct Layout(OnceLock<(usize, usize, usize)>);

impl Layout {
    /// For an output that was accepted. Spaces, and empty lines at the end, do not matter.
    pub fn compare(&self, answer: &[u8], output: &[u8]) {
        let widths = |text: &[u8]| {
            let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
            Vec::from_iter(lines.map(|line| tokens(line).count()))
        };
        let mut lines = (1..).zip(widths(answer).into_iter().zip(widths(output)));
        if let Some((line, (expected, actual))) = lines.find(|(_, (one, other))| one != other)
            && tokens(answer).count() == tokens(output).count()
        {
            let _ = self.0.set((line, expected, actual));
        }
    }

    pub fn warn(&self, summary: &mut Summary) {
        if let Some(&(line, expected, actual)) = self.0.get() {
            summary.warn("layout", msg!("stress-layout", line, expected, actual));
        }
    }
}
