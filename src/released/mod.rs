//! Public items that the page no longer uses. They keep working for the crate's users, under the
//! paths that they were released with. Nothing else in the crate may depend on them, except that
//! queens' entry in the registry names `module`.

pub mod card;
pub mod event;
mod follow;
pub mod lesson;
pub mod metrics;
#[cfg(target_arch = "wasm32")]
pub mod module;
pub mod outline;
pub mod places;
mod position;
mod question;
mod scene;
mod search;
pub mod sketch;
pub mod tree;
