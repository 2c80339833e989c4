//! What the page shows, says and asks about a search.

pub(crate) mod event;
pub(crate) mod figures;
mod line_steps;
mod pictures;
mod prediction;
mod scene;
pub(crate) mod sheets;
mod tables;

#[cfg(test)]
mod tests;

pub use crate::released::lesson::*;
pub use figures::{Figures, Formula, Work};
pub use pictures::timeline;

pub(crate) use event::{AnyCounts, AnyEvent, AnyState, EventCounts};
pub(crate) use figures::{WorkDone, unpruned_nodes};
pub(crate) use line_steps::line_steps;
pub(crate) use pictures::{
    Failure, NodeDetails, close_up, label_marks, latest_conflict, small_tree,
};
pub(crate) use prediction::Prediction;
pub(crate) use scene::{AnyCause, AnyScene, Pick, facts};
pub(crate) use tables::{at_each_solution, before};
