//! How many nodes a subtree has at each depth.

use super::{Choice, Deadline, Measure, Sizes, Status, Stepper, Verdict};
use std::collections::BTreeMap;

/// The nodes at each depth of a subtree, its own root first. It never ends in a zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Levels(pub Vec<u64>);

impl Levels {
    pub fn under_one_node(below: impl IntoIterator<Item = u64>) -> Self {
        Self(std::iter::once(1).chain(below).take_while(|&nodes| nodes > 0).collect())
    }

    pub fn add_child(&mut self, child: &Self) {
        self.0.resize(self.0.len().max(child.0.len() + 1), 0);
        for (own, &nodes) in self.0[1..].iter_mut().zip(&child.0) {
            *own = own.saturating_add(nodes);
        }
    }

    pub fn nodes(&self) -> u64 {
        self.0.iter().copied().fold(0, u64::saturating_add)
    }
}

/// Holds the top three levels at N = 18, in under 1 MB.
const CAPACITY: usize = 4096;

/// A picture has at most about a thousand smaller subtrees, and counts them within a few frames.
const FEWEST_NODES_KEPT: u64 = 20_000;

/// A bounded table of levels, under the keys of [`Sizes`]. When it is full, the smaller half goes.
#[derive(Debug, Default)]
pub struct LevelTable(BTreeMap<Vec<Choice>, Levels>);

impl LevelTable {
    /// The levels of the node that `node` has just arrived at, or `None` if the deadline came first.
    /// It stops early only after keeping something, so repeating the call gets further each time.
    pub fn count<P: Measure>(
        &mut self,
        node: &mut Stepper<P>,
        sizes: &mut Sizes,
        deadline: Deadline,
    ) -> Option<Levels> {
        self.count_below(node, sizes, deadline, &mut false)
    }

    fn count_below<P: Measure>(
        &mut self,
        node: &mut Stepper<P>,
        sizes: &mut Sizes,
        deadline: Deadline,
        has_kept: &mut bool,
    ) -> Option<Levels> {
        let mut levels = Levels::under_one_node([]);
        if node.problem().status() != Status::Partial {
            return Some(levels);
        }
        let key = Sizes::key(node.problem(), node.path());
        if let Some(known) = self.0.get(&key) {
            return Some(known.clone());
        }
        if std::mem::take(has_kept) && deadline() {
            return None;
        }
        if let Some((size, counted)) = node.problem().measure_levels().or_else(|| sizes.walk(node))
        {
            sizes.insert(key.clone(), size);
            levels = counted;
        } else {
            for choice in 0..node.problem().choices() {
                if node.problem().check(choice) == Verdict::Accept {
                    node.descend(choice);
                    let child = self.count_below(node, sizes, deadline, has_kept);
                    node.ascend(choice);
                    levels.add_child(&child?);
                }
            }
        }
        if levels.nodes() >= sizes.fewest_kept.unwrap_or(FEWEST_NODES_KEPT) {
            self.insert(key, levels.clone());
            *has_kept = true;
        }
        Some(levels)
    }

    pub fn insert(&mut self, key: Vec<Choice>, levels: Levels) {
        if self.0.len() >= CAPACITY {
            let mut nodes: Vec<u64> = self.0.values().map(Levels::nodes).collect();
            let median = *nodes.select_nth_unstable(CAPACITY / 2).1;
            self.0.retain(|_, levels| levels.nodes() > median);
        }
        self.0.insert(key, levels);
    }

    /// Empties the table and yields what it held.
    pub fn drain(&mut self) -> impl Iterator<Item = (Vec<Choice>, Levels)> + use<> {
        std::mem::take(&mut self.0).into_iter()
    }
}
