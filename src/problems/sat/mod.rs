//! Satisfiability: make every clause of a formula true.

mod deal;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod learning;
mod problem;

use reading::sat as reader;
