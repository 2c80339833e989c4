//! N-Queens: place N queens on an N × N board so that none attacks another.

mod board;
mod constraints;
mod costs;
mod count;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod kernel;
pub(crate) mod lessons;
mod measuring;
mod missing_unchoose;
mod options;
mod position;
mod problem;
mod strategy;
mod subject;

pub use board::{Attacker, Blocker, Board, LARGEST_BOARD, Line, Placement, Square, bits};
pub use costs::{Costs, HIGHEST_COST};
pub use count::{LARGEST_COUNT, LARGEST_LISTING, count_solutions, list_solutions};
pub use options::{Options, Pitfall};
pub(crate) use position::QueensPosition;
pub use problem::Queens;
pub use strategy::{Rules, STRATEGIES, Strategy};

pub use crate::lesson::event::EventCounts;
pub use crate::released::event::Event;
pub use crate::search::common::*;
