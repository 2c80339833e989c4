//! The work that a strategy does, in the units of the comparison table.

use crate::search::{Counts, Deadline, Goal, Measuring, Playhead, Position, Search, Step, Tests};
use serde::Serialize;

/// A search that fills no path to the last level is walked to find its depth, up to this many steps.
const LONGEST_WALK: u64 = 500_000;

/// What a stretch of a search took.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs)]
pub struct Work {
    pub steps: u64,
    /// The root and each node chosen.
    pub nodes: u64,
    /// In the strategy's own unit, [`Tests`].
    pub tests: u64,
}

/// The work of a search so far, and in all if that is known.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs)]
pub struct WorkDone {
    pub unit: Tests,
    pub now: Work,
    pub whole: Option<Work>,
}

impl WorkDone {
    /// The work of a search where it stands.
    pub fn new(search: &Search) -> Self {
        Self {
            unit: search.position().plan().tests,
            now: Work::up_to(search.position()),
            whole: search.end().map(Work::up_to),
        }
    }
}

/// The size of a tree that is not pruned, in decimal digits: it passes 2^128.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs)]
pub struct Formula {
    pub nodes: String,
    /// Its leaves.
    pub tests: String,
}

/// `None` stands for a figure that is out of reach. Nothing is estimated.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Figures {
    /// What its tests look at.
    pub unit: Tests,
    /// Up to the first solution.
    pub first: Option<Work>,
    /// Up to the end.
    pub whole: Option<Work>,
    /// The search is known to have no solution.
    pub unsolvable: bool,
    /// The exact size by formula, for a strategy that has one.
    pub formula: Option<Formula>,
    /// The most nodes in memory at once.
    pub peak: Option<u64>,
}

impl Figures {
    /// Runs `search` as far as is quick. Returns `None` at the deadline; call it again to go on.
    pub fn new(search: &mut Search, deadline: Deadline) -> Option<Self> {
        if let Ok(Some(_unfinished)) = search.head_for(Goal { solution: 1, ..Goal::END }, deadline)
        {
            return None;
        }
        if search.measuring() == Measuring::Quick {
            search.measure(deadline)?;
        }
        let (position, end) = (search.position(), search.end());
        let is_solved = position.counts().solution > 0;
        Some(Self {
            unit: position.plan().tests,
            first: is_solved.then(|| Work::up_to(position)),
            whole: end.map(Work::up_to),
            unsolvable: !is_solved && end.is_some(),
            formula: Formula::new(position),
            peak: peak(position, end),
        })
    }
}

impl Work {
    fn up_to(position: &Position) -> Self {
        let counts @ Counts { choose, conflict, solution, dead_end, .. } = position.counts();
        let tests = match (position.plan().tests, position.playhead()) {
            (Tests::Squares, Some(playhead)) => conflict + playhead.born().len() as u64 - 1,
            (Tests::Squares, None) => choose + conflict,
            (Tests::FullBoards, _) => solution + dead_end,
            (Tests::PartialBoards, _) => choose + 1,
        };
        // Branch and bound also creates nodes that are cut or complete, and so never chosen.
        // A forced value counts as a node, as it does where the tree gives it one.
        let playhead = position.playhead().filter(|_| position.log().is_none());
        let nodes = playhead.map_or(choose + 1, |playhead| playhead.born().len() as u64);
        Self { steps: counts.steps(), nodes, tests }
    }
}

impl Formula {
    fn new(position: &Position) -> Option<Self> {
        let fan_out = position.plan().fan_out.as_ref()?;
        Some(Self { nodes: evaluate(fan_out, 1), tests: evaluate(fan_out, 0) })
    }
}

/// The nodes of the tree that has every choice at every level, in decimal digits.
pub(crate) fn unpruned_nodes(choices: &[usize]) -> String {
    evaluate(choices, 1)
}

/// Horner's rule from the leaves up: each level multiplies by its fan-out and adds `extra`.
fn evaluate(fan_out: &[usize], extra: usize) -> String {
    let mut digits = vec![1];
    for children in fan_out.iter().rev() {
        let mut carry = extra;
        for digit in &mut digits {
            carry += *digit * children;
            (*digit, carry) = (carry % 10, carry / 10);
        }
        while carry > 0 {
            digits.push(carry % 10);
            carry /= 10;
        }
    }
    digits.iter().rev().map(|&digit| char::from(b'0' + digit as u8)).collect()
}

/// A depth-first search holds its path, so its peak is its deepest node.
fn peak(position: &Position, end: Option<&Position>) -> Option<u64> {
    let plan = position.plan();
    if plan.is_best_first {
        return position.playhead().map(peak_nodes);
    }
    let held = |position: &Position| position.counts().choose - position.counts().backtrack;
    let is_full = position.depth() == plan.variables.len() && position.log().is_none();
    if is_full || plan.fan_out.is_some() {
        return Some(plan.variables.len() as u64 + 1);
    }
    let mut position = end.filter(|end| end.step() <= LONGEST_WALK)?.clone();
    let depths = std::iter::from_fn(|| position.retreat().map(|_| held(&position)));
    Some(depths.max().unwrap_or(0) + 1)
}

/// The most nodes that a best-first search holds: its frontier, and the one being expanded.
fn peak_nodes(playhead: &Playhead) -> u64 {
    let recording = playhead.recording();
    let (mut waiting, mut peak) = (1, 1);
    for (now, &(step, id)) in (1..).zip(&recording.visits) {
        match step {
            Step::Choose(_) => {
                waiting += 1;
                peak = peak.max(waiting + 1);
            }
            Step::Expand | Step::Cut if recording.lives[id].born < now => waiting -= 1,
            _ => {}
        }
    }
    peak
}
