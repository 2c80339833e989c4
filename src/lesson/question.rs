//! What to ask a student before the next step. The kind of question depends only on steps already
//! taken, so that it never hints at the answer.

use crate::queens::{Attacker, Event, Position, Square, Tests};
use crate::search::{Labelled, Step};
use serde::Serialize;

/// Where a search can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Move {
    /// To the first square of a new row.
    Deeper,
    /// To another square of the same row.
    Across,
    /// Takes a queen off.
    Backtrack,
    /// Records a solution.
    Solution,
    /// Gives up the board as a dead end.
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
#[expect(missing_docs)]
pub enum Question {
    /// Is `square` safe, and if not, which of `queens` attacks it?
    Safe { square: Square, queens: Vec<Square>, attackers: Vec<Attacker> },
    /// Which of `moves` comes next?
    Next { moves: Vec<Move>, answer: Move },
}

impl Question {
    /// The question about the step after `position`, or `None` at the end.
    pub fn new(position: &Position) -> Option<Self> {
        let mut after = position.clone();
        let next = after.advance()?;
        let strategy = position.options().strategy;
        let latest = position.clone().retreat();
        let has_just_arrived = matches!(latest, None | Some(Step::Choose(_)));

        let asks_if_safe = match (&strategy.rules, after.playhead()) {
            (None, Some(playhead)) => {
                matches!(next, Step::Conflict(_)) || playhead.born() != position.playhead()?.born()
            }
            // Every third choose is followed by the other kind, so that "deeper" is sometimes right.
            _ => {
                strategy.tests == Tests::Squares
                    && matches!(next, Step::Choose(_) | Step::Conflict(_))
                    && !matches!(latest, Some(Step::Backtrack(_)))
                    && !(has_just_arrived && position.counts().choose % 3 == 2)
            }
        };
        if asks_if_safe {
            return Self::safe(&after, next);
        }

        let mut moves = vec![Move::Deeper, Move::Across, Move::Backtrack, Move::Solution];
        if strategy.rules.is_none() {
            moves = vec![Move::Expand, Move::Cut];
        } else if strategy.tests != Tests::Squares {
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

    /// About the square that the step leading to `after` tested.
    fn safe(after: &Position, step: Step) -> Option<Self> {
        let mut path = after.path();
        let col = if let Step::Conflict(col) = step { col } else { path.pop()? };
        let problem = after.problem_at(&path);
        Some(Self::Safe {
            square: Square { row: problem.variable(), col },
            queens: problem.board().squares().chain(after.ghosts()).collect(),
            attackers: match after.event()? {
                Event::Conflict { attackers, .. } => attackers,
                _ => Vec::new(),
            },
        })
    }
}
