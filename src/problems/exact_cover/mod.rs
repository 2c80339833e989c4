//! Exact cover: which of these options cover every item exactly once?
//!
//! Read `links.rs` and then `algorithm_x.rs`. The rest makes them quick to measure and to show.

mod algorithm_x;
mod bit_sets;
mod deal;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod links;
mod problem;
mod snapshots;

use reading::exact_cover as reader;
