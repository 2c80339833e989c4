use crate::problems::queens::{Placement, Position};
use crate::search::{NodeId, Step};
use serde::Serialize;

/// A node of a best-first search.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs)]
pub struct Prospect {
    pub queens: Placement,
    /// For a solution, its cost.
    pub bound: u32,
}

/// What a best-first search holds.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Frontier {
    /// The nodes whose turn comes first, in that order.
    pub front: Vec<Prospect>,
    /// How many nodes wait.
    pub len: usize,
    /// The best solution so far.
    pub best: Option<Prospect>,
}

impl Frontier {
    /// The frontier at a position, with its first `shown` nodes, if the search is best first.
    pub fn new(position: &Position, shown: usize) -> Option<Self> {
        let playhead = position.playhead().filter(|_| position.plan().is_best_first)?;
        let recording = playhead.recording();
        let columns = |id| position.puzzle_at(&recording.path(id)).values().into_iter();
        let prospect = |id: NodeId| Prospect {
            queens: columns(id).map(|col| Some(col? as usize)).collect(),
            bound: recording.nodes[id].bound.unwrap_or_default(),
        };
        let mut so_far = recording.visits[..playhead.step()].iter();
        Some(Self {
            front: playhead.frontier().take(shown).map(prospect).collect(),
            len: playhead.frontier().count(),
            best: so_far.rfind(|(step, _)| *step == Step::Solution).map(|&(_, id)| prospect(id)),
        })
    }
}
