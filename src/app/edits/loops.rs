//! Edits of a loop: its range, its direction, its nesting, or one pass where two are needed.

use super::edit::Change;
use super::list::List;
use super::syntax::{Node, Role};

impl<'a> List<'a> {
    pub fn of_loop(&mut self, node: Node<'a>) {
        if node.is(Role::For) {
            self.of_direction(node);
        }
        if matches!(node.role(), Role::For | Role::ForEach) {
            self.of_first_number(node);
            self.of_nesting(node);
            self.of_passes(node);
        }
    }

    /// Counts from 1 where it counts from 0, or the reverse.
    fn of_first_number(&mut self, node: Node<'a>) -> Option<()> {
        if !self.code.is_python() {
            let (start, comparison) = (start(node)?, node.condition()?.operators().next()?);
            let (first, new) = match (start.text(), comparison.text()) {
                ("0", "<") => ("1", "<="),
                ("1", "<=") => ("0", "<"),
                _ => return None,
            };
            self.replace(node, node.with(&[(start, first), (comparison, new)]), 1);
            return Some(());
        }
        let range =
            node.get("right").filter(|it| it.callee().is_some_and(|it| it.text() == "range"))?;
        let text = match range.arguments()[..] {
            [end] => format!("range(1, {} + 1)", end.text()),
            [first, end] if first.text() == "1" => {
                let (count, ..) = end.sides().filter(|it| it.1 == "+" && it.2.text() == "1")?;
                format!("range({})", count.text())
            }
            _ => return None,
        };
        self.replace(range, text, 0);
        Some(())
    }

    /// Splits a loop in two, for what must happen to all the items before the rest happens to any.
    fn of_passes(&mut self, node: Node<'a>) -> Option<()> {
        let body = node.get("body").filter(|it| it.is(Role::Block) && !node.is_body())?;
        let (statements, text) = (body.statements(), &self.code.text);
        let head = &text[node.range().start..statements.first()?.range().start];
        let tail = &text[statements.last()?.range().end..node.range().end];
        for pair in statements.windows(2).filter(|pair| pair[1].starts_line()) {
            let (first, second) =
                (node.range().start..pair[0].range().end, pair[1].range().start..node.range().end);
            let later = body.inwards().filter(|it| second.contains(&it.range().start));
            let mut variables = later.filter_map(|it| self.variables.at(it));
            let is_of_first_pass =
                |name: Node<'_>| body.contains(name) && first.contains(&name.range().start);
            if !variables.any(|it| is_of_first_pass(it.declared)) {
                let (first, second, indent) = (&text[first], &text[second], node.indent());
                let split = format!("{first}{tail}\n{indent}{head}{second}");
                self.add(vec![Change::Replace(node.id, split)], pair[1].line(), 1);
            }
        }
        Some(())
    }

    /// Runs `for (int i = a; i < b; i++)` backwards, or the reverse.
    fn of_direction(&mut self, node: Node<'a>) -> Option<()> {
        let (condition, step) =
            (node.condition()?, node.get("update").filter(|it| it.is(Role::Step))?);
        let start = start(node)?;
        let (counter, comparison, bound) = condition.sides().filter(|it| it.0.is(Role::Name))?;
        let (first, comparison, sign) = match comparison {
            "<" => (format!("{} - 1", bound.text()), ">=", "--"),
            "<=" => (bound.text().to_owned(), ">=", "--"),
            ">" => (format!("{} + 1", bound.text()), "<=", "++"),
            ">=" => (bound.text().to_owned(), "<=", "++"),
            _ => return None,
        };
        let (counter, last) = (counter.text(), start.text());
        let head = [
            (start, first),
            (condition, format!("{counter} {comparison} {last}")),
            (step, format!("{counter}{sign}")),
        ];
        self.replace(node, node.with(&head), 1);
        Some(())
    }

    /// Puts the heads of two or three nested loops in another order.
    fn of_nesting(&mut self, outer: Node<'a>) {
        let inner = |it: &Node<'a>| it.get("body")?.statements().first().copied();
        let is_counting = |it: &Node<'a>| matches!(it.role(), Role::For | Role::ForEach);
        let loops: Vec<_> =
            std::iter::successors(Some(outer), inner).take_while(is_counting).take(3).collect();
        let head = |node: &Node<'a>| {
            let (start, end) =
                (node.range().start, node.get("body").unwrap_or(*node).range().start);
            start..start + self.code.text[start..end].trim_end().len()
        };
        let heads: Vec<_> = loops.iter().map(head).collect();
        let uses = |inner: usize, outer: usize| {
            let mut names =
                loops[inner].inwards().filter(|it| heads[inner].contains(&it.range().start));
            names.any(|it| {
                self.variables.at(it).is_some_and(|it| {
                    it.uses
                        .iter()
                        .any(|it| it.is_target() && heads[outer].contains(&it.range().start))
                })
            })
        };
        let orders: [&[usize]; 4] = [&[1, 0], &[2, 0, 1], &[1, 2, 0], &[2, 1, 0]];
        for order in orders.into_iter().filter(|order| order.len() <= loops.len()) {
            if (0..order.len()).any(|later| {
                (0..later).any(|earlier| {
                    order[earlier] > order[later] && uses(order[earlier], order[later])
                })
            }) {
                continue;
            }
            let mut text = outer.text().to_owned();
            for (place, &from) in order.iter().enumerate().rev() {
                let start = heads[place].start - outer.range().start;
                text.replace_range(
                    start..start + heads[place].len(),
                    &self.code.text[heads[from].clone()],
                );
            }
            self.replace(outer, text, order.len() as u8 - 2);
        }
    }
}

/// The `a` of `for (int i = a; …)`.
fn start(node: Node<'_>) -> Option<Node<'_>> {
    node.get("initializer").or(node.get("init"))?.inwards().find(|it| it.field() == "value")
}
