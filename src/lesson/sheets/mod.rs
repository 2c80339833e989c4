//! Class sets: a different sheet for each student, all of like difficulty. A link names only the
//! set's number, so what a number gives must never change.

mod dealer;
mod dice;
mod fit;
mod stretches;

pub use dealer::{Deal, Dealer};
pub use dice::Dice;
pub use fit::{rows_of, steps_of};
pub use stretches::{REACH, Stretches};

/// What a little more work on a set brings.
pub enum Progress {
    Working,
    /// The options that its puzzle has of its own, or the `step` before its stretch.
    Sheet(crate::search::Data),
    /// No other good sheet was found.
    Exhausted,
}
