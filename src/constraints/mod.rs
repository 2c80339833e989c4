//! Variables and domains: forward checking, arc consistency, orderings and backjumping, for any
//! problem that can state its constraints.

mod backjumping;
mod csp;
mod domains;
mod inference;
mod method;
mod ordering;
mod propagation;
mod rules;
mod scopes;
mod start;
#[cfg(test)]
mod tests;

pub use csp::Csp;
pub use domains::{Domain, Domains, Removal, members};
pub use inference::Inference;
pub use method::{HEURISTICS, Method, STRATEGIES};
pub use rules::{Assignment, Constraints, Kernel};
pub use scopes::Scopes;
