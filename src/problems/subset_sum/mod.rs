//! Subset sum: which of these numbers add up to the target?

mod deal;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod problem;

use reading::subset_sum as reader;
