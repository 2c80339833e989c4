//! Sudoku: fill a grid so that no row, column or box has a digit twice.

mod deal;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod problem;
mod subject;
mod suspects;

use reading::sudoku as reader;
