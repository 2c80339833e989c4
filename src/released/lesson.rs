//! The lessons as they were released, in terms of queens.

pub use super::question::{Move, Question};
pub use super::scene::{Cause, Child, Scene, State};
pub use super::tree::tree;
pub use crate::lesson::figures::WorkDone as Tally;
pub use crate::problems::queens::lessons::{
    Frontier, LONGEST_SCAN, Mask, Prospect, Scan, first_difference, homework, seeded_costs,
};

use crate::lesson::{at_each_solution, before};
use crate::problems::queens::lessons::family;
use crate::problems::queens::{Event, Placement, Position, Search, Square};
use crate::search::{Choice, Sizes};
use crate::view::NodeCard;
use serde::Serialize;

/// The masks at a position, and the bit of each that belongs to `square`.
pub fn masks(position: &Position, square: Option<Square>) -> [Mask; 3] {
    position.of_queens().masks(square)
}

/// A node's figures at the end of the search if `at_end` and that is known, otherwise so far.
pub fn card(search: &mut Search, path: &[Choice], at_end: bool) -> Option<NodeCard> {
    let end = search.end().filter(|_| at_end).cloned();
    let (position, sizes) = search.position_and_sizes();
    NodeCard::new(&mut *end.as_ref().unwrap_or(position).outline(sizes), path)
}

/// An event and the board just after it.
#[derive(Debug, Serialize)]
#[expect(missing_docs)]
pub struct TraceRow {
    pub event: Event,
    pub queens: Placement,
}

/// Steps `first` to `last` of the search that `position` is in.
pub fn trace(position: Position, first: u64, last: u64, sizes: &mut Sizes) -> Vec<TraceRow> {
    let mut position = before(position, first, sizes);
    let next_row =
        |_| Some(TraceRow { event: position.next()?, queens: position.board().queens() });
    (first..=last).map_while(next_row).collect()
}

/// A solution and where to find it.
#[derive(Debug, Serialize)]
#[expect(missing_docs)]
pub struct Found {
    pub number: u64,
    pub step: u64,
    pub queens: Vec<usize>,
    pub cost: Option<u32>,
    /// Equal for solutions that differ only by a rotation or a reflection.
    pub family: String,
}

/// Solutions `first` to `last`, counting from 1.
pub fn solutions(position: Position, first: u64, last: u64, sizes: &mut Sizes) -> Vec<Found> {
    at_each_solution(position, first..=last, sizes, |position| match position.event()? {
        Event::Solution { step, number, queens, cost } => {
            Some(Found { number, step, family: family(&queens), queens, cost })
        }
        _ => None,
    })
}
