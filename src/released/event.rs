//! The shared events, told in rows and columns.

use crate::lesson::AnyEvent;
use crate::problems::queens::{Attacker, Placement, Square};
use crate::search::{Position, Step};
use serde::Serialize;

/// One step of an N-Queens search. Steps count from 1, rows and columns from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
#[expect(missing_docs, reason = "each variant's sentence covers its fields")]
pub enum Event {
    /// A queen is placed. Under branch and bound the new node joins the frontier with `bound`.
    Choose {
        step: u64,
        row: usize,
        col: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        bound: Option<u32>,
    },
    /// A square is rejected, or a full board for its topmost queen that is attacked from above.
    Conflict { step: u64, row: usize, col: usize, attackers: Vec<Attacker> },
    /// The board is complete and valid. `number` counts from 1.
    Solution {
        step: u64,
        number: u64,
        queens: Vec<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        cost: Option<u32>,
    },
    /// A queen is taken off.
    Backtrack { step: u64, row: usize, col: usize },
    /// Look-ahead finds an empty row with no free square.
    Wipeout { step: u64, row: usize },
    /// A node leaves the frontier to have its children tried.
    Expand { step: u64, queens: Placement, bound: u32 },
    /// A node is dropped because its bound is no better than the best cost so far.
    Cut { step: u64, queens: Placement, bound: u32 },
}

impl Position {
    /// The latest event, or `None` at step 0.
    pub fn event(&self) -> Option<Event> {
        let event = match self.stepper() {
            // It stands where the step was taken, which spares a walk down from the root.
            Some(stepper) if !matches!(stepper.latest()?, Step::Choose(_)) => {
                AnyEvent::at(self, stepper.problem())
            }
            _ => AnyEvent::new(self),
        };
        Some(match event? {
            AnyEvent::Choose { step, variable: row, value, bound } => {
                Event::Choose { step, row, col: value as usize, bound }
            }
            AnyEvent::Conflict { step, variable: row, value, culprits, .. } => {
                let (board, col, rows) =
                    (self.board(), value as usize, culprits.unwrap_or_default());
                let queens = board.squares().filter(|queen| rows.contains(&queen.row));
                let attackers = self.of_queens().attackers(queens, Square { row, col });
                Event::Conflict { step, row, col, attackers }
            }
            AnyEvent::Backtrack { step, variable: row, value, .. } => {
                Event::Backtrack { step, row, col: value as usize }
            }
            AnyEvent::Solution { step, number, .. } => {
                let board = self.board();
                let cost = self.options().costs.as_ref().map(|costs| costs.of(&board));
                Event::Solution {
                    step,
                    number,
                    queens: board.squares().map(|it| it.col).collect(),
                    cost,
                }
            }
            AnyEvent::Wipeout { step, variable: row } => Event::Wipeout { step, row },
            AnyEvent::Expand { step, bound } => {
                Event::Expand { step, queens: self.board().queens(), bound }
            }
            AnyEvent::Cut { step, bound } => {
                Event::Cut { step, queens: self.board().queens(), bound }
            }
        })
    }
}
