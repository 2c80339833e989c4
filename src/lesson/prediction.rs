//! What to ask a student before the next step. Every step of a search gets the same first question
//! with the same options, so that neither tells anything of the answer.

use super::Pick;
use crate::search::{Choice, Objection, Position, Problem, Random, Step, Tests};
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
    /// A search that infers has two kinds of choice.
    Decide,
    Force,
    Learn,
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
    /// Asked once it is guessed that a choice is made.
    pub which: Option<Which>,
}

/// A search that looks ahead may choose and choose again. What there is to predict is which choice.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Which {
    /// The variable whose values the options are. `None` if the options are variables.
    pub variable: Option<usize>,
    /// Ascending, so that their order tells nothing.
    pub options: Vec<usize>,
    pub answer: usize,
}

impl Which {
    const MOST_OPTIONS: usize = 6;

    fn new(position: &Position, choice: Choice) -> Option<Self> {
        let puzzle = position.puzzle();
        let (values, variable) = (puzzle.values(), puzzle.variable_of(choice));
        let may_be_next = |&it: &usize| values[it].is_none() && !puzzle.is_optional(it);
        let mut options: Vec<_> = (0..values.len()).filter(may_be_next).collect();
        let mut random = Random(position.step());
        // After a backtrack the variable is no news, and the first open one is too often right.
        let asks_variable = position.plan().picks_variables
            && !matches!(position.latest(), Some(Step::Backtrack(_)))
            && options.len() > 2
            && (options[0] != variable || random.below(4) == 0);
        let value_of = |choice| puzzle.value(choice) as usize;
        if !asks_variable {
            options.clear();
            for value in (0..puzzle.choices()).map(value_of) {
                if let Err(place) = options.binary_search(&value) {
                    options.insert(place, value);
                }
            }
        }
        let answer = if asks_variable { variable } else { value_of(choice) };
        while options.len() > Self::MOST_OPTIONS {
            let index = random.below(options.len());
            if options[index] != answer {
                options.remove(index);
            }
        }
        let variable = (!asks_variable).then_some(variable);
        (options.len() > 1).then_some(Self { variable, options, answer })
    }
}

impl Prediction {
    fn of_inference(next: Step, after: &Position) -> Self {
        use Guess::{Backtrack, Conflict, Decide, Force, Learn, Solution};
        let answer = match next {
            Step::Choose(_) if after.is_folded() => Force,
            Step::Choose(_) => Decide,
            Step::Conflict(_) | Step::DeadEnd => Conflict,
            Step::Cut | Step::Expand => Learn,
            Step::Backtrack(_) => Backtrack,
            Step::Solution => Solution,
        };
        let options = vec![Decide, Force, Conflict, Learn, Backtrack, Solution];
        Self { options, answer, pick: None, values: Vec::new(), objection: None, which: None }
    }

    /// About the step after `position`, or `None` at the end.
    pub fn new(position: &Position) -> Option<Self> {
        let mut after = position.clone();
        let (next, plan) = (after.advance()?, position.plan());
        if position.log().is_some() {
            return Some(Self::of_inference(next, &after));
        }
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
            which: match next {
                Step::Choose(choice) if failure == Guess::Wipeout => Which::new(position, choice),
                _ => None,
            },
        })
    }
}
