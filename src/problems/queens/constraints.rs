//! N-Queens as variables and domains, for the strategies that all such problems share.

use super::{Board, Options, Position, QueensPosition, Refusal};
use crate::constraints::{Constraints, Csp, Domain, Method};
use crate::search::Reason;
use std::rc::Rc;

#[derive(Debug)]
pub(super) struct Rows {
    board: Board,
    /// For each row, all the others.
    others: Vec<Vec<usize>>,
}

impl Rows {
    pub(super) fn new(board: Board) -> Self {
        let others = |row| (0..board.n()).filter(|&other| other != row).collect();
        Self { others: (0..board.n()).map(others).collect(), board }
    }
}

impl Constraints for Rows {
    fn size(&self) -> (usize, usize) {
        (self.board.n(), self.board.n())
    }

    fn givens(&self) -> Vec<(usize, usize)> {
        self.board.squares().map(|queen| (queen.row, queen.col)).collect()
    }

    fn neighbours(&self, row: usize) -> &[usize] {
        &self.others[row]
    }

    fn clashes(&self, row: usize, col: usize, other: usize) -> Domain {
        let (queen, distance): (Domain, _) = (1 << col, row.abs_diff(other));
        queen | (queen << distance) | (queen >> distance)
    }
}

impl Options {
    /// Step 0 of a search by a shared method, in place of `strategy`.
    pub(super) fn start_by(self, method: Method) -> Result<Position, Reason> {
        if self.pitfall.is_some() {
            Err(Refusal("pitfall needs the strategy backtracking".to_owned()))?;
        }
        Ok(method.start(
            Rc::new(Rows::new(self.given_board()?)),
            format!("at n = {}", self.n),
            self,
        ))
    }
}

/// Forward checking and MRV have quicker code of their own, and the same domains.
pub(super) fn csp(position: &Position) -> Option<Csp> {
    position.root().downcast().cloned().or_else(|| {
        let method = Method::new(position.plan().strategy, &[]).ok().filter(|it| it.looks_ahead)?;
        Some(Csp::new(Rc::new(Rows::new(QueensPosition::of(position)?.first_board())), method))
    })
}
