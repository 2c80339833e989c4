//! Reads what any backtracking program printed. `line` gives each line its indentation and its
//! shape, `meanings` says what each shape means, `tree` makes the steps, and `report` tells of it all.

mod line;
mod lines;
mod meanings;
mod printed;
mod report;
mod tree;

pub use lines::Reader;
pub use printed::Printed;
