//! N-Queens: place N queens on an N × N board so that none attacks another.

mod board;
mod costs;
mod count;
mod describe;
mod event;
mod kernel;
mod leaky;
mod measuring;
mod options;
mod parts;
mod position;
mod problem;
mod search;
mod shape;
mod strategy;

pub use board::{Attacker, Blocker, Board, LARGEST_BOARD, Line, Square, bits};
pub use costs::{Costs, HIGHEST_COST};
pub use count::{LARGEST_COUNT, LARGEST_LISTING, count_solutions, list_solutions};
pub use event::{Event, EventCounts, Placement};
pub use options::{Options, Pitfall, Refusal};
pub use position::{MOST_RECORDED_STEPS, Position};
pub use problem::Queens;
pub use search::{LARGEST_SAFE_STEP, Measuring, Search};
pub use strategy::{Rules, STRATEGIES, Strategy, Tests};

pub(crate) use shape::Moment;
