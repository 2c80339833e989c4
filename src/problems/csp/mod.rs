//! A person's own variables and constraints.

mod deal;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod problem;
mod table;

use reading::csp as reader;
