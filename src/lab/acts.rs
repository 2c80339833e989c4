//! Turns moves into the acts of a depth-first search. It forgives what it must, so that a wrong
//! search can still be watched, and notes the first move that it had to forgive.

use super::reader::{Move, Reader};
use super::{ABSENT, Meaning, Numbers, Subject};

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
        };

        let shape_of = |it: &Move| &reader.shapes[it.shape as usize];
        let last_choose = reader
            .moves
            .iter()
            .rev()
            .find(|it| shape_of(it).meaning == Meaning::Choose)
            .map_or(0, |it| it.line);
        let has_backtracks = reader.shapes.iter().any(|shape| shape.meaning == Meaning::Backtrack);
        let mut earlier: Option<&Move> = None;
        for now in reader.moves.iter().filter(|it| shape_of(it).meaning != Meaning::Ignore) {
            let (shape, is_late) = (shape_of(now), now.line > last_choose);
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
            let place = subject.locate(now.numbers);
            match shape.meaning {
                Meaning::Choose => acts.choose(now, place, has_backtracks),
                Meaning::Conflict => acts.conflict(now.line, place, has_backtracks),
                Meaning::Backtrack => acts.backtrack(now, place, is_late),
                _ => acts.claim_solution(now.line, is_late),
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

    fn unwind(&mut self, depth: usize, line: u32, is_implied: bool) {
        while self.path.len() > depth
            && let Some(latest) = self.path.pop()
        {
            self.push(Meaning::Backtrack, latest, line, is_implied || self.path.len() > depth);
        }
    }

    fn choose(&mut self, now: &Move, place: (Option<usize>, Option<usize>), has_backtracks: bool) {
        let (Some(variable), Some(value)) = place else {
            return self.slip(Slip::OffBoard(now.numbers), now.line);
        };
        let depth = self.depth_of(variable);
        if self.is_given[variable] || (depth.is_some() && has_backtracks) {
            self.slip(Slip::Filled(variable, value), now.line);
        }
        if self.is_given[variable] {
            return;
        }
        self.unwind(depth.unwrap_or(usize::MAX), now.line, true);
        self.path.push((variable, value));
        self.push(Meaning::Choose, (variable, value), now.line, false);
        if self.path.len() == self.depth_of_solution {
            self.solutions += 1;
            self.push(Meaning::Solution, (0, 0), now.line, true);
        }
    }

    /// Rejecting what is off the board, or taken, is right and shows nothing.
    fn conflict(&mut self, line: u32, place: (Option<usize>, Option<usize>), has_backtracks: bool) {
        let (Some(variable), Some(value)) = place else { return };
        let depth = self.depth_of(variable);
        if self.is_given[variable]
            || depth.is_some_and(|depth| has_backtracks || self.path[depth].1 == value)
        {
            return;
        }
        self.unwind(depth.unwrap_or(usize::MAX), line, true);
        self.push(Meaning::Conflict, (variable, value), line, false);
    }

    fn backtrack(
        &mut self,
        now: &Move,
        (variable, value): (Option<usize>, Option<usize>),
        is_late: bool,
    ) {
        let (latest, is_bare) = (self.path.last().copied(), now.numbers[0] == ABSENT);
        let depth = if is_bare {
            self.path.len().checked_sub(1)
        } else {
            variable.and_then(|it| self.depth_of(it))
        };
        let is_latest = latest.is_some_and(|(its, own)| {
            is_bare || (variable == Some(its) && value.is_none_or(|it| it == own))
        });
        // The first call may also say that it goes back.
        if !is_latest && !(is_bare && is_late) {
            self.slip(Slip::WrongBacktrack(now.numbers, latest), now.line);
        }
        self.unwind(depth.unwrap_or(usize::MAX), now.line, false);
    }

    fn claim_solution(&mut self, line: u32, is_late: bool) {
        match self.all.last_mut() {
            Some(act) if act.meaning == Meaning::Solution && act.is_implied => {
                (act.line, act.is_implied) = (line, false)
            }
            // A program may list its solutions once it has searched.
            _ if self.path.len() == self.depth_of_solution || (is_late && self.solutions > 0) => {}
            _ => self.slip(Slip::FalseSolution(self.depth_of_solution - self.path.len()), line),
        }
    }
}
