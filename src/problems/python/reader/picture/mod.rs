//! The picture of a program's data: which variables it shows, and what stands in each box.

mod answers;
mod board;
mod graph;
mod leftovers;
mod marks;
mod parts;
mod places;
mod puzzle;
mod route;
mod sample;
mod scene;
mod subjects;
mod table;
mod trail;

pub use parts::Picture;
pub use scene::{Instant, Scene};
pub use subjects::Subjects;
