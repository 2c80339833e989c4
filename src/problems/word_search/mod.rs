//! Word search: find the words that can be traced through a grid of letters.

mod deal;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod problem;
mod trie;

use reading::word_search as reader;
