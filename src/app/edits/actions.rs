//! The statements that may be missing at some place: the source's own, and plain assignments.

use super::list::List;
use super::near::{Cell, Near};
use super::pieces::{Pieces, is_stream};
use super::syntax::{Node, Role};
use super::variables::Variable;

impl<'a> List<'a> {
    /// Statements that may be missing within `body`, each with its rarity.
    pub fn actions(
        &self,
        pieces: &Pieces<'a>,
        near: &Near<'a>,
        body: Node<'a>,
        line: usize,
    ) -> Vec<(String, u8)> {
        let mut actions = Vec::new();
        let may_assign =
            |name: &str| near.find(name).is_some_and(|it| self.variables.may_assign(it, body));
        for &piece in pieces.statements.iter().filter(|it| self.may_call(**it, body)) {
            let is_foreign = piece.function() != body.function();
            let is_idle =
                piece.inwards().filter(|it| it.is(Role::Name) && it.is_target()).any(|it| {
                    self.variables.at(it).is_some_and(|it| {
                        it.uses.iter().filter(|it| it.is_target()).count() == 1 && it.is_global()
                    })
                });
            if piece.is(Role::Return) && is_foreign {
                continue;
            }
            for (renaming, rarity) in self.renamings(piece, near, line) {
                let renamed = |name: Node<'a>| {
                    renaming.iter().find(|it| it.0 == name).map_or(name.text(), |it| &it.1)
                };
                if piece
                    .inwards()
                    .filter(|it| self.variables.at(*it).is_some() && it.is_target())
                    .all(|it| may_assign(renamed(it)))
                {
                    actions.push((
                        piece.with(&renaming),
                        rarity
                            + u8::from(is_foreign)
                            + u8::from(is_idle)
                            + u8::from(piece.is(Role::Return)),
                    ));
                }
            }
        }

        let mut add = |text: String, rarity: u8| actions.push((self.statement(&text), rarity));
        let truths = self.code.spelled(["True", "False"], ["true", "false"]);
        for call in self.unused_calls(&pieces.unused, near, body, false) {
            add(call, 0);
        }
        let places = near.places(line).filter(|it| it.text != it.holder || may_assign(it.holder));
        for Cell { text, holder, ref ty, rarity } in places {
            let mut constants = pieces.constants.get(holder).cloned().unwrap_or_default();
            let is_flag = ty.is_flag() || truths.iter().any(|it| constants.contains(it));
            let is_number =
                !is_flag && (ty.is_number() || self.code.is_python() && ty.is_unknown());
            constants.extend(
                if is_flag { truths } else { ["0", "1"] }
                    .into_iter()
                    .filter(|_| is_flag || is_number),
            );
            constants
                .into_iter()
                .take(5)
                .for_each(|constant| add(format!("{text} = {constant}"), rarity + 1));
            if is_number {
                add(format!("{text} += 1"), rarity + 2);
                add(format!("{text} -= 1"), rarity + 3);
            }
            let values = near.singles.iter().filter(|it| {
                it.name != text
                    && (self.code.is_python() || !ty.is_unknown())
                    && self.variables.fits(&it.ty, ty, self.code.is_python())
            });
            for (value, more) in values.zip([1, 1, 2, 2, 3, 3, 4, 4, 4]).filter(|_| !is_flag) {
                add(format!("{text} = {}", value.name), rarity + more + 1);
                if is_number {
                    add(format!("{text} += {}", value.name), rarity + more + 2);
                    add(format!("{text} -= {}", value.name), rarity + more + 3);
                }
            }
        }
        for (first, (row, column)) in near.pairs.iter().enumerate().take(4) {
            let is_assignable = |name: &str| near.find(name).is_none() || may_assign(name);
            for (second, (new_row, new_column)) in near.pairs.iter().enumerate().take(4) {
                if row != new_row
                    && column != new_column
                    && is_assignable(row)
                    && is_assignable(column)
                {
                    let text = match self.code.is_python() {
                        true => format!("{row}, {column} = {new_row}, {new_column}"),
                        false => format!("{row} = {new_row}; {column} = {new_column}"),
                    };
                    add(text, 1 + first.max(second) as u8 / 2);
                }
            }
        }
        actions
    }

    /// Expressions that put a variable back as it began.
    pub fn resets(&self, variable: &Variable<'a>, body: Node<'a>) -> Vec<String> {
        let (name, mut resets) = (variable.name, Vec::new());
        let declarator = variable
            .declared
            .outwards()
            .take_while(|it| !it.is(Role::Declaration) && !it.is(Role::Simple))
            .last();
        let value = declarator
            .and_then(|it| it.get("value").or(it.get("right")))
            .filter(|it| !self.is_frozen(*it));
        let is_changed = variable
            .uses
            .iter()
            .skip(1)
            .any(|it| it.outwards().take_while(|it| !it.is_statement()).any(Node::is_target));
        let fills = self.code.spelled(
            &["append", "add"][..],
            &["add", "push_back", "emplace_back", "insert", "put"],
        );
        let is_filled = |name: &Node<'_>| {
            name.is_selected_from()
                && name.outwards().take(3).filter_map(Node::callee).any(|it| {
                    fills.contains(&it.text()) && it.range().start == name.range().end + 1
                })
        };
        let has_clear = !self.code.is_java() || variable.ty.base.contains('<');
        if has_clear && variable.uses.iter().any(is_filled) {
            resets.push(format!("{name}.clear()"));
        }
        if !is_changed {
            return resets;
        }
        let is_fresh = |it: &Node<'a>| {
            !it.is(Role::Items)
                && !it.is(Role::Arguments)
                && !it.inwards().any(is_stream)
                && self.is_usable(*it, body)
        };
        if let Some(value) = value
            .filter(|_| !self.code.is_python() && self.variables.may_assign(variable, body))
            .filter(is_fresh)
        {
            resets.push(format!("{name} = {}", value.text()));
        }
        let is_array = variable.ty.depth > 0
            && !variable.ty.is_container
            && variable.declaration().is_some_and(|it| it.is(Role::Declaration));
        if self.code.is_python() && variable.ty.depth == 2 {
            resets.push(format!("for each_row in {name}: each_row[:] = [0] * len(each_row)"));
        } else if self.code.is_python() && variable.ty.depth == 1 {
            resets.push(format!("{name}[:] = [0] * len({name})"));
        } else if self.code.is_java() && is_array && ["int", "bool"].contains(&&*variable.ty.base) {
            let (item, zero) =
                if variable.ty.base == "int" { ("int", "0") } else { ("boolean", "false") };
            resets.extend(
                (variable.ty.depth == 1).then(|| format!("java.util.Arrays.fill({name}, {zero})")),
            );
            resets.extend((variable.ty.depth == 2).then(|| {
                format!("for ({item}[] eachRow : {name}) java.util.Arrays.fill(eachRow, {zero})")
            }));
        } else if is_array
            && !self.code.is_java()
            && ["int", "bool", "long"].contains(&&*variable.ty.base)
        {
            resets.push(format!("memset({name}, 0, sizeof({name}))"));
        }
        resets
    }
}
