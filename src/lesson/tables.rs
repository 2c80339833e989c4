//! Rows of the trace and of the list of solutions, computed when they are asked for.

use crate::queens::{Event, Placement, Position};
use crate::search::{Goal, Sizes, no_deadline};
use serde::Serialize;

/// An event and the board just after it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs)]
pub struct TraceRow {
    pub event: Event,
    pub queens: Placement,
}

/// Steps `first` to `last` of the search that `position` is in.
pub fn trace(mut position: Position, first: u64, last: u64, sizes: &mut Sizes) -> Vec<TraceRow> {
    position.travel(Goal { step: first.saturating_sub(1), ..Goal::END }, sizes, &no_deadline);
    let next_row =
        |_| Some(TraceRow { event: position.next()?, queens: position.board().queens() });
    (first..=last).map_while(next_row).collect()
}

/// A solution and where to find it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
pub fn solutions(mut position: Position, first: u64, last: u64, sizes: &mut Sizes) -> Vec<Found> {
    let next_found = |solution| {
        position.travel(Goal { solution, ..Goal::END }, sizes, &no_deadline);
        match position.event()? {
            Event::Solution { step, number, queens, cost } if number == solution => {
                let family = crate::view::node_id(&least_image(&queens));
                Some(Found { number, step, queens, cost, family })
            }
            _ => None,
        }
    };
    (first..=last).map_while(next_found).collect()
}

/// The first, in dictionary order, of a solution's eight rotations and reflections.
fn least_image(queens: &[usize]) -> Vec<usize> {
    let last = queens.len() - 1;
    let image = |symmetry: u8| {
        let mut image = queens.to_vec();
        for (row, &col) in queens.iter().enumerate() {
            let (row, col) = if symmetry & 1 == 0 { (row, col) } else { (col, row) };
            let row = if symmetry & 2 == 0 { row } else { last - row };
            image[row] = if symmetry & 4 == 0 { col } else { last - col };
        }
        image
    };
    (0..8).map(image).min().unwrap_or_default()
}
