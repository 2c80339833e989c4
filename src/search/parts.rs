//! Sharing out the measuring of one search, so that several threads can do it.

use super::work::Budget;
use super::{
    AnyPuzzle, Choice, Deadline, Estimator, Problem, Search, Sizes, Status, Subtree, Verdict,
};

/// A subtree is split while it seems to hold more than this share of the work.
const LARGEST_SHARE: f64 = 1.0 / 40.0;

/// Enough to tell a large subtree from a small one.
const PROBES: usize = 6;

/// Once probing has done this much work, the subtrees that are left count as alike.
const PROBING_WORK: u64 = 100_000_000;

/// A subtree this many times smaller than the largest is quick to measure again, and is not sent.
const SMALLEST_SIZE_SENT: u64 = 256;

impl Search {
    /// The subtrees whose sizes make the totals quick. Mirror images are left out.
    pub fn parts(&self) -> Vec<Vec<Choice>> {
        let mut parts = Vec::new();
        if self.position.live().is_some() {
            let budget = Budget::of(PROBING_WORK);
            split(&mut self.position.root().clone(), &mut Vec::new(), 1.0, &mut parts, budget);
        }
        parts
    }

    /// Measures one of the [`parts`](Self::parts) with its levels, and returns `false` if the
    /// deadline came first.
    pub fn measure_part(&mut self, part: &[Choice], deadline: Deadline) -> bool {
        let node = self.position.live().map(|stepper| stepper.at_node(part));
        node.is_none_or(|mut node| {
            self.measure_slice(deadline, |sizes, deadline| sizes.levels(&mut node, deadline))
                .is_some()
        })
    }

    /// Hands over what has been measured, for [`add_measured`](Self::add_measured) in another thread.
    pub(crate) fn take_measured(&mut self) -> impl Iterator<Item = (Vec<Choice>, Subtree)> + use<> {
        let measured = self.sizes.take();
        let largest = measured.values().map(|it| it.size.choose).max().unwrap_or(0);
        measured.into_iter().filter(move |(_, it)| it.size.choose >= largest / SMALLEST_SIZE_SENT)
    }

    pub(crate) fn add_measured(&mut self, path: Vec<Choice>, subtree: Subtree) {
        self.sizes.keep(path, subtree);
    }
}

/// A node's share goes to its children in proportion to their estimated sizes.
fn split(
    puzzle: &mut AnyPuzzle,
    path: &mut Vec<Choice>,
    share: f64,
    parts: &mut Vec<Vec<Choice>>,
    budget: Budget,
) {
    if share <= LARGEST_SHARE {
        return parts.push(path.clone());
    }
    let mut children = Vec::new();
    for choice in 0..if puzzle.status() == Status::Partial { puzzle.choices() } else { 0 } {
        let child = [path.as_slice(), &[choice]].concat();
        if puzzle.check(choice) == Verdict::Accept && Sizes::key(puzzle, &child) == child {
            let mut estimator = Estimator::new(0);
            if !budget.is_spent() {
                puzzle.choose(choice);
                estimator.sample(puzzle, PROBES, budget.left());
                puzzle.unchoose(choice);
            }
            children.push((choice, estimator.estimate().nodes));
        }
    }
    if budget.is_spent() {
        children.iter_mut().for_each(|child| child.1 = 1.0);
    }
    let total: f64 = children.iter().map(|(_, nodes)| nodes).sum();
    for (choice, nodes) in children {
        path.push(choice);
        puzzle.choose(choice);
        split(puzzle, path, share * nodes / total, parts, budget);
        puzzle.unchoose(choice);
        path.pop();
    }
}
