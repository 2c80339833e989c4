//! Searches over any [`Problem`].
//!
//! Read `problem.rs` and `stepper.rs` first: they are the whole of backtracking.

mod best_first;
mod blame;
mod counts;
mod data;
mod deadline;
mod driver;
mod edges;
mod estimate;
mod levels;
mod live_cursor;
mod measure;
pub(crate) mod names;
mod parts;
mod plan;
mod position;
mod problem;
mod puzzle;
mod random;
mod recorded_cursor;
mod recorded_tree;
mod recorder;
mod recording;
mod refusal;
mod seek;
mod shape;
mod sizes;
mod stepper;
pub(crate) mod tree_cursor;
mod walk;
pub(crate) mod work;

pub use crate::released::outline::{Branch, Fate, LiveOutline, Outline, RecordedOutline};
pub use best_first::{BestFirst, Bounded, Node, NodeId, Visit};
pub use counts::{Counts, Step};
pub use deadline::{Deadline, no_deadline};
pub use measure::Measure;
pub use problem::{Choice, Problem, Status, Verdict};
pub use puzzle::Labelled;
pub use recording::{Life, Playhead, Recording};
pub use seek::{Goal, subtree_size, travel};
pub use sizes::Sizes;
pub use stepper::Stepper;

pub(crate) use blame::Blame;
pub(crate) use data::{Data, Datum};
pub(crate) use estimate::{Estimate, Estimator, Probe};
pub(crate) use levels::Levels;
pub(crate) use live_cursor::LiveCursor;
pub(crate) use plan::{Effort, Plan};
pub(crate) use position::Stored;
pub(crate) use puzzle::{AnyPuzzle, Facts, Log, Objection, Puzzle, Values};
pub(crate) use random::Random;
pub(crate) use recorded_cursor::{RecordedCursor, Untried};
pub(crate) use recorded_tree::{Explain, RecordedTree};
pub(crate) use recorder::Recorder;
pub(crate) use refusal::Reason;
pub(crate) use shape::TreeAt;
pub(crate) use sizes::Subtree;
pub(crate) use tree_cursor::{NodeState, NodeSummary, TreeCursor};
pub(crate) use walk::{Branching, KEPT_SHARE, Plain, Walkable, Walked, take_lowest, walk};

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
