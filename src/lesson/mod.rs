//! What the page shows, says and asks about an N-Queens search.

mod figures;
mod frontier;
mod masks;
mod pictures;
mod pitfalls;
mod question;
mod scene;
mod seeded;
mod tables;

pub use crate::released::tree::tree;
pub use figures::{Figures, Formula, Tally, Work};
pub use frontier::{Frontier, Prospect};
pub use masks::{Mask, masks};
pub use pictures::{card, timeline};
pub use pitfalls::{LONGEST_SCAN, Scan, first_difference};
pub use question::{Move, Question};
pub use scene::{Cause, Child, Scene, State};
pub use seeded::{homework, seeded_costs};
pub use tables::{Found, TraceRow, solutions, trace};

pub(crate) use figures::unpruned_nodes;
pub(crate) use pictures::{close_up, latest_conflict, step_of, textbook};
