//! Edits within an expression: an operator, a number, a part that is too much, or one off.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::list::List;
use super::syntax::{Node, Role};
use crate::app::program::regex;

/// An operator, with those that are likely in its place, and then those that are less so.
const OPERATORS: &[(&str, &[&str], &[&str])] = &[
    ("<", &["<=", ">"], &[">=", "==", "!="]),
    ("<=", &["<", ">="], &[">", "==", "!="]),
    (">", &[">=", "<"], &["<=", "==", "!="]),
    (">=", &[">", "<="], &["<", "==", "!="]),
    ("==", &["!=", "<=", ">="], &["<", ">"]),
    ("!=", &["==", "<", ">"], &["<=", ">="]),
    ("+", &["-"], &["*"]),
    ("-", &["+"], &[]),
    ("*", &["+"], &[]),
    ("/", &[], &["%", "*"]),
    ("//", &[], &["%", "*"]),
    ("|", &["&"], &["^", "+"]),
    ("&", &["|"], &["^"]),
    ("^", &["|"], &["&"]),
    ("and", &["or"], &[]),
    ("or", &["and"], &[]),
    ("&&", &["||"], &[]),
    ("||", &["&&"], &[]),
    ("=", &["+="], &["-=", "|="]),
    ("+=", &["-=", "="], &["|="]),
    ("-=", &["+=", "="], &[]),
    ("|=", &["="], &["+=", "&="]),
    ("^=", &["|="], &["="]),
    ("++", &["--"], &[]),
    ("--", &["++"], &[]),
];

impl<'a> List<'a> {
    pub fn of_expression(&mut self, node: Node<'a>) {
        match node.role() {
            Role::Binary | Role::Assignment | Role::Step => self.of_operators(node),
            Role::Truth => {
                let [yes, no] = self.code.spelled(["True", "False"], ["true", "false"]);
                self.replace(node, if node.text() == yes { no } else { yes }, 0);
            }
            _ => {}
        }
        self.of_excess(node);
        self.of_collection(node);
        self.of_heap(node);
        if let Some(value) = node.integer() {
            self.of_integer(node, value);
        } else if node.is_value() && self.variables.may_be_number(node) {
            self.of_number(node);
        }
        if let Some(condition) = node.condition() {
            self.of_condition(condition);
        }
    }

    fn of_operators(&mut self, node: Node<'a>) {
        let parts = node.parts();
        let is_numeric = parts
            .iter()
            .all(|&it| self.variables.is_number(it) || self.variables.may_be_number(it));
        let is_free =
            is_numeric || node.is_logical() || self.code.is_python() && !node.is(Role::Assignment);
        for operator in node.operators() {
            let Some((old, likely, others)) = OPERATORS.iter().find(|it| it.0 == operator.text())
            else {
                continue;
            };
            let with_rarity =
                likely.iter().map(|it| (it, 0)).chain(others.iter().map(|it| (it, 2)));
            for (new, rarity) in with_rarity {
                let is_equality = ["==", "!="].contains(old);
                if is_free || node.is_comparison() && is_equality == ["==", "!="].contains(new) {
                    self.replace(operator, *new, rarity + u8::from(*old == "="));
                }
            }
        }
        match node.sides() {
            Some((_, "%", _)) if is_numeric => {
                self.replace_operator(node, self.code.spelled("//", "/"), 2)
            }
            Some((_, "/", _)) if self.code.is_python() => self.replace_operator(node, "//", 0),
            Some((_, "==", _))
                if self.code.is_python() && node.parent_if(Role::Simple).is_some() =>
            {
                self.replace_operator(node, "=", 0);
            }
            Some((left, "=", right)) if is_numeric && node.parent_if(Role::Simple).is_some() => {
                for function in ["max", "min"] {
                    self.replace(
                        right,
                        format!("{}({}, {})", self.library(function), left.text(), right.text()),
                        2,
                    );
                }
            }
            Some((left, "-=", right)) if is_numeric && node.parent_if(Role::Simple).is_some() => {
                let (left, right, max) = (left.text(), right.operand(), self.library("max"));
                self.replace(node, format!("{left} = {max}({left} - {right}, 0)"), 1);
            }
            _ => {}
        }
        // C's remainder can be negative.
        if let Some((left, "%", right)) = node.sides().filter(|_| is_numeric) {
            self.replace(
                left,
                format!("({} + {})", left.bare().text(), right.operand()),
                self.code.spelled(3, 0),
            );
        }
    }

