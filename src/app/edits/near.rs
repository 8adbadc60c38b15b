//! What is at hand at one place of a source, from which to build what is missing there.

use super::list::List;
use super::syntax::{Node, Role};
use super::types::Type;
use super::variables::Variable;

/// How many of each sort are kept.
const MOST: usize = 6;

/// Each list has the nearest first.
pub(super) struct Near<'a> {
    pub visible: Vec<&'a Variable<'a>>,
    /// The variables that its function uses and that take no index.
    pub singles: Vec<&'a Variable<'a>>,
    /// Rows and columns, as its function uses them together.
    pub pairs: Vec<(&'a str, &'a str)>,
    /// Items of arrays and members of objects that can be named here.
    pub cells: Vec<Cell<'a>>,
}

#[derive(Clone)]
pub(super) struct Cell<'a> {
    pub text: String,
    /// The name of its array or its field.
    pub holder: &'a str,
    pub ty: Type,
    /// From 0, for one that a line close by names.
    pub rarity: u8,
}

/// The rarity of a use of something that the code names this many lines away.
pub(super) fn rarity_at(distance: usize) -> u8 {
    match distance {
        0..=3 => 0,
        4..=12 => 1,
        _ => 2,
    }
}

impl<'a> Near<'a> {
    /// The cells, and then the single variables, as seen from `line`.
    pub fn places(&self, line: usize) -> impl Iterator<Item = Cell<'a>> {
        let single = move |it: &&Variable<'a>| Cell {
            text: it.name.to_owned(),
            holder: it.name,
            ty: it.ty.clone(),
            rarity: rarity_at(it.distance(line)) + 1,
        };
        self.cells.iter().cloned().chain(self.singles.iter().map(single))
    }

    pub fn find(&self, name: &str) -> Option<&Variable<'_>> {
        self.visible.iter().copied().find(|it| it.name == name)
    }
}

impl<'a> List<'a> {
    /// For the byte `position` within `node`, which is on or beside `line`.
    pub fn near(&self, node: Node<'a>, position: usize, line: usize) -> Near<'a> {
        let visible = self.variables.visible(node, position);
        let function = node.outwards().find(|it| it.is(Role::Function));
        let is_here = |it: &Node<'_>| it.outwards().find(|it| it.is(Role::Function)) == function;
        let is_visible = |expression: Node<'_>| {
            expression.inwards().any(|it| self.variables.at(it).is_some())
                && self.variables.are_among(expression, &visible)
        };
        let mut names: Vec<_> = function
            .unwrap_or(self.code.root())
            .inwards()
            .filter(|it| it.is_value() || it.is_target())
            .filter(is_here)
            .collect();
        names.sort_by_key(|it| it.line().abs_diff(line));

        let (mut singles, mut pairs, mut indexes) =
            (Vec::<&Variable<'_>>::new(), Vec::new(), Vec::new());
        for &name in &names {
            if let Some(pair) = name.pair_from().filter(|it| {
                is_visible(it.0)
                    && is_visible(it.1)
                    && self.variables.may_be_number(it.0)
                    && self.variables.may_be_number(it.1)
            }) {
                let pair = (pair.0.text(), pair.1.text());
                if !pairs.contains(&pair) && pairs.len() < MOST {
                    pairs.push(pair);
                    indexes.push((
                        vec![pair.0, pair.1],
                        rarity_at(name.line().abs_diff(line)) + pairs.len() as u8 / 3,
                    ));
                }
            }
            if let [index] = name.cell().1[..]
                && is_visible(index)
                && self.variables.may_be_number(index)
                && !indexes.iter().any(|it| it.0 == [index.text()])
                && indexes.iter().filter(|it| it.0.len() == 1).count() < MOST / 2
            {
                indexes.push((vec![index.text()], rarity_at(name.line().abs_diff(line))));
            }
        }
        // Globals that only other functions use together.
        let is_global = |name: Node<'_>| {
            name.is(Role::Name)
                && self.variables.at(name).is_some_and(|it| it.is_global() && it.ty.is_number())
                && is_visible(name)
        };
        let globals = visible
            .iter()
            .filter(|it| it.is_global())
            .flat_map(|it| &it.uses)
            .filter_map(|it| it.pair_from());
        for (row, column) in globals.filter(|it| is_global(it.0) && is_global(it.1)) {
            if !pairs.contains(&(row.text(), column.text())) && pairs.len() < MOST {
                pairs.push((row.text(), column.text()));
            }
        }
        singles.extend(visible.iter().filter(|it| it.name != "_" && it.uses.iter().any(is_here)));
        singles.sort_by_key(|it| it.distance(line));

        let mut cells = Vec::new();
        for variable in &visible {
            let rarity = if variable.uses.iter().any(is_here) {
                rarity_at(variable.distance(line)).min(1)
            } else {
                2
            };
            let is_table = variable.ty.depth == 1
                && variable.name.len() <= 3
                && variable.name.starts_with('d');
            let fitting = indexes
                .iter()
                .filter(|it| it.0.len() == variable.ty.depth && !is_table && !variable.is_constant);
            for (indexes, more) in fitting {
                let text = format!("{}[{}]", variable.name, indexes.join("]["));
                cells.push(Cell {
                    text,
                    holder: variable.name,
                    ty: variable.ty.item(indexes.len()),
                    rarity: rarity + more,
                });
            }
        }
        for member in names.iter().filter(|it| it.is(Role::Member) && is_visible(**it)) {
            let Some(&name) = member.parts().last() else { continue };
            let class = self.variables.field_of(*member).map(|it| it.class);
            let is_constant = self
                .variables
                .at(member.parts()[0])
                .is_some_and(|it| it.is_constant && !self.code.is_java());
            for field in
                self.variables.fields.iter().filter(|it| Some(it.class) == class && !is_constant)
            {
                let text = member.with(&[(name, field.name)]);
                if cells.iter().all(|it| it.text != text) {
                    let rarity = rarity_at(member.line().abs_diff(line))
                        + u8::from(field.name != name.text());
                    cells.push(Cell { text, holder: field.name, ty: field.ty.clone(), rarity });
                }
            }
        }
        cells.sort_by_key(|cell| cell.rarity);
        cells.truncate(4 * MOST);
        singles.retain(|it| {
            it.ty.depth == 0 || self.code.is_python() && it.ty.depth == 1 && !it.is_global()
        });
        singles.truncate(2 * MOST);
        Near { visible, singles, pairs, cells }
    }
}
