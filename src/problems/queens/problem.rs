use super::board::Masks;
use super::{Board, Rules, STRATEGIES, Square, Strategy, Tests};
use crate::search::{
    Choice, Counts, Labelled, Levels, Measure, Objection, Problem, Puzzle, Status, Values, Verdict,
};

/// N-Queens as a [`Problem`]: a choice is the column for the next row.
#[derive(Clone, Debug)]
pub struct Queens {
    board: Board,
    strategy: &'static Strategy,
    rules: &'static Rules,
    /// The row being filled. Meaningless on a full board.
    row: usize,
    /// Each queen chosen so far, with the masks as they were before her. Brute force puts several
    /// queens on one line, so clearing her three bits would not do.
    trail: Vec<(Square, Masks)>,
}

impl Problem for Queens {
    fn status(&self) -> Status {
        match self.board.empty_rows() {
            0 if self.board.masks.clash => Status::DeadEnd,
            0 => Status::Solution,
            _ if self.strategy.tests == Tests::PartialBoards
                && self.board.wiped_out_row().is_some() =>
            {
                Status::DeadEnd
            }
            _ => Status::Partial,
        }
    }

    fn choices(&self) -> usize {
        self.board.n()
    }

    fn check(&self, col: Choice) -> Verdict {
        (self.rules.check)(&self.board, Square { row: self.row, col })
    }

    fn choose(&mut self, col: Choice) {
        let square = Square { row: self.row, col };
        self.trail.push((square, self.board.masks));
        self.board.place(square);
        self.row = (self.rules.next_row)(&self.board);
    }

    fn unchoose(&mut self, _col: Choice) {
        if let Some((square, masks)) = self.trail.pop() {
            self.board.lift(square.row);
            self.board.masks = masks;
            self.row = square.row;
        }
    }
}

impl Measure for Queens {
    fn measure(&self) -> Option<Counts> {
        (self.rules.measure)(&self.board, self.rules)
    }

    fn mirror(&self, col: Choice) -> Option<Choice> {
        let has_given_queens = self.trail.len() + self.board.rows_left() < self.board.n();
        (!has_given_queens).then(|| self.board.n() - 1 - col)
    }

    fn measure_levels(&self) -> Option<(Counts, Levels)> {
        self.strategy.measure_levels(&self.board)
    }
}

impl Labelled for Queens {
    fn variable(&self) -> usize {
        self.row
    }
}

impl Puzzle for Queens {
    fn values(&self) -> Values {
        self.board.queens().into_iter().map(|col| Some(col? as u32)).collect()
    }

    fn objection(&self, col: Choice) -> Objection {
        self.attacked_from(self.board.n(), Square { row: self.row, col })
    }

    /// A row with no free square, or on a full board the topmost queen that is attacked from above.
    fn failure(&self) -> (usize, Objection) {
        let mut queens = self.board.squares().map(|it| (it.row, self.attacked_from(it.row, it)));
        match self.board.wiped_out_row() {
            Some(row) => (row, Objection::default()),
            None => queens.find(|(_, it)| it.culprits != Some(Vec::new())).unwrap_or_default(),
        }
    }
}

impl Queens {
    /// Plain backtracking from this board.
    pub fn new(board: Board) -> Self {
        Self::with_strategy(board, &STRATEGIES[0])
    }

    /// The problem that a strategy searches. For branch and bound, that of plain backtracking.
    pub fn with_strategy(board: Board, strategy: &'static Strategy) -> Self {
        let Some(rules) = &strategy.rules else { return Self::new(board) };
        Self { row: (rules.next_row)(&board), board, strategy, rules, trail: Vec::new() }
    }

    /// The board, given queens included.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The queens chosen so far, oldest first.
    pub fn chosen(&self) -> impl DoubleEndedIterator<Item = Square> {
        self.trail.iter().map(|&(square, _)| square)
    }

    /// Blames the queens of the first `rows` rows that attack a square.
    fn attacked_from(&self, rows: usize, target: Square) -> Objection {
        let attackers = self.board.squares().filter_map(|queen| queen.attack_on(target));
        let culprits = attackers.map(|it| it.row).take_while(|&row| row < rows).collect();
        Objection { culprits: Some(culprits), reason: None }
    }

    /// An [`unchoose`](Problem::unchoose) that forgets to restore the masks.
    pub(super) fn unchoose_leaving_masks(&mut self, col: Choice) {
        let masks = self.board.masks;
        self.unchoose(col);
        self.board.masks = masks;
    }
}
