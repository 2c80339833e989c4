//! The two kinds of question that the page first asked.

use crate::lesson::Prediction;
use crate::problems::queens::{Attacker, Position, Square, Tests};
use crate::search::Step;
use serde::Serialize;

/// Where a search can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
        let (plan, latest, next) =
            (position.plan(), position.latest(), position.clone().advance()?);
        let has_just_arrived = matches!(latest, None | Some(Step::Choose(_)));
        // Every third choose is followed by the other kind, so that "deeper" is sometimes right.
        let asks_where = matches!(latest, Some(Step::Backtrack(_)))
            || (has_just_arrived && position.counts().choose % 3 == 2);
        if let Some(pick) =
            Prediction::new(position)?.pick.filter(|_| plan.is_best_first || !asks_where)
        {
            let (mut after, square) = (position.clone(), Square::of(pick));
            after.advance();
            let others: Vec<_> =
                after.board().squares().filter(|it| it.row != square.row).collect();
            let attackers = after.of_queens().attackers(others.iter().copied(), square);
            return Some(Self::Safe {
                square,
                queens: [others, after.ghosts()].concat(),
                attackers,
            });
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
}
