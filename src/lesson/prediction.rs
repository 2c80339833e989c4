//! What to ask a student before the next step. Every step of a search gets the same question with
//! the same options, so that neither tells anything of the answer.

use super::Pick;
use crate::search::{Objection, Position, Step, Tests};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Guess {
    Choose,
    Conflict,
    Backtrack,
    Solution,
    Wipeout,
    /// A leaf fails its test.
    Reject,
    Enqueue,
    Expand,
    Cut,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Prediction {
    pub options: Vec<Guess>,
    pub answer: Guess,
    /// The choice that the step tests, if it tests one.
    pub pick: Option<Pick>,
    /// The partial solution that it is tested against. Best first, that may not be the current one.
    pub values: Vec<Option<u32>>,
    pub objection: Option<Objection>,
}

impl Prediction {
    /// About the step after `position`, or `None` at the end.
    pub fn new(position: &Position) -> Option<Self> {
        let mut after = position.clone();
        let (next, plan) = (after.advance()?, position.plan());
        let failure = match plan.tests {
            Tests::Squares => Guess::Conflict,
            Tests::PartialBoards => Guess::Wipeout,
            Tests::FullBoards => Guess::Reject,
        };
        let options = match plan.is_best_first {
            true => vec![Guess::Expand, Guess::Enqueue, failure, Guess::Cut, Guess::Solution],
            false => vec![Guess::Choose, failure, Guess::Backtrack, Guess::Solution],
        };
        let answer = match next {
            Step::Choose(_) if plan.is_best_first => Guess::Enqueue,
            Step::Choose(_) => Guess::Choose,
            Step::Conflict(_) | Step::DeadEnd => failure,
            Step::Backtrack(_) => Guess::Backtrack,
            Step::Solution => Guess::Solution,
            Step::Expand => Guess::Expand,
            Step::Cut => Guess::Cut,
        };

        let born = |position: &Position| position.playhead().map(|playhead| playhead.born());
        let makes_node = matches!(next, Step::Choose(_)) || born(&after) != born(position);
        let rejected = if let Step::Conflict(choice) = next { Some(choice) } else { None };
        let mut path = after.path();
        let tested =
            rejected.or_else(|| path.pop_if(|_| makes_node && plan.tests == Tests::Squares));
        let puzzle = after.puzzle_at(&path);
        Some(Self {
            options,
            answer,
            pick: tested.map(|choice| Pick::new(&puzzle, choice)),
            values: puzzle.values(),
            objection: rejected.map(|choice| puzzle.objection(choice)),
        })
    }
}
