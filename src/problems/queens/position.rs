//! What the board shows at a position, beyond the values that every problem has.

use super::board::{Attacker, Board, Square};
use super::options::Options;
use crate::lesson::Pick;
use crate::search::{NodeId, Position};

/// A position that is known to be in a search of queens.
#[derive(Clone, Copy)]
pub(crate) struct QueensPosition<'a> {
    pub position: &'a Position,
    pub options: &'a Options,
}

impl<'a> QueensPosition<'a> {
    /// `None` for a search of another problem.
    pub fn of(position: &'a Position) -> Option<Self> {
        Some(Self { position, options: position.source()? })
    }

    /// The board at step 0.
    pub fn first_board(self) -> Board {
        self.board_of(&self.position.root().values())
    }

    /// The board at the current node.
    pub fn board(self) -> Board {
        self.board_of(&self.position.puzzle().values())
    }

    fn board_of(self, values: &[Option<u32>]) -> Board {
        let mut board = Board::empty(self.options.n);
        for (row, col) in values.iter().enumerate() {
            col.iter().for_each(|&col| board.place(Square { row, col: col as usize }));
        }
        board
    }

    /// Queens that have left the board and still attack.
    pub fn ghosts(self) -> Vec<Square> {
        let Some(playhead) = self.position.playhead().filter(|_| self.options.pitfall.is_some())
        else {
            return Vec::new();
        };
        let recording = playhead.recording();
        let gone = playhead.born().filter(|&id| recording.lives[id].end <= playhead.step());
        let pick = |id: NodeId| Pick::along(self.position, &recording.path(id)).0.pop();
        gone.filter_map(pick).map(Square::of).collect()
    }

    /// For each row, a bit for each square that neither a queen nor a ghost attacks.
    pub fn free_squares(self) -> Vec<u32> {
        let mut board = self.board();
        self.ghosts().into_iter().for_each(|ghost| board.place(ghost));
        (0..board.n()).map(|row| board.free(row)).collect()
    }

    /// The ghosts that attack a square, and those of `queens` that do, top down.
    pub fn attackers(self, queens: impl Iterator<Item = Square>, target: Square) -> Vec<Attacker> {
        let mut attackers: Vec<_> = queens.filter_map(|queen| queen.attack_on(target)).collect();
        for ghost in self.ghosts().into_iter().filter_map(|ghost| ghost.attack_on(target)) {
            let place =
                attackers.partition_point(|other| (other.row, other.col) < (ghost.row, ghost.col));
            attackers.insert(place, Attacker { removed: true, ..ghost });
        }
        attackers
    }
}

impl Square {
    pub(crate) fn of(pick: Pick) -> Self {
        Self { row: pick.variable, col: pick.value as usize }
    }
}
