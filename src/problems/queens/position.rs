//! A position read as queens. The crate's users can make no other kind.

use super::{Board, Options, Position, Queens, Square};
use crate::search::{Choice, Problem, Stepper};

const OF_QUEENS: &str = "only a search of queens is asked for its board";

impl Position {
    /// What is being searched.
    pub fn options(&self) -> &Options {
        self.source().expect(OF_QUEENS)
    }

    fn first_problem(&self) -> &Queens {
        self.root().downcast().expect(OF_QUEENS)
    }

    /// The board at step 0.
    pub fn first_board(&self) -> &Board {
        self.first_problem().board()
    }

    /// The problem at the node `path`.
    pub fn problem_at(&self, path: &[Choice]) -> Queens {
        let mut problem = self.first_problem().clone();
        path.iter().for_each(|&col| problem.choose(col));
        problem
    }

    /// The board at the current node.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.options().n).expect(OF_QUEENS);
        for (row, col) in self.puzzle().values().into_iter().enumerate() {
            col.into_iter().for_each(|col| board.place(Square { row, col: col as usize }));
        }
        board
    }

    /// The stepper, unless this search is recorded.
    pub fn stepper(&self) -> Option<&Stepper<Queens>> {
        self.typed_stepper()
    }
}
