//! What the page shows, says and asks about a search.

pub(crate) mod event;
mod figures;
mod pictures;
mod question;
mod scene;
mod tables;

pub use crate::released::lesson::*;
pub use figures::{Figures, Formula, Tally, Work};
pub use pictures::timeline;
pub use question::Move;

pub(crate) use event::{AnyEvent, AnyState, EventCounts};
pub(crate) use figures::unpruned_nodes;
pub(crate) use pictures::{Glance, close_up, latest_conflict, tags, textbook};
pub(crate) use question::AnyQuestion;
pub(crate) use scene::{AnyCause, AnyScene, Pick, facts};
pub(crate) use tables::{at_each_solution, before};
