//! How many nodes a subtree has at each depth.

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
