use super::{Board, Queens, Refusal, Square};
use crate::search::{Bounded, Choice, Labelled, Problem, Status, Verdict};
use std::rc::Rc;

/// Two digits fit a square of the board.
pub const HIGHEST_COST: u32 = 99;

/// What it costs to put a queen on each square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costs {
    rows: Vec<Vec<u32>>,
}

impl Costs {
    /// Checks that `rows` is square and that no cost passes [`HIGHEST_COST`].
    pub fn new(rows: Vec<Vec<u32>>) -> Result<Self, Refusal> {
        let n = rows.len();
        for (row, costs) in rows.iter().enumerate() {
            if costs.len() != n {
                return Err(Refusal(format!(
                    "costs[{row}] must have {n} costs, not {}",
                    costs.len()
                )));
            }
            if let Some(col) = costs.iter().position(|&cost| cost > HIGHEST_COST) {
                let range = format!("from 0 to {HIGHEST_COST}, not {}", costs[col]);
                return Err(Refusal(format!("costs[{row}][{col}] must be {range}")));
            }
        }
        Ok(Self { rows })
    }

    /// The costs, row by row.
    pub fn rows(&self) -> &[Vec<u32>] {
        &self.rows
    }

    /// The cost of the queens on a board.
    pub fn of(&self, board: &Board) -> u32 {
        board.squares().map(|Square { row, col }| self.rows[row][col]).sum()
    }
}

/// N-Queens with costs, for branch and bound.
#[derive(Clone)]
pub(super) struct Priced {
    queens: Queens,
    /// For each square, how much more it costs than the cheapest of its row.
    surcharges: Rc<[Vec<u32>]>,
    /// The cost of the queens, plus the cheapest square of each empty row.
    bound: u32,
}

impl Priced {
    /// The problem of filling an empty board at these costs.
    pub fn new(board: Board, costs: &Costs) -> Self {
        let cheapest = |row: &Vec<u32>| row.iter().copied().min().unwrap_or(0);
        let surcharges = |row: &Vec<u32>| row.iter().map(|cost| cost - cheapest(row)).collect();
        Self {
            queens: Queens::new(board),
            surcharges: costs.rows.iter().map(surcharges).collect(),
            bound: costs.rows.iter().map(cheapest).sum(),
        }
    }
}

impl Problem for Priced {
    fn status(&self) -> Status {
        self.queens.status()
    }

    fn choices(&self) -> usize {
        self.queens.choices()
    }

    fn check(&self, col: Choice) -> Verdict {
        self.queens.check(col)
    }

    fn choose(&mut self, col: Choice) {
        self.bound += self.surcharges[self.queens.variable()][col];
        self.queens.choose(col);
    }

    fn unchoose(&mut self, col: Choice) {
        self.queens.unchoose(col);
        self.bound -= self.surcharges[self.queens.variable()][col];
    }
}

impl Bounded for Priced {
    fn bound(&self) -> u32 {
        self.bound
    }
}
