//! A name for its twin: `M` for `N`, `j` for `i`, the copy for the original, `min` for `max`.

use super::list::List;
use super::site::Site;
use super::syntax::{Node, Role};
use super::variables::Variable;
use crate::app::program::Language;

/// The rarity of each of a name's twins, the closest first. Further ones are not tried.
const RARITIES: [u8; 12] = [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6];
/// The closest twins also take the name's place all through a statement, or change places with it.
const CLOSE: usize = 3;

/// Names of a language's library that stand for each other.
fn library(language: Language) -> &'static [[&'static str; 2]] {
    match language {
        Language::Python => {
            &[["min", "max"], ["any", "all"], ["pop", "popleft"], ["append", "appendleft"]]
        }
        Language::Java => &[["min", "max"], ["pollFirst", "pollLast"], ["addFirst", "addLast"]],
        _ => &[["min", "max"], ["first", "second"]],
    }
}

/// How alike two names are spelled, from 0 to 6.
fn likeness(one: &str, other: &str) -> usize {
    let is_part = one.ends_with(other)
        || other.ends_with(one)
        || one.starts_with(other)
        || other.starts_with(one);
    let is_close = strsim::levenshtein(one, other) == 1;
    let is_same_case = one.starts_with(char::is_uppercase) == other.starts_with(char::is_uppercase);
    let is_same_end = one.chars().last() == other.chars().last();
    2 * usize::from(is_part)
        + 2 * usize::from(is_close)
        + usize::from(is_same_case)
        + usize::from(is_same_end)
}

fn closeness(variable: &Variable<'_>, twin: &Variable<'_>, name: Node<'_>) -> usize {
    let nearness = match twin.distance(name.line()) {
        0..=2 => 4,
        3..=6 => 3,
        7..=15 => 1,
        _ => 0,
    };
    let is_used_here = twin.uses.iter().any(|it| it.function() == name.function());
    let are_declared_together = variable.declaration() == twin.declaration()
        || variable.declared.line().abs_diff(twin.declared.line()) == 1;
    likeness(variable.name, twin.name)
        + nearness
        + 2 * usize::from(is_used_here)
        + 3 * usize::from(are_declared_together)
        + usize::from(variable.is_global() == twin.is_global())
        + usize::from(variable.ty == twin.ty)
}

impl<'a> List<'a> {
    pub fn of_name(&mut self, name: Node<'a>) {
        if !name.is(Role::Name) {
            return;
        }
        if let Some(variable) = self.variables.at(name) {
            return self.of_variable(name, variable);
        }
        let mut twins: Vec<_> = library(self.code.language)
            .iter()
            .filter(|it| it.contains(&name.text()))
            .flat_map(|it| it.iter().copied())
            .collect();
        let is_python = self.code.is_python();
        if let Some(function) = self.variables.functions.iter().find(|it| it.name == name.text()) {
            let others = self.variables.functions.iter().filter(|it| {
                it.returns == function.returns
                    && it.parameters.len() == function.parameters.len()
                    && (is_python || it.parameters == function.parameters)
            });
            twins.extend(
                others.filter(|it| !it.node.contains(name) && it.name != "main").map(|it| it.name),
            );
        }
        if let Some(field) = name
            .parent_if(Role::Member)
            .filter(|it| it.parts().last() == Some(&name))
            .and_then(|it| self.variables.field_of(it))
        {
            let others = self
                .variables
                .fields
                .iter()
                .filter(|it| it.class == field.class && it.ty == field.ty);
            twins.extend(others.map(|it| it.name));
        }
        twins.retain(|&twin| twin != name.text());
        twins.sort_by_key(|twin| std::cmp::Reverse(likeness(name.text(), twin)));
        self.put_twins(name, &twins);
    }

