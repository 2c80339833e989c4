//! The strategies that the kernels can count, and branch and bound. The others come from
//! `constraints`, and so does a new one: the release fixes this table.

use super::{Board, Refusal, Square, Tests, bits, measuring};
use crate::search::{Counts, Levels, Verdict};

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
    measure: |board, rules| measuring::unpruned(board, rules.fan_out?),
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
    measure: |board, rules| Some(measuring::look_ahead(board, rules.next_row, false)?.0),
    most_rows: 16,
    reach: 1_000_000_000,
    ..BACKTRACKING
};

const MRV: Rules = Rules {
    next_row: |board| {
        bits(board.empty_rows()).min_by_key(|&row| board.free(row).count_ones()).unwrap_or(0)
    },
    measure: |board, rules| Some(measuring::look_ahead(board, rules.next_row, true)?.0),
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

    /// The size of a board's subtree together with its levels.
    pub(super) fn measure_levels(&self, board: &Board) -> Option<(Counts, Levels)> {
        let rules = self.rules.as_ref()?;
        if let Some(fan_out) = rules.fan_out {
            let levels = Levels::under_one_node(measuring::unpruned_levels(board, fan_out));
            return Some((measuring::unpruned(board, fan_out)?, levels));
        }
        let (size, counts) = match self.tests {
            Tests::PartialBoards => {
                measuring::look_ahead(board, rules.next_row, self.name == "mrv")
            }
            _ => measuring::backtracking(board),
        }?;
        let levels = counts.by_rows_left[..board.rows_left()].iter().rev().copied();
        Some((size, Levels::under_one_node(levels)))
    }
}

fn accept_if(condition: bool, otherwise: Verdict) -> Verdict {
    if condition { Verdict::Accept } else { otherwise }
}
