//! Two answers of several lines, each shown around the first token in which they differ.

use crate::app::terminal::{BAD, excerpt, paint};
use crate::text::columns::{padded, widest};
use crate::text::{msg, tokens};

/// How many lines are shown before and after the one that differs.
const CONTEXT: (usize, usize) = (8, 3);

/// `None` if the right answer has only one line, or the two have the same tokens.
pub(super) fn marked(right: &str, wrong: &str) -> Option<[String; 2]> {
    let [ours, theirs] = [right, wrong].map(|text| tokens(text.as_bytes()).map(Some).chain([None]));
    let place = ours.zip(theirs).position(|(ours, theirs)| ours != theirs)?;
    right.trim().contains('\n').then(|| [right, wrong].map(|text| around(text, place)))
}

/// The lines around the token of this index, with a mark at that one.
fn around(text: &str, place: usize) -> String {
    let (lines, mut before) = (Vec::from_iter(text.trim_end().lines()), place);
    let found = lines.iter().position(|line| {
        let rest = before.checked_sub(tokens(line.as_bytes()).count());
        before = rest.unwrap_or(before);
        rest.is_none()
    });
    let line = found.unwrap_or(lines.len());
    // To leave one line out would save nothing.
    let first = Some(line.saturating_sub(CONTEXT.0)).filter(|&it| it > 1).unwrap_or(0);
    let end = Some(line + 1 + CONTEXT.1).filter(|&it| it + 1 < lines.len()).unwrap_or(lines.len());

    let mut shown = Vec::from_iter(lines[first..end].iter().map(|line| excerpt(line)));
    let (width, number) = (widest(shown.iter()).min(40), line + 1);
    match shown.get_mut(line - first) {
        Some(differing) => {
            let mark = msg!("report-first-difference", line = number, item = before + 1);
            *differing = format!("{}  {}", padded(differing, width), paint(BAD, mark));
        }
        None => shown.push(paint(BAD, msg!("report-ends-here"))),
    }
    let gap = |lines: usize| (lines > 0).then(|| msg!("terminal-lines-left-out", lines));
    Vec::from_iter(gap(first).into_iter().chain(shown).chain(gap(lines.len() - end))).join("\n")
}

#[cfg(test)]
mod tests {
    fn marked(right: &str, wrong: &str) -> Option<[String; 2]> {
        let plain = |text: String| anstream::adapter::strip_str(&text).to_string();
        super::marked(right, wrong).map(|both| both.map(plain))
    }

    #[test]
    fn each_answer_is_marked_on_its_own_line_of_the_token() {
        let [right, wrong] = marked("10 20\n3 4\n0", "10\r\n20 3 5\r\n0\r\n").unwrap();
        assert_eq!(right, "10 20\n3 4    <- first difference: line 2, item 2\n0");
        assert_eq!(wrong, "10\n20 3 5  <- first difference: line 2, item 3\n0");
    }

    #[test]
    fn an_answer_that_stops_short_is_marked_at_its_end() {
        let [right, wrong] = marked("1\n2", "1").unwrap();
        assert_eq!(
            [right, wrong],
            ["1\n2  <- first difference: line 2, item 1", "1\n<- nothing more"]
        );
        assert_eq!(marked("1\n2", "1\n2\n3").unwrap()[0], "1\n2\n<- nothing more");
    }

    #[test]
    fn a_long_answer_is_shown_only_around_the_difference() {
        let right = "7\n".repeat(1000);
        let [_, wrong] =
            marked(&right, &format!("{}8\n{}", &right[..1000], &right[1002..])).unwrap();
        let expected = format!(
            "[… 492 more lines …]\n{}8  <- first difference: line 501, item 1\n7\n7\n7\n[… 496 more lines …]",
            "7\n".repeat(8)
        );
        assert_eq!(wrong, expected);
    }

    #[test]
    fn one_line_and_equal_tokens_need_no_mark() {
        assert_eq!([marked("1 2\n", "1\n3"), marked("1\n2", "1 2")], [None, None]);
    }
}
