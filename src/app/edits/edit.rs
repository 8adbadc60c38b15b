//! One small edit, and the source that it gives, laid out as its author would.

use std::ops::Range;

use super::layout::{Gap, indented};
use super::syntax::{Code, Node, Role};

#[derive(Clone, Debug)]
pub(crate) struct Edit {
    pub(super) changes: Vec<Change>,
    /// The line that it blames, counted from 1.
    pub line: usize,
    /// How seldom a mend is like it, from 0 up. The commonest are tried first.
    pub rarity: u8,
}

/// Nodes go by their ids.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Change {
    Replace(usize, String),
    /// Of a statement.
    Remove(usize),
    /// Of a statement, written at the left margin.
    Insert(Gap, String),
}

impl Edit {
    /// The statement that it adds or moves.
    pub fn inserted(&self) -> Option<&str> {
        self.changes.iter().find_map(|change| match change {
            Change::Insert(_, text) => Some(text.as_str()),
            _ => None,
        })
    }
}

type Splice = (Range<usize>, String);

impl Code {
    /// The source with an edit made.
    pub fn edited(&self, edit: &Edit) -> String {
        let splice = |change: &Change| match change {
            Change::Replace(id, text) => (self.node(*id).range(), text.clone()),
            Change::Remove(id) => removal(self.node(*id)),
            Change::Insert(gap, text) => insertion(self.node(gap.body), gap.place, text),
        };
        let mut splices: Vec<_> = edit.changes.iter().map(splice).collect();
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut from) = (String::new(), 0);
        for (range, new) in splices {
            text += &self.text[from..range.start.max(from)];
            text += &new;
            from = range.end.max(from);
        }
        text + &self.text[from..]
    }
}

fn removal(statement: Node<'_>) -> Splice {
    let body = statement.gap_before().map(|gap| statement.code.node(gap.body));
    let is_needed = match statement.code.is_python() {
        true => {
            body.is_none_or(|body| body.statements().len() == 1) || statement.own_lines().is_none()
        }
        false => body.is_none_or(|body| body == statement),
    };
    match is_needed {
        true => (statement.range(), statement.code.spelled("pass", "{}").to_owned()),
        false => (statement.own_lines().unwrap_or(statement.range()), String::new()),
    }
}

fn insertion(body: Node<'_>, place: usize, text: &str) -> Splice {
    let (statements, at) = (body.statements(), |place: usize| place..place);
    let (before, after) = (place.checked_sub(1).map(|it| statements[it]), statements.get(place));
    let Some(&first) = statements.first() else { return (body.range(), format!("{{ {text} }}")) };
    if !body.is(Role::Block) || body.code.is_python() && !first.starts_line() {
        return (body.range(), as_block(body, place, text));
    }
    let indent = first.indent();
    match (before.filter(|_| first.starts_line()).and_then(Node::line_end), after) {
        (Some(end), _) => (at(end), format!("\n{indent}{}", indented(text, indent))),
        (None, Some(after)) if after.starts_line() || body.code.is_python() => {
            let line_break =
                if after.starts_line() { String::new() } else { format!("\n{indent}") };
            (at(after.range().start), format!("{line_break}{}\n{indent}", indented(text, indent)))
        }
        (None, Some(after)) => (at(after.range().start), format!("{text} ")),
        (None, None) => (at(statements[place - 1].range().end), format!(" {text}")),
    }
}

/// A body that has no braces, or no lines of its own, as a block with one more statement.
fn as_block(body: Node<'_>, place: usize, text: &str) -> String {
    let mut statements: Vec<_> = body.statements().iter().map(|it| it.text()).collect();
    statements.insert(place, text);
    if !body.code.is_python() {
        return format!("{{ {} }}", statements.join(" "));
    }
    let unit = if body.indent().contains('\t') { "\t" } else { "    " };
    indented(&format!("\n{}", statements.join("\n")), &format!("{}{unit}", body.indent()))
}
