use super::metrics::{Detail, Room};
use crate::search::{Branch, NodeState, Outline};
use std::ops::Range;

/// A branch that will be drawn.
pub struct SketchMark {
    pub branch: Branch,
    /// The indices of its children, once it has been opened.
    pub children: Option<Range<usize>>,
    /// The variable that those children fill.
    pub fills: Option<usize>,
    pub x: f32,
    pub detail: Detail,
}

impl SketchMark {
    fn new(branch: Branch) -> Self {
        Self { branch, children: None, fills: None, x: 0.0, detail: Detail::SolutionsAndNodes }
    }

    pub fn is_folded(&self) -> bool {
        self.branch.has_children && self.children.is_none()
    }

    pub fn child_indices(&self) -> Range<usize> {
        self.children.clone().unwrap_or_default()
    }
}

/// The part of a tree that has been asked for. The root is first, and siblings are adjacent.
pub struct Sketch {
    pub marks: Vec<SketchMark>,
}

impl Sketch {
    pub fn root(outline: &mut dyn Outline) -> Self {
        Self { marks: vec![SketchMark::new(outline.root())] }
    }

    /// All of the tree, unless it has more than `most_marks`.
    pub fn unfolded(outline: &mut dyn Outline, room: &Room, most_marks: usize) -> Option<Self> {
        let mut sketch = Self::root(outline);
        for index in 0..most_marks {
            match sketch.marks.get(index) {
                Some(mark) if mark.is_folded() => sketch.open(index, outline, room),
                Some(_) => {}
                None => return Some(sketch),
            }
        }
        None
    }

    /// Adds a mark's children.
    pub fn open(&mut self, index: usize, outline: &mut dyn Outline, room: &Room) {
        let mut children = outline.children(&self.marks[index].branch);
        self.marks[index].fills = children.first().map(|child| child.variable);
        children.retain(|child| match child.fate {
            NodeState::Conflict => room.shows_conflicts,
            NodeState::Untried => room.shows_untried,
            _ => true,
        });
        let first = self.marks.len();
        self.marks.extend(children.into_iter().map(SketchMark::new));
        self.marks[index].children = Some(first..self.marks.len());
    }

    /// Undoes the latest [`open`](Self::open).
    pub fn close(&mut self, index: usize) {
        if let Some(children) = self.marks[index].children.take() {
            self.marks.truncate(children.start);
        }
    }
}
