//! Reads the recording of a Python program, and tells what the program held at any time.
//! `docs/recording.md` has the format.

mod best;
mod differences;
mod facts;
mod finding;
mod frames;
mod gains;
mod heap;
mod hints;
mod holder;
mod labels;
mod loops;
mod moment;
mod nodes;
mod notes;
mod outcomes;
mod picture;
mod pieces;
mod program;
mod repr;
mod run;
mod solutions;
mod state;
mod tree;
mod words;

pub use gains::Gain;
pub use heap::{Contents, Heap, Shape, Verb};
pub use hints::{Graph, Hint};
pub use holder::{Board, Holder, Piece, Problem, Puzzle};
pub use labels::Labels;
pub use moment::{Moment, NodeText};
pub use nodes::NodeId;
pub use notes::{Note, Notes};
pub use picture::{Instant, Picture, Scene, Subjects};
pub use pieces::Reader;
pub use program::{Kind, Program};
pub use run::{Raised, Run};
pub use solutions::{Rule, Sign, Solutions};
pub use tree::{Tree, Visit};
pub use words::{Event, Time, Value};
