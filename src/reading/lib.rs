//! The readers of people's text, and what they share. They follow three rules.
//!
//! - Every word is part of the puzzle, or is passed over with a [`Note`], or is refused with a
//!   [`Fault`]. [`Text::finish`] refuses any word that a reader has not accounted for.
//! - Where two readings are plausible, the fault offers both. Each is the text, rewritten so that
//!   it has only that reading.
//! - Lists in code have one parser, in [`literal`].
//!
//! This is a crate of its own so that it can be compiled for size, while the searches are compiled
//! for speed. Each reader lies in its problem's folder.

mod comments;
mod fault;
pub mod literal;
mod meaning;
pub mod statement;
pub mod table;
mod text;
mod vocabulary;

#[path = "../problems/colouring/reader/mod.rs"]
pub mod colouring;
#[path = "../problems/csp/reader/mod.rs"]
pub mod csp;
#[path = "../problems/exact_cover/reader/mod.rs"]
pub mod exact_cover;
#[path = "../problems/python/reader/mod.rs"]
pub mod python;
#[path = "../problems/queens/reader.rs"]
pub mod queens;
#[path = "../problems/sat/reader/mod.rs"]
pub mod sat;
#[path = "../problems/subset_sum/reader/mod.rs"]
pub mod subset_sum;
#[path = "../problems/sudoku/reader/mod.rs"]
pub mod sudoku;
#[path = "../problems/trace/reader/mod.rs"]
pub mod trace;
#[path = "../problems/word_search/reader/mod.rs"]
pub mod word_search;

pub use comments::string_length;
pub use fault::{Fault, Note, Reading, count, grouped, lacks, quoted, too_many};
pub use meaning::Meaning;
pub use text::Text;
pub use vocabulary::*;

pub type Read<T = ()> = Result<T, Fault>;

/// Vertices of a graph, or variables of a formula.
pub const MOST_VARIABLES: usize = 256;
