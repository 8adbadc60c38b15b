//! Edits that add what was left out: a condition, a statement, a term, or a key of a tie-break.

use super::layout::Gap;
use super::list::{List, is_fixed};
use super::near::{Near, rarity_at};
use super::pieces::Pieces;
use super::site::Site;
use super::syntax::{Node, Role};

/// The rarity of the likeliest of these edits, which are many.
pub(super) const BASE: u8 = 2;
/// Rarer ones are not listed.
const RAREST: u8 = 8;

impl<'a> List<'a> {
    pub fn of_omissions(&mut self) {
        let pieces = self.pieces();
        for node in self.code.root().inwards().filter(|it| !is_fixed(*it)) {
            if let Some(condition) =
                node.condition().filter(|it| Site::of(*it).is_some() && !node.is(Role::For))
            {
                self.of_missing_test(node, condition, &pieces);
            }
            if let Some(value) = node
                .parts()
                .first()
                .filter(|it| node.is(Role::Return) && self.variables.type_of(**it).is_flag())
            {
                self.of_missing_test(node, value.bare(), &pieces);
            }
            // Each way through a tie-break is a condition of its own.
            let is_alternative = node
                .outwards()
                .skip(1)
                .find(|it| !it.is(Role::Parentheses))
                .is_some_and(|it| ["or", "||"].contains(&it.operator()));
            if is_alternative
                && ["and", "&&"].contains(&node.operator())
                && node.is_logical()
                && Site::of(node).is_some()
            {
                self.of_missing_test(node, node, &pieces);
            }
            if node.is(Role::Simple) && Site::of(node).is_some() {
                self.of_missing_guard(node, &pieces);
            }
            if node.is_value()
                && Site::of(node).is_some()
                && (node.integer().is_some() || self.variables.may_be_number(node))
            {
                self.of_missing_term(node, &pieces);
            }
            if node.is(Role::Lambda) && self.code.is_python() && Site::of(node).is_some() {
                self.of_missing_key(node);
            }
            if node.kind() == "tuple" && node.parent_if(Role::Items).is_some() && !node.is_target()
            {
                self.shifted(node).into_iter().for_each(|text| {
                    self.replace(node, format!("{}, {text}", node.text()), BASE + 1)
                });
            }
            for place in (0..=node.statements().len()).filter(|_| node.is_body()) {
                let gap = Gap { body: node.id, place };
                if Site::at(self.code, gap).is_some() {
                    self.of_missing_statement(gap, &pieces);
                }
            }
        }
    }

