//! Turns the steps of a generic search into events about queens.

use super::strategy::wiped_out_row;
use super::{Attacker, Board, Event, Position, Square};
use crate::lesson::Pick;
use crate::search::{Labelled, NodeId, Step};

impl Position {
    /// The latest event, or `None` at step 0.
    pub fn event(&self) -> Option<Event> {
        if let Some(stepper) = self.stepper() {
            let (latest, problem) = (stepper.latest()?, stepper.problem());
            let square = match latest {
                Step::Choose(_) => problem.chosen().next_back()?,
                Step::Conflict(col) | Step::Backtrack(col) => {
                    Square { row: problem.variable(), col }
                }
                _ => Square { row: wiped_out_row(problem.board()).unwrap_or(0), col: 0 },
            };
            return self.describe(latest, problem.board(), square, None);
        }
        let (latest, (picks, puzzle)) = (self.latest()?, Pick::along(self, &self.path()));
        let (row, col) = match latest {
            Step::Choose(_) => picks.last().map(|pick| (pick.variable, pick.value))?,
            Step::Conflict(choice) | Step::Backtrack(choice) => {
                (puzzle.variable_of(choice), puzzle.value(choice))
            }
            _ => (puzzle.variable(), 0),
        };
        let node = self.playhead().and_then(|it| Some(it.recording().nodes[it.latest()?.1]));
        let square = Square { row, col: col as usize };
        self.describe(latest, &self.board(), square, node.and_then(|node| node.bound))
    }

    /// Queens that have left the board and still attack.
    pub fn ghosts(&self) -> Vec<Square> {
        let Some(playhead) = self.playhead().filter(|_| self.options().pitfall.is_some()) else {
            return Vec::new();
        };
        let recording = playhead.recording();
        let gone = playhead.born().filter(|&id| recording.lives[id].end <= playhead.step());
        let square = |id: NodeId| self.problem_at(&recording.path(id)).chosen().next_back();
        gone.filter_map(square).collect()
    }

    /// For each row, a bit for each square that neither a queen nor a ghost attacks.
    pub fn free_squares(&self) -> Vec<u32> {
        let mut board = self.board();
        self.ghosts().into_iter().for_each(|ghost| board.place(ghost));
        (0..board.n()).map(|row| board.free(row)).collect()
    }

    /// Puts a step in the words of the board. `square` is the one that it is about, if any.
    fn describe(
        &self,
        latest: Step,
        board: &Board,
        square: Square,
        bound: Option<u32>,
    ) -> Option<Event> {
        let (step, Square { row, col }) = (self.step(), square);
        Some(match latest {
            Step::Choose(_) => Event::Choose { step, row, col, bound },
            Step::Conflict(_) => {
                let attackers = self.attackers(board, square);
                Event::Conflict { step, row, col, attackers }
            }
            Step::Backtrack(_) => Event::Backtrack { step, row, col },
            Step::Solution => Event::Solution {
                step,
                number: self.counts().solution,
                queens: board.squares().map(|queen| queen.col).collect(),
                cost: self.options().costs.as_ref().map(|costs| costs.of(board)),
            },
            Step::DeadEnd if board.rows_left() > 0 => Event::Wipeout { step, row },
            Step::DeadEnd => board.squares().find_map(|queen @ Square { row, col }| {
                let mut attackers = board.attackers(queen);
                attackers.retain(|attacker| attacker.row < row);
                (!attackers.is_empty()).then_some(Event::Conflict { step, row, col, attackers })
            })?,
            Step::Expand => Event::Expand { step, queens: board.queens(), bound: bound? },
            Step::Cut => Event::Cut { step, queens: board.queens(), bound: bound? },
        })
    }

    fn attackers(&self, board: &Board, target: Square) -> Vec<Attacker> {
        let mut attackers = board.attackers(target);
        for ghost in self.ghosts().into_iter().filter_map(|ghost| ghost.attack_on(target)) {
            let place =
                attackers.partition_point(|other| (other.row, other.col) < (ghost.row, ghost.col));
            attackers.insert(place, Attacker { removed: true, ..ghost });
        }
        attackers
    }
}
