//! What a source defines and never uses. Its author has often forgotten the line that needs it.

use super::list::List;
use super::near::Near;
use super::syntax::{Node, Role};
use super::variables::{Function, Variable};

pub(super) struct Unused<'a> {
    /// Never called.
    functions: Vec<&'a Function<'a>>,
    /// Changed, but never read.
    variables: Vec<&'a Variable<'a>>,
}

impl<'a> List<'a> {
    pub fn unused(&self) -> Unused<'a> {
        let names = self.code.root().inwards().filter(|it| it.is(Role::Name));
        let is_uncalled = |function: &&Function<'_>| {
            let is_member =
                !self.code.is_java() && function.node.outwards().any(|it| it.is(Role::Class));
            names.clone().filter(|it| it.text() == function.name).count() == 1
                && function.name != "main"
                && !is_member
        };
        let is_unread = |variable: &&Variable<'_>| {
            variable.uses.len() > 1 && variable.uses.iter().all(|it| it.is_target())
        };
        Unused {
            functions: self.variables.functions.iter().filter(is_uncalled).collect(),
            variables: self.variables.all.iter().filter(is_unread).collect(),
        }
    }

    /// Calls within `node` of the unused functions that give a value, or of those that give none.
    pub fn unused_calls(
        &self,
        unused: &Unused<'a>,
        near: &Near<'a>,
        node: Node<'a>,
        has_value: bool,
    ) -> Vec<String> {
        let gives_value = |it: Node<'_>| it.is(Role::Return) && !it.parts().is_empty();
        let mut calls = Vec::new();
        for function in unused.functions.iter().filter(|it| {
            self.is_callable(it, node) && it.node.inwards().any(gives_value) == has_value
        }) {
            let arguments: Vec<_> = match function.parameters.len() {
                0 => vec![String::new()],
                1 => near.singles.iter().take(3).map(|it| it.name.to_owned()).collect(),
                2 => near.pairs.iter().take(3).map(|it| format!("{}, {}", it.0, it.1)).collect(),
                _ => Vec::new(),
            };
            calls.extend(arguments.iter().map(|it| format!("{}({it})", function.name)));
        }
        calls
    }

    /// Each unread number, with each of those that it could be compared with.
    pub fn unread_numbers(&self, unused: &Unused<'a>, near: &Near<'a>) -> Vec<(&'a str, &'a str)> {
        let is_number = |it: &&&Variable<'_>| it.ty.is_number() && near.find(it.name).is_some();
        let bounds =
            near.visible.iter().filter(is_number).filter(|it| {
                it.is_global() && it.uses.iter().filter(|it| it.is_target()).count() <= 2
            });
        let bounds: Vec<_> = bounds.map(|it| it.name).take(6).chain(["0"]).collect();
        let unread = unused.variables.iter().filter(is_number);
        let pairs = unread.flat_map(|it| bounds.iter().map(|&bound| (it.name, bound)));
        pairs.filter(|it| it.0 != it.1).collect()
    }
}
