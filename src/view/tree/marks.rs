use crate::search::{Choice, NodeSummary, TreeCursor};

/// A node, conflict or untried choice to draw. A list of them is in depth-first order.
#[derive(Clone, Debug)]
pub struct Mark {
    pub node: NodeSummary,
    /// Its index in the list.
    pub parent: Option<usize>,
    /// Of its centre.
    pub x: f64,
    /// A layout leaves it empty, since only the puzzle knows it.
    pub label: NodeLabel,
}

/// What a mark's choice means.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NodeLabel {
    pub variable: usize,
    pub value: u32,
    pub text: Option<String>,
}

impl Mark {
    pub fn new(node: NodeSummary, parent: Option<usize>, x: f64) -> Self {
        Self { node, parent, x, label: NodeLabel::default() }
    }
}

/// The `x` of the mark at the end of a path, or `None` to leave it out.
type Placer<'a> = &'a dyn Fn(&[Choice], &NodeSummary) -> Option<f64>;

/// The root, and below each node that `is_open` the choices to which `place` gives an `x`.
pub fn listing(
    tree: &mut dyn TreeCursor,
    is_open: &dyn Fn(&[Choice]) -> bool,
    place: Placer,
) -> Vec<Mark> {
    let root = tree.root();
    let marks = vec![Mark::new(root, None, place(&[], &root).unwrap_or(0.0))];
    let mut listing = Listing { marks, path: Vec::new(), is_open, place };
    listing.add_children(tree);
    listing.marks
}

struct Listing<'a> {
    marks: Vec<Mark>,
    path: Vec<Choice>,
    is_open: &'a dyn Fn(&[Choice]) -> bool,
    place: Placer<'a>,
}

impl Listing<'_> {
    /// Those of the latest mark, on which the cursor stands.
    fn add_children(&mut self, tree: &mut dyn TreeCursor) {
        if !(self.is_open)(&self.path) {
            return;
        }
        let parent = self.marks.len() - 1;
        for child in tree.children(&self.marks[parent].node) {
            self.path.push(child.choice);
            if let Some(x) = (self.place)(&self.path, &child) {
                self.marks.push(Mark::new(child, Some(parent), x));
                if child.state.is_chosen() {
                    tree.at(&child, |tree| self.add_children(tree));
                }
            }
            self.path.pop();
        }
    }
}
