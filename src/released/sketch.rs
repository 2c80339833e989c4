//! The part of an outline that is drawn, with the rest folded into triangles.

use super::metrics::{DIGIT, Label, Metrics};
use super::outline::{Branch, Fate, Outline};
use crate::search::Choice;
use crate::view::{Mark, NodeLabel};
use std::ops::Range;

const TRIANGLE: f32 = 20.0;

/// The space that there is for a tree, and what to put in it.
#[derive(Clone, Debug)]
pub struct Room {
    /// From the left edge to the right.
    pub width: f32,
    /// Levels are far enough apart for a line of text under a mark.
    pub is_tall: bool,
    /// What is written on a node.
    pub label: Label,
    /// Whether conflicts are drawn.
    pub shows_conflicts: bool,
    /// Whether choices not tried yet are drawn.
    pub shows_untried: bool,
    /// Subtrees to open whether or not they fit.
    pub unfolded: Vec<Vec<Choice>>,
}

/// How much a folded subtree says about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    SolutionsAndNodes,
    Solutions,
    Nothing,
}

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

    pub fn to_mark(&self) -> Mark {
        let label = NodeLabel { variable: self.branch.variable, ..NodeLabel::default() };
        Mark { label, ..Mark::new(self.branch.summary(), None, 0.0) }
    }

    /// The space that it needs to the left and to the right of its centre.
    pub fn extent(&self, metrics: &Metrics, is_tall: bool) -> (f32, f32) {
        if !self.is_folded() {
            let half = metrics.width(&self.to_mark()) / 2.0;
            return (half, half);
        }
        let [solutions, nodes] = fold_labels(&self.branch, self.detail);
        let slash = usize::from(!nodes.is_empty());
        let text = DIGIT * (solutions.len() + slash + nodes.len()) as f32;
        let is_text_beside = !is_tall && text > 0.0;
        let width = if is_text_beside { TRIANGLE } else { TRIANGLE.max(text + 6.0) };
        let half = (width + metrics.margin()) / 2.0;
        (half, if is_text_beside { half + text + 4.0 } else { half })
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
            Fate::Conflict => room.shows_conflicts,
            Fate::Untried => room.shows_untried,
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

/// The solutions and the nodes of a folded subtree, its own root included; empty where not shown.
pub fn fold_labels(branch: &Branch, detail: Detail) -> [String; 2] {
    match detail {
        Detail::SolutionsAndNodes => [shorten(branch.solutions), shorten(branch.nodes + 1)],
        Detail::Solutions if branch.solutions > 0 => [shorten(branch.solutions), String::new()],
        _ => Default::default(),
    }
}

/// Exact up to four digits, then rounded: 436k, 57M.
fn shorten(number: u64) -> String {
    let mut unit = 1;
    for suffix in ["", "k", "M", "G", "T"] {
        let rounded = (number + unit / 2) / unit;
        if rounded < 10_000 {
            return format!("{rounded}{suffix}");
        }
        unit *= 1000;
    }
    format!("{}P", number / unit)
}
