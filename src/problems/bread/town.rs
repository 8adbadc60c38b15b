//! An input of bread as lists, which the generator changes while it watches the last walk.

use super::format::{Input, MOST_PEOPLE};
use super::reference::{self, Event, Game, Rules, STATEMENT};
use crate::kit::{AROUND, Area, Dice, Pos};

#[derive(Clone)]
pub(super) struct Town {
    pub grid: Area,
    pub stores: Vec<Pos>,
    pub camps: Vec<Pos>,
}

/// The walk of whoever arrives last.
pub(super) struct Walk {
    /// Each cell between their camp and their store, with the minute of the step onto it.
    steps: Vec<(usize, Pos)>,
    /// How many more steps it takes than it would if no cell closed after its start.
    pub delay: usize,
}

impl Town {
    pub fn input(&self) -> Input {
        let camps = self.grid.cells().map(|cell| self.camps.contains(&cell)).collect();
        let stores = self.stores.iter().map(|store| store.pair()).collect();
        Input { side: self.grid.rows as usize, camps, stores }
    }

    fn is_free(&self, cell: Pos) -> bool {
        self.grid.contains(cell) && !self.stores.contains(&cell) && !self.camps.contains(&cell)
    }

    /// Moves the store of whoever is cut off, a few times, and then sends such people home.
    /// One person alone always arrives.
    pub fn mend(&mut self, dice: &mut Dice<'_>) {
        let mut moves = self.stores.len();
        while let Err(stuck) = reference::play(&self.input(), &STATEMENT, &mut |_, _| ()) {
            let free = Vec::from_iter(self.grid.cells().filter(|&cell| self.is_free(cell)));
            if moves > 0 && !free.is_empty() {
                (self.stores[stuck.person], moves) = (dice.pick(&free), moves - 1);
            } else {
                self.stores.remove(stuck.person);
            }
        }
    }

    /// Moves a store or a camp, or lets two people change places in the queue.
    pub fn shake(&mut self, dice: &mut Dice<'_>) {
        let (people, chosen) =
            (self.stores.len(), dice.below(self.stores.len() + self.camps.len()));
        let from = *self.stores.iter().chain(&self.camps).nth(chosen).expect("it is one of them");
        let to = match dice.below(2 * AROUND.len()) {
            near @ 0..8 => from + AROUND[near],
            8 | 9 => return self.stores.swap(chosen % people, dice.below(people)),
            _ => dice.cell(self.grid),
        };
        if self.is_free(to) {
            self.stores
                .iter_mut()
                .chain(&mut self.camps)
                .filter(|it| **it == from)
                .for_each(|it| *it = to);
        }
    }

    /// `None` if someone is cut off.
    pub fn last_walk(&self) -> Option<Walk> {
        let mut distances = Vec::new();
        let end = reference::play(&self.input(), &STATEMENT, &mut |_, event| {
            if let Event::Enters(_, camps) = event {
                distances.extend(camps.iter().map(|camp| camp.distance as usize).min());
            }
        });
        let end = end.ok()?;
        let last = end.people.iter().position(|person| person.arrival == Some(end.minute))?;
        let trail = &end.people[last].trail;
        let steps = (last + 2..).zip(trail[1..trail.len() - 1].iter().copied()).collect();
        Some(Walk { steps, delay: trail.len() - 1 - distances[last] })
    }

    /// How far a run by other rules parts from the right one: whether the answers differ, and then
    /// how many trails do. `None` if the right one cuts someone off.
    pub fn parting(&self, other: &Rules) -> Option<(bool, usize)> {
        let input = self.input();
        let right = reference::play(&input, &STATEMENT, &mut |_, _| ()).ok()?;
        let parting = |Game { minute, people, .. }| {
            let pairs = people.iter().zip(&right.people);
            (minute != right.minute, pairs.filter(|(a, b)| a.trail != b.trail).count())
        };
        Some(reference::play(&input, other, &mut |_, _| ()).map_or((true, 0), parting))
    }

    /// Puts a camp or a store on the last walk. Only a detour leads over a camp, since one on the
    /// planned way would have been the nearest. Often a latecomer then closes that cell, just ahead
    /// of the walker or under them.
    pub fn cross(&mut self, dice: &mut Dice<'_>) {
        let Some(walk) = self.last_walk().filter(|walk| walk.delay > 0) else { return };
        let is_crossed = |step: &&(usize, Pos)| {
            let is_on = |walk: Walk| walk.steps.contains(step);
            self.is_free(step.1) && self.with_camp(step.1).last_walk().is_some_and(is_on)
        };
        let (early, late) = walk.steps.split_at(dice.below(walk.steps.len().min(6)));
        let Some(&(minute, cell)) = late.iter().chain(early).find(is_crossed) else { return };
        let is_aside = |it: &Pos| walk.steps.iter().all(|step| step.1 != *it);
        let beside =
            Vec::from_iter(cell.sides().into_iter().filter(|it| self.is_free(*it) && is_aside(it)));
        let (latecomer, entry) = match dice.below(6) {
            _ if beside.is_empty() => return self.camps.push(cell),
            0 => return self.camps.push(cell),
            1 | 2 => ([dice.pick(&beside), cell], minute - 1),
            3 => ([cell, dice.pick(&beside)], minute),
            _ => ([cell, dice.pick(&beside)], minute - 1 - dice.below(2)),
        };
        let aside = self.grid.cells().filter(|it| is_aside(it) && !latecomer.contains(it));
        self.pass_time(entry.min(MOST_PEOPLE), aside.collect(), dice);
        if self.stores.len() < MOST_PEOPLE {
            self.camps.push(latecomer[0]);
            self.stores.push(latecomer[1]);
        }
    }

    fn with_camp(&self, cell: Pos) -> Self {
        Self { camps: [&self.camps[..], &[cell]].concat(), ..self.clone() }
    }

    /// Adds people who each walk one step on `cells` and leave the last walk as it is, so that the
    /// next person enters in this minute, if there is room.
    fn pass_time(&mut self, minute: usize, mut cells: Vec<Pos>, dice: &mut Dice<'_>) {
        let steps = self.last_walk().map(|walk| walk.steps);
        while self.stores.len() + 1 < minute && !cells.is_empty() {
            let store = dice.take(&mut cells);
            let camp =
                store.sides().into_iter().find(|&it| self.is_free(it) && cells.contains(&it));
            let Some(camp) = camp.filter(|_| self.is_free(store)) else { continue };
            let mut fuller = self.with_camp(camp);
            fuller.stores.push(store);
            if fuller.last_walk().map(|walk| walk.steps) == steps {
                *self = fuller;
            }
        }
    }
}
