use crate::problems::queens::{Board, Position, Queens, Square};
use crate::search::{Labelled, Step, Stepper};
use serde::Serialize;

/// A scan is counted by walking, so up to this step: all of N = 10, in about 10 ms.
pub const LONGEST_SCAN: u64 = 500_000;

/// What testing squares costs a program that scans the queens instead of keeping masks.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Scan {
    /// Squares tested: one mask test each.
    pub tests: u64,
    /// Queens compared, top down and stopping at the first that attacks.
    pub comparisons: u64,
}

impl Scan {
    /// For plain backtracking from `board`, up to `step`, unless that passes [`LONGEST_SCAN`].
    pub fn up_to(board: Board, step: u64) -> Option<Self> {
        let mut stepper = Stepper::new(Queens::new(board));
        let mut scan = Self::default();
        for taken in 0..step {
            if taken == LONGEST_SCAN {
                return None;
            }
            let Some(next) = stepper.peek() else { break };
            if let Step::Choose(col) | Step::Conflict(col) = next {
                let problem = stepper.problem();
                scan.tests += 1;
                scan.comparisons +=
                    Self::one(problem.board(), Square { row: problem.variable(), col });
            }
            stepper.next();
        }
        Some(scan)
    }

    /// The queens compared to test one square.
    pub fn one(board: &Board, target: Square) -> u64 {
        let mut compared = 0;
        for queen in board.squares().filter(|queen| queen.row != target.row) {
            compared += 1;
            if queen.attack_on(target).is_some() {
                break;
            }
        }
        compared
    }
}

/// The first step whose type or square differs between two searches at step 0. One must be short.
pub fn first_difference(mut one: Position, mut other: Position) -> Option<u64> {
    loop {
        match (one.advance(), other.advance()) {
            (None, None) => return None,
            (left, right) if left == right => {}
            _ => return Some(one.step().max(other.step())),
        }
    }
}
