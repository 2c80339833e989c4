//! Turns moves into the acts of a depth-first search. It forgives what it must, so that a wrong
//! search can still be watched, and notes the first move that it had to forgive.

use super::reader::{Move, Reader, Shape};
use super::{Meaning, Numbers, Subject};
use std::collections::HashMap;

/// One step. A backtrack has the choice that it takes back.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub meaning: Meaning,
    pub variable: u8,
    pub value: u8,
    pub line: u32,
    /// No line says it, but this one implies it.
    pub is_implied: bool,
}

impl Act {
    pub fn choice(self) -> (usize, usize) {
        (self.variable.into(), self.value.into())
    }

    /// For a worker to send.
    pub fn packed(self) -> [u32; 2] {
        [
            u32::from_le_bytes([
                self.meaning as u8,
                self.variable,
                self.value,
                self.is_implied.into(),
            ]),
            self.line,
        ]
    }

    pub fn unpacked(fields: u32, line: u32) -> Self {
        let [meaning, variable, value, is_implied] = fields.to_le_bytes();
        Self {
            meaning: Meaning::ALL[usize::from(meaning)],
            variable,
            value,
            line,
            is_implied: is_implied == 1,
        }
    }
}

/// What is wrong with a move whatever the rules of the puzzle.
#[derive(Clone, Copy)]
pub enum Slip {
    OffBoard(Numbers),
    Filled(usize, usize),
    /// What it names, and the latest choice.
    WrongBacktrack(Numbers, Option<(usize, usize)>),
    /// How many variables are still open.
    FalseSolution(usize),
}

/// A variable and a value, each unless it is off the board.
type Place = (Option<usize>, Option<usize>);

pub struct Acts {
    pub all: Vec<Act>,
    /// With its line, and how many acts came before it.
    pub first_slip: Option<(Slip, u32, usize)>,
    /// How many acts there are up to the last line that is no backtrack.
    pub before_tail: usize,
    pub last_line: u32,
    path: Vec<(usize, usize)>,
    is_given: Vec<bool>,
    depth_of_solution: usize,
    solutions: usize,
    has_backtracks: bool,
    /// A program that says "backtracking" only as a loop ends is silent about a solution's last choice.
    may_owe_backtrack: bool,
}

impl Acts {
    /// `subject` may be another than the reader's own.
    pub fn new(reader: &Reader, subject: &dyn Subject) -> Self {
        let constraints = subject.constraints();
        let mut is_given = vec![false; constraints.size().0];
        constraints.givens().into_iter().for_each(|(variable, _)| is_given[variable] = true);
        let depth_of_solution = is_given.iter().filter(|&&it| !it).count();
        let mut acts = Self {
            all: Vec::new(),
            first_slip: None,
            before_tail: 0,
            last_line: 0,
            path: Vec::new(),
            is_given,
            depth_of_solution,
            solutions: 0,
            has_backtracks: reader.shapes.iter().any(|shape| shape.meaning == Meaning::Backtrack),
            may_owe_backtrack: false,
        };

        let shape_of = |it: &Move| &reader.shapes[it.shape as usize];
        let last_choose = reader
            .moves
            .iter()
            .rev()
            .find(|it| shape_of(it).meaning == Meaning::Choose)
            .map_or(0, |it| it.line);
        let names_backtracks = reader
            .moves
            .iter()
            .any(|it| shape_of(it).meaning == Meaning::Backtrack && !it.is_bare());
        // For each wording of a choice, whether it only lists a solution.
        let mut lists = HashMap::new();
        let mut earlier: Option<&Move> = None;
        let mut moves =
            reader.moves.iter().filter(|it| shape_of(it).meaning != Meaning::Ignore).peekable();
        while let Some(now) = moves.next() {
            let (shape, place) = (shape_of(now), subject.locate(now.numbers));
            let after = earlier.map(|it| shape_of(it).meaning);
            let is_listed = shape.meaning == Meaning::Choose
                && *lists.entry(&shape.wording).or_insert_with(|| acts.starts_list(place, after));
            if is_listed || (shape.meaning == Meaning::Conflict && now.is_bare()) {
                continue;
            }
            // Some programs say a thing twice, in other words.
            let is_echo = |before: &Move| {
                shape_of(before).meaning == shape.meaning
                    && before.numbers == now.numbers
                    && shape_of(before).wording != shape.wording
            };
            if earlier.take().is_some_and(is_echo) {
                continue;
            }
            earlier = Some(now);
            acts.last_line = now.line;
            let is_late = now.line > last_choose;
            let is_about_it = |next: &Move| next.is_bare() || next.numbers[..2] == now.numbers[..2];
            let rejects = |next: &&Move| {
                shape_of(next).objects && is_about_it(next) && acts.clashes(subject, place)
            };
            match shape.meaning {
                // A program may place first and test then.
                Meaning::Choose if moves.peek().is_some_and(rejects) => {
                    acts.conflict(now.line, place);
                    let undoes = |next: &Shape| next.meaning == Meaning::Backtrack;
                    if moves.next().is_some_and(|rejection| !undoes(shape_of(rejection))) {
                        moves
                            .next_if(|it| undoes(shape_of(it)) && !it.is_bare() && is_about_it(it));
                    }
                }
                // A program may clear a cell by writing 0 in it.
                Meaning::Choose
                    if now.numbers[2] == 0
                        && place.0.is_some_and(|it| acts.depth_of(it).is_some()) =>
                {
                    acts.backtrack(now, place, is_late);
                    continue;
                }
                Meaning::Choose => {
                    acts.choose(now, place);
                    acts.may_owe_backtrack = acts.is_full() && !names_backtracks;
                }
                Meaning::Conflict => acts.conflict(now.line, place),
                Meaning::Backtrack => acts.backtrack(now, place, is_late),
                _ => {
                    let is_over = acts.path.is_empty() && lists.values().any(|&it| it);
                    acts.claim_solution(now.line, is_late || is_over)
                }
            }
            if matches!(shape.meaning, Meaning::Choose | Meaning::Conflict) {
                acts.before_tail = acts.all.len();
            }
        }
        acts
    }

