//! Judges a program that solves queens, Sudoku or colouring, from its recording alone.
//!
//! In that order: `tries` reads its choices, `habits` finds when it tests them, `lapses` what gets
//! past that test, and `verdict` asks the checker.
//! `given` and `recognised` say what follows where the puzzle is known, and where not.
//! `counts` checks its count of solutions, and `obstacles` says why there is nothing to judge.

mod counts;
mod given;
mod habits;
mod judged;
mod lapses;
mod obstacles;
mod recognised;
mod tries;
mod verdict;
mod vertices;

pub use given::Given;
pub use judged::{Judged, Judgement, Statement};
pub use recognised::recognise;