    fn replace_operator(&mut self, node: Node<'a>, new: &str, rarity: u8) {
        node.operators().take(1).for_each(|operator| self.replace(operator, new, rarity));
    }

    /// The name of `min`, `max` or `abs`.
    pub fn library(&self, function: &str) -> String {
        format!("{}{function}", if self.code.is_java() { "Math." } else { "" })
    }

    /// Drops a part of an expression.
    fn of_excess(&mut self, node: Node<'a>) {
        let kept = match node.role() {
            Role::Binary if node.is_logical() || node.is_arithmetic() => node.parts(),
            Role::Unary => node.parts(),
            Role::Ternary => {
                node.parts().into_iter().filter(|&it| Some(it.bare()) != node.condition()).collect()
            }
            Role::Call
                if node.callee().is_some_and(|it| {
                    ["abs", "min", "max", "sorted", "reversed"].contains(&it.text())
                }) =>
            {
                node.arguments()
            }
            _ => Vec::new(),
        };
        let is_same_type = |part: &Node<'_>| {
            self.code.is_python()
                || node.is_logical()
                || self.variables.is_number(*part) == self.variables.is_number(node)
        };
        for part in kept.into_iter().filter(is_same_type).collect::<Vec<_>>() {
            let text = if node.is(Role::Call) || node.is(Role::Ternary) {
                part.operand()
            } else {
                part.text().to_owned()
            };
            self.replace(
                node,
                text,
                if part.integer().is_some() && !node.is(Role::Unary) { 3 } else { 0 },
            );
        }
        if let [first, second, third] = node.parts()[..]
            && node.is_comparison()
        {
            let text = &self.code.text;
            self.replace(node, &text[first.range().start..second.range().end], 1);
            self.replace(node, &text[second.range().start..third.range().end], 1);
        }
        if self.code.is_python() && node.kind() == "tuple" && !node.is_target() {
            let parts = node.parts();
            for gone in (0..parts.len()).filter(|_| parts.len() > 2) {
                let kept = parts.iter().enumerate().filter(|it| it.0 != gone).map(|it| it.1.text());
                self.replace(node, format!("({})", kept.collect::<Vec<_>>().join(", ")), 2);
            }
        }
    }

    fn of_integer(&mut self, node: Node<'a>, value: i64) {
        if node.parent().is_some_and(|parent| parent.integer().is_some()) {
            return;
        }
        let mut values = vec![
            (value.saturating_add(1), 0),
            (value.saturating_sub(1), 0),
            (-value, 1),
            (0, 1),
            (1, 2),
            (-1, 2),
        ];
        values.extend([
            (value.saturating_add(2), 2),
            (value.saturating_sub(2), 2),
            (value.saturating_mul(2), 2),
            (value / 2, 3),
        ]);
        // It may stand for infinity, or for the size of an array.
        let is_count = node
            .parent()
            .and_then(Node::parent)
            .and_then(Node::callee)
            .is_some_and(|it| it.text() == "range");
        values.extend(
            (value.unsigned_abs() >= 5 || is_count)
                .then_some((value.saturating_mul(100).clamp(-1 << 30, 1 << 30), 1)),
        );
        values.extend((value >= 5).then_some((1_000_000_000, 2)));
        let is_subtracted =
            node.parent().is_some_and(|it| it.is(Role::Unary) || it.operator() == "-");
        for (value, rarity) in values {
            self.replace(
                node,
                if value < 0 && is_subtracted { format!("({value})") } else { value.to_string() },
                rarity,
            );
        }
    }

    fn of_number(&mut self, node: Node<'a>) {
        let Some(parent) = node.parent() else { return };
        let is_term = parent.is_arithmetic() && ["+", "-"].contains(&parent.operator())
            || parent.is(Role::Unary);
        let has_offset =
            matches!(node.sides(), Some((_, "+" | "-", right)) if right.integer().is_some());
        let text = if node.is(Role::Ternary) { node.operand() } else { node.text().to_owned() };
        let is_index = parent.is(Role::Index) || parent.kind() == "subscript_argument_list";
        let is_key = parent.is(Role::Items) || parent.is(Role::Lambda) || parent.is(Role::Return);
        if !is_term && !has_offset {
            let rarity = if is_index { 3 } else { 1 };
            self.replace_with_sum(node, format!("{text} + 1"), rarity);
            self.replace_with_sum(node, format!("{text} - 1"), rarity);
        }
        if !is_term && !is_index && !node.is(Role::Unary) {
            self.replace(node, format!("-{}", node.operand()), if is_key { 0 } else { 4 });
            self.replace(node, "0", 4);
            self.replace(node, "1", 4);
            self.replace_with_sum(node, format!("{} * 2", node.operand()), 4);
            self.replace_with_sum(
                node,
                format!("{} {} 2", node.operand(), self.code.spelled("//", "/")),
                4,
            );
        }
        if let Some((_, "-", _)) = node.sides().filter(|_| !text.contains("size")) {
            self.replace(node, format!("{}({text}, 0)", self.library("max")), 3);
        }
        if let Some((left, "-", right)) = node.sides() {
            self.replace(node, format!("{}({text})", self.library("abs")), 2);
            self.replace_with_sum(node, format!("{} - {}", right.text(), left.operand()), 0);
        }
        self.of_mirror(node, is_term);
        if !is_term && node.is_arithmetic() && parent.operator() != "%" {
            let divisors =
                self.code.root().inwards().filter_map(|it| it.sides().filter(|it| it.1 == "%"));
            for (_, _, divisor) in
                divisors.filter(|it| self.is_usable(it.2, node)).collect::<Vec<_>>()
            {
                self.replace_with_sum(node, format!("({text}) % {}", divisor.text()), 3);
            }
        }
    }

    /// `i` for `N - 1 - i`, and the reverse.
    fn of_mirror(&mut self, node: Node<'a>, is_term: bool) {
        static MIRRORED: LazyLock<Regex> =
            LazyLock::new(|| regex(r"\b\w+ ?- ?(?:1 ?- ?(\w+)|([a-zA-Z]\w*) ?- ?1)\b"));
        if node.is_arithmetic() && !is_term {
            self.replace(node, MIRRORED.replace(node.text(), "$1$2"), 1);
        }
        if self
            .variables
            .at(node)
            .is_some_and(|it| !it.is_global() || it.name.contains(char::is_lowercase))
        {
            let sizes = self
                .code
                .root()
                .inwards()
                .filter_map(|it| it.sides().filter(|it| it.1 == "-" && it.2.text() == "1"));
            let sizes = sizes.map(|it| it.0).filter(|it| {
                it.is(Role::Name)
                    && it.line().abs_diff(node.line()) <= 10
                    && it.text() != node.text()
            });
            for size in sizes.filter(|it| self.is_usable(*it, node)).collect::<Vec<_>>() {
                self.replace_with_sum(node, format!("{} - 1 - {}", size.text(), node.text()), 3);
            }
            let close_by =
                self.code.root().inwards().filter(|it| it.line().abs_diff(node.line()) <= 10);
            let lasts = close_by.filter_map(|it| it.sides().filter(|it| it.1 == "-")?.0.integer());
            for last in lasts.filter(|&it| it > 1).collect::<Vec<_>>() {
                self.replace_with_sum(node, format!("{last} - {}", node.text()), 2);
            }
        }
    }

    /// Whether all the variables of an expression can be used in the place of `node`.
    pub fn is_usable(&self, expression: Node<'_>, node: Node<'_>) -> bool {
        self.variables.are_among(expression, &self.variables.visible(node, node.range().start))
    }

    fn of_condition(&mut self, condition: Node<'a>) {
        for truth in self.code.spelled(["True", "False"], ["true", "false"]) {
            if !condition.parent().and_then(Node::parent).is_some_and(Node::is_loop) {
                self.replace(condition, truth, 1);
            }
        }
        for atom in condition.atoms().into_iter().filter(|it| !it.is_comparison()) {
            self.replace(atom, atom.negated(), 1);
            if self.variables.may_be_number(atom) {
                for test in ["> 0", "== 1", "> 1", ">= 0"] {
                    self.replace(atom, format!("{} {test}", atom.operand()), 2);
                }
            }
        }
    }

    /// A Java heap that gives its least item where the greatest is wanted.
    fn of_heap(&mut self, node: Node<'a>) {
        if node.kind() == "object_creation_expression"
            && let Some(heap) = node.text().strip_suffix("()")
            && heap.contains("PriorityQueue")
        {
            self.replace(node, format!("{heap}(java.util.Collections.reverseOrder())"), 1);
        }
    }

    /// Python's ranges, copies and sorts.
    fn of_collection(&mut self, node: Node<'a>) {
        if !self.code.is_python() {
            return;
        }
        let text = node.text();
        if node.field() == "right" && node.parent().is_some_and(|it| it.kind().starts_with("for_"))
        {
            self.replace(node, format!("reversed({text})"), 1);
            self.replace(node, format!("sorted({text})"), 2);
            self.replace(node, format!("list({text})"), 2);
            if node.kind() == "tuple" {
                self.replace(node, format!("range{text}"), 1);
            }
        }
        let is_copied = node.field() == "right" && node.parent_if(Role::Assignment).is_some()
            || node.parent_if(Role::Arguments).is_some();
        if is_copied && node.is_value() && !self.variables.is_number(node) {
            let (array, indexes) = node.cell();
            let whole = indexes.last().filter(|it| it.text() == ":").map_or(text, |_| array.text());
            let whole = whole.strip_suffix(".copy()").unwrap_or(whole);
            let is_array = self.variables.type_of(array).depth > 0;
            if is_array || whole != text {
                self.replace(node, format!("[row[:] for row in {whole}]"), 2);
                self.replace(node, format!("{text}[:]"), 2);
            }
        }
        if let Some((row, "*", count)) = node.sides()
            && let [inner] = row.parts()[..]
            && inner.text().starts_with('[')
        {
            self.replace(node, format!("[{} for _ in range({})]", inner.text(), count.text()), 0);
        }
        let (callee, arguments) = (node.callee().map_or("", Node::text), node.arguments());
        match (callee, &arguments[..]) {
            ("range", [end]) => self.replace(*end, format!("1, {}", end.text()), 1),
            ("sort", []) => self.replace(node, text.replace("sort()", "sort(reverse=True)"), 1),
            ("sort" | "sorted", [.., last]) if !text.contains("reverse") => {
                self.replace(*last, format!("{}, reverse=True", last.text()), 1);
            }
            ("pop", []) => self.replace(node, text.replace("pop()", "pop(0)"), 1),
            _ => {}
        }
    }
}

impl Node<'_> {
    /// The parts of a condition that `and`, `or` and `not` join.
    pub(super) fn atoms(self) -> Vec<Self> {
        let node = self.bare();
        match node.is_logical() || node.is_negation() {
            true => node.parts().into_iter().flat_map(Self::atoms).collect(),
            false => vec![node],
        }
    }

    /// The operator that gives the opposite of a comparison.
    pub(super) fn opposite(self) -> Option<(Self, &'static str)> {
        let pairs = [("<", ">="), (">", "<="), ("==", "!="), ("in", "not in")];
        let operator = self.sides().and(self.operators().next())?;
        let mut both_ways = pairs.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        both_ways.find(|it| it.0 == operator.text()).map(|it| (operator, it.1))
    }

    fn negated(self) -> String {
        match self.opposite() {
            Some(opposite) => self.with(&[opposite]),
            None => format!("{}{}", self.code.spelled("not ", "!"), self.operand()),
        }
    }
}
