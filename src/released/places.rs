//! A tree small enough for every node and conflict to have a place that it keeps to the end.

use super::metrics::{Label, Metrics};
use crate::search::Choice;
use crate::view::Mark;
use crate::view::textbook::{Footprint, NEVER_FITS, tidy};

/// A tree of up to this many marks has fixed places even if it must shrink. Plain backtracking has
/// 61 at N = 4.
const ALWAYS_FITS: usize = 64;

/// Beyond this, a small tree is centred and not stretched.
const MOST_STRETCH: f32 = 2.5;

/// The fixed places of every node of a finished search.
pub struct Places {
    marks: Vec<Mark>,
    /// For each mark, the indices of its children.
    children: Vec<Vec<usize>>,
    pub(crate) is_roomy: bool,
    /// More than the room's, if it must shrink.
    pub(crate) width: f32,
}

impl Places {
    /// `None` if the marks of the finished tree do not fit a room of this width.
    pub(crate) fn new(mut marks: Vec<Mark>, room: f32, label: Label) -> Option<Self> {
        if marks.len() >= NEVER_FITS {
            return None;
        }
        let mut children = vec![Vec::new(); marks.len()];
        for (index, mark) in marks.iter().enumerate() {
            mark.parent.into_iter().for_each(|parent| children[parent].push(index));
        }
        for is_roomy in [true, false] {
            let metrics = Metrics { is_roomy, label };
            let footprint =
                |it: &Mark| Footprint { parent: it.parent, width: metrics.width(it), hangs: false };
            let footprints: Vec<_> = marks.iter().map(footprint).collect();
            let (xs, needed) = tidy(&footprints, metrics.family_gap());
            if needed <= room || (!is_roomy && marks.len() <= ALWAYS_FITS) {
                let (width, stretch) = (room.max(needed), (room / needed).clamp(1.0, MOST_STRETCH));
                for (mark, x) in marks.iter_mut().zip(xs) {
                    mark.x = f64::from(width / 2.0 + (x - needed / 2.0) * stretch);
                }
                return Some(Self { marks, children, is_roomy, width });
            }
        }
        None
    }

    /// Where the mark at the end of `path` stands, if the finished tree has it.
    pub(crate) fn x(&self, path: &[Choice]) -> Option<f64> {
        let child = |parent: usize, &choice: &Choice| {
            self.children[parent].iter().copied().find(|&it| self.marks[it].node.choice == choice)
        };
        Some(self.marks[path.iter().try_fold(0, child)?].x)
    }
}
