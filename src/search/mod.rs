//! Searches over any [`Problem`]. Nothing here knows about queens.
//!
//! Read `problem.rs` and `stepper.rs` first: they are the whole of backtracking.

mod best_first;
mod climber;
mod counts;
mod estimate;
mod journey;
mod levels;
mod outline;
mod problem;
mod random;
mod recorded_climber;
mod recorded_outline;
mod recording;
mod sizes;
mod stepper;

pub use best_first::{BestFirst, Bounded, Node, NodeId, Visit};
pub use counts::{Counts, Step};
pub use journey::{Deadline, Goal, no_deadline, subtree_size, travel};
pub use outline::{Branch, Fate, Labelled, LiveOutline, Outline};
pub use problem::{Choice, Problem, Status, Verdict};
pub use recorded_outline::RecordedOutline;
pub use recording::{Life, Playhead, Recording};
pub use sizes::{Measure, Sizes};
pub use stepper::Stepper;

pub(crate) use climber::{Climber, LiveClimber, Twig};
pub(crate) use estimate::{Estimate, Estimator, Probe};
pub(crate) use levels::{Census, LevelTable, Levels};
pub(crate) use random::Random;
pub(crate) use recorded_climber::RecordedClimber;