    fn near_node(&self, node: Node<'a>) -> Near<'a> {
        self.near(node, node.range().start, node.line())
    }

    fn of_missing_test(&mut self, owner: Node<'a>, condition: Node<'a>, pieces: &Pieces<'a>) {
        let (and, or) = self.code.spelled(("and", "or"), ("&&", "||"));
        let body = owner.bodies().first().map(|body| body.statements()).unwrap_or_default();
        // A guard that leaves lists its reasons with `or`, and any other test its needs with `and`.
        let is_guard = body.first().is_some_and(|it| it.leaves()) || condition.operator() == or;
        let near = self.near_node(condition);
        let old = &*if condition.is_binding() {
            condition.operand()
        } else {
            condition.text().to_owned()
        };
        let tight = if condition.operator() == or || condition.is(Role::Ternary) {
            format!("({old})")
        } else {
            old.to_owned()
        };
        if condition.is(Role::Truth) && !owner.is(Role::Return) {
            return;
        }
        for test in self.tests(pieces, &near, condition, condition.line()) {
            for text in test
                .texts
                .iter()
                .filter(|text| !old.contains(&**text) && BASE + test.rarity <= RAREST)
            {
                self.replace(
                    condition,
                    format!("{tight} {and} {text}"),
                    BASE + test.rarity + u8::from(is_guard),
                );
                self.replace(
                    condition,
                    format!("{old} {or} {text}"),
                    BASE + test.rarity + 2 * u8::from(!is_guard),
                );
                if condition.atoms().len() == 1 {
                    self.replace(condition, text, BASE + test.rarity + 2);
                }
            }
        }
        for atom in condition.atoms() {
            let atom = atom.parent().filter(|it| it.is_negation()).unwrap_or(atom);
            for text in self.shifted(atom) {
                self.replace(
                    condition,
                    if is_guard {
                        format!("{old} {or} {text}")
                    } else {
                        format!("{tight} {and} {text}")
                    },
                    BASE + 1,
                );
            }
        }
        self.of_missing_tie(condition, &body, &near);
    }

    fn of_missing_guard(&mut self, statement: Node<'a>, pieces: &Pieces<'a>) {
        if self.code.is_python() && statement.own_lines().is_none() || statement.is_body() {
            return;
        }
        let target = statement.inwards().find(|it| it.is_target());
        for test in self.tests(pieces, &self.near_node(statement), statement, statement.line()) {
            let is_about_it =
                target.is_some_and(|it| test.texts[0].split(' ').next() == Some(it.text()));
            let rarity = BASE + test.rarity + if is_about_it { 0 } else { 3 };
            for text in test.texts.iter().filter(|_| rarity <= RAREST) {
                self.replace(statement, self.guarded(text, statement.text()), rarity);
            }
        }
    }

    /// Adds a term to a number, or puts another number for it.
    fn of_missing_term(&mut self, node: Node<'a>, pieces: &Pieces<'a>) {
        let Some(parent) = node.parent().filter(|it| it.integer().is_none()) else { return };
        let is_whole = matches!(parent.role(), Role::Assignment | Role::Return)
            || node.field() == "value" && !parent.is(Role::Index);
        let is_table = node
            .outwards()
            .find(|it| !it.is(Role::Items) && it.integer().is_none())
            .is_some_and(|it| parent.is(Role::Items) && it.function().is_none());
        if is_table || parent.is(Role::Index) || parent.kind() == "subscript_argument_list" {
            return;
        }
        let (near, line) = (self.near_node(node), node.line());
        let is_computed =
            matches!(node.role(), Role::Binary | Role::Call) && !parent.is_arithmetic();
        if is_whole || is_computed {
            self.values(pieces, &near, node)
                .into_iter()
                .for_each(|(text, rarity)| self.replace(node, text, BASE + rarity));
        }
        let is_python = self.code.is_python();
        let singles = near.singles.iter().map(|it| (it.name, &it.ty, rarity_at(it.distance(line))));
        let cells = near.cells.iter().map(|it| (&*it.text, &it.ty, it.rarity + 1));
        let numbers = singles
            .chain(cells)
            .filter(|it| it.1.is_number() && it.1.base == "int" || is_python && it.1.is_unknown());
        for (text, _, rarity) in numbers.filter(|it| it.2 <= 2).collect::<Vec<_>>() {
            let is_twin = node.is(Role::Name) && !text.contains(['[', '.']);
            if !is_twin && (is_whole || is_computed || !node.is(Role::Binary)) {
                self.replace(
                    node,
                    text,
                    BASE + rarity
                        + if is_computed {
                            0
                        } else if is_whole {
                            1
                        } else {
                            3
                        },
                );
            }
            if is_whole {
                self.replace_with_sum(node, format!("{} + {text}", node.text()), BASE + rarity + 3);
                self.replace_with_sum(node, format!("{} - {text}", node.text()), BASE + rarity + 3);
                self.replace_with_sum(
                    node,
                    format!("{} * {text}", node.operand()),
                    BASE + rarity + 4,
                );
            }
        }
    }

    fn of_missing_statement(&mut self, gap: Gap, pieces: &Pieces<'a>) {
        let (body, position) = (self.code.node(gap.body), gap.position(self.code));
        let statements = body.statements();
        let (before, after) =
            (gap.place.checked_sub(1).map(|it| statements[it]), statements.get(gap.place).copied());
        let line = before.map(Node::last_line).or(after.map(Node::line)).unwrap_or(body.line());
        let near = self.near(body, position, line);
        let jumps = self.jumps(body);
        if after.is_none() {
            jumps.iter().for_each(|jump| self.insert(gap, jump.clone(), 1));
        }
        // A statement mostly stands beside those that it shares names with, and after what it reads.
        let names = |node: Option<Node<'a>>, is_wanted: fn(Node<'a>) -> bool| -> Vec<_> {
            let head =
                node.into_iter().flat_map(Node::inwards).filter(|it| it.line().abs_diff(line) <= 1);
            head.filter(|&it| self.variables.at(it).is_some() && is_wanted(it))
                .map(Node::text)
                .collect()
        };
        let previous = before.or(body.parent());
        let (just_set, beside) = (
            names(previous, Node::is_target),
            [names(previous, |_| true), names(after, |_| true)].concat(),
        );
        let is_plain = |it: Option<Node<'_>>| {
            it.is_some_and(|it| it.is(Role::Simple) || it.is(Role::Declaration))
        };
        let is_amid = is_plain(before) && is_plain(after);
        for (text, rarity) in self.actions(pieces, &near, body, line) {
            let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
            let shared = words.iter().filter(|word| beside.contains(word)).count();
            let distance = match (words.iter().any(|word| just_set.contains(word)), shared) {
                (true, _) => 0,
                (false, 2..) => u8::from(is_amid),
                (false, 1) => 1 + u8::from(is_amid),
                (false, 0) => 2 + u8::from(is_amid),
            };
            // What goes with one cell often goes with another of the same indexes or owner.
            let is_parallel =
                before.is_some_and(|it| it.is(Role::Simple) && is_parallel(it.text(), &text));
            let rarity = BASE - 1 + (rarity + distance).saturating_sub(2 * u8::from(is_parallel));
            if rarity <= RAREST
                && (after.is_none() || !text.starts_with("return"))
                && !statements.iter().any(|it| it.text() == text && it.line().abs_diff(line) <= 1)
            {
                self.insert(gap, text, rarity);
            }
        }
        // A reset mostly opens a function, or the loop over the turns.
        let loops = body.outwards().filter(|it| it.is_loop()).count();
        let is_opening = gap.place <= 1
            && body.parent().is_some_and(|it| it.is(Role::Function) || it.is_loop() && loops == 1);
        for variable in near.visible.iter().filter(|it| !it.is_constant) {
            let is_used_here = variable.uses.iter().any(|it| it.function() == body.function());
            for text in self.resets(variable, body) {
                self.insert(
                    gap,
                    self.statement(&text),
                    BASE + u8::from(!is_used_here) + 3 * u8::from(!is_opening),
                );
            }
        }
        // And a guard can mostly stand before the first statement that has an effect.
        let sets_local = |it: Node<'_>| {
            it.is(Role::Declaration)
                || it.is(Role::Simple)
                    && it.parts()[0].get("left").is_some_and(|left| {
                        !left.inwards().any(|it| it.is(Role::Index) || it.is(Role::Member))
                    })
        };
        let is_guard = |it: Node<'_>| {
            it.is(Role::If) && it.bodies()[0].statements().last().is_some_and(|it| it.leaves())
        };
        let is_usual = before.is_none_or(|it| {
            (is_guard(it) || sets_local(it))
                && after.is_some_and(|it| !is_guard(it) && !sets_local(it))
        });
        let is_outermost = body.parent().is_some_and(|it| it.is_loop() || it.is(Role::Function));
        // The loop over the turns may lack its early end.
        let is_edge_of_turn = is_outermost && loops == 1 && (before.is_none() || after.is_none());
        let more = if is_usual { 0 } else { 2 } + u8::from(!is_outermost);
        for test in self.tests(pieces, &near, body, line) {
            for (jump, place) in
                jumps.iter().zip(0..).filter(|it| after.is_some() || !it.0.starts_with("continue"))
            {
                let is_early_end = is_edge_of_turn && jump.starts_with("break");
                let rarity = BASE + test.rarity + if is_early_end { 0 } else { more + 2 * place };
                for text in test.texts.iter().filter(|_| rarity <= RAREST) {
                    let text = text
                        .strip_prefix('(')
                        .and_then(|it| it.strip_suffix(')'))
                        .filter(|it| !it.contains(['(', ')']))
                        .unwrap_or(text);
                    self.insert(gap, self.guarded(text, jump), rarity);
                }
            }
        }
    }
}

/// Whether two statements set the same cell of two arrays, or two fields of one object.
fn is_parallel(one: &str, other: &str) -> bool {
    let targets = one.split_once(" = ").zip(other.split_once(" = "));
    targets.is_some_and(|((one, _), (other, _))| {
        let shared = |text: &str| match text.rsplit_once('.').filter(|it| !it.1.contains(']')) {
            Some((owner, _)) => Some(owner.to_owned()),
            None => text.split_once('[').map(|it| it.1.to_owned()),
        };
        one != other && shared(one).is_some() && shared(one) == shared(other)
    })
}
