//! Every strategy, in one table. A new depth-first strategy is a new entry.

use super::{Board, Refusal, Square, Tests, bits, measuring};
use crate::search::{Counts, Verdict};

/// A way to search.
#[derive(Debug)]
pub struct Strategy {
    /// Its name in the API and in links.
    pub name: &'static str,
    /// What one of its tests looks at.
    pub tests: Tests,
    /// How it goes depth first, or `None` for branch and bound, which goes best first.
    pub rules: Option<Rules>,
}

/// What makes one depth-first strategy differ from another.
#[derive(Debug)]
pub struct Rules {
    /// The row to fill next, on a board that has an empty one.
    pub next_row: fn(&Board) -> usize,
    /// What to do with a square of that row.
    pub check: fn(&Board, Square) -> Verdict,
    /// The steps below a node, if they can be had in about a millisecond.
    pub measure: fn(&Board, &Rules) -> Option<Counts>,
    /// For a strategy that prunes nothing: a node's children, given N and the rows left to fill.
    pub fan_out: Option<fn(usize, usize) -> usize>,
    /// With up to this many rows to fill, measuring the whole search takes about a second or less.
    pub quick_rows: usize,
    /// With up to this many, about a minute. Larger searches are not measured.
    pub most_rows: usize,
    /// How far a search that is too large to measure can be followed.
    pub reach: u64,
}

/// Plain backtracking comes first, as the default.
pub static STRATEGIES: [Strategy; 6] = [
    Strategy { name: "backtracking", tests: Tests::Squares, rules: Some(BACKTRACKING) },
    Strategy { name: "brute-force", tests: Tests::FullBoards, rules: Some(BRUTE_FORCE) },
    Strategy { name: "permutations", tests: Tests::FullBoards, rules: Some(PERMUTATIONS) },
    Strategy { name: "forward-checking", tests: Tests::PartialBoards, rules: Some(LOOK_AHEAD) },
    Strategy { name: "mrv", tests: Tests::PartialBoards, rules: Some(MRV) },
    Strategy { name: "branch-and-bound", tests: Tests::Squares, rules: None },
];

const BACKTRACKING: Rules = Rules {
    next_row: |board| board.empty_rows().trailing_zeros() as usize,
    check: |board, square| accept_if(board.is_free(square), Verdict::Reject),
    measure: |board, _| Some(measuring::backtracking(board)?.0),
    fan_out: None,
    quick_rows: 16,
    most_rows: 18,
    reach: 100_000_000_000,
};

const BRUTE_FORCE: Rules = Rules {
    check: |_, _| Verdict::Accept,
    measure: measuring::unpruned,
    fan_out: Some(|n, _| n),
    reach: super::LARGEST_SAFE_STEP,
    ..BACKTRACKING
};

const PERMUTATIONS: Rules = Rules {
    check: |board, square| accept_if(board.masks.columns & (1 << square.col) == 0, Verdict::Skip),
    fan_out: Some(|_, rows_left| rows_left),
    ..BRUTE_FORCE
};

const LOOK_AHEAD: Rules = Rules {
    check: |board, square| accept_if(board.is_free(square), Verdict::Skip),
    measure: |board, rules| Some(measuring::look_ahead(board, rules, false)?.0),
    most_rows: 16,
    reach: 1_000_000_000,
    ..BACKTRACKING
};

const MRV: Rules = Rules {
    next_row: |board| {
        bits(board.empty_rows()).min_by_key(|&row| board.free(row).count_ones()).unwrap_or(0)
    },
    measure: |board, rules| Some(measuring::look_ahead(board, rules, true)?.0),
    ..LOOK_AHEAD
};

impl Strategy {
    /// The strategy of this name.
    pub fn named(name: &str) -> Result<&'static Self, Refusal> {
        STRATEGIES.iter().find(|strategy| strategy.name == name).ok_or_else(|| {
            let names: Vec<&str> = STRATEGIES.iter().map(|strategy| strategy.name).collect();
            Refusal(format!("strategy must be one of {}, not \"{name}\"", names.join(", ")))
        })
    }
}

impl Rules {
    /// For a strategy that prunes nothing: the steps below a node, were no full board a solution.
    pub(super) fn unpruned_size(&self, board: &Board) -> Option<Counts> {
        let fan_out = self.fan_out?;
        let (mut level, mut nodes) = (1u64, 0u64);
        for rows_left in (1..=board.rows_left()).rev() {
            level = level.saturating_mul(fan_out(board.n(), rows_left) as u64);
            nodes = nodes.saturating_add(level);
        }
        Some(Counts { choose: nodes, backtrack: nodes, dead_end: level, ..Counts::default() })
    }
}

/// The topmost empty row with no free square.
pub(super) fn wiped_out_row(board: &Board) -> Option<usize> {
    bits(board.empty_rows()).find(|&row| board.free(row) == 0)
}

fn accept_if(condition: bool, otherwise: Verdict) -> Verdict {
    if condition { Verdict::Accept } else { otherwise }
}
