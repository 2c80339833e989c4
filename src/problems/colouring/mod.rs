//! Graph colouring: give each vertex a colour that none of its neighbours has.

mod dot;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod graph;
mod matrix;
mod problem;
mod reader;
mod subject;
