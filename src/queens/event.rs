use super::{Attacker, Strategy, Tests};
use crate::search::Counts;
use serde::Serialize;

/// For each row, its queen's column.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Placement = Vec<Option<usize>>;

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

/// How many events there are of each type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs, reason = "one field for each type of `Event`")]
pub struct EventCounts {
    pub choose: u64,
    pub conflict: u64,
    pub backtrack: u64,
    pub solution: u64,
    pub wipeout: u64,
    pub expand: u64,
    pub cut: u64,
}

impl EventCounts {
    /// A dead end is a wipeout under look-ahead, and otherwise the conflict of a full board.
    pub fn new(counts: Counts, strategy: &Strategy) -> Self {
        let Counts { choose, conflict, backtrack, solution, dead_end, expand, cut } = counts;
        let wipeout = if strategy.tests == Tests::PartialBoards { dead_end } else { 0 };
        let conflict = conflict + dead_end - wipeout;
        Self { choose, conflict, backtrack, solution, wipeout, expand, cut }
    }
}
