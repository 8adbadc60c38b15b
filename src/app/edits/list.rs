//! Lists the edits of a source. The other files each add the edits of one family.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use super::edit::{Change, Edit};
use super::layout::Gap;
use super::site::Site;
use super::syntax::{Code, Node, Role};
use super::variables::Variables;

pub(super) struct List<'a> {
    pub code: &'a Code,
    pub variables: &'a Variables<'a>,
    /// The lines that are never edited.
    frozen: &'a BTreeSet<usize>,
    /// The line and the rarity of each edit.
    edits: HashMap<Vec<Change>, (usize, u8)>,
    order: Vec<Vec<Change>>,
}

/// The edits of a source, the likeliest first. None touches a `frozen` line.
pub(crate) fn edits(code: &Code, frozen: &BTreeSet<usize>) -> Vec<Edit> {
    let (variables, (edits, order)) = (&Variables::of(code), Default::default());
    let mut list = List { code, variables, frozen, edits, order };
    for node in code.root().inwards().filter(|&node| Site::of(node).is_some() && !is_fixed(node)) {
        list.of_expression(node);
        list.of_name(node);
        list.of_order(node);
        list.of_statement(node);
    }
    list.of_globals();
    list.of_omissions();
    let edit = |changes| {
        let (line, rarity) = list.edits[&changes];
        Edit { changes, line, rarity }
    };
    let mut edits: Vec<_> = list.order.into_iter().map(edit).collect();
    edits.sort_by_key(|edit| edit.rarity);
    edits
}

/// Whether a node is part of a type, a label, or something else that is no running code.
pub(super) fn is_fixed(node: Node<'_>) -> bool {
    let within = node.outwards().take_while(|it| !it.is_statement() && !it.is(Role::Block));
    within.into_iter().any(|it| {
        ["type", "declarator", "parameters", "update", "captures"].contains(&it.field())
            && !it.kind().ends_with("_declarator")
            || ["template_argument_list", "sizeof_expression", "switch_label", "array_declarator"]
                .contains(&it.kind())
            || it.field() == "value" && it.parent().is_some_and(|it| it.kind() == "case_statement")
    })
}

impl<'a> List<'a> {
    pub fn is_frozen(&self, node: Node<'_>) -> bool {
        !self.frozen.is_empty()
            && self.frozen.range(node.line()..=node.last_line()).next().is_some()
    }

    pub fn add(&mut self, changes: Vec<Change>, line: usize, rarity: u8) {
        let is_allowed = |change: &Change| match *change {
            Change::Replace(id, _) | Change::Remove(id) => {
                let node = self.code.node(id);
                !self.is_frozen(node) && Site::of(node).is_some()
            }
            Change::Insert(gap, _) => Site::at(self.code, gap).is_some(),
        };
        if !changes.iter().all(is_allowed) || self.overlap(&changes) {
            return;
        }
        match self.edits.entry(changes) {
            Entry::Occupied(mut known) => known.get_mut().1 = rarity.min(known.get().1),
            Entry::Vacant(new) => {
                self.order.push(new.key().clone());
                new.insert((line, rarity));
            }
        }
    }

    /// Whether two changes replace the same text, as when two swaps share a name.
    fn overlap(&self, changes: &[Change]) -> bool {
        let replaced = |change: &Change| match *change {
            Change::Replace(id, _) => Some(self.code.node(id)),
            _ => None,
        };
        let nodes: Vec<_> = changes.iter().filter_map(replaced).collect();
        nodes.iter().enumerate().any(|(place, &one)| {
            nodes[..place].iter().any(|&other| one.contains(other) || other.contains(one))
        })
    }

    pub fn replace(&mut self, node: Node<'_>, text: impl Into<String>, rarity: u8) {
        self.replace_all(&[(node, text.into())], rarity);
    }

    /// One edit, which blames the line of the first node.
    pub fn replace_all(&mut self, replacements: &[(Node<'_>, String)], rarity: u8) {
        let changed: Vec<_> =
            replacements.iter().filter(|(node, text)| node.text() != text).collect();
        if let Some((first, _)) = changed.first() {
            let changes = changed.iter().map(|(node, text)| Change::Replace(node.id, text.clone()));
            self.add(changes.collect(), first.line(), rarity);
        }
    }

    /// As `replace`, with parentheses round the text if an operator beside it could split it.
    pub fn replace_with_sum(&mut self, node: Node<'_>, text: String, rarity: u8) {
        let binds = |parent: Node<'_>| match parent.role() {
            Role::Binary if parent.is_comparison() || parent.is_logical() => false,
            Role::Binary => {
                !["+", "-"].contains(&parent.operator())
                    || parent.operator() == "-" && node.field() == "right"
            }
            Role::Unary => true,
            _ => parent.kind() == "cast_expression" || node.is_selected_from(),
        };
        self.replace(
            node,
            if node.parent().is_some_and(binds) { format!("({text})") } else { text },
            rarity,
        );
    }

    /// The edit blames the line before the gap if that is a simple statement's, and else the one after it.
    pub fn insert(&mut self, gap: Gap, text: String, rarity: u8) {
        let body = self.code.node(gap.body);
        let statements = body.statements();
        let before = gap.place.checked_sub(1).map(|place| statements[place]);
        let line = match (before, statements.get(gap.place)) {
            (Some(before), _) if before.bodies().is_empty() && !before.is(Role::Function) => {
                before.last_line()
            }
            (_, Some(after)) => after.line(),
            (before, None) => before.unwrap_or(body).last_line(),
        };
        self.add(vec![Change::Insert(gap, text)], line, rarity);
    }

    /// An expression as a statement.
    pub fn statement(&self, text: &str) -> String {
        format!("{text}{}", self.code.spelled("", ";"))
    }

    /// A simple statement under a condition, on one line.
    pub fn guarded(&self, condition: &str, statement: &str) -> String {
        match self.code.is_python() {
            true => format!("if {condition}: {statement}"),
            false => format!("if ({condition}) {statement}"),
        }
    }
}

impl Node<'_> {
    /// Whether it is assigned to, or must be a variable for another reason.
    pub(super) fn is_target(self) -> bool {
        let whole = self.outwards().find(|it| it.parent_if(Role::Items).is_none()).unwrap_or(self);
        whole.parent().is_some_and(|parent| match parent.role() {
            Role::Assignment | Role::ForEach => whole.field() == "left" || whole.field() == "name",
            Role::Step => true,
            Role::Binary => parent.operator() == ">>" && parent.text().contains("cin"),
            Role::Arguments => parent
                .parent()
                .and_then(Node::callee)
                .is_some_and(|it| ["swap", "tie"].contains(&it.text())),
            _ => {
                parent.kind() == "pointer_expression"
                    || whole.field() == "left"
                    || whole.field() == "declarator"
                    || whole.field() == "name"
            }
        })
    }

    /// Whether it is an expression whose value is used, as a whole.
    pub(super) fn is_value(self) -> bool {
        use Role::*;
        let is_expression =
            matches!(self.role(), Name | Number | Binary | Unary | Index | Member | Call | Ternary);
        let is_part = ["attribute", "field", "function"].contains(&self.field())
            || self.parent_if(Simple).is_some();
        is_expression && !is_part && !self.is_target() && !self.is_selected_from()
    }
}
