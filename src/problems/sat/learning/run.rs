//! A search that has been run, as it stood after any of its steps.

use super::activity::Activity;
use super::solver::{Event, Outcome, Solver};
use super::trail::{Assignment, Clause, Trail};
use crate::problems::sat::problem::variable_of;
use crate::problems::sat::reader::Literal;
use crate::search::{Data, Datum, Facts, Log, Refusal, Values};

#[derive(Debug)]
pub struct Run {
    pub variables: usize,
    pub clauses: Vec<Clause>,
    /// How many of them the formula has.
    pub given: usize,
    pub events: Vec<Event>,
    pub outcome: Outcome,
    pub is_by_activity: bool,
    /// By step, from 0: the step that made the latest assignment still standing, or 0.
    tops: Vec<u32>,
    /// The step of each `learn`.
    learned_at: Vec<u32>,
}

impl Run {
    pub fn new(variables: usize, clauses: Vec<Clause>, is_by_activity: bool) -> Self {
        let given = clauses.len();
        let mut solver = Solver::new(variables, clauses, is_by_activity);
        let outcome = solver.solve();
        let Solver { clauses, mut events, .. } = solver;
        events.shrink_to_fit();
        let (mut tops, mut learned_at, mut top) = (vec![0; events.len() + 1], Vec::new(), 0);
        for (step, event) in (1..).zip(&events) {
            match event {
                Event::Choose(_) => top = step,
                Event::Backtrack(_) => top = tops[top as usize - 1],
                Event::Learn { .. } => learned_at.push(step),
                _ => {}
            }
            tops[step as usize] = top;
        }
        Self { variables, clauses, given, events, outcome, is_by_activity, tops, learned_at }
    }

    pub fn event_at(&self, step: usize) -> Option<Event> {
        self.events.get(step.checked_sub(1)?).copied()
    }

    /// The assignments that stand after a step, the latest first.
    pub fn standing(&self, mut step: usize) -> impl Iterator<Item = Assignment> {
        std::iter::from_fn(move || {
            let top = self.tops[step] as usize;
            let Event::Choose(assignment) = self.event_at(top)? else { return None };
            step = top - 1;
            Some(assignment)
        })
    }

    pub fn trail(&self, step: usize) -> Trail {
        let mut trail = Trail::new(self.variables);
        Vec::from_iter(self.standing(step)).into_iter().rev().for_each(|it| trail.push(it));
        trail
    }

    /// The forced literals of the latest level that stand after a step, in the order of the trail.
    pub fn forced(&self, step: usize) -> impl Iterator<Item = Literal> {
        let latest_first = self.standing(step).map_while(|it| it.reason.map(|_| it.literal));
        Vec::from_iter(latest_first).into_iter().rev()
    }

    /// How many clauses there are after a step.
    pub fn known(&self, step: usize) -> usize {
        self.given + self.learned_at.partition_point(|&it| it as usize <= step)
    }

    /// The step that learned a clause.
    pub fn origin(&self, clause: usize) -> Option<u32> {
        self.learned_at.get(clause.checked_sub(self.given)?).copied()
    }

    /// The index of the clause that a step is about.
    pub fn clause_at(&self, step: usize) -> Option<usize> {
        match self.event_at(step)? {
            Event::Choose(Assignment { reason, .. }) => reason,
            Event::Conflict { clause } | Event::Learn { clause, .. } => Some(clause),
            Event::Backtrack(_) | Event::Solution => None,
        }
    }

    pub fn activity(&self, step: usize) -> Activity {
        /// An older clause adds less than 10^-20.
        const REMEMBERED: usize = 1000;
        let (mut activity, known) = (Activity::new(self.variables), self.known(step));
        let first = known.saturating_sub(REMEMBERED).max(self.given);
        self.clauses[first..known].iter().for_each(|clause| activity.bump(clause));
        activity
    }

    /// In the DRAT format: each learned clause on a line, down to the empty one.
    pub fn proof(&self) -> Result<String, Refusal> {
        let lack = match self.outcome {
            Outcome::Satisfiable => "this formula has a solution".to_owned(),
            Outcome::Unfinished => format!("this search is limited to {} steps", self.events.len()),
            Outcome::Unsatisfiable => {
                let mut text = String::new();
                for clause in self.clauses[self.given..].iter().filter(|it| !it.is_empty()) {
                    clause.iter().for_each(|literal| text += &format!("{literal} "));
                    text += "0\n";
                }
                return Ok(text + "0\n");
            }
        };
        Err(Refusal(format!("proof needs a search that ends with no solution, and {lack}")))
    }
}

impl Log for Run {
    fn event(&self, step: u64) -> Data {
        let literals = |clause: usize| {
            Datum::List(self.clauses[clause].iter().map(|&it| Datum::Number(it.into())).collect())
        };
        let spot = |Assignment { literal, .. }| {
            vec![
                ("variable", variable_of(literal).into()),
                ("value", usize::from(literal > 0).into()),
            ]
        };
        Data(match self.events[step as usize - 1] {
            Event::Choose(it) => {
                let reason = it.reason.map_or(Datum::Null, literals);
                [spot(it), vec![("level", it.level.into()), ("reason", reason)]].concat()
            }
            Event::Conflict { clause } => vec![("clause", literals(clause))],
            Event::Learn { clause, level } => {
                vec![("clause", literals(clause)), ("level", level.into())]
            }
            Event::Backtrack(it) => spot(it),
            Event::Solution => {
                let values = self.values(step).into_iter().flatten();
                let values = values.map(|value| Datum::Number(value.into())).collect();
                vec![("number", 1.into()), ("values", Datum::List(values))]
            }
        })
    }

    fn values(&self, step: u64) -> Values {
        let mut values = vec![None; self.variables];
        for Assignment { literal, .. } in self.standing(step as usize) {
            values[variable_of(literal)] = Some(u32::from(literal > 0));
        }
        values
    }

    /// A clause is numbered from 1, and 0 is none.
    fn facts(&self, step: u64) -> Facts {
        let step = step as usize;
        Facts(vec![
            ("level", self.standing(step).next().map_or(0, |it| it.level as u64)),
            ("clause", self.clause_at(step).map_or(0, |clause| clause as u64 + 1)),
        ])
    }
}
