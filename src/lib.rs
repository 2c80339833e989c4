//! Backtracking one step at a time, forwards and backwards.
//!
//! - [`search`] steps through any [`Problem`](search::Problem).
//! - [`queens`] is one such problem, N-Queens, with six strategies.
//! - [`view`] lays out the tree and the timeline of a search as plain numbers.
//! - [`lesson`] works out what the page says and asks about a search.
//!
//! The page and the JavaScript module are built from this crate too. Their other problems
//! are not among its public items.
//!
//! ```
//! use unchoose::queens::{Options, Search};
//!
//! let mut search = Search::new(Options::new(8))?;
//! search.next_solution()?;
//! assert_eq!(search.position().board().queens()[..3], [Some(0), Some(4), Some(7)]);
//! assert_eq!(search.totals()?.solution, 92);
//! # Ok::<(), unchoose::queens::Refusal>(())
//! ```

// Much of what is private to the crate serves the page alone. The wasm build is linted for it.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod constraints;
mod lab;
pub mod lesson;
mod problems;
mod released;
pub mod search;
pub mod view;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use problems::queens;

#[cfg(doctest)]
#[doc = include_str!("../docs/architecture.md")]
struct ExamplesInTheDocs;
