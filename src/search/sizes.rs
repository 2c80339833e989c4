use super::{Choice, Counts, Levels, Problem, Stepper, Walked};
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

    /// A shortcut like [`measure`](Self::measure) that also counts the nodes of each level.
    #[doc(hidden)]
    fn measure_levels(&self) -> Option<(Counts, Levels)> {
        None
    }

    /// The crate's own problems walk where they have no shortcut. `known` is the nodes below, or 0.
    #[doc(hidden)]
    fn walk(&self, _known: u64) -> Option<Walked> {
        None
    }
}

/// Holds the top three levels at N = 18 several times over, in about 2 MB.
const CAPACITY: usize = 16_384;

/// The keys of a deep tree are long, so it gets fewer.
const MOST_CHOICES_IN_KEYS: usize = 16 * CAPACITY;

/// A smaller subtree is measured again about as fast as it is looked up.
const FEWEST_NODES_KEPT: u64 = 24;

/// A bounded table of subtree sizes by path. When it is full, the smaller half goes.
#[derive(Clone, Debug, Default)]
pub struct Sizes {
    by_path: BTreeMap<Vec<Choice>, Counts>,
    insertions: u64,
    choices_in_keys: usize,
    /// The nodes of this path were too large for the latest walk, so none is tried again.
    unfinished: Option<Vec<Choice>>,
    /// What the walks of this problem find worth keeping.
    pub(super) fewest_kept: Option<u64>,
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
            let size = stepper.problem().measure().or_else(|| Some(self.walk(stepper)?.0))?;
            self.insert(key, size);
            Some(size)
        })
    }

    /// Walks below the current node, and keeps the large subtrees that it finishes.
    pub(super) fn walk<P: Measure>(&mut self, node: &Stepper<P>) -> Option<(Counts, Levels)> {
        let path = node.path();
        let known = self.by_path.get(path).map(|size| size.choose);
        if known.is_none() && self.unfinished.as_ref().is_some_and(|it| it.starts_with(path)) {
            return None;
        }
        let walked = node.problem().walk(known.unwrap_or(0))?;
        self.absorb(path, walked)
    }

    fn absorb(&mut self, path: &[Choice], walked: Walked) -> Option<(Counts, Levels)> {
        for (further, size) in walked.parts {
            self.insert([path, &further].concat(), size);
        }
        if walked.whole.is_none() {
            self.unfinished = Some([path, &walked.unfinished].concat());
        }
        self.fewest_kept = Some(walked.fewest_kept);
        walked.whole
    }

    /// Keeps a size under a [`key`](Self::key), if it is worth keeping.
    pub fn insert(&mut self, key: Vec<Choice>, size: Counts) {
        if size.choose < FEWEST_NODES_KEPT {
            return;
        }
        if self.by_path.len() >= CAPACITY || self.choices_in_keys >= MOST_CHOICES_IN_KEYS {
            self.drop_smaller_half();
        }
        let len = key.len();
        if self.by_path.insert(key, size).is_none() {
            self.insertions += 1;
            self.choices_in_keys += len;
        }
    }

    /// Grows with each size that is kept, so it shows whether a call made lasting progress.
    pub fn insertions(&self) -> u64 {
        self.insertions
    }

    /// Empties the table and yields what it held.
    pub fn drain(&mut self) -> impl Iterator<Item = (Vec<Choice>, Counts)> + use<> {
        self.choices_in_keys = 0;
        std::mem::take(&mut self.by_path).into_iter()
    }

    fn drop_smaller_half(&mut self) {
        let mut nodes: Vec<u64> = self.by_path.values().map(|size| size.choose).collect();
        let median = *nodes.select_nth_unstable(self.by_path.len() / 2).1;
        self.by_path.retain(|_, size| size.choose > median);
        self.choices_in_keys = self.by_path.keys().map(Vec::len).sum();
    }
}
