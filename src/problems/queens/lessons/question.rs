use crate::lesson::{AnyQuestion, Move};
use crate::problems::queens::{Attacker, Event, Position, Square};
use serde::Serialize;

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
        let pick = match AnyQuestion::new(position)? {
            AnyQuestion::Next { moves, answer } => return Some(Self::Next { moves, answer }),
            AnyQuestion::Safe { pick, .. } => pick,
        };
        let mut after = position.clone();
        let attackers = match after.advance().and_then(|_| after.event())? {
            Event::Conflict { attackers, .. } => attackers,
            _ => Vec::new(),
        };
        let others = after.board().squares().filter(|queen| queen.row != pick.variable).collect();
        Some(Self::Safe {
            square: Square { row: pick.variable, col: pick.choice },
            queens: [others, after.ghosts()].concat(),
            attackers,
        })
    }
}
