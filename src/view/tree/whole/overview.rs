use super::Spread;
use crate::search::{Deadline, NodeSummary, TreeCursor};
use crate::view::Mark;
use std::ops::Range;

/// A tree of up to this many nodes is drawn node by node at any width.
const FEW_NODES: u64 = 5000;

/// A subtree is drawn node by node if it has at most this many to a pixel.
const NODES_TO_A_PIXEL: f64 = 4.0;

/// A larger one has its children drawn if it is this wide, and is otherwise counted into columns.
const NARROWEST_OPEN_PIXELS: f64 = 6.0;

/// The part of a whole tree to draw.
#[derive(Clone, Debug)]
pub struct Viewport {
    pub spread: Spread,
    pub shown: Range<f64>,
    pub pixels: f64,
    /// How many columns of equal width to count the rest into.
    pub columns: usize,
    /// All that lies left of this was in an earlier overview.
    pub resume: f64,
}

/// What a [`Viewport`] shows. Each node in it is either a mark or counted in `cells`.
#[derive(Debug, Default)]
pub struct Overview {
    /// From 0 to 1. The ancestors of a resumed overview's first node are listed again.
    pub marks: Vec<Mark>,
    /// For each depth, the nodes in each column. A subtree's are spread evenly over its width.
    pub cells: Vec<Vec<f64>>,
    /// The solutions among them, in each column.
    pub solutions: Vec<f64>,
    /// Where to resume, if the deadline came first.
    pub stopped: Option<f64>,
}

struct Builder<'a> {
    overview: Overview,
    viewport: &'a Viewport,
    is_small: bool,
    deadline: Deadline<'a>,
}

impl Overview {
    pub fn new(tree: &mut dyn TreeCursor, viewport: &Viewport, deadline: Deadline) -> Self {
        let root = tree.root();
        let overview = Self { solutions: vec![0.0; viewport.columns], ..Self::default() };
        let mut builder =
            Builder { overview, viewport, is_small: root.breadth <= FEW_NODES, deadline };
        builder.overview.stopped = builder.node(tree, &root, None, 0.0..1.0, 0).err();
        builder.overview
    }
}

impl Builder<'_> {
    /// Fails with the place to resume at.
    fn node(
        &mut self,
        tree: &mut dyn TreeCursor,
        node: &NodeSummary,
        parent: Option<usize>,
        stretch: Range<f64>,
        depth: usize,
    ) -> Result<(), f64> {
        let Viewport { spread, ref shown, pixels, resume, .. } = *self.viewport;
        let pixels = pixels * (stretch.end - stretch.start) / (shown.end - shown.start);
        let is_in_view = stretch.end > shown.start && stretch.start < shown.end;
        let is_open = self.is_small
            || pixels >= NARROWEST_OPEN_PIXELS
            || node.breadth as f64 <= NODES_TO_A_PIXEL * pixels;
        if is_in_view && !is_open {
            if stretch.start > resume && (self.deadline)() {
                return Err(stretch.start);
            }
            let levels = tree.levels(node, self.deadline).ok_or(stretch.start)?;
            self.count(&levels.0[1..], node.solutions, &stretch, depth + 1);
        }

        // A node out of view is listed for the edge that leads to it.
        let own = Some(self.overview.marks.len());
        self.overview.marks.push(Mark::new(*node, parent, (stretch.start + stretch.end) / 2.0));
        if is_in_view && is_open {
            for (child, share) in spread.share(stretch, &tree.children(node)) {
                if child.state.is_chosen() && share.end > resume {
                    tree.at(child, |tree| self.node(tree, child, own, share, depth + 1))?;
                }
            }
        }
        Ok(())
    }

    fn count(&mut self, levels: &[u64], solutions: u64, stretch: &Range<f64>, depth: usize) {
        let Viewport { ref shown, columns, .. } = *self.viewport;
        let in_columns = |x: f64| (x - shown.start) / (shown.end - shown.start) * columns as f64;
        let left = in_columns(stretch.start);
        // Deep in an unpruned tree, a stretch is too narrow for its ends to differ.
        let right = in_columns(stretch.end).max(left + 1e-9);
        let cells = &mut self.overview.cells;
        cells.resize(cells.len().max(depth + levels.len()), vec![0.0; columns]);
        for column in left as usize..columns.min(right.ceil() as usize) {
            let share = (right.min(column as f64 + 1.0) - left.max(column as f64)) / (right - left);
            for (row, &nodes) in cells[depth..].iter_mut().zip(levels) {
                row[column] += share * nodes as f64;
            }
            if !levels.is_empty() {
                self.overview.solutions[column] += share * solutions as f64;
            }
        }
    }
}
