//! What lies below a board under each kind of strategy, where that takes about a millisecond.

use super::board::{Board, Square, bits};
use super::kernel::{self, NodeCounts};
use crate::search::Counts;

/// A node's children, given N and the rows left to fill.
type FanOut = fn(usize, usize) -> usize;

type NextRow = fn(&Board) -> usize;

pub fn backtracking(board: &Board) -> Option<(Counts, NodeCounts)> {
    let counts = kernel::is_quick(board).then(|| kernel::count(board))?;
    let (choose, solution) = (counts.nodes(), counts.solutions);
    // Every node that is not a solution, this one included, tests all the squares of one row.
    let conflict = (choose + 1 - solution) * board.n() as u64 - choose;
    Some((Counts { choose, conflict, backtrack: choose, solution, ..Counts::default() }, counts))
}

/// The nodes at each depth below a board, if nothing is pruned.
pub fn unpruned_levels(board: &Board, fan_out: FanOut) -> impl Iterator<Item = u64> {
    (1..=board.rows_left()).rev().scan(1_u64, move |level, rows_left| {
        *level = level.saturating_mul(fan_out(board.n(), rows_left) as u64);
        Some(*level)
    })
}

/// The steps below a board if nothing is pruned, were no full board a solution.
pub fn unpruned_size(board: &Board, fan_out: FanOut) -> Counts {
    let add = |(nodes, _): (u64, u64), level| (nodes.saturating_add(level), level);
    let (nodes, dead_end) = unpruned_levels(board, fan_out).fold((0, 1), add);
    Counts { choose: nodes, backtrack: nodes, dead_end, ..Counts::default() }
}

pub fn unpruned(board: &Board, fan_out: FanOut) -> Option<Counts> {
    let size = unpruned_size(board, fan_out);
    if board.masks.clash {
        return Some(size);
    }
    let solution = kernel::is_quick(board).then(|| kernel::count(board))?.solutions;
    Some(Counts { solution, dead_end: size.dead_end - solution, ..size })
}

/// `picks_fewest` says what `next_row` does, for the kernel.
#[cfg_attr(not(target_arch = "wasm32"), expect(unused_variables))]
pub fn look_ahead(
    board: &Board,
    next_row: NextRow,
    picks_fewest: bool,
) -> Option<(Counts, NodeCounts)> {
    fn walk(board: &Board, next_row: NextRow, counts: &mut NodeCounts, dead_ends: &mut u64) {
        if board.empty_rows() == 0 {
            counts.solutions += 1;
        } else if board.wiped_out_row().is_some() {
            *dead_ends += 1;
        } else {
            let row = next_row(board);
            let free = board.free(row);
            counts.by_rows_left[board.rows_left() - 1] += u64::from(free.count_ones());
            for col in bits(free) {
                walk(&board.with(Square { row, col }), next_row, counts, dead_ends);
            }
        }
    }
    // As for the kernel, each queen on the board makes more rows quick.
    let queens = board.n() - board.rows_left();
    let counted = |(counts, dead_end): (NodeCounts, u64)| {
        let (choose, solution) = (counts.nodes(), counts.solutions);
        (Counts { choose, backtrack: choose, solution, dead_end, ..Counts::default() }, counts)
    };
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if board.n() <= kernel::look_ahead::LARGEST
        && board.rows_left() > 4
        && board.wiped_out_row().is_none()
    {
        let counts = || kernel::look_ahead::count(board, next_row(board), picks_fewest);
        return (board.rows_left() <= 11 + (queens + 1) / 4).then(counts).map(counted);
    }
    (board.rows_left() <= 9 + queens / 2).then(|| {
        let mut found = (NodeCounts::default(), 0);
        walk(board, next_row, &mut found.0, &mut found.1);
        counted(found)
    })
}
