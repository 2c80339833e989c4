//! Which nodes of the state space tree are drawn, and how far from the left each one stands.

mod card;
pub mod close_up;
pub mod textbook;
pub mod whole;

#[cfg(test)]
mod tests;

pub use crate::search::names::{node_id, node_path};
pub use card::NodeCard;

use crate::search::{Choice, NodeState, NodeSummary, TreeCursor};

/// A node, conflict or untried choice to draw. In a list of them, parents come before children.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub node: NodeSummary,
    /// Its index in the list.
    pub parent: Option<usize>,
    /// Of its centre.
    pub x: f64,
}

/// The root and the tried choices of each open node, in reading order and without places.
pub fn listing(tree: &mut dyn TreeCursor, is_open: &dyn Fn(&[Choice]) -> bool) -> Vec<Mark> {
    fn add_children(
        tree: &mut dyn TreeCursor,
        is_open: &dyn Fn(&[Choice]) -> bool,
        path: &mut Vec<Choice>,
        marks: &mut Vec<Mark>,
    ) {
        let parent = marks.len() - 1;
        if !marks[parent].node.state.is_chosen() || !is_open(path) {
            return;
        }
        for node in
            tree.children(&marks[parent].node).iter().filter(|it| it.state != NodeState::Untried)
        {
            marks.push(Mark { node: *node, parent: Some(parent), x: 0.0 });
            if node.state.is_chosen() {
                path.push(node.choice);
                tree.at(node, |tree| add_children(tree, is_open, path, marks));
                path.pop();
            }
        }
    }
    let mut marks = vec![Mark { node: tree.root(), parent: None, x: 0.0 }];
    add_children(tree, is_open, &mut Vec::new(), &mut marks);
    marks
}
