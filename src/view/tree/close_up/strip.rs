//! A stretch of the tree with each leaf in a slot of its own. Nobody knows how many leaves came
//! before, so places count from the left edge of an anchor, and the walk goes outwards from it.

use super::Conflicts;
use crate::search::{Choice, NodeState, NodeSummary, TreeCursor};
use std::ops::Range;

/// In slots. A cross is narrower than a node.
const CONFLICT_WIDTH: f64 = 0.6;

/// A node and the slots that its subtree takes. An edge that the walk did not get to is infinite.
pub struct Piece {
    pub node: NodeSummary,
    pub left: f64,
    pub right: f64,
    /// Their indices, left to right.
    pub children: Vec<usize>,
    /// It is the latest conflict, drawn for this step only, so nothing else makes way for it.
    pub is_passing: bool,
}

/// Children come before their parents, so the root is last.
pub struct Strip(pub Vec<Piece>);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
}

struct Builder<'a> {
    pieces: Vec<Piece>,
    /// The slots given out so far.
    taken: Range<f64>,
    /// The slots to give out.
    wanted: Range<f64>,
    conflicts: &'a Conflicts,
    path: Vec<Choice>,
}

impl Strip {
    /// The pieces that touch `wanted`, or `None` if the tree has no such anchor.
    pub fn new(
        tree: &mut dyn TreeCursor,
        anchor: &[Choice],
        wanted: Range<f64>,
        conflicts: &Conflicts,
    ) -> Option<Self> {
        let mut builder =
            Builder { pieces: Vec::new(), taken: 0.0..0.0, wanted, conflicts, path: Vec::new() };
        let root = tree.root();
        builder.node(tree, root, anchor, Side::Right)?;
        Some(Self(builder.pieces))
    }

    pub fn root(&self) -> usize {
        self.0.len() - 1
    }

    /// The pieces from the root to the end of `path`, if the walk got there.
    pub fn lineage(&self, path: &[Choice]) -> Option<Vec<usize>> {
        let mut lineage = vec![self.root()];
        for &choice in path {
            let children = &self.0[lineage[lineage.len() - 1]].children;
            lineage.push(*children.iter().find(|&&it| self.0[it].node.choice == choice)?);
        }
        let Piece { left, right, .. } = self.0[lineage[path.len()]];
        (left < right).then_some(lineage)
    }
}

impl Builder<'_> {
    /// Lays out the node that the cursor stands on: around the rest of the way to the anchor if
    /// there is any, and otherwise on one side of all that has been laid out.
    fn node(
        &mut self,
        tree: &mut dyn TreeCursor,
        node: NodeSummary,
        to_anchor: &[Choice],
        side: Side,
    ) -> Option<usize> {
        let mut drawn = tree.children(&node);
        drawn.retain(|child| self.conflicts.draws(&self.path, child));
        let order: Vec<(usize, Side)> = match (to_anchor.first(), side) {
            (Some(&choice), _) => {
                let middle = drawn.iter().position(|child| child.choice == choice)?;
                let before = (0..middle).rev().map(|index| (index, Side::Left));
                (middle..drawn.len()).map(|index| (index, Side::Right)).chain(before).collect()
            }
            (None, Side::Right) => (0..drawn.len()).map(|index| (index, side)).collect(),
            (None, Side::Left) => (0..drawn.len()).rev().map(|index| (index, side)).collect(),
        };
        let mut children = vec![0; drawn.len()];
        let mut further = to_anchor.get(1..);
        for (index, side) in order {
            children[index] = self.child(tree, drawn[index], drawn.len(), further.take(), side)?;
        }

        let mut lasting = children.iter().map(|&it| &self.pieces[it]).filter(|it| !it.is_passing);
        let (left, right) = match (lasting.next(), lasting.next_back()) {
            (Some(first), last) => (first.left, last.unwrap_or(first).right),
            (None, _) => return Some(self.leaf(node, 1.0, side)),
        };
        Some(self.add(Piece { node, left, right, children, is_passing: false }))
    }

    fn child(
        &mut self,
        tree: &mut dyn TreeCursor,
        node: NodeSummary,
        family: usize,
        to_anchor: Option<&[Choice]>,
        side: Side,
    ) -> Option<usize> {
        let beyond = match side {
            Side::Left => (self.taken.start <= self.wanted.start).then_some(f64::NEG_INFINITY),
            Side::Right => (self.taken.end >= self.wanted.end).then_some(f64::INFINITY),
        };
        if let (Some(far), None) = (beyond, to_anchor) {
            let children = Vec::new();
            return Some(self.add(Piece {
                node,
                left: far,
                right: far,
                children,
                is_passing: false,
            }));
        }
        if node.state == NodeState::Conflict {
            let is_passing = *self.conflicts != Conflicts::All;
            // An only child takes its parent's slot.
            let width = if is_passing || family == 1 { 1.0 } else { CONFLICT_WIDTH };
            let index = self.leaf(node, width, side);
            self.pieces[index].is_passing = is_passing && family > 1;
            return Some(index);
        }
        self.path.push(node.choice);
        let to_anchor = to_anchor.unwrap_or_default();
        let index = tree.at(&node, |tree| self.node(tree, node, to_anchor, side));
        self.path.pop();
        index
    }

    fn leaf(&mut self, node: NodeSummary, width: f64, side: Side) -> usize {
        let left = match side {
            Side::Left => self.taken.start - width,
            Side::Right => self.taken.end,
        };
        let right = left + width;
        self.taken = self.taken.start.min(left)..self.taken.end.max(right);
        self.add(Piece { node, left, right, children: Vec::new(), is_passing: false })
    }

    fn add(&mut self, piece: Piece) -> usize {
        self.pieces.push(piece);
        self.pieces.len() - 1
    }
}
