use super::Choice;
use std::ops::{Add, Sub};

/// The smallest thing that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A choice is made.
    Choose(Choice),
    /// A choice is rejected.
    Conflict(Choice),
    /// A choice is taken back.
    Backtrack(Choice),
    /// The node is a solution.
    Solution,
    /// The node is a dead end.
    DeadEnd,
    /// Best first: a node leaves the frontier to have its children tried.
    Expand,
    /// Best first: a node is dropped because it cannot beat the best solution.
    Cut,
}

/// How many steps of each kind lie in a stretch of a search.
///
/// Sums saturate: brute force has subtrees that no `u64` holds, and a seek only needs to know
/// that they are larger than its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "one field for each kind of `Step`")]
pub struct Counts {
    pub choose: u64,
    pub conflict: u64,
    pub backtrack: u64,
    pub solution: u64,
    pub dead_end: u64,
    pub expand: u64,
    pub cut: u64,
}

impl Counts {
    /// The number of steps of all kinds.
    pub fn steps(&self) -> u64 {
        self.to_array().into_iter().fold(0, u64::saturating_add)
    }

    /// The counter for this kind of step.
    pub fn of(&mut self, step: Step) -> &mut u64 {
        match step {
            Step::Choose(_) => &mut self.choose,
            Step::Conflict(_) => &mut self.conflict,
            Step::Backtrack(_) => &mut self.backtrack,
            Step::Solution => &mut self.solution,
            Step::DeadEnd => &mut self.dead_end,
            Step::Expand => &mut self.expand,
            Step::Cut => &mut self.cut,
        }
    }

    /// The fields in the order they are declared.
    pub fn to_array(self) -> [u64; 7] {
        let Self { choose, conflict, backtrack, solution, dead_end, expand, cut } = self;
        [choose, conflict, backtrack, solution, dead_end, expand, cut]
    }

    /// The inverse of [`to_array`](Self::to_array).
    pub fn from_array(fields: [u64; 7]) -> Self {
        let [choose, conflict, backtrack, solution, dead_end, expand, cut] = fields;
        Self { choose, conflict, backtrack, solution, dead_end, expand, cut }
    }

    fn combine(self, other: Self, operation: fn(u64, u64) -> u64) -> Self {
        let (left, right) = (self.to_array(), other.to_array());
        Self::from_array(std::array::from_fn(|field| operation(left[field], right[field])))
    }
}

impl Add for Counts {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.combine(other, u64::saturating_add)
    }
}

impl Sub for Counts {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, u64::saturating_sub)
    }
}
