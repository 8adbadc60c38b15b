//! Mint, rule by rule. Rows and columns count from 1.

use crate::kit::story::joined;
use crate::kit::{self, Area, DOWN, Grid, LEFT, Pos, RIGHT, Ranking, Search, UP};
use crate::kit::{at, greatest, least};
use crate::mint::format::{Day, FOODS, Input, LETTERS, Outcome};

pub(crate) const STATEMENT: Rules = Rules {
    // In the morning every faith grows by 1, and nobody is defended.
    wake: |student| Student { faith: student.faith + 1, is_defended: false, ..student },

    // A group is joined by its sides, and has one food. Each other member gives the leader 1.
    joins: &[UP, DOWN, LEFT, RIGHT],
    is_same_group: |food, other| food == other,
    leader: Ranking([
        greatest("faith", |it| it.faith),
        least("row", |it| it.cell.row),
        least("column", |it| it.cell.column),
    ]),
    has_leader: |_| true,

    // In the evening the leaders are ordered once. One who is defended by their turn does nothing.
    order: Ranking([
        least("letters", |it| it.student.food.letters()),
        greatest("faith", |it| it.student.faith),
        least("row", |it| it.student.cell.row),
        least("column", |it| it.student.cell.column),
    ]),
    silenced: |leader| leader,

    // A leader with faith B preaches in direction B mod 4, with a zeal of B - 1, and keeps 1.
    directions: [UP, DOWN, LEFT, RIGHT],
    direction: |faith| faith.rem_euclid(4) as usize,
    faith_left: |_, _| 1,
    goes_on: |sermon, _| sermon.zeal > 0,
    is_passed_over: |sermon, student| student.food == sermon.food,

    // A zeal above a student's faith replaces the food. Any other adds to it, and is spent.
    is_strong: |zeal, faith| zeal > faith,
    strong: |sermon, student| Student { food: sermon.food, faith: student.faith + 1, ..student },
    cost: |faith| faith + 1,
    weak: |sermon, it| Student {
        food: it.food.with(sermon.food),
        faith: it.faith + sermon.zeal,
        ..it
    },
    put: |students, student| students[student.cell] = student,
    defends: |_| true,

    // Each day prints the sum of the faiths for each food.
    printed: FOODS,
};

#[derive(Clone)]
pub(crate) struct Rules {
    pub wake: fn(Student) -> Student,
    pub joins: &'static [Pos],
    /// Gets the food of a group's first student, and a neighbour's.
    pub is_same_group: fn(Food, Food) -> bool,
    pub leader: Ranking<Student, 3>,
    pub has_leader: fn(&[Student]) -> bool,
    pub order: Ranking<Leader, 4>,
    pub silenced: fn(Student) -> Student,
    pub directions: [Pos; 4],
    pub direction: fn(i32) -> usize,
    /// Gets a leader's faith, and whether the next cell is off the board.
    pub faith_left: fn(i32, bool) -> i32,
    pub goes_on: fn(Sermon, Student) -> bool,
    pub is_passed_over: fn(Sermon, Student) -> bool,
    pub is_strong: fn(i32, i32) -> bool,
    pub strong: fn(Sermon, Student) -> Student,
    /// The zeal that a strong change of this faith takes.
    pub cost: fn(i32) -> i32,
    pub weak: fn(Sermon, Student) -> Student,
    pub put: fn(&mut Grid<Student>, Student),
    pub defends: fn(Change) -> bool,
    pub printed: [&'static str; 7],
}

pub(crate) type Trace<'a> = kit::Trace<'a, Game, Event>;

pub(crate) struct Game {
    pub rules: Rules,
    /// The number of this day, from 1.
    pub day: usize,
    pub students: Grid<Student>,
    pub lines: Vec<[i32; 7]>,
}

/// A set of letters, with a bit for each of `LETTERS`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Food(pub u8);

impl Food {
    pub fn named(name: &str) -> Self {
        Self(name.chars().filter_map(|it| LETTERS.find(it)).map(|index| 1 << index).sum())
    }

    pub fn name(self) -> &'static str {
        ["", "T", "C", "TC", "M", "TM", "CM", "TCM"][usize::from(self.0)]
    }

