//! The shared events, told in rows and columns.

use crate::lesson::AnyEvent;
use crate::problems::queens::{Attacker, Placement, Queens, Square};
use crate::search::{Labelled, Position, Step};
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
        let live = self.live().and_then(|it| Some((it, it.problem().downcast::<Queens>()?)));
        let Some((stepper, queens)) = live else {
            return Some(self.in_squares(AnyEvent::new(self)?));
        };
        // The stepper has the board at hand, which spares a walk from the root. The commonest
        // events are read straight from it.
        let step = self.step();
        match stepper.latest()? {
            Step::Choose(col) => Some(Event::Choose {
                step,
                row: queens.chosen().next_back()?.row,
                col,
                bound: None,
            }),
            Step::Conflict(col) => {
                let row = queens.variable();
                let attackers = queens.board().attackers(Square { row, col });
                Some(Event::Conflict { step, row, col, attackers })
            }
            Step::Backtrack(col) => Some(Event::Backtrack { step, row: queens.variable(), col }),
            _ => Some(self.in_squares(AnyEvent::at(self, queens)?)),
        }
    }

    fn in_squares(&self, event: AnyEvent) -> Event {
        match event {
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
        }
    }
}
