//! Statements, the bodies that hold them, and the gaps between them.

use std::ops::Range;

use super::syntax::{Code, Node, Role};

/// The place before statement `place` of a body, or after its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Gap {
    pub body: usize,
    pub place: usize,
}

impl<'a> Node<'a> {
    /// Whether it is a block that runs from top to bottom, or the one statement that stands for a
    /// block without braces.
    pub fn is_body(self) -> bool {
        let Some(parent) = self.parent() else { return self.is(Role::Block) };
        if self.is(Role::Block) {
            return !parent.is(Role::Class)
                && !["match_statement", "switch_statement"].contains(&parent.kind());
        }
        let is_else = parent.kind() == "else_clause" || self.field() == "alternative";
        let is_branch = self.field() == "consequence"
            || self.field() == "body"
            || is_else && !self.is(Role::If);
        let has_bodies = parent.is(Role::If) || parent.is_loop() || parent.kind() == "else_clause";
        is_branch && has_bodies && self.is_statement()
    }

    /// Whether it is a statement that can be put into a branch.
    pub fn is_statement(self) -> bool {
        matches!(self.role(), Role::Simple | Role::If | Role::Return | Role::Jump) || self.is_loop()
    }

    /// The statements of a body, declarations and definitions included.
    pub fn statements(self) -> Vec<Self> {
        if self.is(Role::Block) { self.parts() } else { vec![self] }
    }

    /// The gap before a statement, if it is directly in a body.
    pub fn gap_before(self) -> Option<Gap> {
        let body = Some(self).filter(|it| it.is_body() && !it.is(Role::Block));
        let body = body.or(self.parent_if(Role::Block).filter(|parent| parent.is_body()))?;
        Some(Gap { body: body.id, place: body.statements().iter().position(|&it| it == self)? })
    }

    /// The bodies of a branch or a loop, those of its `else` included.
    pub fn bodies(self) -> Vec<Self> {
        let within = |part: Self| match part.role() {
            _ if part.is_body() => vec![part],
            Role::If | Role::ElseIf => part.bodies(),
            _ if part.kind() == "else_clause" => part.bodies(),
            _ => Vec::new(),
        };
        self.parts().into_iter().flat_map(within).collect()
    }

    /// Whether it is within a loop of its own function.
    pub fn is_in_loop(self) -> bool {
        let is_boundary =
            |node: &Self| node.is_loop() || node.is(Role::Function) || node.is(Role::Lambda);
        self.outwards().skip(1).find(is_boundary).is_some_and(Self::is_loop)
    }

    /// Whether nothing after it in its body can run.
    pub fn leaves(self) -> bool {
        self.is(Role::Return) || self.is(Role::Jump)
    }

    /// The text between the start of its line and itself.
    fn lead(self) -> &'a str {
        self.code.text[..self.range().start].rsplit('\n').next().unwrap_or_default()
    }

    /// The white space that its line begins with.
    pub fn indent(self) -> &'a str {
        let lead = self.lead();
        &lead[..lead.len() - lead.trim_start().len()]
    }

    pub fn starts_line(self) -> bool {
        self.lead().trim().is_empty()
    }

    /// From its end to the end of its line, if there is no more code there.
    pub fn line_end(self) -> Option<usize> {
        let end = self.range().end;
        let rest = self.code.text[end..].split('\n').next().unwrap_or_default();
        let is_free =
            rest.trim().is_empty() || rest.trim_start().starts_with(self.code.spelled("#", "//"));
        is_free.then_some(end + rest.len())
    }

    /// Its lines with the line break before them, if it has them to itself.
    pub fn own_lines(self) -> Option<Range<usize>> {
        let end = self.line_end().filter(|_| self.starts_line())?;
        Some((self.range().start - self.lead().len()).saturating_sub(1)..end)
    }

    /// A text that stands in its place, as it would stand at the left margin.
    pub fn unindented(self, text: &str) -> String {
        text.replace(&format!("\n{}", self.indent()), "\n")
    }
}

/// A text with `indent` before each line but the first.
pub(super) fn indented(text: &str, indent: &str) -> String {
    let line = |(number, line): (usize, &str)| match number == 0 || line.is_empty() {
        true => line.to_owned(),
        false => format!("{indent}{line}"),
    };
    text.split('\n').enumerate().map(line).collect::<Vec<_>>().join("\n")
}

impl Gap {
    /// A byte of the source that is in the gap.
    pub fn position(self, code: &Code) -> usize {
        let body = code.node(self.body);
        body.statements().get(self.place).map_or(body.range().end, |next| next.range().start)
    }
}
