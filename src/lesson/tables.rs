//! Rows of the trace and of the list of solutions, computed when they are asked for.

use crate::search::{Goal, Position, Sizes, no_deadline};
use std::ops::RangeInclusive;

/// The position from which `step` is the next.
pub fn before(mut position: Position, step: u64, sizes: &mut Sizes) -> Position {
    position.travel(Goal { step: step.saturating_sub(1), ..Goal::END }, sizes, &no_deadline);
    position
}

/// What `row` makes of the position at each of these solutions, which count from 1.
pub fn at_each_solution<T>(
    mut position: Position,
    solutions: RangeInclusive<u64>,
    sizes: &mut Sizes,
    mut row: impl FnMut(&Position) -> Option<T>,
) -> Vec<T> {
    let next_row = |solution| {
        position.travel(Goal { solution, ..Goal::END }, sizes, &no_deadline);
        (position.counts().solution == solution).then(|| row(&position))?
    };
    solutions.map_while(next_row).collect()
}