    pub fn letters(self) -> i32 {
        self.0.count_ones() as i32
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Student {
    pub cell: Pos,
    pub food: Food,
    pub faith: i32,
    pub is_defended: bool,
    /// The cell from which strong changes have handed the food down.
    pub origin: Pos,
    /// The food after the latest weak change, or the first one.
    pub mixed: Food,
}

#[derive(Clone, Copy)]
pub(crate) struct Leader {
    /// After lunch.
    pub student: Student,
    /// What the others of the group have given.
    pub gift: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Sermon {
    pub from: Pos,
    pub food: Food,
    pub step: Pos,
    /// What is left of it.
    pub zeal: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Change {
    /// As it reaches the student.
    pub sermon: Sermon,
    pub before: Student,
    pub is_strong: bool,
}

pub(crate) enum Event {
    /// The members of a group, before they give anything.
    Grouped(Vec<Student>),
    /// Lunch is over, and the leaders will have their turns in this order.
    Ordered(Vec<Leader>),
    Silenced(Pos),
    Began(Sermon),
    PassedOver(Student),
    Changed(Change),
    Ended(Sermon),
    DayEnded,
}

impl Game {
    pub fn new(input: &Input, rules: &Rules) -> Self {
        let class = Area::square(at(1, 1), input.side);
        let students =
            class.cells().zip(&input.foods).zip(&input.faiths).map(|((cell, food), &faith)| {
                let (food, faith) = (Food(1 << food), faith.into());
                Student { cell, food, faith, is_defended: false, origin: cell, mixed: food }
            });
        Self {
            rules: rules.clone(),
            day: 0,
            students: Grid::from_values(class, students),
            lines: Vec::new(),
        }
    }

    pub fn sum(&self, food: Food) -> i32 {
        self.students.values().iter().filter(|it| it.food == food).map(|it| it.faith).sum()
    }

    pub fn answer(&self) -> String {
        joined(self.lines.iter().map(|line| joined(line, " ")), "\n")
    }
}

pub(crate) fn solve(input: &Input) -> Outcome {
    let (mut outcome, mut day) = (Outcome::default(), Day::default());
    play(input, &STATEMENT, &mut |game, event| match event {
        Event::Grouped(_) => day.groups += 1,
        Event::Began(_) => day.preachers += 1,
        Event::Changed(_) => day.changes += 1,
        Event::DayEnded => {
            day.sums = game.lines[game.day - 1].map(|sum| sum as u32);
            outcome.days.push(std::mem::take(&mut day));
        }
        _ => {}
    });
    outcome
}

pub(crate) fn play(input: &Input, rules: &Rules, trace: &mut Trace<'_>) -> Game {
    let mut game = Game::new(input, rules);
    while game.day < input.days {
        game.day += 1;
        game.students = Grid::from_fn(game.students.area(), |it| (rules.wake)(game.students[it]));
        let mut leaders = lunch(&mut game, trace);
        leaders.sort_by_cached_key(|leader| rules.order.rank(leader));
        trace(&game, Event::Ordered(leaders.clone()));
        for cell in leaders.iter().map(|leader| leader.student.cell) {
            if game.students[cell].is_defended {
                game.students[cell] = (rules.silenced)(game.students[cell]);
                trace(&game, Event::Silenced(cell));
            } else {
                preach(&mut game, cell, trace);
            }
        }
        game.lines.push(rules.printed.map(|name| game.sum(Food::named(name))));
        trace(&game, Event::DayEnded);
    }
    game
}

fn groups(game: &Game) -> Vec<Vec<Student>> {
    let (mut groups, mut seen) = (Vec::new(), Grid::new(game.students.area(), false));
    for first in game.students.values() {
        if !seen[first.cell] {
            let joins = |it: &&Student| (game.rules.is_same_group)(first.food, it.food);
            let search = Search::run(first.cell, &mut seen, |visit, _| {
                let around = game.rules.joins.iter().map(move |&step| visit.node + step);
                around.filter_map(|cell| game.students.get(cell)).filter(joins).map(|it| it.cell)
            });
            groups.push(search.visits.iter().map(|visit| game.students[visit.node]).collect());
        }
    }
    groups
}

fn lunch(game: &mut Game, trace: &mut Trace<'_>) -> Vec<Leader> {
    let mut leaders = Vec::new();
    for group in groups(game) {
        let cell = game.rules.leader.best(&group).expect("a group has a member").cell;
        let gift = group.len() as i32 - 1;
        for member in &group {
            game.students[member.cell].faith += if member.cell == cell { gift } else { -1 };
        }
        let leader = Leader { student: game.students[cell], gift };
        leaders.extend((game.rules.has_leader)(&group).then_some(leader));
        trace(game, Event::Grouped(group));
    }
    leaders
}

fn preach(game: &mut Game, from: Pos, trace: &mut Trace<'_>) {
    let Student { food, faith, origin, .. } = game.students[from];
    let step = game.rules.directions[(game.rules.direction)(faith)];
    let (mut sermon, mut cell) = (Sermon { from, food, step, zeal: faith - 1 }, from + step);
    game.students[from].faith = (game.rules.faith_left)(faith, game.students.get(cell).is_none());
    trace(game, Event::Began(sermon));
    while let Some(&student) =
        game.students.get(cell).filter(|&&it| (game.rules.goes_on)(sermon, it))
    {
        if (game.rules.is_passed_over)(sermon, student) {
            trace(game, Event::PassedOver(student));
        } else {
            let is_strong = (game.rules.is_strong)(sermon.zeal, student.faith);
            let change = Change { sermon, before: student, is_strong };
            let changed = match is_strong {
                true => Student { origin, ..(game.rules.strong)(sermon, student) },
                false => {
                    Student { mixed: student.food.with(food), ..(game.rules.weak)(sermon, student) }
                }
            };
            let is_defended = student.is_defended || (game.rules.defends)(change);
            (game.rules.put)(&mut game.students, Student { is_defended, ..changed });
            sermon.zeal -= if is_strong { (game.rules.cost)(student.faith) } else { sermon.zeal };
            trace(game, Event::Changed(change));
        }
        cell = cell + step;
    }
    trace(game, Event::Ended(sermon));
}
