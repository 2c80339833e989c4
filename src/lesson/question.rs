//! What to ask a student before the next step. The kind of question depends only on steps already
//! taken, so that it never hints at the answer.

use super::Pick;
use crate::search::{Objection, Position, Step, Tests};
use serde::Serialize;

/// Where a search can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Move {
    /// To the first choice of a new level.
    Deeper,
    /// To another choice of the same level.
    Across,
    /// Takes a choice back.
    Backtrack,
    /// Records a solution.
    Solution,
    /// Gives up the node as a dead end.
    DeadEnd,
    /// Expands the front of the frontier.
    Expand,
    /// Cuts the front of the frontier.
    Cut,
}

/// A question with its answer.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum AnyQuestion {
    /// Does `pick` pass its test, and if not, why?
    Safe { pick: Pick, objection: Option<Objection> },
    /// Which of `moves` comes next?
    Next { moves: Vec<Move>, answer: Move },
}

impl AnyQuestion {
    /// The question about the step after `position`, or `None` at the end.
    pub fn new(position: &Position) -> Option<Self> {
        let mut after = position.clone();
        let next = after.advance()?;
        let plan = position.plan();
        let latest = position.latest();
        let has_just_arrived = matches!(latest, None | Some(Step::Choose(_) | Step::Solution));

        let asks_if_safe = match (plan.is_best_first, after.playhead()) {
            (true, Some(playhead)) => {
                matches!(next, Step::Conflict(_)) || playhead.born() != position.playhead()?.born()
            }
            // Every third choose is followed by the other kind, so that "deeper" is sometimes right.
            _ => {
                plan.tests == Tests::Squares
                    && matches!(next, Step::Choose(_) | Step::Conflict(_))
                    && !matches!(latest, Some(Step::Backtrack(_)))
                    && !(has_just_arrived && position.counts().choose % 3 == 2)
            }
        };
        if asks_if_safe {
            return Self::safe(&after, next);
        }

        let mut moves = vec![Move::Deeper, Move::Across, Move::Backtrack, Move::Solution];
        if plan.is_best_first {
            moves = vec![Move::Expand, Move::Cut];
        } else if plan.tests != Tests::Squares {
            moves.push(Move::DeadEnd);
        }
        let answer = match next {
            Step::Choose(_) | Step::Conflict(_) if has_just_arrived => Move::Deeper,
            Step::Choose(_) | Step::Conflict(_) => Move::Across,
            Step::Backtrack(_) => Move::Backtrack,
            Step::Solution => Move::Solution,
            Step::DeadEnd => Move::DeadEnd,
            Step::Expand => Move::Expand,
            Step::Cut => Move::Cut,
        };
        Some(Self::Next { moves, answer })
    }

    /// About the choice that the step leading to `after` tested.
    fn safe(after: &Position, step: Step) -> Option<Self> {
        let mut path = after.path();
        let rejected = if let Step::Conflict(choice) = step { Some(choice) } else { None };
        let choice = rejected.or_else(|| path.pop())?;
        let puzzle = after.puzzle_at(&path);
        let objection = rejected.map(|choice| puzzle.objection(choice));
        Some(Self::Safe { pick: Pick::new(&puzzle, choice), objection })
    }
}
