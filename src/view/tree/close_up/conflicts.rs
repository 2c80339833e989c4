use crate::search::{Choice, NodeState, NodeSummary};

/// Which conflicts get a mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflicts {
    All,
    /// Just the one with this path.
    One(Vec<Choice>),
    None,
}

impl Conflicts {
    pub(super) fn draws(&self, parent: &[Choice], node: &NodeSummary) -> bool {
        match (node.state, self) {
            (NodeState::Conflict, Self::One(path)) => {
                path.split_last() == Some((&node.choice, parent))
            }
            (NodeState::Conflict, _) => *self == Self::All,
            (state, _) => state.is_chosen(),
        }
    }
}
