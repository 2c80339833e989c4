use super::{Board, Costs, STRATEGIES, Square, Strategy};
use std::fmt;

/// Why a request was turned down, in a sentence that names the cause or the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// A bug to run on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitfall {
    /// A backtrack takes the queen off the board and leaves her bits in the masks.
    MissingUnchoose,
}

/// What to search and how.
#[derive(Clone, Debug)]
pub struct Options {
    /// The board's size.
    pub n: usize,
    /// One of [`STRATEGIES`].
    pub strategy: &'static Strategy,
    /// Queens that stand on the board from the start.
    pub given: Vec<Square>,
    /// Required by branch and bound; other strategies only report them.
    pub costs: Option<Costs>,
    /// For plain backtracking only.
    pub pitfall: Option<Pitfall>,
}

impl Options {
    /// Plain backtracking on an empty board.
    pub fn new(n: usize) -> Self {
        Self { n, strategy: &STRATEGIES[0], given: Vec::new(), costs: None, pitfall: None }
    }

    /// The board at step 0.
    pub fn board(&self) -> Result<Board, Refusal> {
        let mut board = Board::new(self.n)?;
        for &queen in &self.given {
            let name = |Square { row, col }| format!("row {row}, column {col}");
            if queen.row.max(queen.col) >= self.n {
                let (queen, last) = (name(queen), self.n - 1);
                let range = format!("rows and columns run from 0 to {last}");
                return Err(Refusal(format!("given queen at {queen} is off the board: {range}")));
            }
            if let Some(other) = board.blockers(queen).next() {
                let pair = format!("{} and {}", name(other.queen), name(queen));
                return Err(Refusal(format!("given queens at {pair} attack each other")));
            }
            board.place(queen);
        }
        Ok(board)
    }
}
