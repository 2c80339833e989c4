//! A line of a trace, once it has been read.

use super::subject::{ABSENT, Numbers};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    Choose,
    Conflict,
    Backtrack,
    Solution,
    Ignore,
}

impl Meaning {
    pub const NAMES: [&str; 5] = ["choose", "conflict", "backtrack", "solution", "ignore"];
    pub const ALL: [Self; 5] =
        [Self::Choose, Self::Conflict, Self::Backtrack, Self::Solution, Self::Ignore];
}

#[derive(Clone, Copy)]
pub struct Line {
    /// From 1.
    pub number: u32,
    pub shape: u32,
    /// That of its shape, except that writing a blank is a backtrack.
    pub meaning: Meaning,
    pub numbers: Numbers,
}

impl Line {
    /// It names no choice, as "Backtracking..." does not.
    pub fn is_bare(&self) -> bool {
        self.numbers[0] == ABSENT
    }
}
