//! What a person does by hand: gives a variable a value, or strikes one out.

use super::domains::Domains;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Move {
    pub variable: usize,
    /// Its number in the domain.
    pub value: usize,
    pub is_struck: bool,
}

/// The moves that were made, and the domains before each.
#[derive(Clone, Debug, Default)]
pub(super) struct Hand {
    pub moves: Vec<Move>,
    pub before: Vec<Domains>,
}

impl Hand {
    #[inline(always)]
    pub fn has_struck(&self, variable: usize, value: usize) -> bool {
        !self.moves.is_empty() && self.moves.contains(&Move { variable, value, is_struck: true })
    }
}
