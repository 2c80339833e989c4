//! A tree small enough for every node and conflict to have a place that it keeps to the end.

mod metrics;
mod sketch;
mod tidy;

pub use metrics::{DIGIT, Detail, LABEL_PADDING, Label, Metrics, PICTURE, Room, fold_labels};
pub use sketch::{Sketch, SketchMark};

use super::Mark;
use crate::search::{NodeSummary, Outline};

/// A tree of up to this many marks has fixed places even if it must shrink. Plain backtracking has
/// 61 at N = 4.
const ALWAYS_FITS: usize = 64;

/// A tree of more marks than this fits no screen.
const NEVER_FITS: usize = 400;

/// Whether a search of this many steps is small enough to ask for its [`Places`].
pub fn may_fit(steps: u64) -> bool {
    steps <= 3 * NEVER_FITS as u64
}

/// The fixed places of every node of a finished search.
pub struct Places {
    whole: Sketch,
    pub(crate) metrics: Metrics,
    /// More than the room's, if it must shrink.
    pub(crate) width: f32,
}

impl Places {
    pub(crate) fn new(finished: &mut dyn Outline, room: &Room, letters: u32) -> Option<Self> {
        let mut whole = Sketch::unfolded(finished, room, NEVER_FITS)?;
        for is_roomy in [true, false] {
            let mut metrics = Metrics::new(room, is_roomy);
            metrics.letters = letters;
            let width = tidy::place(&mut whole, &metrics, room.width);
            if width <= room.width || (!is_roomy && whole.marks.len() <= ALWAYS_FITS) {
                return Some(Self { whole, metrics, width });
            }
        }
        None
    }

    /// The tree so far, level by level, with each mark in its place.
    pub(crate) fn sketch(&self, now: &mut dyn Outline, room: &Room) -> Option<Sketch> {
        let mut sketch = Sketch::unfolded(now, room, NEVER_FITS * 2)?;
        // Where conflicts are hidden, an untried choice may have no place.
        sketch.marks.retain_mut(|mark| {
            let place = self.whole.marks.iter().find(|it| it.branch.path == mark.branch.path);
            place.map(|place| mark.x = place.x).is_some()
        });
        Some(sketch)
    }

    pub(crate) fn marks(&self, now: &mut dyn Outline, room: &Room) -> Option<Vec<Mark>> {
        let marks = self.sketch(now, room)?.marks;
        let mark = |SketchMark { branch, x, .. }: &SketchMark| {
            let (&choice, above) = branch.path.split_last().unwrap_or((&0, &[]));
            let node = NodeSummary {
                choice,
                variable: branch.variable,
                state: branch.fate,
                order: branch.order,
                nodes: branch.nodes + u64::from(branch.fate.is_chosen()),
                solutions: branch.solutions,
                bound: branch.bound,
                ..NodeSummary::default()
            };
            let parent = marks.iter().position(|it| it.branch.path == above);
            Mark { node, parent: parent.filter(|_| !branch.path.is_empty()), x: f64::from(*x) }
        };
        Some(marks.iter().map(mark).collect())
    }
}
