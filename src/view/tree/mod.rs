//! Which nodes of the state space tree are drawn, and how far from the left each one stands.

pub mod close_up;
mod marks;
pub mod textbook;
pub mod whole;

#[cfg(test)]
mod tests;

pub use crate::search::names::{node_id, node_path};
pub use marks::{Mark, NodeLabel, listing};
