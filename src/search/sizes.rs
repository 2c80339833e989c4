use super::{Choice, Counts, Deadline, Levels, Measure, Status, Stepper, Verdict, Walked};
use std::collections::btree_map::{BTreeMap, Entry};

/// Holds the top three levels at N = 18 several times over, in about 2 MB.
const CAPACITY: usize = 16_384;

/// The paths and levels of a deep tree are long lists, so it gets fewer entries.
const MOST_NUMBERS_IN_LISTS: usize = 20 * CAPACITY;

/// A smaller subtree is measured again about as fast as it is looked up.
const FEWEST_NODES_KEPT: u64 = 24;

/// A picture has at most about a thousand smaller subtrees, and counts them within a few frames.
const FEWEST_NODES_WITH_LEVELS: u64 = 20_000;

/// What has been measured below one node.
#[derive(Clone, Debug)]
pub struct Subtree {
    pub size: Counts,
    /// Only where they have been asked for.
    pub levels: Option<Levels>,
}

impl Subtree {
    fn depth(&self) -> usize {
        self.levels.as_ref().map_or(0, |levels| levels.0.len())
    }
}

/// A bounded table of subtree sizes by path. When it is full, the smaller half goes.
#[derive(Clone, Debug, Default)]
pub struct Sizes {
    by_path: BTreeMap<Vec<Choice>, Subtree>,
    insertions: u64,
    numbers_in_lists: usize,
    /// The most numbers that one entry has had.
    longest_entry: usize,
    /// The nodes of this path were too large for the latest walk, so none is tried again.
    unfinished: Option<Vec<Choice>>,
    /// What the walks of this problem find worth keeping.
    fewest_kept: Option<u64>,
}

impl Sizes {
    /// The path that stands for this one and its mirror image.
    pub fn key<P: Measure>(problem: &P, path: &[Choice]) -> Vec<Choice> {
        let image = path.iter().map(|&choice| problem.mirror(choice));
        let comes_first = image.clone().lt(path.iter().copied().map(Some));
        comes_first.then(|| image.collect()).flatten().unwrap_or_else(|| path.to_vec())
    }

    /// The size of the current node's subtree, if it is in the table or quick to measure.
    pub fn quick<P: Measure>(&mut self, stepper: &Stepper<P>) -> Option<Counts> {
        let key = Self::key(stepper.problem(), stepper.path());
        self.by_path.get(&key).map(|it| it.size).or_else(|| {
            let size = stepper.problem().measure().or_else(|| Some(self.walk(stepper)?.0))?;
            self.insert(key, size);
            Some(size)
        })
    }

    /// Walks below the current node, and keeps the large subtrees that it finishes.
    fn walk<P: Measure>(&mut self, node: &Stepper<P>) -> Option<(Counts, Levels)> {
        let path = node.path();
        let known = self.by_path.get(path).map(|it| it.size.choose);
        if known.is_none() && self.unfinished.as_ref().is_some_and(|it| it.starts_with(path)) {
            return None;
        }
        let walked = node.problem().walk(known.unwrap_or(0))?;
        self.absorb(path, walked)
    }

    fn absorb(&mut self, path: &[Choice], walked: Walked) -> Option<(Counts, Levels)> {
        self.fewest_kept = Some(walked.fewest_kept);
        for (further, size) in walked.parts {
            self.insert([path, &further].concat(), size);
        }
        if walked.whole.is_none() {
            self.unfinished = Some([path, &walked.unfinished].concat());
        }
        walked.whole
    }

    /// The levels of the node that `node` has just arrived at, or `None` if the deadline came first.
    /// It stops early only after keeping something, so repeating the call gets further each time.
    pub(crate) fn levels<P: Measure>(
        &mut self,
        node: &mut Stepper<P>,
        deadline: Deadline,
    ) -> Option<Levels> {
        Some(self.count(node, deadline, &mut false)?.1)
    }

