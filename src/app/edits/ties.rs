//! Edits that add a key to a tie-break.

use super::list::List;
use super::near::Near;
use super::omissions::BASE;
use super::syntax::{Node, Role};

/// The letter of one coordinate in a name, and that of the other.
const AXES: [(char, &str); 4] = [('x', "y"), ('y', "x"), ('r', "c"), ('c', "r")];

impl<'a> List<'a> {
    /// `d < best` may lack `or d == best and row < best_row`. `body` is what runs if it holds.
    pub fn of_missing_tie(&mut self, condition: Node<'a>, body: &[Node<'a>], near: &Near<'a>) {
        let Some(&atom) = condition.atoms().last() else { return };
        let Some((left, comparison @ ("<" | "<=" | ">" | ">="), right)) = atom.sides() else {
            return;
        };
        let (and, or) = self.code.spelled(("and", "or"), ("&&", "||"));
        let keys = [self.kept_keys(condition, body), self.like_keys(left, right, near)].concat();
        let (left, right, strict) = (left.text(), right.text(), &comparison[..1]);
        let is_new =
            |it: &&(String, String)| ![(left, right), (right, left)].contains(&(&it.0, &it.1));
        for ((one, other), order) in
            keys.iter().filter(is_new).flat_map(|it| [(it, "<"), (it, ">")])
        {
            let tie = format!("{left} == {right} {and} {one} {order} {other}");
            let text = format!("{left} {strict} {right} {or} ({tie})");
            self.replace(
                atom,
                if atom == condition { text } else { format!("({text})") },
                BASE - 1,
            );
        }
    }

    /// The numbers that `body` keeps, each with where it keeps it.
    fn kept_keys(&self, condition: Node<'a>, body: &[Node<'a>]) -> Vec<(String, String)> {
        let sides = body.iter().flat_map(|it| it.inwards()).filter_map(Node::sides);
        let items = |side: Node<'a>| if side.is(Role::Items) { side.parts() } else { vec![side] };
        let is_usable = |&(new, kept): &(Node<'a>, Node<'a>)| {
            self.variables.may_be_number(new)
                && self.is_usable(new, condition)
                && self.is_usable(kept, condition)
        };
        sides
            .filter(|it| it.1 == "=")
            .flat_map(|(kept, _, new)| items(new).into_iter().zip(items(kept)))
            .filter(is_usable)
            .map(|(new, kept)| (new.text().to_owned(), kept.text().to_owned()))
            .collect()
    }

    /// Other numbers of the two things that are compared: their other coordinates, cells or fields.
    fn like_keys(&self, left: Node<'a>, right: Node<'a>, near: &Near<'a>) -> Vec<(String, String)> {
        let partner = |side: Node<'a>| {
            let mut both_ways = near.pairs.iter().flat_map(|&it| [it, (it.1, it.0)]);
            let paired = both_ways.find(|it| it.0 == side.text()).map(|it| it.1.to_owned());
            let mut renamed = AXES.iter().map(|(old, new)| side.text().replace(*old, new));
            paired.or(renamed.find(|it| it != side.text() && near.find(it).is_some()))
        };
        let mut keys = Vec::from_iter(partner(left).zip(partner(right)));
        let names = |side: Node<'a>| side.inwards().filter(|it| self.variables.at(*it).is_some());
        let Some((one, other)) =
            names(left).zip(names(right)).find(|it| it.0.text() != it.1.text())
        else {
            return keys;
        };
        let mut add =
            |key: &dyn Fn(&str) -> String| keys.push((key(one.text()), key(other.text())));
        let ty = self.variables.type_of(one);
        if one.is_selected_from() {
            let fields = self.variables.fields.iter().filter(|it| {
                self.code.is_python() || it.ty.is_number() && it.class.text().contains(&ty.base)
            });
            fields.for_each(|field| add(&|it| format!("{it}.{}", field.name)));
            let items = (0..4).filter(|_| one.parent_if(Role::Index).is_some());
            items.for_each(|index| add(&|it| format!("{it}[{index}]")));
        } else if one != left {
            add(&str::to_owned);
            let tables = near.visible.iter().filter(|it| it.ty.depth == 1 && !it.is_constant);
            tables.for_each(|table| add(&|it| format!("{}[{it}]", table.name)));
        }
        keys
    }

    /// Adds an item to a Python sort key.
    pub fn of_missing_key(&mut self, lambda: Node<'a>) {
        let (Some(item), Some(key)) =
            (lambda.get("parameters").map(Node::text), lambda.get("body"))
        else {
            return;
        };
        let indexed = (0..5).map(|index| format!("{item}[{index}]"));
        let members = self.variables.fields.iter().map(|field| format!("{item}.{}", field.name));
        let tables = self
            .variables
            .all
            .iter()
            .filter(|it| it.is_global() && it.ty.depth == 1)
            .map(|it| format!("{}[{item}]", it.name));
        let all = [item.to_owned()].into_iter().chain(indexed).chain(members).chain(tables);
        let old: Vec<_> = if key.is(Role::Items) { key.parts() } else { vec![key] }
            .into_iter()
            .map(Node::text)
            .collect();
        for new in all.flat_map(|it| [format!("-{it}"), it]).collect::<Vec<_>>() {
            for place in 0..=old.len() {
                let items = [&old[..place], &[&new], &old[place..]].concat();
                self.replace(
                    key,
                    format!("({})", items.join(", ")),
                    BASE + u8::from(place < old.len()),
                );
            }
        }
    }
}
