//! Counts the nodes and solutions below a board under plain backtracking, as fast as we can.

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub mod look_ahead;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd;
mod types;

pub use types::NodeCounts;

use super::board::{Board, LARGEST_BOARD, Square, bits};
use types::Row;

/// Within this many columns, a vector holds twice as many boards.
pub const NARROW_LANES: usize = 16;

/// Whether [`count`] takes about a millisecond. More rows are quick on a wider board, because the
/// many queens above them leave few squares free.
pub fn is_quick(board: &Board) -> bool {
    let queens = board.n() - board.rows_left();
    board.rows_left() <= 12 + (queens + 1) / 4
}

/// Searches every way to fill the empty rows, top down.
pub fn count(board: &Board) -> NodeCounts {
    let mut rows = [Row::default(); LARGEST_BOARD];
    let mut above = 0;
    for (slot, row) in rows.iter_mut().zip(bits(board.empty_rows())) {
        *slot = Row { free: board.free(row), gap: (row - above) as u32 };
        above = row;
    }
    let rows = &mut rows[..board.rows_left()];

    // Once the columns at its edges are filled, a wide board fits narrow lanes.
    let used = rows.iter().fold(0, |all, row| all | row.free);
    let margin = used.trailing_zeros() % u32::BITS;
    rows.iter_mut().for_each(|row| row.free >>= margin);

    let width = u32::BITS - (used >> margin).leading_zeros();
    if width == NARROW_LANES as u32 + 1 && rows.len() > 10 {
        return by_first_row(board);
    }

    // Batches of a few boards are not worth setting up.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if rows.len() > 4 {
        return simd::count(width, rows);
    }
    let mut counts = NodeCounts::default();
    walk(rows, [0; 3], &mut counts);
    counts
}

/// For a board one column too wide: each further queen may fill a column at its edge.
fn by_first_row(board: &Board) -> NodeCounts {
    let (row, mut sum) = (board.empty_rows().trailing_zeros() as usize, NodeCounts::default());
    for col in bits(board.free(row)) {
        let below = count(&board.with(Square { row, col }));
        sum.by_rows_left.iter_mut().zip(below.by_rows_left).for_each(|(sum, more)| *sum += more);
        sum.by_rows_left[board.rows_left() - 1] += 1;
        sum.solutions += below.solutions;
    }
    sum
}

fn walk(rows: &[Row], [columns, rightward, leftward]: [u32; 3], counts: &mut NodeCounts) {
    let Some((row, below)) = rows.split_first() else {
        counts.solutions += 1;
        return;
    };
    let (rightward, leftward) = (rightward << row.gap, leftward >> row.gap);
    for col in bits(row.free & !(columns | rightward | leftward)) {
        counts.by_rows_left[below.len()] += 1;
        walk(below, [columns, rightward, leftward].map(|mask| mask | (1 << col)), counts);
    }
}
