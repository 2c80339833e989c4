//! A window on a tree of any size. Each leaf takes the next slot to the right and keeps it, so a
//! finished subtree never changes shape, and old work slides out at the left.

mod camera;
mod conflicts;
mod strip;

pub use conflicts::Conflicts;

use super::Mark;
use crate::search::{Choice, NodeSummary, TreeCursor};
use camera::Camera;
use strip::Strip;

/// Where a window stands: its left edge is `from` slots right of the left edge of `anchor`.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub anchor: Vec<Choice>,
    pub from: f64,
}

/// What to show.
#[derive(Clone, Debug)]
pub struct Request {
    /// The window's width.
    pub slots: f64,
    /// Where it stood before, if it should stay there when it can.
    pub place: Option<Place>,
    /// The mark to bring into view. Without `follows`, only if `place` is gone.
    pub target: Vec<Choice>,
    pub follows: bool,
    pub conflicts: Conflicts,
}

/// The subtrees that start at one level and lie wholly outside the window.
#[derive(Clone, Debug, Default)]
pub struct Fold {
    pub nodes: u64,
    pub solutions: u64,
    /// The path of the one that is nearest to the window.
    pub nearest: Vec<Choice>,
}

#[derive(Debug, Default)]
pub struct CloseUp {
    /// In slots from the window's left edge. One whose subtree is partly in view may lie outside.
    pub marks: Vec<Mark>,
    /// By depth: what lies to the left, and what to the right. With `marks` they hold every node.
    pub earlier: Vec<Fold>,
    pub later: Vec<Fold>,
    /// Where the window stands now.
    pub place: Place,
    /// How far it moved to the right, unless it jumped.
    pub panned: Option<f64>,
}

impl CloseUp {
    /// `None` if the tree has no such target.
    pub fn new(tree: &mut dyn TreeCursor, request: &Request) -> Option<Self> {
        let slots = request.slots;
        let mut walk = |anchor: &[Choice], camera: Camera| {
            // Far enough for one move of the camera, and for all that a node in view stands over.
            let spare = slots / 2.0 + 2.0 * camera.most_inset() + 1.0;
            Strip::new(tree, anchor, camera.from - spare..camera.to() + spare, &request.conflicts)
        };
        let stay = request.place.as_ref().and_then(|place| {
            let before = Camera { from: place.from, slots };
            let strip = walk(&place.anchor, before)?;
            let mut camera = before.confined(&strip);
            if request.follows {
                camera = camera.showing(&strip, &strip.lineage(&request.target)?, false);
            }
            let panned = camera.from - before.from;
            (panned.abs() <= slots / 2.0 + 1.0).then(|| Self::cut(&strip, camera, Some(panned)))
        });
        stay.or_else(|| {
            let anchor = last_leaf(tree, &request.target, &request.conflicts);
            let camera = Camera { from: -slots / 2.0, slots };
            let spare = slots + 2.0 * camera.most_inset() + 1.0;
            let strip = Strip::new(tree, &anchor, -spare..spare, &request.conflicts)?;
            let camera = camera.showing(&strip, &strip.lineage(&request.target)?, true);
            Some(Self::cut(&strip, camera, None))
        })
    }

    fn cut(strip: &Strip, camera: Camera, panned: Option<f64>) -> Self {
        let centres = camera.centres(strip);
        let mut close_up = Self { panned, ..Self::default() };
        let (mut path, mut has_anchor) = (Vec::new(), false);
        let mut waiting = vec![(strip.root(), None, 0)];
        while let Some((index, parent, depth)) = waiting.pop() {
            let piece = &strip.0[index];
            path.truncate(usize::saturating_sub(depth, 1));
            path.extend(parent.map(|_| piece.node.choice));
            let is_earlier = piece.right <= camera.from;
            if is_earlier || piece.left >= camera.to() {
                let folds = if is_earlier { &mut close_up.earlier } else { &mut close_up.later };
                fold_away(folds, &path, &piece.node, is_earlier);
                continue;
            }
            // The oldest leaf in view is the last that steps back would take away.
            let is_leaf = piece.children.iter().all(|&it| !strip.0[it].node.state.is_chosen());
            if !has_anchor && !piece.is_passing && piece.left.is_finite() {
                close_up.place = Place { anchor: path.clone(), from: camera.from - piece.left };
                has_anchor = is_leaf;
            }
            let own = Some(close_up.marks.len());
            close_up.marks.push(Mark::new(piece.node, parent, centres[index] - camera.from));
            waiting.extend(piece.children.iter().rev().map(|&child| (child, own, depth + 1)));
        }
        close_up
    }
}

/// Subtrees arrive from left to right.
fn fold_away(folds: &mut Vec<Fold>, path: &[Choice], node: &NodeSummary, is_earlier: bool) {
    if !node.state.is_chosen() {
        return;
    }
    folds.resize_with(folds.len().max(path.len() + 1), Fold::default);
    let fold = &mut folds[path.len()];
    if is_earlier || fold.nodes == 0 {
        path.clone_into(&mut fold.nearest);
    }
    fold.nodes += node.nodes;
    fold.solutions += node.solutions;
}

/// The path of the rightmost mark at or below `target`.
fn last_leaf(tree: &mut dyn TreeCursor, target: &[Choice], conflicts: &Conflicts) -> Vec<Choice> {
    let mut path = Vec::new();
    tree.follow(|children| {
        let next = match target.get(path.len()) {
            Some(&choice) => children.iter().find(|node| node.choice == choice),
            None => children.iter().rfind(|node| conflicts.draws(&path, node)),
        }?;
        path.push(next.choice);
        Some(*next)
    });
    path
}
