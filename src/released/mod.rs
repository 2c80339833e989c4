//! Public items that the page no longer uses. They keep working for the crate's users, under the
//! paths that they were released with. Nothing else in the crate may depend on them.

pub mod card;
mod follow;
pub mod lesson;
pub mod outline;
mod question;
mod search;
pub mod sketch;
pub mod tree;
