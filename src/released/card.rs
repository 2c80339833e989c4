use super::outline::{Fate, Outline};
use crate::search::Choice;
use serde::Serialize;

/// The exact figures of one node.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NodeCard {
    /// What has become of it.
    pub fate: Fate,
    /// The step that chose or rejected it.
    pub step: u64,
    /// In its subtree, itself included.
    pub nodes: u64,
    /// In its subtree.
    pub solutions: u64,
    /// The solutions under each child that was chosen. They add up to `solutions`.
    pub child_solutions: Vec<u64>,
    /// Its bound, in a best-first search.
    pub bound: Option<u32>,
}

impl NodeCard {
    /// The card of the node `path`, if the outline has it.
    pub fn new(outline: &mut dyn Outline, path: &[Choice]) -> Option<Self> {
        let node = outline.find(path)?;
        let chosen = outline.branches(&node).into_iter().filter(|child| child.fate.is_chosen());
        Some(Self {
            fate: node.fate,
            step: node.step,
            nodes: node.nodes + 1,
            solutions: node.solutions,
            child_solutions: chosen.map(|child| child.solutions).collect(),
            bound: node.bound,
        })
    }
}
