//! Sharing out the measuring of one search, so that several threads can do it.

use super::Search;
use crate::search::{
    Choice, Counts, Deadline, Levels, Problem, Sizes, Status, Verdict, subtree_size,
};

/// A part is a subtree at this depth: about N² / 2 of them, enough to keep every worker busy.
const PART_DEPTH: usize = 2;

/// Sizes are handed over down to this depth. At N = 16 a seek below it takes under a millisecond.
const SHARED_DEPTH: usize = 4;

/// Levels are handed over down to this depth, where at N = 16 a subtree is under a pixel wide.
const SHARED_LEVELS_DEPTH: usize = 3;

impl Search {
    /// The subtrees whose sizes make the totals quick. Mirror images are left out.
    pub fn parts(&self) -> Vec<Vec<Choice>> {
        let Some(stepper) = self.position().stepper() else { return Vec::new() };
        let children = |path: &Vec<Choice>| {
            let problem = self.position().problem_at(path);
            let choices = if problem.status() == Status::Partial { problem.choices() } else { 0 };
            let accepted = (0..choices).filter(|&choice| problem.check(choice) == Verdict::Accept);
            accepted.map(|choice| [path.as_slice(), &[choice]].concat()).collect::<Vec<_>>()
        };
        let mut parts = vec![Vec::new()];
        for _ in 0..PART_DEPTH {
            parts = parts.iter().flat_map(children).collect();
        }
        parts.retain(|path| Sizes::key(stepper.problem(), path) == *path);
        parts
    }

    /// Measures one of the [`parts`](Self::parts), and returns `false` if the deadline came first.
    pub fn measure_part(&mut self, part: &[Choice], deadline: Deadline) -> bool {
        let Some(node) = self.position().stepper().map(|stepper| stepper.at_node(part)) else {
            return true;
        };
        subtree_size(node, &mut self.sizes, deadline).is_some()
    }

    /// As [`measure_part`](Self::measure_part), and counts the part's levels in the same pass.
    pub(crate) fn survey_part(&mut self, part: &[Choice], deadline: Deadline) -> bool {
        let node = self.position.stepper().map(|stepper| stepper.at_node(part));
        node.is_none_or(|mut node| {
            self.levels.count(&mut node, &mut self.sizes, deadline).is_some()
        }) && self.measure_part(part, deadline)
    }

    /// Hands over the levels counted, for [`add_levels`](Self::add_levels) in another thread.
    pub(crate) fn take_levels(&mut self) -> impl Iterator<Item = (Vec<Choice>, Levels)> {
        self.levels.drain().filter(|(path, _)| path.len() <= SHARED_LEVELS_DEPTH)
    }

    pub(crate) fn add_levels(&mut self, path: Vec<Choice>, levels: Levels) {
        self.levels.insert(path, levels);
    }

    /// Hands over what has been measured, for [`add_size`](Self::add_size) in another thread.
    pub fn take_sizes(&mut self) -> impl Iterator<Item = (Vec<Choice>, Counts)> {
        self.sizes.drain().filter(|(path, _)| path.len() <= SHARED_DEPTH)
    }

    /// Accepts a size that an equal search has measured.
    pub fn add_size(&mut self, path: Vec<Choice>, size: Counts) {
        self.sizes.insert(path, size);
    }
}
