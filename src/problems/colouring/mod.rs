//! Graph colouring: give each vertex a colour that none of its neighbours has.

mod deal;
#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
mod fewest;
mod problem;
mod subject;

use reading::colouring as reader;
