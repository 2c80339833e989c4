//! What the page shows, says and asks about queens alone.

mod family;
mod frontier;
mod masks;
mod pitfalls;
mod scene;
mod seeded;
mod sheets;
mod trial;

pub use family::family;
pub use frontier::{Frontier, Prospect};
pub use masks::{Mask, masks};
pub use pitfalls::{LONGEST_SCAN, Scan, first_difference};
pub use scene::{Cause, Child, Scene, State};
pub use seeded::{homework, seeded_costs};
pub use sheets::SheetSet;
pub use trial::Trial;
