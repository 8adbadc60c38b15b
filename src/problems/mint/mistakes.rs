//! The mistakes of rule that programs for mint make.
//!
//! `TC` and `CT` as different strings are not listed. What that does depends on how a program joins
//! the letters, and on how it sums the foods.
//!
//! Nor is an evening's order that takes the column before the row. Leaders who tie on faith preach
//! the same way, so two of them can only meet in one row or one column, where both orders agree.

use super::reference::{Food, Rules, STATEMENT, Student};
use crate::kit::{AROUND, DOWN, LEFT, Mistakes, Pos, RIGHT, SIDES, UP};

pub(super) fn list(list: &mut Mistakes<Rules>) {
    of_lunch(list);
    of_the_order(list);
    of_sermons(list);
    of_changes(list);
    of_defence(list);
    list.add("single-foods-reordered", |rules| rules.printed[4..].reverse());
    list.add("double-foods-reordered", |rules| rules.printed[1..4].reverse());
}

fn of_lunch(list: &mut Mistakes<Rules>) {
    list.add("no-morning", |rules| rules.wake = |it| Student { is_defended: false, ..it });
    list.add("diagonal-groups", |rules| rules.joins = &AROUND);
    list.add("overlapping-foods-grouped", |rules| rules.is_same_group = |a, b| a.0 & b.0 != 0);
    list.add("lone-student-no-leader", |rules| rules.has_leader = |group| group.len() > 1);
    let searches: [(_, &[Pos]); 3] = [
        ("leader-by-search", &[UP, DOWN, LEFT, RIGHT]),
        ("leader-by-clockwise-search", &SIDES),
        ("leader-by-sideways-search", &[LEFT, RIGHT, UP, DOWN]),
    ];
    for (name, joins) in searches {
        list.add(name, move |rules| {
            rules.joins = joins;
            rules.leader.ignore("row");
            rules.leader.ignore("column");
        });
    }
    list.add("leader-column-first", |rules| rules.leader.reorder(&["column", "row"]));
    list.add("leader-last-tied", |rules| {
        rules.leader.reverse("row");
        rules.leader.reverse("column");
    });
}

fn of_the_order(list: &mut Mistakes<Rules>) {
    list.add("faith-before-kind", |rules| rules.order.ignore("letters"));
    list.add("most-letters-first", |rules| rules.order.reverse("letters"));
    list.add("order-by-food", |rules| {
        rules
            .order
            .replace("letters", |it| 8 * it.student.food.letters() + i32::from(it.student.food.0));
    });
    list.add("stale-letter-count", |rules| {
        rules.order.replace("letters", |leader| leader.student.mixed.letters());
    });
    list.add("least-faith-first", |rules| rules.order.reverse("faith"));
    list.add("order-before-lunch", |rules| {
        rules.order.replace("faith", |leader| leader.student.faith - leader.gift);
    });
    list.add("order-last-tied", |rules| {
        rules.order.reverse("row");
        rules.order.reverse("column");
    });
}

fn of_sermons(list: &mut Mistakes<Rules>) {
    list.add("direction-of-zeal", |rules| rules.direction = |it| (STATEMENT.direction)(it - 1));
    list.add("directions-clockwise", |rules| rules.directions = SIDES);
    list.add("keeps-faith-at-edge", |rules| {
        rules.faith_left = |faith, faces_edge| if faces_edge { faith } else { 1 };
    });
    list.add("stops-at-own-food", |rules| {
        rules.goes_on = |sermon, student| sermon.zeal > 0 && student.food != sermon.food;
    });
    list.add("goes-on-without-zeal", |rules| rules.goes_on = |sermon, _| sermon.zeal >= 0);
    list.add("passes-over-wider-food", |rules| {
        rules.is_passed_over = |sermon, student| student.food.with(sermon.food) == student.food;
    });
}

fn of_changes(list: &mut Mistakes<Rules>) {
    list.add("strong-on-equal", |rules| rules.is_strong = |zeal, faith| zeal >= faith);
    list.add("zeal-less-y", |rules| rules.cost = |faith| faith);
    list.add("zeal-less-new-faith", |rules| rules.cost = |faith| faith + 2);
    list.add("strong-mixes", |rules| {
        rules.strong = |sermon, it| Student {
            food: it.food.with(sermon.food),
            ..(STATEMENT.strong)(sermon, it)
        };
    });
    list.add("strong-shares-food", |rules| {
        rules.put = |students, student| {
            let before = std::mem::replace(&mut students[student.cell], student);
            if before.origin == student.origin && before.food != student.food {
                for cell in students.cells_where(|other| other.origin == student.origin) {
                    students[cell].food = student.food;
                }
            }
        }
    });
    list.add("weak-replaces", |rules| {
        rules.weak = |sermon, it| Student { food: sermon.food, ..(STATEMENT.weak)(sermon, it) };
    });
    list.add("weak-gives-nothing", |rules| {
        rules.weak = |sermon, it| Student { faith: it.faith, ..(STATEMENT.weak)(sermon, it) };
    });
}

fn of_defence(list: &mut Mistakes<Rules>) {
    list.add("no-defence", |rules| rules.defends = |_| false);
    list.add("weak-no-defence", |rules| rules.defends = |change| change.is_strong);
    list.add("strong-no-defence", |rules| rules.defends = |change| !change.is_strong);
    list.add("no-defence-without-new-letter", |rules| {
        rules.defends = |it| it.is_strong || adds_letter(it.sermon.food, it.before.food);
    });
    list.add("defended-immune", |rules| {
        rules.is_passed_over =
            |sermon, it| it.is_defended || (STATEMENT.is_passed_over)(sermon, it);
    });
    list.add("defence-lasts", |rules| rules.wake = |it| Student { faith: it.faith + 1, ..it });
    list.add("silenced-loses-faith", |rules| rules.silenced = |it| Student { faith: 1, ..it });
}

fn adds_letter(preached: Food, own: Food) -> bool {
    own.with(preached) != own
}
