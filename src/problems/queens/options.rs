use super::costs::Priced;
use super::missing_unchoose::MissingUnchoose;
use super::{
    Board, Costs, LARGEST_SAFE_STEP, Position, Queens, Refusal, Rules, STRATEGIES, Square,
    Strategy, bits, measuring,
};
use crate::search::{Effort, Plan, Reason, Recording, Tests};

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
        Ok(self.given_board()?)
    }

    pub(super) fn given_board(&self) -> Result<Board, Reason> {
        let mut board = Board::new(self.n)?;
        for &queen in &self.given {
            let name = |Square { row, col }| format!("row {row}, column {col}");
            if queen.row.max(queen.col) >= self.n {
                let (queen, last) = (name(queen), self.n - 1);
                let range = format!("rows and columns run from 0 to {last}");
                Err(Refusal(format!("given queen at {queen} is off the board: {range}")))?;
            }
            if let Some(other) = board.blockers(queen).next().map(|it| it.queen) {
                let (one, two) = (name(other), name(queen));
                let facts = [
                    ("row", other.row),
                    ("col", other.col),
                    ("otherRow", queen.row),
                    ("otherCol", queen.col),
                ];
                let message = format!("given queens at {one} and {two} attack each other");
                return Err(Reason::new(
                    "clash",
                    &facts.map(|(key, it)| (key, it as u64)),
                    message,
                ));
            }
            board.place(queen);
        }
        Ok(board)
    }

    /// Step 0, if the options make sense together.
    pub(crate) fn start(self) -> Result<Position, Reason> {
        let (board, n, strategy) = (self.given_board()?, self.n, self.strategy);
        let refuse = |reason: &str| Err(Refusal(reason.to_owned()).into());
        if self.costs.as_ref().is_some_and(|costs| costs.rows().len() != n) {
            return refuse(&format!("costs must have {n} rows of {n} costs"));
        }
        if self.pitfall.is_some() && strategy.name != STRATEGIES[0].name {
            return refuse("pitfall needs the strategy backtracking");
        }
        let root = Queens::with_strategy(board.clone(), strategy);
        let name = if self.pitfall.is_some() { "a pitfall" } else { strategy.name };
        let recording = match (&strategy.rules, &self.costs) {
            _ if self.pitfall.is_some() => Some(Recording::limited(name, |most| {
                Recording::depth_first_within(MissingUnchoose(root.clone()), most)
            })?),
            (Some(_), _) => None,
            _ if !self.given.is_empty() => return refuse("given needs a depth-first strategy"),
            (None, None) => return refuse("branch-and-bound needs costs"),
            (None, Some(costs)) => Some(Recording::limited(name, |most| {
                Recording::best_first(Priced::new(board.clone(), costs), most)
            })?),
        };
        let rules = strategy.rules.as_ref();
        let plan = Plan {
            strategy: name,
            subject: format!("at n = {n}"),
            tests: strategy.tests,
            is_best_first: rules.is_none(),
            picks_variables: name == "mrv",
            variables: bits(board.empty_rows()).collect(),
            choices: n,
            fan_out: rules.and_then(|rules| rules.fan_out).map(|fan_out| {
                (1..=board.rows_left()).rev().map(|rows_left| fan_out(n, rows_left)).collect()
            }),
            effort: rules
                .filter(|_| recording.is_none())
                .map_or(Effort::Quick, |it| effort(it, strategy.tests, &board)),
        };
        Ok(Position::start(root, plan, self, recording.map(Into::into)))
    }
}

fn effort(rules: &Rules, tests: Tests, board: &Board) -> Effort {
    let steps = rules.fan_out.map(|fan_out| measuring::unpruned_size(board, fan_out).steps());
    if board.rows_left() > rules.most_rows || steps > Some(LARGEST_SAFE_STEP) {
        let limit = match steps {
            None => format!("n = {}", rules.most_rows),
            Some(_) => format!("{LARGEST_SAFE_STEP} steps (Number.MAX_SAFE_INTEGER)"),
        };
        return Effort::TooGreat { reach: rules.reach, limit };
    }
    // Look-ahead has no kernel on a wider board.
    let handicap = if tests == Tests::PartialBoards && board.n() > 16 { 2 } else { 0 };
    if board.rows_left() + handicap > rules.quick_rows { Effort::Slow } else { Effort::Quick }
}
