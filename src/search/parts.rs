//! Sharing out the measuring of one search, so that several threads can do it.

use super::{
    AnyPuzzle, Choice, Counts, Deadline, Estimator, Levels, Problem, Search, Sizes, Status,
    Verdict, subtree_size,
};

/// A subtree is split while it seems to hold more than this share of the work.
const LARGEST_SHARE: f64 = 1.0 / 40.0;

/// Enough to tell a large subtree from a small one.
const PROBES: usize = 6;

/// A subtree this many times smaller than the largest is quick to measure again, and is not sent.
const SMALLEST_SIZE_SENT: u64 = 256;

/// One this many times smaller is under a pixel wide in the whole tree.
const SMALLEST_LEVELS_SENT: u64 = 48;

impl Search {
    /// The subtrees whose sizes make the totals quick. Mirror images are left out.
    pub fn parts(&self) -> Vec<Vec<Choice>> {
        let mut parts = Vec::new();
        if self.position.walker().is_some() {
            split(&mut self.position.root().clone(), &mut Vec::new(), 1.0, &mut parts);
        }
        parts
    }

    /// Measures one of the [`parts`](Self::parts), and returns `false` if the deadline came first.
    pub fn measure_part(&mut self, part: &[Choice], deadline: Deadline) -> bool {
        let node = self.position.walker().map(|walker| walker.erased().at_node(part));
        node.is_none_or(|node| subtree_size(node, &mut self.sizes, deadline).is_some())
    }

    /// As [`measure_part`](Self::measure_part), and counts the part's levels in the same pass.
    pub(crate) fn count_part_levels(&mut self, part: &[Choice], deadline: Deadline) -> bool {
        let node = self.position.walker().map(|walker| walker.erased().at_node(part));
        node.is_none_or(|mut node| {
            self.levels.count(&mut node, &mut self.sizes, deadline).is_some()
        }) && self.measure_part(part, deadline)
    }

    /// Hands over the levels counted, for [`add_levels`](Self::add_levels) in another thread.
    pub(crate) fn take_levels(&mut self) -> impl Iterator<Item = (Vec<Choice>, Levels)> {
        largest(self.levels.drain().collect(), Levels::nodes, SMALLEST_LEVELS_SENT)
    }

    pub(crate) fn add_levels(&mut self, path: Vec<Choice>, levels: Levels) {
        self.levels.insert(path, levels);
    }

    /// Hands over what has been measured, for [`add_size`](Self::add_size) in another thread.
    pub fn take_sizes(&mut self) -> impl Iterator<Item = (Vec<Choice>, Counts)> {
        largest(self.sizes.drain().collect(), |size| size.choose, SMALLEST_SIZE_SENT)
    }

    /// Accepts a size that an equal search has measured.
    pub fn add_size(&mut self, path: Vec<Choice>, size: Counts) {
        self.sizes.insert(path, size);
    }
}

fn largest<T>(
    entries: Vec<(Vec<Choice>, T)>,
    nodes: fn(&T) -> u64,
    ratio: u64,
) -> impl Iterator<Item = (Vec<Choice>, T)> {
    let least = entries.iter().map(|(_, it)| nodes(it)).max().unwrap_or(0) / ratio;
    entries.into_iter().filter(move |(_, it)| nodes(it) >= least)
}

/// A node's share goes to its children in proportion to their estimated sizes.
fn split(puzzle: &mut AnyPuzzle, path: &mut Vec<Choice>, share: f64, parts: &mut Vec<Vec<Choice>>) {
    if share <= LARGEST_SHARE {
        return parts.push(path.clone());
    }
    let mut children = Vec::new();
    for choice in 0..if puzzle.status() == Status::Partial { puzzle.choices() } else { 0 } {
        let child = [path.as_slice(), &[choice]].concat();
        if puzzle.check(choice) == Verdict::Accept && Sizes::key(puzzle, &child) == child {
            let mut estimator = Estimator::new(0);
            puzzle.choose(choice);
            (0..PROBES).for_each(|_| drop(estimator.probe(puzzle)));
            puzzle.unchoose(choice);
            children.push((choice, estimator.estimate().nodes));
        }
    }
    let total: f64 = children.iter().map(|(_, nodes)| nodes).sum();
    for (choice, nodes) in children {
        path.push(choice);
        puzzle.choose(choice);
        split(puzzle, path, share * nodes / total, parts);
        puzzle.unchoose(choice);
        path.pop();
    }
}
