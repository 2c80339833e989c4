//! Propagate, decide, and learn from each conflict. There are no restarts.

use super::activity::Activity;
use super::analysis::{analyse, jump_level};
use super::trail::{Assignment, Clause, Trail};
use super::watches::{Urgent, Watches};
use crate::problems::sat::reader::Literal;
use crate::search::MOST_RECORDED_STEPS;
use crate::search::work::Budget;

/// The search runs before its first step is shown, so it must take under half a second or so.
const MOST_WORK: u64 = 300_000_000;

/// A clause is named by its index.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    Choose(Assignment),
    Conflict { clause: usize },
    Learn { clause: usize, level: usize },
    Backtrack(Assignment),
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Satisfiable,
    Unsatisfiable,
    /// It came to the limit on steps or on work.
    Unfinished,
}

pub struct Solver {
    /// Those of the formula, and then those that it has learned.
    pub clauses: Vec<Clause>,
    pub events: Vec<Event>,
    variables: usize,
    trail: Trail,
    watches: Watches,
    /// Under VSIDS.
    activity: Option<Activity>,
}

impl Solver {
    pub fn new(variables: usize, clauses: Vec<Clause>, is_by_activity: bool) -> Self {
        Self {
            watches: Watches::new(variables, &clauses),
            clauses,
            events: Vec::new(),
            variables,
            trail: Trail::new(variables),
            activity: is_by_activity.then(|| Activity::new(variables)),
        }
    }

    pub fn solve(&mut self) -> Outcome {
        if self.clauses.iter().any(Vec::is_empty) {
            return Outcome::Unsatisfiable;
        }
        let budget = Budget::of(MOST_WORK);
        // A conflict may take back every variable.
        while self.events.len() + self.variables + 2 <= MOST_RECORDED_STEPS && !budget.is_spent() {
            let level = self.trail.level();
            match self.watches.most_urgent(&self.trail) {
                Some(Urgent::False(clause)) => {
                    self.events.push(Event::Conflict { clause });
                    if level == 0 {
                        // No decision is to blame, so the formula itself is.
                        self.learn(Clause::new());
                        return Outcome::Unsatisfiable;
                    }
                    self.learn(analyse(clause, &self.clauses, &self.trail, &mut |_, _| {}));
                }
                Some(Urgent::Unit(clause, literal)) => {
                    self.choose(Assignment { literal, level, reason: Some(clause) });
                }
                None => {
                    let Some(literal) = self.decision() else {
                        self.events.push(Event::Solution);
                        return Outcome::Satisfiable;
                    };
                    self.choose(Assignment { literal, level: level + 1, reason: None });
                }
            }
        }
        Outcome::Unfinished
    }

    /// The first open variable, or the most active one, as true.
    fn decision(&self) -> Option<Literal> {
        let mut open = (0..self.variables).filter(|&variable| self.trail.is_open(variable));
        let variable = match &self.activity {
            Some(activity) => activity.most_active(open),
            None => open.next(),
        };
        Some(variable? as Literal + 1)
    }

    fn choose(&mut self, assignment: Assignment) {
        self.events.push(Event::Choose(assignment));
        self.trail.push(assignment);
        self.watches.falsify(-assignment.literal, &self.clauses, &self.trail);
    }

    /// Adds a clause that is false, and jumps back to where it is a unit.
    fn learn(&mut self, learned: Clause) {
        let (clause, level) = (self.clauses.len(), jump_level(&learned, &self.trail));
        self.events.push(Event::Learn { clause, level });
        self.watches.add_learned(&learned, &self.trail);
        if let Some(activity) = &mut self.activity {
            activity.bump(&learned);
        }
        self.clauses.push(learned);
        while let Some(undone) = self.trail.pop_above(level) {
            self.events.push(Event::Backtrack(undone));
        }
    }
}
