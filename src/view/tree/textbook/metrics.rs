//! How wide each mark is. Units are pixels at the smallest text size, 14 px.

use super::sketch::SketchMark;
use crate::search::{Branch, Choice, NodeState};

/// The page draws with these too.
pub const DIGIT: f32 = 8.0;
pub const LABEL_PADDING: f32 = 10.0;
pub const PICTURE: f32 = 40.0;
const TRIANGLE: f32 = 20.0;

/// What is written on a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// Its choice.
    Choice,
    /// Its variable and its choice.
    Pair,
    /// Its place in visit order.
    Order,
    /// Its bound.
    Bound,
    /// A small picture.
    Picture,
}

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

pub struct Metrics {
    pub is_roomy: bool,
    is_tall: bool,
    label: Label,
    /// The longest figure that stands in place of a choice.
    pub letters: u32,
}

impl Metrics {
    pub fn new(room: &Room, is_roomy: bool) -> Self {
        Self { is_roomy, is_tall: room.is_tall, label: room.label, letters: 0 }
    }

    /// The extra space between one family of siblings and the next.
    pub fn family_gap(&self) -> f32 {
        if self.is_roomy { 8.0 } else { 2.0 }
    }

    /// The space that a mark needs to the left and to the right of its centre.
    pub fn extent(&self, mark: &SketchMark) -> (f32, f32) {
        let branch = &mark.branch;
        let margin = if self.is_roomy { 6.0 } else { 1.0 };
        let width = match branch.fate {
            NodeState::Untried | NodeState::Conflict => {
                (DIGIT * self.letters as f32).max(10.0) + margin / 2.0
            }
            _ if mark.is_folded() => {
                let [solutions, nodes] = fold_labels(branch, mark.detail);
                let slash = usize::from(!nodes.is_empty());
                let text = DIGIT * (solutions.len() + slash + nodes.len()) as f32;
                if !self.is_tall && text > 0.0 {
                    return ((TRIANGLE + margin) / 2.0, (TRIANGLE + margin) / 2.0 + text + 4.0);
                }
                TRIANGLE.max(text + 6.0)
            }
            _ => self.node_width(branch),
        };
        ((width + margin) / 2.0, (width + margin) / 2.0)
    }

    fn node_width(&self, branch: &Branch) -> f32 {
        let digits = |number: u64| number.checked_ilog10().unwrap_or(0) + 1;
        let choice = branch.path.last().map_or(0, |&choice| choice as u64);
        // The page may count from 1.
        let letters = match self.label {
            Label::Picture => return PICTURE + 2.0,
            Label::Choice if self.letters > 2 => self.letters,
            Label::Choice => return if self.is_roomy { 26.0 } else { 21.0 },
            Label::Pair => digits(branch.variable as u64 + 1) + 1 + digits(choice + 1),
            Label::Order => digits(branch.order + 1),
            Label::Bound => digits(branch.bound.unwrap_or(0).into()),
        };
        (DIGIT * letters as f32 + LABEL_PADDING).max(26.0)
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
