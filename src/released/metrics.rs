//! How wide each mark is. Units are pixels at the smallest text size, 14 px.

use crate::search::NodeSummary;
use crate::view::Mark;

pub const DIGIT: f32 = 8.0;
const LABEL_PADDING: f32 = 10.0;
const PICTURE: f32 = 40.0;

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

#[derive(Clone, Copy)]
pub struct Metrics {
    /// Marks stand far enough apart for a label under each conflict.
    pub is_roomy: bool,
    pub label: Label,
}

impl Metrics {
    /// The extra space between one family of siblings and the next.
    pub fn family_gap(&self) -> f32 {
        if self.is_roomy { 8.0 } else { 2.0 }
    }

    pub fn margin(&self) -> f32 {
        if self.is_roomy { 6.0 } else { 1.0 }
    }

    /// The space that a mark needs, with its margin.
    pub fn width(&self, mark: &Mark) -> f32 {
        let own = if mark.node.state.is_chosen() {
            self.node_width(&mark.node, mark.label.variable)
        } else {
            10.0 + self.margin() / 2.0
        };
        own + self.margin()
    }

    fn node_width(&self, node: &NodeSummary, variable: usize) -> f32 {
        let digits = |number: u64| number.checked_ilog10().unwrap_or(0) + 1;
        // The page may count from 1.
        let letters = match self.label {
            Label::Picture => return PICTURE + 2.0,
            Label::Choice => return if self.is_roomy { 26.0 } else { 21.0 },
            Label::Pair => digits(variable as u64 + 1) + 1 + digits(node.choice as u64 + 1),
            Label::Order => digits(node.order + 1),
            Label::Bound => digits(node.bound.unwrap_or(0).into()),
        };
        (DIGIT * letters as f32 + LABEL_PADDING).max(26.0)
    }
}
