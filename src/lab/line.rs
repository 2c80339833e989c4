//! A line of a trace, once it has been read.

use super::subject::{ABSENT, Numbers};
pub use reading::Meaning;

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
