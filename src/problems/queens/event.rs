use super::Attacker;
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
