//! Checking a student's trace. Its lines are read, turned into the steps of a depth-first search,
//! judged, and replayed for the page. No one's code is ever run.
//!
//! In that order: `reader`, `steps`, `judge`, `fit`, `causes`, `report` and `replay`.

mod boards;
mod causes;
mod choices;
mod doubt;
mod exported;
mod fit;
mod judge;
mod keywords;
mod line;
mod meaning;
mod messages;
mod mistake;
mod names;
mod numbers;
mod reader;
mod replay;
mod report;
mod shape;
mod slots;
mod steps;
mod subject;
mod tokens;

pub use causes::ONE_SHORT;
pub use choices::{Choices, Finding, Found, Leniency};
pub use fit::Rules;
pub use judge::PRUNINGS;
pub use line::Meaning;
pub use reader::Reader;
pub use replay::replay;
pub use report::Report;
pub use shape::Override;
pub use steps::TraceStep;
pub use subject::{ABSENT, Change, Convention, Given, Numbers, Subject, Terms};
