//! What is visible of a search, and where, as plain numbers. Nothing here knows about queens.

mod timeline;
mod tree;

pub use timeline::{Span, SpanKind, Timeline, Window};
pub use tree::{Chosen, Label, NodeCard, Places, Room, Tree, TreeNode, node_id, node_path};
