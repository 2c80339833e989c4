//! What is visible of a search, and where, as plain numbers.

mod timeline;
mod tree;

pub use crate::released::card::NodeCard;
pub use crate::released::metrics::Label;
pub use crate::released::places::Places;
pub use crate::released::sketch::Room;
pub use crate::released::tree::{Chosen, Tree, TreeNode};
pub use timeline::{Span, SpanKind, Timeline, Window};
pub use tree::{node_id, node_path};

pub(crate) use tree::{Mark, NodeLabel, close_up, listing, textbook, whole};
