//! VSIDS: decide the variable that recent conflicts have most to do with.

use super::trail::Clause;
use crate::problems::sat::problem::variable_of;

/// What is left of each activity after one more conflict.
const DECAY: f64 = 0.95;

/// By variable.
pub struct Activity(pub Vec<f64>);

impl Activity {
    pub fn new(variables: usize) -> Self {
        Self(vec![0.0; variables])
    }

    pub fn bump(&mut self, learned: &Clause) {
        self.0.iter_mut().for_each(|activity| *activity *= DECAY);
        learned.iter().for_each(|&literal| self.0[variable_of(literal)] += 1.0);
    }

    /// The first on a tie.
    pub fn most_active(&self, variables: impl Iterator<Item = usize>) -> Option<usize> {
        variables.reduce(|best, next| if self.0[next] > self.0[best] { next } else { best })
    }
}
