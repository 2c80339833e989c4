//! Any search that a program printed, with its own text as the labels.

#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod replay;

use reading::trace as reader;
