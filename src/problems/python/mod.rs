//! A recorded Python program, whose tree is that of its calls.

#[cfg(target_arch = "wasm32")]
pub(super) mod exports;
#[cfg(target_arch = "wasm32")]
mod judging;
#[cfg(target_arch = "wasm32")]
mod puzzle_exports;
#[cfg(target_arch = "wasm32")]
mod replay;
#[cfg(target_arch = "wasm32")]
mod report;
