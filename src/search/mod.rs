//! Searches over any [`Problem`].
//!
//! Read `problem.rs` and `stepper.rs` first: they are the whole of backtracking.

mod best_first;
mod counts;
mod driver;
mod estimate;
mod levels;
pub(crate) mod names;
mod outline;
mod parts;
mod plan;
mod position;
mod problem;
mod puzzle;
mod random;
mod recorded_cursor;
mod recorded_outline;
mod recording;
mod refusal;
mod seek;
mod shape;
mod sizes;
mod stepper;
mod tree_cursor;
mod walk;
mod walker;

pub use best_first::{BestFirst, Bounded, Node, NodeId, Visit};
pub use counts::{Counts, Step};
pub use outline::NodeState as Fate;
pub(crate) use outline::NodeState;
pub use outline::{Branch, Labelled, LiveOutline, Outline};
pub use problem::{Choice, Problem, Status, Verdict};
pub use recorded_outline::RecordedOutline;
pub use recording::{Life, Playhead, Recording};
pub use seek::{Deadline, Goal, no_deadline, subtree_size, travel};
pub use sizes::{Measure, Sizes};
pub use stepper::Stepper;

pub(crate) use estimate::{Estimate, Estimator, Probe};
pub(crate) use levels::{LevelTable, Levels};
pub(crate) use plan::{Effort, Plan};
pub(crate) use position::Stored;
pub(crate) use puzzle::{AnyPuzzle, Facts, Objection, Puzzle, Values};
pub(crate) use random::Random;
pub(crate) use recorded_cursor::RecordedCursor;
pub(crate) use refusal::Reason;
pub(crate) use shape::TreeAt;
pub(crate) use tree_cursor::{LiveCursor, NodeSummary, TreeCursor};
pub(crate) use walk::{Branching, MOST_LEVELS, Plain, Walkable, Walked, walk};

/// These are public under the path that they were released with. A second path would clash in a
/// program that imports all of both modules.
pub(crate) mod common {
    pub use super::driver::Search;
    pub use super::plan::{LARGEST_SAFE_STEP, Measuring, Tests};
    pub use super::position::Position;
    pub use super::recording::MOST_RECORDED_STEPS;
    pub use super::refusal::Refusal;
}
pub(crate) use common::*;
