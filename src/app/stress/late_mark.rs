//! A guess at why a search is too slow: it marks a cell as it leaves the queue, so the cell is
//! queued once for each shortest way to it.

use crate::app::program::{Source, regex};
use crate::app::summary::Summary;
use crate::app::terminal::excerpt;
use crate::text::msg;

/// A mark belongs to a pop or a push if it is within this many lines of it.
const NEAR: usize = 4;
/// The most lines from a pop to the push of the same search.
const LONGEST_LOOP: usize = 40;

pub(super) fn note(source: &Source, summary: &mut Summary) {
    if let Some(line) = line_in(&source.text) {
        let source = excerpt(source.line(line).unwrap_or_default());
        summary.warn("late-mark", msg!("stress-late-mark", line, source));
    }
}

/// The line of a mark after a pop, if the loop neither skips a marked cell nor marks at its push.
fn line_in(text: &str) -> Option<usize> {
    let pop = regex(r"\.(popleft\(|pop\(0\)|front\(|poll(First)?\(|remove(First)?\(\)|shift\()");
    let push = regex(r"\.(append|push|push_back|emplace|offer|add|addLast)\(");
    let mark =
        regex(r"(?i)\b((?:vis|seen|check|used|v\b)\w*)(?:\[.*\] *= *[^= ]|\.add\(|\.insert\()");
    let lines: Vec<_> = text.lines().collect();
    let marked = |index: usize| Some(mark.captures(lines.get(index)?)?.get(1)?.as_str());
    (0..lines.len()).filter(|&index| pop.is_match(lines[index])).find_map(|popped| {
        let (index, name) = (popped..=popped + NEAR).find_map(|it| Some((it, marked(it)?)))?;
        let mut rest = index + 1..lines.len().min(index + LONGEST_LOOP);
        let pushed = rest.find(|&it| push.is_match(lines[it]) && marked(it).is_none())?;
        let is_tested = lines[popped..index].iter().any(|line| line.contains(name));
        let marks_again = (index + 1..=pushed + NEAR).any(|it| marked(it) == Some(name));
        (!is_tested && !marks_again).then_some(index + 1)
    })
}

#[test]
fn only_a_mark_at_the_pop_alone_is_late() {
    let search = |at_pop: &str, at_push: &str| {
        line_in(&format!(
            "r, c = q.popleft()\n{at_pop}\nif not seen[a][b]:\nq.append(a)\n{at_push}"
        ))
    };
    assert_eq!(search("seen[r][c] = True", ""), Some(2));
    assert_eq!(search("deep = r\nvisited.add((r, c))", ""), Some(3));
    assert_eq!(search("", "seen[a][b] = True"), None);
    assert_eq!(search("seen[r][c] = True", "seen[a][b] = True"), None);
    assert_eq!(search("if seen[r][c]: continue\nseen[r][c] = True", ""), None);
    assert_eq!(search("if seen[r][c] == 1: pass", ""), None);
    assert_eq!(line_in("auto p = q.front(); q.pop();\nvis[p.r][p.c] = 1;\nq.push(n);"), Some(2));
}
