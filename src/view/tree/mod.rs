//! Which nodes of the state space tree are drawn, and how far from the left each one stands.

mod card;
mod follow;
mod metrics;
mod sketch;
mod tidy;

pub use card::NodeCard;
pub use metrics::{Label, Room};

use crate::search::{Choice, Fate, Outline};
use metrics::Metrics;
use serde::Serialize;
use sketch::Sketch;

/// A whole tree of up to this many marks is drawn whole even if it must shrink. Plain backtracking
/// has 61 at N = 4.
const ALWAYS_WHOLE: usize = 64;

/// A tree of more marks than this fits no screen.
const NEVER_WHOLE: usize = 400;

/// A node, conflict or untried choice to draw.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    /// See [`node_id`]. It also gives the depth, the parent and the choice.
    pub id: String,
    /// Of the mark's centre, in the units of [`Room::width`].
    pub x: f32,
    /// What has become of it.
    pub fate: Fate,
    /// What only a chosen node has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<Chosen>,
}

/// See [`Branch`](crate::search::Branch) for the fields.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Chosen {
    /// The variable that its children fill, if they are drawn.
    fills: Option<usize>,
    order: u64,
    solutions: u64,
    bound: Option<u32>,
    /// If its subtree is folded: as much as fits of its solutions and its nodes, shortened.
    fold: Option<[String; 2]>,
}

/// A laid-out tree.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tree {
    /// Parents come before their children.
    pub nodes: Vec<TreeNode>,
    /// The width that it takes. More than the room's, if it cannot be made to fit.
    pub width: f32,
    /// Every node has the place that it will keep to the end.
    pub is_whole: bool,
    /// Marks stand far enough apart for a label under each conflict.
    pub is_roomy: bool,
}

/// Names a node by its path, one character for each choice, counting up from `0`.
pub fn node_id(path: &[Choice]) -> String {
    path.iter().filter_map(|&choice| char::from_u32(u32::from('0') + choice as u32)).collect()
}

/// The inverse of [`node_id`].
pub fn node_path(id: &str) -> Vec<Choice> {
    id.chars().map(|letter| u32::from(letter).wrapping_sub('0'.into()) as Choice).collect()
}

/// The fixed places of every node of a finished search.
pub struct Places {
    whole: Sketch,
    metrics: Metrics,
    width: f32,
}

impl Tree {
    /// Whether a search of this many steps is small enough to ask for its [`places`](Self::places).
    pub fn may_be_whole(steps: u64) -> bool {
        steps <= 3 * NEVER_WHOLE as u64
    }

    /// Places all the nodes of a finished search, if they fit the room.
    pub fn places(finished: &mut dyn Outline, room: &Room) -> Option<Places> {
        let mut whole = Sketch::unfolded(finished, room, NEVER_WHOLE)?;
        for is_roomy in [true, false] {
            let metrics = Metrics::new(room, is_roomy);
            let width = tidy::place(&mut whole, &metrics, room.width);
            if width <= room.width || (!is_roomy && whole.marks.len() <= ALWAYS_WHOLE) {
                return Some(Places { whole, metrics, width });
            }
        }
        None
    }

    /// The tree so far, with each node in its fixed place.
    pub fn whole(now: &mut dyn Outline, places: &Places, room: &Room) -> Option<Self> {
        let mut sketch = Sketch::unfolded(now, room, NEVER_WHOLE * 2)?;
        // Where conflicts are hidden, an untried choice may have no place.
        sketch.marks.retain_mut(|mark| {
            let place = places.whole.marks.iter().find(|it| it.branch.path == mark.branch.path);
            place.map(|place| mark.x = place.x).is_some()
        });
        Some(Self::new(sketch, &places.metrics, places.width, true))
    }

    /// The current path, as much recent work as fits, and the rest folded. Nothing in it depends on
    /// steps still to come.
    pub fn follow(now: &mut dyn Outline, path: &[Choice], room: &Room) -> Self {
        let (sketch, metrics, width) = follow::place(now, path, room);
        Self::new(sketch, &metrics, width, false)
    }

    fn new(sketch: Sketch, metrics: &Metrics, width: f32, is_whole: bool) -> Self {
        let node = |mark: &sketch::Mark| {
            let branch = &mark.branch;
            let chosen = branch.fate.is_chosen().then(|| Chosen {
                fills: mark.fills,
                order: branch.order,
                solutions: branch.solutions,
                bound: branch.bound,
                fold: mark.is_folded().then(|| metrics::fold_labels(branch, mark.detail)),
            });
            TreeNode { id: node_id(&branch.path), x: mark.x, fate: branch.fate, chosen }
        };
        let nodes = sketch.marks.iter().map(node).collect();
        Self { nodes, width, is_whole, is_roomy: metrics.is_roomy }
    }
}
