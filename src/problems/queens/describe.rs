//! Turns the steps of a generic search into events about queens.

use super::strategy::wiped_out_row;
use super::{Attacker, Board, Event, Position, Queens, Square};
use crate::search::{Labelled, NodeId, Step};

impl Position {
    /// The latest event, or `None` at step 0.
    pub fn event(&self) -> Option<Event> {
        if let Some(stepper) = self.stepper() {
            return self.describe(stepper.latest()?, stepper.problem(), None);
        }
        let playhead = self.playhead()?;
        let (step, id) = playhead.latest()?;
        self.describe(step, &self.problem_at(&self.path()), playhead.recording().nodes[id].bound)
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

    /// Puts a step in the words of the board. `problem` is as the step left it.
    fn describe(&self, latest: Step, problem: &Queens, bound: Option<u32>) -> Option<Event> {
        let (step, board, row) = (self.step(), problem.board(), problem.variable());
        Some(match latest {
            Step::Choose(col) => {
                Event::Choose { step, row: problem.chosen().next_back()?.row, col, bound }
            }
            Step::Conflict(col) => {
                let attackers = self.attackers(board, Square { row, col });
                Event::Conflict { step, row, col, attackers }
            }
            Step::Backtrack(col) => Event::Backtrack { step, row, col },
            Step::Solution => Event::Solution {
                step,
                number: self.counts().solution,
                queens: board.squares().map(|queen| queen.col).collect(),
                cost: self.options().costs.as_ref().map(|costs| costs.of(board)),
            },
            Step::DeadEnd => match wiped_out_row(board) {
                Some(row) => Event::Wipeout { step, row },
                None => board.squares().find_map(|queen @ Square { row, col }| {
                    let mut attackers = board.attackers(queen);
                    attackers.retain(|attacker| attacker.row < row);
                    (!attackers.is_empty()).then_some(Event::Conflict { step, row, col, attackers })
                })?,
            },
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