    fn of_variable(&mut self, name: Node<'a>, variable: &Variable<'a>) {
        let is_target = name.is_target();
        if name == variable.declared && !self.code.is_python()
            || name.parent().is_some_and(|it| it.kind().starts_with("for_")) && is_target
        {
            return;
        }
        let indexes = name
            .outwards()
            .take_while(|it| it.is_selected_from() && it.parent_if(Role::Index).is_some())
            .count();
        let fits = |twin: &Variable<'_>| {
            let (one, other) = (variable.ty.item(indexes), twin.ty.item(indexes));
            let is_same_call = !name.is_selected_from()
                || name.parent_if(Role::Index).is_some()
                || variable.ty == twin.ty;
            let is_vague = !self.code.is_python() && one.is_unknown();
            is_same_call
                && !is_vague
                && twin.ty.depth >= indexes.min(variable.ty.depth)
                && self.variables.fits(&one, &other, self.code.is_python())
        };
        let mut twins = self.variables.visible(name, name.range().start);
        // Java's lambdas take no variable that changes.
        let is_changing = |twin: &Variable<'_>| {
            !twin.is_global() && twin.uses.iter().skip(1).any(|it| it.is_target())
        };
        let lambda = name.function().filter(|it| it.is(Role::Lambda) && self.code.is_java());
        twins.retain(|twin| {
            lambda.is_none_or(|it| it.contains(twin.declared) || !is_changing(twin))
        });
        twins.retain(|twin| {
            twin.name != variable.name
                && twin.name != "_"
                && fits(twin)
                && (!is_target || self.variables.may_assign(twin, name))
        });
        twins.sort_by_cached_key(|twin| std::cmp::Reverse(closeness(variable, twin, name)));
        self.put_twins(name, &Vec::from_iter(twins.iter().map(|twin| twin.name)));
        if !is_target && !name.is_selected_from() {
            self.of_pair(name);
        }
    }

    fn put_twins(&mut self, name: Node<'a>, twins: &[&str]) {
        for (twin, rarity) in twins.iter().zip(RARITIES) {
            self.replace(name, *twin, rarity);
        }
        let statement = name
            .outwards()
            .find(|it| it.is_statement() || it.is(Role::Declaration) || it.is(Role::ElseIf));
        let names = statement.into_iter().flat_map(Node::inwards).filter(|it| it.is(Role::Name));
        let names = names
            .filter(|it| self.variables.at(*it).is_some() == self.variables.at(name).is_some());
        let is_beside = |it: &Node<'_>| {
            it.line() == name.line() && !it.is_target()
                || Site::of(*it) == Site::of(name) && !self.code.is_python()
        };
        let names: Vec<_> = names
            .filter(is_beside)
            .filter(|it| self.variables.at(*it).is_none_or(|variable| variable.declared != *it))
            .collect();
        let renamed = |from: &str, to: &str| {
            Vec::from_iter(
                names.iter().filter(|it| it.text() == from).map(|&it| (it, to.to_owned())),
            )
        };
        for (twin, rarity) in twins.iter().zip(RARITIES).take(CLOSE) {
            let (forth, back) = (renamed(name.text(), twin), renamed(twin, name.text()));
            if forth.len() > 1 && forth[0].0 == name {
                self.replace_all(&forth, rarity + 1);
            }
            let next_line = self
                .variables
                .at(name)
                .into_iter()
                .flat_map(|it| &it.uses)
                .filter(|it| it.line() == name.line() + 1 && !it.is_target());
            let further: Vec<_> = forth
                .iter()
                .cloned()
                .chain(next_line.map(|&it| (it, (*twin).to_owned())))
                .collect();
            if further.len() > forth.len()
                && forth.first().is_some_and(|it| it.0 == name)
                && !name.is_target()
            {
                self.replace_all(&further, rarity + 2);
            }
            if back.first().is_some_and(|first| first.0.id > name.id)
                && forth.first().is_some_and(|it| it.0 == name)
            {
                self.replace_all(&[forth, back].concat(), rarity + 1);
            }
        }
    }

    /// Puts another pair for the row and the column that start with `name`, such as the old cell
    /// for the new one.
    fn of_pair(&mut self, name: Node<'a>) {
        let are_numbers = |it: &(Node<'_>, Node<'_>)| {
            self.variables.may_be_number(it.0) && self.variables.may_be_number(it.1)
        };
        let Some((first, second)) = name.pair_from().filter(are_numbers) else { return };
        let pairs = self.near(name, name.range().start, name.line()).pairs;
        let others = pairs.iter().filter(|pair| {
            pair.0 != first.text() && pair.1 != second.text() && pair.0 != second.text()
        });
        for (&(row, column), rarity) in others.zip([1, 2, 3, 4]) {
            self.replace_all(&[(first, row.to_owned()), (second, column.to_owned())], rarity);
        }
    }
}

impl Node<'_> {
    /// Itself and the next index, argument or item, if they are like a row and a column.
    pub(super) fn pair_from(self) -> Option<(Self, Self)> {
        let parent = self.outwards().skip(1).find(|it| it.kind() != "subscript_argument_list")?;
        let second = match parent.role() {
            Role::Index if parent.is_selected_from() && !self.is_selected_from() => {
                parent.parent()?.indexed()?.1
            }
            Role::Arguments | Role::Items => *parent.parts().iter().find(|it| it.id > self.id)?,
            // `nr = p.r + dr[d]`, and the like for the column in the next statement.
            Role::Binary if self.field() == "left" && parent.is_arithmetic() => {
                let later = self
                    .code
                    .root()
                    .inwards()
                    .skip(parent.id + 1)
                    .take_while(|it| it.line() <= self.line() + 1);
                later.filter(|it| !parent.contains(*it)).find(|it| it.is_arithmetic())?.sides()?.0
            }
            _ => return None,
        };
        let is_plain = |node: Self| matches!(node.role(), Role::Name | Role::Member | Role::Index);
        let is_alike =
            parent.is(Role::Index) || strsim::levenshtein(self.text(), second.text()) == 1;
        (is_plain(self) && is_plain(second) && is_alike).then_some((self, second))
    }
}