    fn count<P: Measure>(
        &mut self,
        node: &mut Stepper<P>,
        deadline: Deadline,
        has_kept: &mut bool,
    ) -> Option<(Counts, Levels)> {
        let (mut size, mut levels) = (Counts::default(), Levels::under_one_node([]));
        match node.problem().status() {
            Status::Solution => return Some((Counts { solution: 1, ..size }, levels)),
            Status::DeadEnd => return Some((Counts { dead_end: 1, ..size }, levels)),
            Status::Partial => size.solution = node.problem().is_also_solution().into(),
        }
        let key = Self::key(node.problem(), node.path());
        if let Some(Subtree { size, levels: Some(levels) }) = self.by_path.get(&key) {
            return Some((*size, levels.clone()));
        }
        if std::mem::take(has_kept) && deadline() {
            return None;
        }
        if let Some(counted) = node.problem().measure_levels().or_else(|| self.walk(node)) {
            (size, levels) = counted;
        } else {
            for choice in 0..node.problem().choices() {
                match node.problem().check(choice) {
                    Verdict::Accept => {
                        node.descend(choice);
                        let child = self.count(node, deadline, has_kept);
                        node.ascend(choice);
                        let (below, child_levels) = child?;
                        size =
                            size + below + Counts { choose: 1, backtrack: 1, ..Counts::default() };
                        levels.add_child(&child_levels);
                    }
                    Verdict::Reject => size.conflict = size.conflict.saturating_add(1),
                    Verdict::Skip => {}
                }
            }
        }
        let is_large = size.choose >= self.fewest_kept.unwrap_or(FEWEST_NODES_WITH_LEVELS);
        self.keep(key, Subtree { size, levels: is_large.then(|| levels.clone()) });
        *has_kept |= is_large && self.is_worth_keeping(size);
        Some((size, levels))
    }

    /// Keeps a size under a [`key`](Self::key), if it is worth keeping.
    pub fn insert(&mut self, key: Vec<Choice>, size: Counts) {
        self.keep(key, Subtree { size, levels: None });
    }

    /// A problem with slow steps walks less far, and keeps smaller subtrees.
    fn is_worth_keeping(&self, size: Counts) -> bool {
        size.choose >= self.fewest_kept.unwrap_or(u64::MAX).min(FEWEST_NODES_KEPT)
    }

    pub(super) fn keep(&mut self, key: Vec<Choice>, subtree: Subtree) {
        if !self.is_worth_keeping(subtree.size) {
            return;
        }
        self.longest_entry = self.longest_entry.max(key.len() + subtree.depth());
        // A picture needs an entry for each node of a path at once, however long that is.
        let room =
            MOST_NUMBERS_IN_LISTS.max(self.longest_entry.saturating_pow(2).saturating_mul(3));
        if self.by_path.len() >= CAPACITY || self.numbers_in_lists >= room {
            self.drop_smaller_half();
        }
        match self.by_path.entry(key) {
            Entry::Vacant(slot) => {
                self.insertions += 1;
                self.numbers_in_lists += slot.key().len() + subtree.depth();
                slot.insert(subtree);
            }
            Entry::Occupied(mut slot) if slot.get().levels.is_none() => {
                self.numbers_in_lists += subtree.depth();
                slot.insert(subtree);
            }
            Entry::Occupied(mut slot) => slot.get_mut().size = subtree.size,
        }
    }

    /// Grows with each size that is kept, so it shows whether a call made lasting progress.
    pub fn insertions(&self) -> u64 {
        self.insertions
    }

    /// Empties the table and returns what it held.
    pub(crate) fn take(&mut self) -> BTreeMap<Vec<Choice>, Subtree> {
        self.numbers_in_lists = 0;
        std::mem::take(&mut self.by_path)
    }

    fn drop_smaller_half(&mut self) {
        let mut nodes: Vec<u64> = self.by_path.values().map(|it| it.size.choose).collect();
        let median = *nodes.select_nth_unstable(self.by_path.len() / 2).1;
        self.by_path.retain(|_, it| it.size.choose > median);
        self.numbers_in_lists = self.by_path.iter().map(|(key, it)| key.len() + it.depth()).sum();
    }
}
