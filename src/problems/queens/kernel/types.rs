//! What the kernels take and give.

use crate::problems::queens::board::LARGEST_BOARD;

/// What lies below a board.
#[derive(Clone, Copy, Debug, Default)]
pub struct NodeCounts {
    /// The queens placed, by how many rows were still empty after each.
    pub by_rows_left: [u64; LARGEST_BOARD],
    /// The full boards reached.
    pub solutions: u64,
}

impl NodeCounts {
    /// The queens placed.
    pub fn nodes(&self) -> u64 {
        self.by_rows_left.iter().sum()
    }
}

/// An empty row. The board's own queens are folded into `free`, so the kernel starts with empty
/// masks and need not know which queens were given.
#[derive(Clone, Copy, Default)]
pub struct Row {
    /// The squares that none of the board's queens attacks.
    pub free: u32,
    /// How far it lies below the empty row before it.
    pub gap: u32,
}
