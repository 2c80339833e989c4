//! What the page shows, says and asks about a search.

mod beats;
pub(crate) mod event;
mod figures;
mod pictures;
mod prediction;
mod scene;
mod tables;

pub use crate::released::lesson::*;
pub use figures::{Figures, Formula, Tally, Work};
pub use pictures::timeline;

pub(crate) use beats::beats;
pub(crate) use event::{AnyEvent, AnyState, EventCounts};
pub(crate) use figures::unpruned_nodes;
pub(crate) use pictures::{Glance, close_up, latest_conflict, tags, textbook};
pub(crate) use prediction::Prediction;
pub(crate) use scene::{AnyCause, AnyScene, Pick, facts};
pub(crate) use tables::{at_each_solution, before};
