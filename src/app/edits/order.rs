//! Two things in the wrong order: items, arguments, indexes, directions, or the keys of a tie-break.

use super::list::List;
use super::site::Site;
use super::syntax::{Node, Role};

/// A longer list has only its neighbours swapped.
const MOST_SWAPPED: usize = 8;

impl<'a> List<'a> {
    pub fn of_order(&mut self, node: Node<'a>) {
        if node.is(Role::Items) || node.is(Role::Arguments) {
            self.of_items(node);
        }
        if let [.., row, column] = &node.cell().1[..] {
            self.swap(*row, *column, 1);
            self.of_turn(*row, *column);
            self.of_turn(*column, *row);
        }
        if let Some((left, "=", right)) = node.sides()
            && matches!(right.role(), Role::Name | Role::Index | Role::Member)
            && self.variables.at(right).is_none_or(|it| self.variables.may_assign(it, node))
            && self.variables.type_of(left) == self.variables.type_of(right)
        {
            self.swap(left, right, 3);
        }
    }

    fn swap(&mut self, one: Node<'a>, other: Node<'a>, rarity: u8) {
        self.replace_all(&swapped(one, other), rarity);
    }

    /// Moves the mirror from one index to the other, which turns a board the other way.
    fn of_turn(&mut self, mirrored: Node<'a>, plain: Node<'a>) {
        let Some((last, "-", index)) = mirrored.sides() else { return };
        let (last, index) = match last.sides() {
            Some((size, "-", first)) if index.text() == "1" => {
                (format!("{} - 1", size.text()), first)
            }
            _ => (last.text().to_owned(), index),
        };
        if index.is(Role::Name) && plain.is(Role::Name) {
            let turned = format!("{last} - {}", plain.text());
            self.replace_all(&[(mirrored, index.text().to_owned()), (plain, turned)], 0);
        }
    }

    fn of_items(&mut self, list: Node<'a>) {
        let items = list.parts();
        let partner = partner(list);
        for (second, first) in
            (0..items.len()).flat_map(|second| (0..second).map(move |first| (second, first)))
        {
            let (one, other) = (items[first], items[second]);
            let ty = self.variables.type_of(one);
            let is_same_type =
                self.code.is_python() || ty == self.variables.type_of(other) && !ty.is_unknown();
            if !is_same_type
                || other.kind() == "keyword_argument"
                || items.len() > MOST_SWAPPED && second - first > 1
            {
                continue;
            }
            let rarity = if second - first == 1 { 1 } else { 2 };
            let mut changes = match one.is(Role::Items) && Site::of(one).is_none() {
                true => one
                    .parts()
                    .into_iter()
                    .zip(other.parts())
                    .flat_map(|(one, other)| swapped(one, other))
                    .collect(),
                false => swapped(one, other),
            };
            self.replace_all(&changes, rarity + u8::from(items.len() > 4));
            if let Some(partner) = &partner {
                changes.extend(swapped(partner[first], partner[second]));
                self.replace_all(&changes, 0);
            }
            // In a sort key, each place may keep its sign.
            let unsigned =
                |item: Node<'a>| if item.is(Role::Unary) { item.parts()[0] } else { item };
            self.swap(unsigned(one), unsigned(other), rarity);
        }
        // One key of a tie-break in the wrong place.
        for (first, last) in (0..items.len())
            .flat_map(|last| (0..last.saturating_sub(1)).map(move |first| (first, last)))
        {
            for by in [1, last - first]
                .into_iter()
                .filter(|_| list.kind() == "tuple" && items.len() <= MOST_SWAPPED)
            {
                let mut texts: Vec<_> = items.iter().map(|it| it.text().to_owned()).collect();
                texts[first..=last].rotate_left(by);
                self.replace_all(
                    &Vec::from_iter(items.iter().copied().zip(texts)),
                    if list.parent_if(Role::Lambda).is_some() { 0 } else { 2 },
                );
            }
        }
        let Some(partner) =
            partner.filter(|_| items.len() == 4 && items.iter().all(|it| it.integer().is_some()))
        else {
            return;
        };
        for order in (0..256).map(|it: usize| [it & 3, it >> 2 & 3, it >> 4 & 3, it >> 6]) {
            if (0..4).all(|place| order.contains(&place)) {
                let moved = |table: &[Node<'a>]| {
                    Vec::from_iter((0..4).map(|it| (table[it], table[order[it]].text().to_owned())))
                };
                self.replace_all(&[moved(&items), moved(&partner)].concat(), 2);
            }
        }
    }
}

fn swapped<'a>(one: Node<'a>, other: Node<'a>) -> Vec<(Node<'a>, String)> {
    vec![(one, other.text().to_owned()), (other, one.text().to_owned())]
}

/// The items of the list that goes with this one: `dy` after `dx`, or the other side of a comparison.
fn partner(list: Node<'_>) -> Option<Vec<Node<'_>>> {
    let is_near = |it: &Node<'_>| !list.contains(*it) && it.line() <= list.last_line() + 1;
    let later =
        list.code.root().inwards().skip(list.id).take_while(|it| it.line() <= list.last_line() + 1);
    let next = later.filter(is_near).find(|it| it.kind() == list.kind() && list.is(Role::Items))?;
    Some(next.parts()).filter(|items| items.len() == list.parts().len())
}
