//! The registry. Each problem has a folder, whose `exports` are its part of the boundary.

pub mod queens;
mod subset_sum;

/// The first is meant where none is named.
#[cfg(target_arch = "wasm32")]
pub static PROBLEMS: &[crate::wasm::Entry] = &[queens::exports::ENTRY, subset_sum::exports::ENTRY];
