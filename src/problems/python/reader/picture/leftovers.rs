//! What calls that have failed have left in a variable, where the program does not undo it.

use super::super::nodes::Node;
use super::super::words::NEVER;
use super::super::{Heap, NodeId, Shape, Time, Tree, Value, Verb};
use super::sample::{call_at, latest_node};
use super::table::Table;

/// How far back each collection's changes are searched.
const MOST_CHANGES: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Leftovers {
    #[default]
    None,
    /// They go on meaning something, as in a memo or a set of the places seen.
    Kept,
    /// A later choice overwrites them, so they are no part of the partial solution.
    Stale { is_stored_by_parent: bool },
}

/// What a call leaves when it succeeds is the answer.
pub fn has_failed(node: &Node) -> bool {
    let is_count = node.result.integer().is_some();
    node.has_returned
        && node.end != NEVER
        && (is_count || [Value::NONE, Value::FALSE].contains(&node.result))
}

impl Leftovers {
    pub fn of(heap: &Heap, value: Value, time: Time, is_blank: bool, is_choice: bool) -> Self {
        let mut stores: Vec<(Value, Value)> = Vec::new();
        let puts = heap.changes(value, time, NEVER).take(MOST_CHANGES / 10);
        for mut put in puts.filter(|it| it.verb == Verb::Put && is_blank) {
            let (key, item) = (put.values.value(), put.values.value());
            if stores.iter().any(|it| heap.is_equal(it.0, key) && !heap.is_equal(it.1, item)) {
                return Self::Stale { is_stored_by_parent: is_choice };
            }
            stores.push((key, item));
        }
        Self::Kept
    }

    /// For each slot, whether the call that last stored it has failed by a time.
    pub fn in_table(
        self,
        heap: &Heap,
        tree: &Tree,
        table: &Table,
        time: Time,
    ) -> Vec<Option<bool>> {
        let mut is_left = vec![None; table.slots.len()];
        let (mut first, start) = (0, tree.node(tree.path(latest_node(tree, time).max(1))[0]).time);
        for line in table.slots.chunk_by(|one, other| one.place.0 == other.place.0) {
            let (owner, mut open) = (line[0].place.0, (0..line.len()).collect::<Vec<_>>());
            let changes = heap.changes(owner, start, time).rev();
            let most =
                if self == Self::None { 0 } else { MOST_CHANGES.min(50_000 / table.slots.len()) };
            let is_set = heap.shape(owner) == Shape::Set;
            for mut change in changes.take(most) {
                let key = match change.verb {
                    Verb::Add if !is_set => Value::of_integer(change.length as i32 - 1),
                    Verb::Add | Verb::Put => change.values.value(),
                    Verb::Remove | Verb::Replace => continue,
                };
                if let Some(at) = open.iter().position(|&it| heap.is_equal(line[it].place.1, key)) {
                    let node = tree.node(self.chooser(tree, change.time));
                    is_left[first + open.swap_remove(at)] =
                        Some(node.end <= time && has_failed(node));
                }
                if open.is_empty() {
                    break;
                }
            }
            first += line.len();
        }
        is_left
    }

    /// The call whose choice a store is.
    fn chooser(self, tree: &Tree, time: Time) -> NodeId {
        let (own, next) = (call_at(tree, time), latest_node(tree, time) + 1);
        let is_for_next = self == Self::Stale { is_stored_by_parent: true }
            && tree
                .nodes
                .get(next as usize)
                .is_some_and(|it| it.parent == own && !it.is_conflict());
        if is_for_next { next } else { own }
    }
}
