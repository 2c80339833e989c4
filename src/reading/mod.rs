//! What the readers of all problems share. They follow three rules.
//!
//! - Every word is part of the puzzle, or is passed over with a [`Note`], or is refused with a
//!   [`Fault`]. [`Text::finish`] refuses any word that a reader has not accounted for.
//! - Where two readings are plausible, the fault offers both. Each is the text, rewritten so that
//!   it has only that reading.
//! - Lists in code have one parser, in [`literal`].

mod comments;
mod fault;
pub mod literal;
pub mod statement;
pub mod table;
mod text;
mod vocabulary;

pub use comments::string_length;
pub use fault::{Fault, Note, Reading, count, lacks, quoted, too_many};
pub use text::Text;
pub use vocabulary::*;

pub type Read<T = ()> = Result<T, Fault>;
