//! The tests that may be missing at some place: the source's own, and the plainest of what is near.

use std::collections::BTreeSet;

use super::list::List;
use super::near::{Cell, Near, rarity_at};
use super::pieces::Pieces;
use super::syntax::{Node, Role};

/// A condition and its opposite. The first is the one that the source has, if any.
pub(super) struct Test {
    pub texts: [String; 2],
    pub rarity: u8,
}

impl<'a> List<'a> {
    /// For a place within `node`, on or beside `line`. The likeliest is first.
    pub fn tests(
        &self,
        pieces: &Pieces<'a>,
        near: &Near<'a>,
        node: Node<'a>,
        line: usize,
    ) -> Vec<Test> {
        let (not, and, or) = self.code.spelled(("not ", "and", "or"), ("!", "&&", "||"));
        let mut tests = Vec::new();
        let mut add = |one: String, other: String, rarity: u8| {
            tests.push(Test { texts: [one, other], rarity })
        };
        for &piece in pieces.tests.iter().filter(|it| self.may_call(**it, node)) {
            for (mut renaming, rarity) in self.renamings(piece, near, line) {
                let text = piece.with(&renaming);
                let whole = if piece.is(Role::Binary) { format!("({text})") } else { text.clone() };
                renaming.extend(piece.opposite().map(|(operator, new)| (operator, new.to_owned())));
                let opposite = piece
                    .opposite()
                    .map_or_else(|| format!("{not}{whole}"), |_| piece.with(&renaming));
                let text = if piece.is_logical() { whole } else { text };
                let is_negated = piece.parent().is_some_and(Node::is_negation);
                if is_negated { add(opposite, text, rarity) } else { add(text, opposite, rarity) }
            }
        }

        // A tie in what a comparison close by orders.
        for &piece in pieces
            .tests
            .iter()
            .filter(|it| it.line().abs_diff(line) <= 2 && self.is_usable(**it, node))
        {
            if let Some((left, "<" | ">", right)) = piece.sides() {
                let (left, right) = (left.text(), right.text());
                add(format!("{left} == {right}"), format!("{left} != {right}"), 0);
            }
        }

        for call in self.unused_calls(&pieces.unused, near, node, true) {
            add(call.clone(), format!("{not}{call}"), 0);
        }
        for (number, bound) in self.unread_numbers(&pieces.unused, near) {
            add(format!("{number} == {bound}"), format!("{number} != {bound}"), 0);
        }

        let numbers: Vec<_> = near.singles.iter().filter(|it| it.ty.is_number()).take(5).collect();
        for Cell { ref text, holder, ty, rarity } in near.places(line) {
            let text = text.as_str();
            let constants = pieces.constants.get(holder).into_iter().flatten();
            if ty.is_flag() || self.code.is_python() {
                add(text.to_owned(), format!("{not}{text}"), rarity + 1);
            }
            if !(ty.is_number() || self.code.is_python() && ty.is_unknown()) {
                continue;
            }
            add(format!("{text} > 0"), format!("{text} <= 0"), rarity + 1);
            for constant in constants
                .filter(|it| !it.ends_with("rue") && !it.ends_with("alse"))
                .chain(&["0"])
                .take(5)
            {
                add(format!("{text} == {constant}"), format!("{text} != {constant}"), rarity + 1);
            }
            for other in
                numbers.iter().filter(|it| it.name != text && (text != holder || it.name > text))
            {
                let rarity = rarity + 2 + rarity_at(other.distance(line));
                add(
                    format!("{text} == {}", other.name),
                    format!("{text} != {}", other.name),
                    rarity,
                );
                add(
                    format!("{text} < {}", other.name),
                    format!("{text} >= {}", other.name),
                    rarity + 2,
                );
                add(
                    format!("{text} > {}", other.name),
                    format!("{text} <= {}", other.name),
                    rarity + 2,
                );
            }
            for other in near.cells.iter().filter(|it| it.holder == holder && *it.text > *text) {
                add(
                    format!("{text} == {}", other.text),
                    format!("{text} != {}", other.text),
                    rarity.max(other.rarity) + 2,
                );
            }
        }
        for (second, (row, column)) in near.pairs.iter().enumerate() {
            for (other_row, other_column) in
                near.pairs[..second].iter().filter(|it| it.0 != *row && it.1 != *column)
            {
                let same = format!("({row} == {other_row} {and} {column} == {other_column})");
                add(
                    same,
                    format!("({row} != {other_row} {or} {column} != {other_column})"),
                    second as u8 / 2,
                );
            }
        }
        tests.sort_by_key(|test| test.rarity);
        let mut seen = BTreeSet::new();
        tests
            .retain(|test| seen.insert(test.texts[0].clone()) & seen.insert(test.texts[1].clone()));
        tests
    }
}
