//! The values so far, in the order they were given.

use crate::problems::sat::problem::variable_of;
use crate::problems::sat::reader::Literal;

pub type Clause = Vec<Literal>;

/// A literal that was made true.
#[derive(Clone, Copy, Debug)]
pub struct Assignment {
    pub literal: Literal,
    /// The number of decisions up to it.
    pub level: usize,
    /// The index of the clause that forced it. A decision has none.
    pub reason: Option<usize>,
}

pub struct Trail {
    pub assignments: Vec<Assignment>,
    /// By variable: its true literal and where that stands in `assignments`. 0 is no literal.
    places: Vec<(Literal, usize)>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        Self { assignments: Vec::new(), places: vec![(0, 0); variables] }
    }

    pub fn level(&self) -> usize {
        self.assignments.last().map_or(0, |latest| latest.level)
    }

    pub fn is_open(&self, variable: usize) -> bool {
        self.places[variable].0 == 0
    }

    pub fn is_true(&self, literal: Literal) -> bool {
        self.places[variable_of(literal)].0 == literal
    }

    pub fn is_false(&self, literal: Literal) -> bool {
        self.is_true(-literal)
    }

    /// Where the variable of a literal got its value. It must have one.
    pub fn place_of(&self, literal: Literal) -> usize {
        self.places[variable_of(literal)].1
    }

    pub fn level_of(&self, literal: Literal) -> usize {
        self.assignments[self.place_of(literal)].level
    }

    pub fn push(&mut self, assignment: Assignment) {
        self.places[variable_of(assignment.literal)] = (assignment.literal, self.assignments.len());
        self.assignments.push(assignment);
    }

    /// Takes back the latest assignment, if it was made above this level.
    pub fn pop_above(&mut self, level: usize) -> Option<Assignment> {
        let latest = self.assignments.pop_if(|latest| latest.level > level)?;
        self.places[variable_of(latest.literal)] = (0, 0);
        Some(latest)
    }
}
