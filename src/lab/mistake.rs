//! What can be wrong with a trace.

use super::subject::Numbers;

/// A variable and the number of a value.
pub type Choice = (usize, usize);

#[derive(Clone, Copy)]
pub enum Fault {
    OffBoard(Numbers),
    /// Its variable has a value already.
    Filled(Choice),
    /// What it names, and the latest choice.
    WrongBacktrack(Numbers, Option<Choice>),
    /// How many variables are still open.
    FalseSolution(usize),
    /// With its first culprit.
    Clash(Choice, Choice),
    FalseConflict(Choice),
    Missed(Choice),
    Repeated(Choice),
    /// It starts on another variable at a node that has been searched.
    Redundant(Choice, usize),
    Unfinished(Choice),
}

#[derive(Clone, Copy)]
pub struct Mistake {
    pub fault: Fault,
    pub line: u32,
    /// The step that shows it: the faulty one, or the last before one that should not have come.
    pub step: usize,
}
