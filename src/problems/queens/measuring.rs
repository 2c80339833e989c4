//! What lies below a board under each kind of strategy, where that takes about a millisecond.

use super::kernel::{self, NodeCounts};
use super::strategy::wiped_out_row;
use super::{Board, Rules, Square, Strategy, Tests, bits};
use crate::search::{Counts, Levels};

pub fn backtracking(board: &Board) -> Option<(Counts, NodeCounts)> {
    let counts = kernel::is_quick(board).then(|| kernel::count(board))?;
    let (choose, solution) = (counts.nodes(), counts.solutions);
    // Every node that is not a solution, this one included, tests all the squares of one row.
    let conflict = (choose + 1 - solution) * board.n() as u64 - choose;
    Some((Counts { choose, conflict, backtrack: choose, solution, ..Counts::default() }, counts))
}

pub fn unpruned(board: &Board, rules: &Rules) -> Option<Counts> {
    let size = rules.unpruned_size(board)?;
    if board.masks.clash {
        return Some(size);
    }
    let solution = kernel::is_quick(board).then(|| kernel::count(board))?.solutions;
    Some(Counts { solution, dead_end: size.dead_end - solution, ..size })
}

/// `picks_fewest` says what `rules.next_row` does, for the kernel.
#[cfg_attr(not(target_arch = "wasm32"), expect(unused_variables))]
pub fn look_ahead(
    board: &Board,
    rules: &Rules,
    picks_fewest: bool,
) -> Option<(Counts, NodeCounts)> {
    fn walk(board: &Board, rules: &Rules, counts: &mut NodeCounts, dead_ends: &mut u64) {
        if board.empty_rows() == 0 {
            counts.solutions += 1;
        } else if wiped_out_row(board).is_some() {
            *dead_ends += 1;
        } else {
            let row = (rules.next_row)(board);
            let free = board.free(row);
            counts.by_rows_left[board.rows_left() - 1] += u64::from(free.count_ones());
            for col in bits(free) {
                walk(&board.with(Square { row, col }), rules, counts, dead_ends);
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
        && wiped_out_row(board).is_none()
    {
        let counts = || kernel::look_ahead::count(board, (rules.next_row)(board), picks_fewest);
        return (board.rows_left() <= 11 + (queens + 1) / 4).then(counts).map(counted);
    }
    (board.rows_left() <= 9 + queens / 2).then(|| {
        let mut found = (NodeCounts::default(), 0);
        walk(board, rules, &mut found.0, &mut found.1);
        counted(found)
    })
}

/// The size of a board's subtree together with its levels.
pub fn with_levels(board: &Board, strategy: &Strategy, rules: &Rules) -> Option<(Counts, Levels)> {
    let looks_ahead = strategy.tests == Tests::PartialBoards;
    let rows_left = (0..board.rows_left()).rev();
    if let Some(fan_out) = rules.fan_out {
        let below = rows_left.scan(1u64, |level, after| {
            *level = level.saturating_mul(fan_out(board.n(), after + 1) as u64);
            Some(*level)
        });
        return Some((unpruned(board, rules)?, Levels::under_one_node(below)));
    }
    let (size, counts) = if looks_ahead {
        look_ahead(board, rules, strategy.name == "mrv")
    } else {
        backtracking(board)
    }?;
    Some((size, Levels::under_one_node(rows_left.map(|after| counts.by_rows_left[after]))))
}
