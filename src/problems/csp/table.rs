//! A constraint on two variables, worked out once for every two values.

use super::reader::{Constraint, Model};
use crate::constraints::Domain;

const WORD: usize = Domain::BITS as usize;

#[derive(Debug)]
pub struct Table {
    /// For each of the two variables and each of its values, those of the other that it allows.
    allowed: [Vec<Domain>; 2],
    /// How many words each such set has.
    pub words: [usize; 2],
}

impl Table {
    pub fn new(model: &Model, constraint: &Constraint) -> Self {
        let numbers = [0, 1].map(|side| &model.variables[constraint.scope[side]].numbers);
        let words = [1, 0].map(|other| numbers[other].len().div_ceil(WORD));
        let mut allowed = [0, 1].map(|side| vec![0; numbers[side].len() * words[side]]);
        for (one, &first) in numbers[0].iter().enumerate() {
            for (other, &second) in numbers[1].iter().enumerate() {
                let number =
                    |variable| if variable == constraint.scope[0] { first } else { second };
                if constraint.expression.value(&(&number as &dyn Fn(usize) -> i64)) == Some(1) {
                    allowed[0][one * words[0] + other / WORD] |= 1 << (other % WORD);
                    allowed[1][other * words[1] + one / WORD] |= 1 << (one % WORD);
                }
            }
        }
        Self { allowed, words }
    }

    /// The values of the other variable that go with this value of the one at `side`.
    #[inline(always)]
    pub fn allowed(&self, side: usize, value: usize) -> &[Domain] {
        &self.allowed[side][value * self.words[side]..][..self.words[side]]
    }

    #[inline(always)]
    pub fn holds(&self, one: usize, other: usize) -> bool {
        self.allowed[0][one * self.words[0] + other / WORD] >> (other % WORD) & 1 == 1
    }
}
