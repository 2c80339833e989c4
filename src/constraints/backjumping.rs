//! Conflict-directed backjumping, after Prosser (1993). Where it goes next depends on the conflicts
//! that it has met, so it cannot run backwards, and is recorded.

use super::csp::Csp;
use crate::search::work::{Budget, MOST_WORK};
use crate::search::{Blame, Choice, Problem, Recording, Status, Step, Stored, Untried, Verdict};
use reading::MOST_VARIABLES;

/// For each depth from 1, whether the choice made there is to blame.
#[derive(Clone, Copy, Default)]
struct ConflictSet([u64; MOST_VARIABLES / 64]);

impl ConflictSet {
    fn set(&mut self, depth: usize, is_blamed: bool) {
        let (word, bit) = (&mut self.0[(depth - 1) / 64], 1 << ((depth - 1) % 64));
        *word = if is_blamed { *word | bit } else { *word & !bit };
    }

    fn add(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, more)| *own |= more);
    }

    /// 0 if nothing is to blame.
    fn deepest(self) -> usize {
        let word = self.0.iter().rposition(|&word| word != 0);
        word.map_or(0, |word| 64 * word + self.0[word].ilog2() as usize + 1)
    }
}

struct Backjumper {
    csp: Csp,
    /// For each variable, the depth at which it is filled; 0 for a given.
    depths: Vec<usize>,
    steps: Vec<Step>,
    most_steps: usize,
    budget: Budget,
    nodes: usize,
    blame: Blame,
}

/// Up to `most_steps` of the search, or fewer if they are too much work; and whether that is all of it.
pub fn record(csp: Csp, most_steps: usize) -> (Stored, bool) {
    let mut depths = vec![0; csp.assignment.len()];
    (1..).zip(csp.open()).for_each(|(depth, variable)| depths[variable] = depth);
    let blame = Blame::new(csp.open().count());
    let untried = Some(csp.untried());
    let budget = Budget::of(MOST_WORK);
    let mut search =
        Backjumper { csp, depths, steps: Vec::new(), most_steps, budget, nodes: 1, blame };
    let is_whole = search.explore(0).is_some();
    let recording = Recording::of_steps(search.steps.into_iter(), 1);
    (Stored { recording, blame: search.blame, untried }, is_whole)
}

impl Backjumper {
    /// Returns the choices above this node that are to blame, or `None` at the limit.
    fn explore(&mut self, depth: usize) -> Option<ConflictSet> {
        let mut blame = ConflictSet::default();
        if self.csp.status() == Status::Solution {
            self.take(Step::Solution)?;
            (1..=depth).for_each(|above| blame.set(above, true));
            return Some(blame);
        }
        for choice in 0..self.csp.choices() {
            let verdict = self.csp.check(choice);
            if verdict == Verdict::Skip {
                continue;
            }
            if verdict == Verdict::Reject {
                self.take(Step::Conflict(choice))?;
                for variable in self.csp.blamed_for(choice, |it| self.depths[it] == 0) {
                    blame.set(self.depths[variable], true);
                }
                continue;
            }
            self.take(Step::Choose(choice))?;
            let id = self.nodes;
            self.nodes += 1;
            self.csp.choose(choice);
            let mut below = self.explore(depth + 1)?;
            self.csp.unchoose(choice);
            self.blame.set(id, &below.0);
            self.take(Step::Backtrack(choice))?;
            if below.deepest() <= depth {
                // The failure stands whatever is chosen here.
                return Some(below);
            }
            below.set(depth + 1, false);
            blame.add(below);
        }
        Some(blame)
    }

    fn take(&mut self, step: Step) -> Option<()> {
        (self.steps.len() < self.most_steps && !self.budget.is_spent())
            .then(|| self.steps.push(step))
    }
}

impl Csp {
    /// Backjumping fills the open variables in order, each from its own values.
    fn untried(&self) -> Untried {
        let mut untried = Untried::default();
        for (depth, variable) in self.open().enumerate().filter(|_| !self.is_stuck()) {
            let size = self.rules.domain_size(variable);
            let struck = (0..size).filter(|&it| self.hand.has_struck(variable, it));
            untried.choices.push(size);
            untried.skipped.extend(struck.map(|it| (depth, it)));
        }
        untried
    }

    /// The variables that a conflict of the next variable is blamed on. A given is never one.
    pub(super) fn blamed_for(
        &self,
        choice: Choice,
        is_given: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let mut culprits = self.rules.culprits(&self.assignment, self.node.variable, choice);
        // Of a pair, one culprit is enough to rule the value out. Otherwise it takes all of them.
        if self.rules.scopes().is_none() {
            culprits.truncate(if culprits.iter().any(|&it| is_given(it)) { 0 } else { 1 });
        }
        culprits.retain(|&it| !is_given(it));
        culprits
    }
}
