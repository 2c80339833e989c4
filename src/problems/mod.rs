//! The registry. Each problem has a folder, whose `exports` are its part of the boundary.

mod colouring;
mod csp;
mod exact_cover;
mod python;
pub mod queens;
mod sat;
mod subset_sum;
mod sudoku;
mod trace;
mod word_search;

/// The first is meant where none is named.
#[cfg(target_arch = "wasm32")]
pub static PROBLEMS: &[crate::wasm::Entry] = &[
    queens::exports::ENTRY,
    subset_sum::exports::ENTRY,
    colouring::exports::ENTRY,
    sudoku::exports::ENTRY,
    sat::exports::ENTRY,
    word_search::exports::ENTRY,
    csp::exports::ENTRY,
    exact_cover::exports::ENTRY,
    python::exports::ENTRY,
    trace::exports::ENTRY,
];
