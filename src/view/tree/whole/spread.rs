use crate::search::{Choice, NodeSummary, TreeCursor};
use std::ops::Range;

/// How a node shares its stretch out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// In proportion to the nodes below each child, so that equal widths hold equal work.
    ByNodes,
    /// Equally among this many choices, so that each node stands where it would were none pruned.
    ByChoice(usize),
}

fn centre(stretch: &Range<f64>) -> f64 {
    (stretch.start + stretch.end) / 2.0
}

impl Spread {
    /// Each of a node's children with its part of the node's stretch.
    pub fn share(
        self,
        stretch: Range<f64>,
        children: &[NodeSummary],
    ) -> impl Iterator<Item = (&NodeSummary, Range<f64>)> {
        let total = match self {
            Self::ByNodes => children.iter().map(|node| node.breadth).sum::<u64>().max(1),
            Self::ByChoice(choices) => choices as u64,
        };
        let at = move |parts: u64| {
            stretch.start + (stretch.end - stretch.start) * (parts as f64 / total as f64)
        };
        children.iter().scan(0, move |before, node| {
            let (first, parts) = match self {
                Self::ByNodes => (*before, node.breadth),
                Self::ByChoice(_) => (node.choice as u64, 1),
            };
            *before += parts;
            Some((node, at(first)..at(first + parts)))
        })
    }

    /// Where each node of `path` stands, the root first, and after them the place under the last
    /// that parts its choices below `reached` from the rest.
    pub fn places_along(
        self,
        tree: &mut dyn TreeCursor,
        path: &[Choice],
        reached: Choice,
    ) -> Vec<f64> {
        let (mut stretch, mut places) = (0.0..1.0, Vec::new());
        tree.follow(|children| {
            let depth = places.len();
            places.push(centre(&stretch));
            let mut shares = self.share(stretch.clone(), children);
            let Some(&choice) = path.get(depth) else {
                let done = shares.take_while(|(node, _)| node.choice < reached).last();
                places.push(done.map_or(stretch.start, |(_, share)| share.end));
                return None;
            };
            let (node, share) = shares.find(|(node, _)| node.choice == choice)?;
            stretch = share;
            Some(*node)
        });
        places
    }

    /// The path of the node nearest to `x` at this depth, or of the leaf above that place.
    pub fn locate(self, tree: &mut dyn TreeCursor, x: f64, depth: usize) -> Vec<Choice> {
        let (mut stretch, mut path) = (0.0..1.0, Vec::new());
        let distance = |share: &Range<f64>| (share.start - x).max(x - share.end);
        tree.follow(|children| {
            let nodes =
                self.share(stretch.clone(), children).filter(|(it, _)| it.state.is_chosen());
            let nearest =
                nodes.min_by(|one, other| distance(&one.1).total_cmp(&distance(&other.1)));
            let (node, share) = nearest.filter(|_| path.len() < depth)?;
            stretch = share;
            path.push(node.choice);
            Some(*node)
        });
        path
    }
}
