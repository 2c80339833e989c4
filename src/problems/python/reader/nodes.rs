//! The nodes of a tree of calls, each linked to its parent and its siblings.

use super::{Time, Value};

/// Node 0 stands above the outermost calls, so 0 also means no child or no sibling.
pub type NodeId = u32;

/// A call, or a test that ruled one out.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// Of its event.
    pub time: Time,
    /// When it left the stack for good. For a test, its time.
    pub end: Time,
    pub parent: NodeId,
    pub previous: NodeId,
    pub last_child: NodeId,
    /// `None` as well if it did not return.
    pub result: Value,
    pub has_returned: bool,
    /// The rules by which it is a solution, a bit for each.
    pub(super) rules: u16,
}

impl Node {
    pub fn is_conflict(&self) -> bool {
        self.end == self.time
    }
}

pub(super) fn children_backwards(nodes: &[Node], id: NodeId) -> impl Iterator<Item = NodeId> {
    let exists = |id: NodeId| (id > 0).then_some(id);
    let last = exists(nodes[id as usize].last_child);
    std::iter::successors(last, move |&child| exists(nodes[child as usize].previous))
}

pub(super) fn add(nodes: &mut Vec<Node>, parent: NodeId, time: Time, end: Time) -> NodeId {
    let id = nodes.len() as NodeId;
    let previous =
        nodes.get_mut(parent as usize).map_or(0, |it| std::mem::replace(&mut it.last_child, id));
    let (result, has_returned) = (Value::NONE, false);
    nodes.push(Node { time, end, parent, previous, last_child: 0, result, has_returned, rules: 0 });
    id
}
