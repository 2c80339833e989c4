//! A position read as queens. The crate's users can make no other kind, so nothing here can fail
//! for them. The rest of the crate asks `QueensPosition::of`, which says whether it is one.

use crate::problems::queens::{Board, Options, Queens, QueensPosition, Square};
use crate::search::{Choice, Position, Problem, Stepper};

const OF_QUEENS: &str = "the crate's public items start only searches of queens";

impl Position {
    pub(super) fn of_queens(&self) -> QueensPosition<'_> {
        QueensPosition::of(self).expect(OF_QUEENS)
    }

    /// What is being searched.
    pub fn options(&self) -> &Options {
        self.of_queens().options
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
        let live: Option<&Queens> = self.live().and_then(|it| it.problem().downcast());
        live.map_or_else(|| self.of_queens().board(), |it| it.board().clone())
    }

    /// Queens that have left the board and still attack.
    pub fn ghosts(&self) -> Vec<Square> {
        self.of_queens().ghosts()
    }

    /// For each row, a bit for each square that neither a queen nor a ghost attacks.
    pub fn free_squares(&self) -> Vec<u32> {
        self.of_queens().free_squares()
    }

    /// The stepper, unless this search is recorded.
    pub fn stepper(&self) -> Option<&Stepper<Queens>> {
        self.typed_stepper()
    }
}
