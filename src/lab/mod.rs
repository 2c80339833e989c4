//! Checking a student's trace. Lines become moves, moves become the acts of a depth-first search,
//! and those are judged, and replayed for the page. No one's code is ever run.

mod acts;
mod causes;
mod exported;
mod judge;
mod meaning;
mod reader;
mod replay;
mod slots;
mod subject;
mod tokens;
mod verdict;

pub use acts::Act;
pub use judge::PRUNINGS;
pub use meaning::Meaning;
pub use reader::{Override, Reader};
pub use replay::replay;
pub use subject::{ABSENT, Change, Convention, Numbers, Subject, Terms};
pub use verdict::Report;
