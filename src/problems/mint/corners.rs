//! The corners of mint.

use std::collections::HashSet;

use super::Input;
use super::reference::{self, Change, Event, Game, Leader, STATEMENT, Sermon};
use crate::kit::story::side;
use crate::kit::{Grid, Hits};

/// What has happened to a student in this evening.
#[derive(Clone, Copy, Default)]
struct Evening {
    /// Whether the last change was strong, if there was one.
    change: Option<bool>,
    has_preached: bool,
}

pub(super) fn count(input: &Input, hits: &mut Hits<'_>) {
    let class = Game::new(input, &STATEMENT).students.area();
    let (mut evenings, mut foods) = (Grid::new(class, Evening::default()), HashSet::new());
    // In this sermon: the students passed over, and the strong changes.
    let (mut passed, mut strong) = (0, 0);
    reference::play(input, &STATEMENT, &mut |game, event| match event {
        Event::Grouped(group) => {
            hits.add_if(group.len() == 1, "group-of-one");
            hits.add_if(group.len() > 1 && group.len() == input.foods.len(), "one-group");
            hits.add_if(group.len() >= 1500, "huge-group");
            hits.add_if(!foods.insert(group[0].food), "two-groups-of-one-food");
            match STATEMENT.leader.decider(&group).map(|key| key.name) {
                Some("row") => hits.add("leader-by-row"),
                Some("column") => hits.add("leader-by-column"),
                _ => {}
            }
        }
        Event::Ordered(leaders) => of_order(&leaders, hits),
        Event::Silenced(cell) => match evenings[cell].change {
            Some(true) => hits.add("silenced-by-strong"),
            _ => hits.add("silenced-by-weak"),
        },
        Event::Began(Sermon { from, food, step, .. }) => {
            (passed, strong, evenings[from].has_preached) = (0, 0, true);
            hits.add(&format!("preaches-{}", food.name().to_lowercase()));
            hits.add_if(!class.contains(from + step), "faces-edge");
        }
        Event::PassedOver(student) => {
            passed += 1;
            hits.add_if(student.is_defended, "passed-over-after-change");
        }
        Event::Changed(change @ Change { before, is_strong, .. }) => {
            hits.add_if(passed > 0, "change-after-passing-over");
            hits.add_if(strong > 1 && !is_strong, "strong-ones-then-weak");
            hits.add_if(before.is_defended, "changed-twice");
            hits.add_if(evenings[before.cell].has_preached, "changed-after-preaching");
            (strong, evenings[before.cell].change) = (strong + 1, Some(is_strong));
            of_change(change, hits);
        }
        Event::Ended(sermon) => hits.add_if(sermon.zeal > 0 && strong > 0, "zeal-lost-at-edge"),
        Event::DayEnded => {
            hits.add_if(game.lines[game.day - 1].iter().all(|&sum| sum > 0), "all-seven-foods");
            evenings.fill(Evening::default());
            foods.clear();
        }
    });
}

/// The order counts only between two leaders of whom the first faces the second, next door.
fn of_order(leaders: &[Leader], hits: &mut Hits<'_>) {
    let ahead = |it: &Leader| {
        it.student.cell + STATEMENT.directions[(STATEMENT.direction)(it.student.faith)]
    };
    // On a large board the first few stand for all.
    for (index, &first) in leaders.iter().enumerate().take(50) {
        let Some(&second) = leaders[index..].iter().find(|it| it.student.cell == ahead(&first))
        else {
            continue;
        };
        let key = STATEMENT.order.decider(&[first, second]).map_or("", |key| key.name);
        hits.add(&format!("order-by-{key}"));
        let [ours, theirs] = [first, second].map(|leader| leader.student.faith - leader.gift);
        hits.add_if(key == "faith" && ours < theirs, "lunch-changes-order");
    }
}

fn of_change(Change { sermon, before, is_strong }: Change, hits: &mut Hits<'_>) {
    hits.add(&format!("changes-{}", side(sermon.step)));
    hits.add_if(sermon.zeal == before.faith, "zeal-equals-faith");
    hits.add_if(sermon.zeal == before.faith + 1, "zeal-just-enough");
    hits.add_if(sermon.zeal == before.faith + 2, "zeal-of-1-left");
    let mixed = before.food.with(sermon.food);
    hits.add_if(is_strong && before.food.letters() > sermon.food.letters(), "strong-takes-letters");
    hits.add_if(!is_strong && mixed == before.food, "weak-adds-nothing");
}
