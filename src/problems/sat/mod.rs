//! Satisfiability: make every clause of a formula true.

mod dimacs;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod formula;
mod problem;
mod typed;
