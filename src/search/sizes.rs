use super::{Choice, Counts, Problem, Stepper};
use std::collections::BTreeMap;

/// Shortcuts that let a search pass over a subtree without walking it. Both are optional.
pub trait Measure: Problem + Clone {
    /// The steps below the current node, if they can be had in about a millisecond.
    fn measure(&self) -> Option<Counts> {
        None
    }

    /// If reflecting every choice of a path gives a subtree of the same size: this choice's image.
    fn mirror(&self, _choice: Choice) -> Option<Choice> {
        None
    }
}

/// Holds the top three levels at N = 18 several times over, in about 2 MB.
const CAPACITY: usize = 16_384;

/// A smaller subtree is measured again about as fast as it is looked up.
const FEWEST_NODES_KEPT: u64 = 24;

/// A bounded table of subtree sizes by path. When it is full, the smaller half goes.
#[derive(Clone, Debug, Default)]
pub struct Sizes {
    by_path: BTreeMap<Vec<Choice>, Counts>,
    insertions: u64,
}

impl Sizes {
    /// The path that stands for this one and its mirror image.
    pub fn key<P: Measure>(problem: &P, path: &[Choice]) -> Vec<Choice> {
        let image: Option<Vec<Choice>> =
            path.iter().map(|&choice| problem.mirror(choice)).collect();
        image.filter(|image| image.as_slice() < path).unwrap_or_else(|| path.to_vec())
    }

    /// The size of the current node's subtree, if it is in the table or quick to measure.
    pub fn quick<P: Measure>(&mut self, stepper: &Stepper<P>) -> Option<Counts> {
        let key = Self::key(stepper.problem(), stepper.path());
        self.by_path.get(&key).copied().or_else(|| {
            let size = stepper.problem().measure()?;
            self.insert(key, size);
            Some(size)
        })
    }

    /// Keeps a size under a [`key`](Self::key), if it is worth keeping.
    pub fn insert(&mut self, key: Vec<Choice>, size: Counts) {
        if size.choose < FEWEST_NODES_KEPT {
            return;
        }
        if self.by_path.len() >= CAPACITY {
            self.drop_smaller_half();
        }
        self.by_path.insert(key, size);
        self.insertions += 1;
    }

    /// Grows with each size that is kept, so it shows whether a call made lasting progress.
    pub fn insertions(&self) -> u64 {
        self.insertions
    }

    /// Empties the table and yields what it held.
    pub fn drain(&mut self) -> impl Iterator<Item = (Vec<Choice>, Counts)> + use<> {
        std::mem::take(&mut self.by_path).into_iter()
    }

    fn drop_smaller_half(&mut self) {
        let mut nodes: Vec<u64> = self.by_path.values().map(|size| size.choose).collect();
        let median = *nodes.select_nth_unstable(CAPACITY / 2).1;
        self.by_path.retain(|_, size| size.choose > median);
    }
}
