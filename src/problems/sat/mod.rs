//! Satisfiability: make every clause of a formula true.

#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod problem;

use reading::sat as reader;
