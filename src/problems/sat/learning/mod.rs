//! Conflict-driven clause learning. Read `solver.rs` and `analysis.rs` first: they are the algorithm.

mod activity;
mod analysis;
#[cfg(target_arch = "wasm32")]
mod exports;
mod graph;
mod question;
mod run;
mod solver;
mod trail;
mod tree;
mod watches;

pub use tree::{STRATEGY, start};
