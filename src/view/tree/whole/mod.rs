//! All of a tree at once. The root has the stretch from 0 to 1, and each node shares its own out
//! among its children, so any part can be drawn without a look at the rest.

mod overview;
mod spread;

pub use overview::{Overview, Viewport};
pub use spread::Spread;
