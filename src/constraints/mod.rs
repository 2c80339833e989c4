//! Variables and domains: forward checking, arc consistency, orderings and backjumping, for any
//! problem that can state its constraints.

mod agenda;
mod arc_queue;
mod backjumping;
mod batches;
mod conflict_sets;
mod csp;
mod domains;
mod exam;
mod hand;
mod inference;
mod method;
mod moves;
mod ordering;
mod propagation;
mod rules;
mod scopes;
mod start;
#[cfg(test)]
mod tests;

pub use agenda::MOST_COMBINATIONS;
pub use arc_queue::ArcQueue;
pub use batches::PackedMasks;
pub use conflict_sets::ConflictSet;
pub use csp::Csp;
pub use domains::{Domain, Domains, Removal, members};
pub use exam::{Exam, ExamDealer};
pub use hand::ByHand;
pub use inference::Inference;
pub use method::{HEURISTICS, Method, STRATEGIES};
pub use moves::Move;
pub use rules::{Assignment, Constraints, Kernel};
pub use scopes::Scopes;
