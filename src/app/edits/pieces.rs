//! The pieces of a source that may be missing elsewhere in it, with the names of that place.

use std::collections::{BTreeMap, BTreeSet};

use super::list::List;
use super::near::Near;
use super::syntax::{Node, Role};
use super::unused::Unused;
use super::variables::{Function, Variable};

/// Calls that read or print. No statement with one is copied.
const STREAMS: &[&str] = &[
    "input",
    "stdin",
    "print",
    "println",
    "cin",
    "cout",
    "scanf",
    "printf",
    "readLine",
    "nextInt",
    "nextToken",
    "exit",
];
const LONGEST: usize = 120;

pub(super) fn is_stream(node: Node<'_>) -> bool {
    node.is(Role::Name) && STREAMS.contains(&node.text())
}

/// What a source has that could be copied.
pub(super) struct Pieces<'a> {
    pub tests: Vec<Node<'a>>,
    pub statements: Vec<Node<'a>>,
    /// Calls of the source's own functions, whose values are used.
    calls: Vec<Node<'a>>,
    /// The constants that each array, field or variable is set to or compared with, by its name.
    pub constants: BTreeMap<&'a str, BTreeSet<&'a str>>,
    pub unused: Unused<'a>,
}

impl<'a> List<'a> {
    pub fn pieces(&self) -> Pieces<'a> {
        let is_plain = |node: &Node<'a>| {
            node.text().len() <= LONGEST
                && !node.text().contains('\n')
                && !self.is_frozen(*node)
                && !node.is_broken()
                && !node.inwards().any(|it| is_stream(it) || it.is_binding())
        };
        let all = self.code.root().inwards();
        let conditions = all.clone().filter_map(|it| it.condition().filter(|_| !it.is(Role::For)));
        let tests =
            conditions.flat_map(|it| it.atoms().into_iter().chain(it.is_logical().then_some(it)));
        let is_action = |it: &Node<'a>| {
            let is_guarded = it.is(Role::If)
                && it.get("alternative").is_none()
                && !it.inwards().any(Node::leaves);
            it.is(Role::Simple) || is_guarded || it.is(Role::Return) && !it.parts().is_empty()
        };
        let is_own_call = |call: &Node<'a>| {
            let is_own =
                |name: Node<'_>| self.variables.functions.iter().any(|it| it.name == name.text());
            call.is_value()
                && call.callee().is_some_and(is_own)
                && (self.code.is_python() || self.variables.is_number(*call))
        };
        let mut constants = BTreeMap::<_, BTreeSet<_>>::new();
        for (left, _, right) in all
            .clone()
            .filter(|it| it.is_comparison() || it.is(Role::Assignment))
            .filter_map(Node::sides)
        {
            let is_named = right.is(Role::Name)
                && right.text().len() > 1
                && !right.text().contains(char::is_lowercase);
            if right.integer().is_some() || right.is(Role::Truth) || is_named {
                let holder = left.cell().0.inwards().last().map_or("", Node::text);
                constants.entry(holder).or_default().insert(right.text());
            }
        }
        Pieces {
            tests: tests.filter(|it| !it.is(Role::Truth)).filter(is_plain).collect(),
            calls: all.clone().filter(is_own_call).filter(is_plain).collect(),
            statements: all.filter(is_action).filter(is_plain).collect(),
            constants,
            unused: self.unused(),
        }
    }

    /// The ways to rename a piece so that it can stand at a place, each with its rarity.
    pub fn renamings(
        &self,
        piece: Node<'a>,
        near: &Near<'a>,
        line: usize,
    ) -> Vec<(Vec<(Node<'a>, String)>, u8)> {
        let names: Vec<_> = piece
            .inwards()
            .filter_map(|it| Some((it, self.variables.at(it)?)))
            .filter(|it| !piece.contains(it.1.scope))
            .collect();
        let fits = |one: &Variable<'_>, other: &Variable<'_>| {
            let is_known = self.code.is_python()
                || !one.ty.is_unknown() && (other.is_constant || !one.is_constant);
            one.declared == other.declared
                || is_known && self.variables.fits(&one.ty, &other.ty, self.code.is_python())
        };
        let is_here =
            |variable: &Variable<'_>| near.find(variable.name).is_some_and(|it| fits(it, variable));
        let renamed = |from: &str, to: &str| {
            Vec::from_iter(
                names.iter().filter(|it| it.0.text() == from).map(|it| (it.0, to.to_owned())),
            )
        };
        let mut renamings = vec![(Vec::new(), u8::from(piece.line().abs_diff(line) > 25))];
        if let Some((row, column)) = names.iter().find_map(|it| {
            it.0.pair_from().filter(|it| {
                [it.0, it.1].iter().all(|it| it.is(Role::Name) && self.variables.may_be_number(*it))
            })
        }) {
            for (&(new_row, new_column), rarity) in
                near.pairs.iter().zip([1, 1, 2, 3]).filter(|_| row.text() != column.text())
            {
                renamings.push((
                    [renamed(row.text(), new_row), renamed(column.text(), new_column)].concat(),
                    rarity,
                ));
            }
        }
        let is_free = |it: &&(Node<'_>, &Variable<'_>)| {
            !is_here(it.1) || !it.1.is_global() && it.1.ty.depth == 0
        };
        let free: BTreeMap<_, _> =
            names.iter().filter(is_free).map(|it| (it.1.name, it.1)).collect();
        if let [variable] = free.into_values().collect::<Vec<_>>()[..] {
            let twins = near.singles.iter().filter(|it| fits(it, variable));
            renamings.extend(
                twins
                    .zip([1, 2, 2, 3, 3])
                    .map(|(twin, rarity)| (renamed(variable.name, twin.name), rarity)),
            );
        }
        renamings.retain(|(renaming, _)| {
            names.iter().all(|it| is_here(it.1) || renaming.iter().any(|new| new.0 == it.0))
        });
        renamings
    }

    /// Whether the functions that a piece calls, and its `this`, can be used within `node`.
    pub fn may_call(&self, piece: Node<'a>, node: Node<'a>) -> bool {
        if piece.inwards().any(|it| it.kind() == "this") && piece.function() != node.function() {
            return false;
        }
        let called = piece
            .inwards()
            .filter_map(Node::callee)
            .filter_map(|name| self.variables.functions.iter().find(|it| it.name == name.text()));
        called.into_iter().all(|it| self.is_callable(it, node))
    }

    /// Whether a call within `node` compiles, and neither recurs nor reads nor prints.
    pub fn is_callable(&self, function: &Function<'a>, node: Node<'a>) -> bool {
        !function.node.contains(node)
            && !function.node.inwards().any(is_stream)
            && (self.code.is_python() || self.code.is_java() || function.node.id < node.id)
    }

    /// Calls that could stand in the place of a number, each with its rarity.
    pub fn values(
        &self,
        pieces: &Pieces<'a>,
        near: &Near<'a>,
        node: Node<'a>,
    ) -> Vec<(String, u8)> {
        let calls = pieces.calls.iter().filter(|it| self.may_call(**it, node));
        let renamed = |&call: &Node<'a>| {
            self.renamings(call, near, node.line())
                .into_iter()
                .map(move |it| (call.with(&it.0), it.1))
        };
        calls.flat_map(renamed).collect()
    }

    /// A test or an item with one of its offsets changed, as for the cell beside the one that it names.
    pub fn shifted(&self, piece: Node<'a>) -> Vec<String> {
        let is_listed = |it: &Node<'a>| {
            it.parent().is_some_and(|it| {
                matches!(it.role(), Role::Arguments | Role::Items | Role::Index)
                    || it.kind() == "subscript_argument_list"
            })
        };
        let mut texts = Vec::new();
        for term in piece
            .inwards()
            .skip(1)
            .filter(|it| it.is_value() && self.variables.is_number(*it))
            .filter(is_listed)
        {
            let (base, offset) = match term
                .sides()
                .and_then(|(left, sign, right)| Some((left, sign, right.integer()?)))
            {
                Some((left, "+", offset)) => (left, offset),
                Some((left, "-", offset)) => (left, -offset),
                _ => (term, 0),
            };
            for offset in (-2..=2_i64)
                .filter(|&it| it != offset && (it.abs_diff(offset) == 1 || it == -offset))
            {
                let text = match offset {
                    0 => base.text().to_owned(),
                    _ => format!(
                        "{} {} {}",
                        base.text(),
                        if offset < 0 { '-' } else { '+' },
                        offset.abs()
                    ),
                };
                texts.push(piece.with(&[(term, text)]));
            }
        }
        texts
    }
}
