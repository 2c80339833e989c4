//! A tree small enough for every node and conflict to have a place that it keeps to the end.

mod metrics;
mod tidy;

pub use metrics::{DIGIT, LABEL_PADDING, Label, Metrics, PICTURE};

use super::Mark;
use crate::search::Choice;

/// A tree of up to this many marks has fixed places even if it must shrink. Plain backtracking has
/// 61 at N = 4.
const ALWAYS_FITS: usize = 64;

/// A tree of this many marks fits no screen.
pub const NEVER_FITS: usize = 400;

/// Whether a search of this many steps is small enough to ask for its [`Places`].
pub fn may_fit(steps: u64) -> bool {
    steps <= 3 * NEVER_FITS as u64
}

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
    pub(crate) fn new(mut marks: Vec<Mark>, room: f32, label: Label, letters: u32) -> Option<Self> {
        if marks.len() >= NEVER_FITS {
            return None;
        }
        let mut children = vec![Vec::new(); marks.len()];
        for (index, mark) in marks.iter().enumerate() {
            mark.parent.into_iter().for_each(|parent| children[parent].push(index));
        }
        for is_roomy in [true, false] {
            let width =
                tidy::place(&mut marks, &children, &Metrics { is_roomy, label, letters }, room);
            if width <= room || (!is_roomy && marks.len() <= ALWAYS_FITS) {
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