    /// Whether only backtracks follow a solution, and this step is among them.
    pub fn is_after_last_solution(&self, step: usize) -> bool {
        let last = self.all[..self.before_tail].last();
        last.is_some_and(|act| act.meaning == Meaning::Solution) && step >= self.before_tail
    }

    /// The backtracks that would end the search from where the trace stops, and `None` for the root.
    pub fn open_path(&self) -> impl Iterator<Item = Option<Act>> {
        let leave = |&(variable, value): &(usize, usize)| Act {
            meaning: Meaning::Backtrack,
            variable: variable as u8,
            value: value as u8,
            line: 0,
            is_implied: true,
        };
        self.path.iter().rev().map(leave).map(Some).chain([None])
    }

    fn push(
        &mut self,
        meaning: Meaning,
        (variable, value): (usize, usize),
        line: u32,
        is_implied: bool,
    ) {
        self.all.push(Act {
            meaning,
            variable: variable as u8,
            value: value as u8,
            line,
            is_implied,
        });
    }

    fn slip(&mut self, slip: Slip, line: u32) {
        self.first_slip.get_or_insert((slip, line, self.all.len()));
    }

    fn depth_of(&self, variable: usize) -> Option<usize> {
        self.path.iter().position(|&(it, _)| it == variable)
    }

    fn is_full(&self) -> bool {
        self.path.len() == self.depth_of_solution
    }

    /// Whether a choice in new words starts the printing of a solution.
    fn starts_list(&self, (variable, value): Place, after: Option<Meaning>) -> bool {
        let restates = variable.zip(value).is_some_and(|it| self.path.contains(&it));
        self.solutions > 0
            && self.path.last().is_none_or(|latest| Some(latest.0) != variable)
            && (after == Some(Meaning::Solution) || (self.is_full() && restates))
    }

    fn clashes(&self, subject: &dyn Subject, place: Place) -> bool {
        let (Some(variable), Some(value)) = place else { return false };
        let constraints = subject.constraints();
        let mut assignment = vec![None; self.is_given.len()];
        let earlier = &self.path[..self.depth_of(variable).unwrap_or(self.path.len())];
        for &(other, its) in constraints.givens().iter().chain(earlier) {
            assignment[other] = Some(its as u8);
        }
        !constraints.culprits(&assignment, variable, value).is_empty()
    }

    fn unwind(&mut self, depth: usize, line: u32, is_implied: bool) {
        while self.path.len() > depth
            && let Some(latest) = self.path.pop()
        {
            self.push(Meaning::Backtrack, latest, line, is_implied || self.path.len() > depth);
        }
    }

    fn choose(&mut self, now: &Move, place: Place) {
        let (Some(variable), Some(value)) = place else {
            return self.slip(Slip::OffBoard(now.numbers), now.line);
        };
        let depth = self.depth_of(variable);
        let is_owed = self.may_owe_backtrack && depth.is_some_and(|it| it + 1 == self.path.len());
        if self.is_given[variable] || (depth.is_some() && self.has_backtracks && !is_owed) {
            self.slip(Slip::Filled(variable, value), now.line);
        }
        if self.is_given[variable] {
            return;
        }
        self.unwind(depth.unwrap_or(usize::MAX), now.line, true);
        self.path.push((variable, value));
        self.push(Meaning::Choose, (variable, value), now.line, false);
        if self.is_full() {
            self.solutions += 1;
            self.push(Meaning::Solution, (0, 0), now.line, true);
        }
    }

    /// Rejecting what is off the board, or taken, is right and shows nothing.
    fn conflict(&mut self, line: u32, place: Place) {
        let (Some(variable), Some(value)) = place else { return };
        let depth = self.depth_of(variable);
        if self.is_given[variable]
            || depth.is_some_and(|depth| self.has_backtracks || self.path[depth].1 == value)
        {
            return;
        }
        self.unwind(depth.unwrap_or(usize::MAX), line, true);
        self.push(Meaning::Conflict, (variable, value), line, false);
    }

    fn backtrack(&mut self, now: &Move, (variable, value): Place, is_late: bool) {
        let (latest, is_bare) = (self.path.last().copied(), now.is_bare());
        let depth = if is_bare {
            self.path.len().checked_sub(1)
        } else {
            variable.and_then(|it| self.depth_of(it))
        };
        let is_latest = latest.is_some_and(|(its, own)| {
            is_bare || (variable == Some(its) && value.is_none_or(|it| it == own))
        });
        // The first call may also say that it goes back.
        let is_farewell = is_bare && is_late;
        if !is_latest && !is_farewell {
            self.slip(Slip::WrongBacktrack(now.numbers, latest), now.line);
        }
        self.unwind(depth.unwrap_or(usize::MAX), now.line, false);
    }

    fn claim_solution(&mut self, line: u32, is_late: bool) {
        let is_full = self.is_full();
        match self.all.last_mut() {
            Some(act) if act.meaning == Meaning::Solution && act.is_implied => {
                (act.line, act.is_implied) = (line, false)
            }
            // A program may list its solutions once it has searched.
            _ if is_full || (is_late && self.solutions > 0) => {}
            _ => self.slip(Slip::FalseSolution(self.depth_of_solution - self.path.len()), line),
        }
    }
}
