//! What the page shows, says and asks about queens alone.

mod bound;
mod deal;
mod family;
mod frontier;
mod masks;
mod pitfalls;
mod seeded;
mod sheets;

pub use bound::BoundSum;
pub(crate) use deal::deal;
pub use family::family;
pub use frontier::{Frontier, Prospect};
pub use masks::Mask;
pub use pitfalls::{LONGEST_SCAN, Scan, first_difference};
pub use seeded::{homework, seeded_costs};
pub use sheets::SheetSet;
