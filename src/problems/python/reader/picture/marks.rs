//! Sets a value beside what it was at the start and a moment ago, to say what each box shows.

use super::leftovers::Leftovers;
use super::parts::{Cell, Form, State};
use super::subjects::Subject;
use super::table::{Slot, Table};

pub struct Tables {
    /// At the outermost call.
    pub first: Table,
    pub before: Table,
    pub now: Table,
    /// By slot of `now`, where the program does not undo: whether a failed call made its last store.
    pub is_left: Vec<Option<bool>>,
    /// The same: it has been stored to since `before`.
    pub is_stored: Vec<bool>,
    pub is_undoing: bool,
}

fn cell(slot: &Slot, state: State) -> Cell {
    let Slot { row, col, key, text, .. } = slot.clone();
    Cell { row, col, key, text, state, is_new: false, was: None }
}

fn gone(slot: &Slot) -> Cell {
    Cell { text: String::new(), was: Some(slot.text.clone()), ..cell(slot, State::Gone) }
}

fn is_nothing(text: &str) -> bool {
    matches!(text, "0" | "-1" | "." | "_" | "-" | " " | "' '" | "''" | "None" | "False")
}

impl Tables {
    pub fn cells(&self, subject: &Subject) -> Vec<Cell> {
        let is_shifted = subject.form == Form::Row && self.now.size != self.before.size;
        let mut cells: Vec<Cell> =
            (0..self.now.slots.len()).map(|at| self.cell(subject, at)).collect();
        if is_shifted {
            cells = self.shifted(cells);
        } else {
            let is_gone = |(at, it): &(usize, &Slot)| self.now.text_of(&it.key, *at).is_none();
            cells.extend(self.before.slots.iter().enumerate().filter(is_gone).map(|it| gone(it.1)));
        }
        // What is left to choose from loses an item as a step forward.
        for cell in cells.iter_mut().filter(|it| it.state == State::Gone && subject.shrinks) {
            cell.is_new = !self.is_undoing;
        }
        // An empty box shows its old value, struck out, but not beside one that shows what is back.
        if cells
            .iter()
            .any(|it| it.was.is_some() && matches!(it.state, State::Plain | State::Chosen))
        {
            for cell in cells.iter_mut().filter(|it| it.was.is_some() && it.state == State::Blank) {
                cell.state = State::Plain;
            }
        }
        if subject.form != Form::Grid {
            cells.iter_mut().enumerate().for_each(|(at, it)| it.col = at);
        }
        cells
    }

    fn cell(&self, subject: &Subject, at: usize) -> Cell {
        let slot = &self.now.slots[at];
        let (text, before) = (Some(&slot.text[..]), self.before.text_of(&slot.key, at));
        let first = self.first.text_of(&slot.key, at);
        // In a slot that is overwritten, 0 may be a choice though the slot began as 0.
        let is_filled =
            matches!(subject.leftovers, Leftovers::Stale { .. }) && self.is_left[at] == Some(false);
        let is_own = subject.shrinks || (first == text && !is_filled);
        // Items that change places, or pegs that go, are no slots that get filled.
        let was_open = subject.variety <= 1 || subject.is_resized || first.is_none_or(is_nothing);
        let state = match () {
            () if is_own && subject.wall.as_deref() == text => State::Wall,
            () if !is_own && self.is_left[at] == Some(true) => State::Left,
            () if !is_own && (was_open || subject.form == Form::Grid) => State::Chosen,
            () if is_nothing(&slot.text) && !subject.is_resized => State::Blank,
            () => State::Plain,
        };
        let is_changed = before != text;
        let is_undone = is_changed && before.is_some() && self.is_undoing;
        Cell {
            is_new: (is_changed || self.is_stored[at]) && (!self.is_undoing || before.is_none()),
            was: before.filter(|_| is_undone).map(str::to_owned),
            ..cell(slot, state)
        }
    }

    /// A row has gained or lost items, so those at its two ends are the same whatever their index.
    fn shifted(&self, mut cells: Vec<Cell>) -> Vec<Cell> {
        let (before, now) = (&self.before.slots, &self.now.slots);
        let is_same = |(one, other): &(&Slot, &Slot)| one.text == other.text;
        let head = before.iter().zip(now).take_while(is_same).count();
        let ends = before[head..].iter().rev().zip(now[head..].iter().rev());
        let tail = ends.take_while(is_same).count();
        for (at, cell) in cells.iter_mut().enumerate() {
            (cell.is_new, cell.was) = ((head..now.len() - tail).contains(&at), None);
        }
        // Where it is another row altogether, the old one would only be in the way.
        if head + tail == now.len() {
            let lost = before[head..before.len() - tail].iter();
            cells.splice(head..head, lost.map(|it| Cell { key: String::new(), ..gone(it) }));
        }
        cells
    }
}
