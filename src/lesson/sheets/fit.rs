//! What makes a search worth a sheet.

use crate::lesson::facts;
use crate::search::{Labelled, Plan, Position, Step, Tests};
use std::ops::RangeInclusive;

/// The steps of each sheet of a set. One that looks ahead is more work by hand.
pub fn rows_of(plan: &Plan) -> RangeInclusive<u64> {
    if plan.tests == Tests::PartialBoards { 16..=22 } else { 24..=32 }
}

/// Whether a sheet stops here. A best-first search shows what a bound is for only after a solution.
fn is_at_end(position: &Position) -> bool {
    position.is_done() || (position.counts().solution > 0 && !position.plan().is_best_first)
}

/// How many steps a sheet of this search has, if it has room for `most`.
pub fn steps_of(mut position: Position, most: u64) -> u64 {
    while position.step() < most && !is_at_end(&position) && position.advance().is_some() {}
    position.step()
}

/// Whether the latest step shows what its strategy is for: a backtrack, a jump over a value that
/// was still to try, or a cut.
pub(super) fn turns_back(position: &Position) -> bool {
    match (position.latest(), position.has_jumped()) {
        (Some(Step::Backtrack(choice)), Some(jumped)) => {
            jumped && choice + 1 < position.plan().choices
        }
        (latest, _) => matches!(latest, Some(Step::Backtrack(_) | Step::Cut)),
    }
}

/// How far a search is from a good sheet. At 0 it turns back, and is solved in the right number of steps.
pub(super) fn miss_of(mut position: Position) -> u64 {
    /// Longer searches are all as bad.
    const LONGEST: u64 = 100;
    let (rows, mut has_turned) = (rows_of(position.plan()), false);
    while position.step() < LONGEST && !is_at_end(&position) && position.advance().is_some() {
        has_turned |= turns_back(&position);
    }
    let steps = position.step();
    match (has_turned, position.counts().solution > 0) {
        (true, true) => steps.abs_diff(steps.clamp(*rows.start(), *rows.end())),
        (true, false) => LONGEST,
        (false, _) => 2 * LONGEST,
    }
}

/// The same for two sheets whose tables have the same answers, however their puzzles differ.
pub(super) fn fingerprint(mut position: Position) -> u64 {
    let mut print = 0_u64;
    let mut add = |number: u64| print = (print ^ number).wrapping_mul(0x100_0000_01b3) ^ 1 << 63;
    while !is_at_end(&position)
        && let Some(step) = position.advance()
    {
        if position.log().is_some() {
            position.values().into_iter().for_each(|it| add(it.map_or(2, u64::from)));
            continue;
        }
        let puzzle = position.puzzle();
        if let Step::Conflict(choice) | Step::Backtrack(choice) = step {
            add(puzzle.variable() as u64);
            add(puzzle.value(choice).into());
        }
        if let Step::Choose(choice) = step {
            let path = position.path();
            let parent = position.puzzle_at(&path[..path.len() - 1]);
            add(parent.variable() as u64);
            add(parent.value(choice).into());
        }
        add(position.depth() as u64);
        facts(&position).0.into_iter().for_each(|(_, figure)| add(figure));
        let bound = position.playhead().and_then(|it| it.recording().nodes[it.node()].bound);
        add(bound.unwrap_or(0).into());
    }
    print
}
