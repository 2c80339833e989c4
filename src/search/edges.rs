//! The choices of a recorded tree. There may be millions, so what follows from their order is not stored.

/// A choice that was made or rejected.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub variable: u32,
    pub value: u32,
    /// The id of its node, or 0 for a conflict.
    pub child: u32,
}

/// In the order they were tried, which is also that of their nodes.
#[derive(Debug, Default)]
pub(super) struct Edges {
    pub values: Vec<u32>,
    /// Up to the last whose variable is not its depth.
    variables: Vec<u32>,
    /// For each 32 edges: how many before them made a node, and a bit for each that does.
    made: Vec<(u32, u32)>,
}

const AT_DEPTH: u32 = u32::MAX;

impl Edges {
    pub fn push(&mut self, depth: usize, variable: usize, value: u32, makes_node: bool) {
        let index = self.values.len();
        if variable != depth {
            self.variables.resize(index, AT_DEPTH);
            self.variables.push(variable as u32);
        }
        if index.is_multiple_of(32) {
            let before = self.made.last().map_or(0, |it| it.0 + it.1.count_ones());
            self.made.push((before, 0));
        }
        self.made[index / 32].1 |= u32::from(makes_node) << (index % 32);
        self.values.push(value);
    }

    /// `depth` is that of the node which tries it.
    pub fn get(&self, index: usize, depth: usize) -> Edge {
        let (before, bits) = self.made[index / 32];
        let so_far = bits << (31 - index % 32);
        let variable = self.variables.get(index).copied().filter(|&it| it != AT_DEPTH);
        Edge {
            variable: variable.unwrap_or(depth as u32),
            value: self.values[index],
            child: if so_far >> 31 == 1 { before + so_far.count_ones() } else { 0 },
        }
    }
}
