//! A tree laid out in one list, with subtrees that do not fit folded into triangles.

use super::follow;
use super::places::Places;
use super::sketch::{Room, Sketch, SketchMark, fold_labels};
use crate::search::{Choice, Fate, Outline, Search, Tests};
use crate::view::node_id;
use crate::view::textbook::{self, NEVER_FITS};
use serde::Serialize;

/// A node, conflict or untried choice to draw.
#[derive(Debug, Serialize)]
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

impl Tree {
    /// Whether a search of this many steps is small enough to ask for its [`places`](Self::places).
    pub fn may_be_whole(steps: u64) -> bool {
        textbook::may_fit(steps)
    }

    /// Places all the nodes of a finished search, if they fit the room.
    pub fn places(finished: &mut dyn Outline, room: &Room) -> Option<Places> {
        let sketch = Sketch::unfolded(finished, room, NEVER_FITS)?;
        let mut marks: Vec<_> = sketch.marks.iter().map(SketchMark::to_mark).collect();
        for (parent, mark) in sketch.marks.iter().enumerate() {
            mark.child_indices().for_each(|child| marks[child].parent = Some(parent));
        }
        Places::new(marks, room.width, room.label)
    }

    /// The tree so far, with each node in its fixed place.
    pub fn whole(now: &mut dyn Outline, places: &Places, room: &Room) -> Option<Self> {
        let mut sketch = Sketch::unfolded(now, room, NEVER_FITS * 2)?;
        // Where conflicts are hidden, an untried choice may have no place.
        sketch.marks.retain_mut(|it| places.x(&it.branch.path).map(|x| it.x = x as f32).is_some());
        Some(Self::new(sketch, places.is_roomy, places.width, true))
    }

    /// The current path, as much recent work as fits, and the rest folded. Nothing in it depends on
    /// steps still to come.
    pub fn follow(now: &mut dyn Outline, path: &[Choice], room: &Room) -> Self {
        let (sketch, is_roomy, width) = follow::place(now, path, room);
        Self::new(sketch, is_roomy, width, false)
    }

    fn new(sketch: Sketch, is_roomy: bool, width: f32, is_whole: bool) -> Self {
        let node = |mark: &SketchMark| {
            let branch = &mark.branch;
            let chosen = branch.fate.is_chosen().then(|| Chosen {
                fills: mark.fills,
                order: branch.order,
                solutions: branch.solutions,
                bound: branch.bound,
                fold: mark.is_folded().then(|| fold_labels(branch, mark.detail)),
            });
            TreeNode { id: node_id(&branch.path), x: mark.x, fate: branch.fate, chosen }
        };
        let nodes = sketch.marks.iter().map(node).collect();
        Self { nodes, width, is_whole, is_roomy }
    }
}

/// The tree so far. Unless it `shows_future`, nothing in it depends on steps still to come.
pub fn tree(search: &mut Search, mut room: Room, shows_future: bool) -> Tree {
    // Look-ahead lists only the squares that it will choose, which would give its next step away.
    let looks_ahead = search.position().plan().tests == Tests::PartialBoards;
    room.shows_untried &= shows_future || !looks_ahead;
    let end = search.end().filter(|end| shows_future && Tree::may_be_whole(end.step())).cloned();
    let (position, sizes) = search.position_and_sizes();
    let places = end.and_then(|end| Tree::places(&mut *end.outline(sizes), &room));
    let outline = &mut *position.outline(sizes);
    let whole = places.and_then(|places| Tree::whole(outline, &places, &room));
    whole.unwrap_or_else(|| Tree::follow(outline, &position.path(), &room))
}
