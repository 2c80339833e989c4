//! The conflict sets of a backjumping search at one step, read from its recording.

use super::csp::Csp;
use crate::search::{NodeId, Position, Problem, Puzzle, Step};
use serde::Serialize;

/// Whom a variable blames for the values that it has lost so far.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ConflictSet {
    variable: usize,
    /// Earlier variables, in the order that they were filled.
    blamed: Vec<usize>,
    attempts: Vec<Attempt>,
}

/// A value that was tried, and what it added to the conflict set.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Attempt {
    value: u32,
    outcome: Outcome,
    blamed: Vec<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
enum Outcome {
    Conflict,
    /// The variable still has it.
    Held,
    /// No solution lay below it.
    Failed,
    Solved,
    /// It failed, and was not to blame.
    Jumped,
}

impl ConflictSet {
    /// One for each variable down to the one being filled, or in a backtrack down to the one that
    /// ran out of values. `None` unless the search jumps.
    pub fn all(mut csp: Csp, position: &Position) -> Option<Vec<Self>> {
        let playhead = position.playhead().filter(|_| csp.method.jumps)?;
        let recording = playhead.recording();
        let order: Vec<usize> = csp.open().collect();
        let is_given = |variable| order.binary_search(&variable).is_err();
        let after = |child: NodeId| {
            let (depth, end) = (recording.nodes[child].depth, recording.lives[child].end);
            let is_over = end <= playhead.step()
                && matches!(recording.visits[end - 1], (Step::Backtrack(_), id) if id == child);
            let Some(depths) = position.blame().depths(child).filter(|_| is_over) else {
                return (Outcome::Held, Vec::new());
            };
            let mut blamed: Vec<_> = depths.map(|it| order[it - 1]).collect();
            if blamed.pop() != Some(order[depth - 1]) {
                return (Outcome::Jumped, Vec::new());
            }
            let is_solved = playhead.below(child).is_some_and(|(_, solutions, _)| solutions > 0);
            (if is_solved { Outcome::Solved } else { Outcome::Failed }, blamed)
        };

        let mut ids = vec![deepest_node(position)?];
        while let Some(&id @ 1..) = ids.last() {
            ids.push(recording.nodes[id].parent);
        }
        let mut sets = Vec::new();
        for (&variable, &id) in order.iter().zip(ids.iter().rev()) {
            if id > 0 {
                csp.choose(recording.nodes[id].choice);
            }
            let attempt = |(_, step, about)| {
                let (choice, (outcome, blamed)) = match step {
                    Step::Conflict(it) => (it, (Outcome::Conflict, csp.blamed_for(it, is_given))),
                    Step::Choose(it) if about != id => (it, after(about)),
                    _ => return None,
                };
                Some(Attempt { value: csp.value(choice), outcome, blamed })
            };
            let attempts: Vec<_> = playhead.turn(id).filter_map(attempt).collect();
            let is_blamed = |it: &usize| attempts.iter().any(|one| one.blamed.contains(it));
            let blamed = order[..sets.len()].iter().copied().filter(is_blamed).collect();
            sets.push(Self { variable, blamed, attempts });
        }
        Some(sets)
    }
}

/// The current node, or in a backtrack the node that it started from.
fn deepest_node(position: &Position) -> Option<NodeId> {
    let mut before = position.clone();
    if let Some(Step::Backtrack(_)) = before.latest() {
        before.retreat();
        while before.has_jumped() == Some(true) {
            before.retreat();
        }
    }
    Some(before.playhead()?.node())
}
