//! Edits of whole statements: one too many, one in the wrong place, or the wrong keyword.

use super::edit::Change;
use super::layout::Gap;
use super::list::List;
use super::syntax::{Node, Role};

/// A statement moves past this many others at most.
const FURTHEST: usize = 4;

impl<'a> List<'a> {
    pub fn of_statement(&mut self, node: Node<'a>) {
        if !node.is_statement()
            || node.parts().first().is_some_and(|it| it.is(Role::Text)) && node.is(Role::Simple)
        {
            return;
        }
        self.add(vec![Change::Remove(node.id)], node.line(), 0);
        self.of_keyword(node);
        self.of_place(node);
        self.of_loop(node);
    }

    /// `break`, `continue` and, where no value is due, `return`, as far as they can stand within `node`.
    pub fn jumps(&self, node: Node<'a>) -> Vec<String> {
        let function = self.variables.functions.iter().find(|it| Some(it.node) == node.function());
        let has_value = |it: Node<'_>| it.is(Role::Return) && !it.parts().is_empty();
        let may_return = function.is_some_and(|it| match self.code.is_python() {
            true => !it.node.inwards().any(has_value),
            false => it.returns.base == "void",
        });
        let in_loop = ["continue", "break"].into_iter().filter(|_| node.is_in_loop());
        in_loop.chain(may_return.then_some("return")).map(|it| self.statement(it)).collect()
    }

    fn of_keyword(&mut self, node: Node<'a>) {
        if node.leaves() {
            self.jumps(node).into_iter().for_each(|jump| self.replace(node, jump, 0));
        }
        let (text, otherwise) = (node.text(), node.get("alternative"));
        if let Some(rest) =
            text.strip_prefix("while").filter(|_| !node.inwards().any(|it| it.is(Role::Jump)))
        {
            self.replace(node, format!("if{rest}"), 2);
        }
        if !node.is(Role::If) {
            return;
        }
        if otherwise.is_none() && !node.inwards().any(Node::leaves) {
            self.replace(node, format!("while{}", &text["if".len()..]), 1);
        }
        // An `else if` that should be an `if`.
        for branch in node
            .tokens()
            .filter(|it| it.is(Role::ElseIf) || it.kind() == "else" || it.kind() == "else_clause")
        {
            let (before, after) = text.split_at(branch.range().start - node.range().start);
            let after =
                after.strip_prefix("else").map(str::trim_start).or(after.strip_prefix("el"));
            if let Some(after) = after
                .filter(|it| it.starts_with("if") && node.gap_before().is_some() && !node.is_body())
            {
                self.add(
                    vec![Change::Replace(node.id, format!("{before}{after}"))],
                    branch.line(),
                    1,
                );
            }
        }
        // And the reverse.
        let next = node
            .gap_before()
            .and_then(|gap| self.code.node(gap.body).statements().get(gap.place + 1).copied());
        if let Some(next) =
            next.filter(|it| it.is(Role::If) && otherwise.is_none_or(|it| it.is(Role::ElseIf)))
        {
            let joined = format!(
                "{text}\n{}{}{}",
                node.indent(),
                self.code.spelled("el", "else "),
                next.text()
            );
            if !joined.contains(&format!("\n{}else:", node.indent())) || !text.contains("else:") {
                self.add(
                    vec![Change::Replace(node.id, joined), Change::Remove(next.id)],
                    next.line(),
                    1,
                );
            }
        }
    }

    /// Moves a statement among its neighbours, into their bodies, and out of the bodies round it.
    fn of_place(&mut self, node: Node<'a>) {
        let Some(own) = node.gap_before() else { return };
        let mut gaps = Vec::new();
        let siblings = self.code.node(own.body).statements();
        for steps in 1..=FURTHEST {
            let places = [
                own.place.checked_sub(steps),
                Some(own.place + 1 + steps).filter(|&it| it <= siblings.len()),
            ];
            gaps.extend(
                places.into_iter().flatten().map(|place| (Gap { place, ..own }, steps as u8 - 1)),
            );
        }
        for (place, sibling) in
            siblings.iter().enumerate().filter(|it| (1..=2).contains(&it.0.abs_diff(own.place)))
        {
            for body in
                sibling.inwards().filter(|it| it.is_body() && it.function() == node.function())
            {
                let depth = body
                    .outwards()
                    .take_while(|it| it != sibling)
                    .filter(|it| it.is_body())
                    .count();
                let rarity = (depth + place.abs_diff(own.place)) as u8 - 1;
                let (start, end) = (
                    Gap { body: body.id, place: 0 },
                    Gap { body: body.id, place: body.statements().len() },
                );
                let (nearer, further) = if place < own.place { (end, start) } else { (start, end) };
                gaps.extend(
                    [(nearer, rarity), (further, rarity + 1)].into_iter().filter(|_| depth <= 3),
                );
            }
        }
        let around =
            node.outwards().skip(1).take_while(|it| !it.is(Role::Function) && !it.is(Role::Lambda));
        for (gap, rarity) in
            around.filter(|it| it.is_statement()).filter_map(Node::gap_before).zip(1..=3)
        {
            gaps.extend([(gap, rarity), (Gap { place: gap.place + 1, ..gap }, rarity)]);
        }

        let text = node.unindented(node.text());
        let is_own_jump = |it: Node<'_>| {
            it.is(Role::Jump)
                && !it.outwards().take_while(|it| node.contains(*it)).any(Node::is_loop)
        };
        let (needs_loop, cost) = (node.inwards().any(is_own_jump), (text.len() / 200) as u8);
        let outer = node
            .inwards()
            .filter_map(|it| self.variables.at(it))
            .filter(|it| !node.contains(it.declared));
        let outer: Vec<_> = outer.collect();
        for (gap, rarity) in gaps {
            let (body, position) = (self.code.node(gap.body), gap.position(self.code));
            let visible = self.variables.visible(body, position);
            let is_in_scope =
                outer.iter().all(|it| visible.iter().any(|other| other.declared == it.declared));
            let is_taken =
                |name: Node<'_>| visible.iter().any(|it| it.name == name.text() && !it.is_global());
            let is_redeclared = self.code.is_java()
                && self
                    .variables
                    .all
                    .iter()
                    .any(|it| node.contains(it.declared) && is_taken(it.declared));
            let is_dead = node.leaves() && gap.place < body.statements().len();
            if is_in_scope && !is_redeclared && !is_dead && (!needs_loop || body.is_in_loop()) {
                self.add(
                    vec![Change::Remove(node.id), Change::Insert(gap, text.clone())],
                    node.line(),
                    rarity.saturating_add(cost),
                );
            }
        }
    }

    /// Adds the `global` for want of which a Python function sets a variable of its own.
    pub fn of_globals(&mut self) {
        let all = &self.variables.all;
        for local in all.iter().filter(|it| it.scope.is(Role::Function) && self.code.is_python()) {
            let body = local.scope.get("body").filter(|body| body.contains(local.declared));
            let first =
                body.and_then(|it| it.statements().first().copied()).filter(|it| it.starts_line());
            if let Some(first) =
                first.filter(|_| all.iter().any(|it| it.is_global() && it.name == local.name))
            {
                let text = format!("global {}\n{}{}", local.name, first.indent(), first.text());
                self.add(
                    vec![Change::Replace(local.scope.id, local.scope.with(&[(first, text)]))],
                    local.declared.line(),
                    1,
                );
            }
        }
    }
}
