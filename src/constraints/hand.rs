//! Values that a person gives or strikes out before the search starts. Each move is propagated as a
//! choice would be, and the latest is what the root tells of.

use super::csp::Csp;
use super::domains::{Domains, Removal};
use super::moves::{Hand, Move};
use crate::search::Status;
use serde::Serialize;
use std::rc::Rc;

/// What came of the moves. None is made after a dead end.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ByHand {
    moves: Vec<Move>,
    /// The domains before each.
    before: Vec<Vec<Vec<usize>>>,
    /// The variable that the latest left with no value.
    dead_end: Option<usize>,
}

impl ByHand {
    pub fn new(root: &Csp) -> Self {
        let Hand { moves, before } = &*root.hand;
        Self {
            moves: moves.clone(),
            before: before.iter().map(Domains::all).collect(),
            dead_end: (!moves.is_empty() && root.is_stuck()).then_some(root.node.variable),
        }
    }
}

impl Csp {
    /// The root after these moves, each of which is about an open variable.
    pub(super) fn after(mut self, moves: &[Move]) -> Self {
        for &it in moves {
            if !self.is_stuck() {
                self.make(it);
            }
        }
        self
    }

    pub(super) fn is_stuck(&self) -> bool {
        match self.node.status {
            Status::Partial => self.node.choices == 0,
            status => status == Status::DeadEnd,
        }
    }

    fn make(&mut self, made @ Move { variable, value, is_struck }: Move) {
        let hand = Rc::make_mut(&mut self.hand);
        hand.moves.push(made);
        hand.before.push(self.domains.clone());
        // To insist on a value that has gone leaves the variable with none.
        let is_left = self.domains.has(variable, value);
        for other in self.domains.values(variable) {
            if if is_struck { other == value } else { !is_left } {
                self.domains.remove(Removal::of_value(variable, other, 0), &mut self.trail);
            }
        }
        self.trail.clear();
        self.orders.clear();
        if is_left && !is_struck {
            self.assignment[variable] = Some(value as u8);
            self.check_forward(Some(variable));
        }
        self.arrive(0);
        // A search that does not look ahead has no event for a dead end, and so no step.
        if self.domains.size(variable) == 0 && !self.method.looks_ahead {
            (self.node.variable, self.node.choices) = (variable, 0);
        }
    }
}
