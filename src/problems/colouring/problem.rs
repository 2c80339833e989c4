use crate::constraints::{Assignment, Constraints, Kernel, PackedMasks};
use crate::search::{Branching, Choice, Walkable, Walked, take_lowest, walk};
use reading::MOST_VARIABLES;

/// About a millisecond.
const WALKED_NODES: u32 = 200_000;

/// A set of vertices.
type Set = [u64; MOST_VARIABLES / 64];

#[derive(Debug)]
pub struct Colouring {
    neighbours: Vec<Vec<usize>>,
    adjacent: Vec<Set>,
    colours: usize,
    /// For each vertex of a small graph, the colours of its neighbours.
    packed: Option<PackedMasks>,
}

impl Colouring {
    pub fn new(neighbours: Vec<Vec<usize>>, colours: usize) -> Self {
        let mut adjacent = vec![Set::default(); neighbours.len()];
        for (set, others) in adjacent.iter_mut().zip(&neighbours) {
            others.iter().for_each(|other| set[other / 64] |= 1 << (other % 64));
        }
        let mut packed = PackedMasks::new(colours, neighbours.len());
        if let Some(packed) = &mut packed {
            for (vertex, others) in neighbours.iter().enumerate() {
                packed.add([vertex; 3], others);
            }
        }
        Self { neighbours, adjacent, colours, packed }
    }

    fn walk<const WORDS: usize>(&self, assignment: &Assignment, known: u64) -> Option<Walked> {
        let start = || {
            let mut classes =
                Classes::<WORDS> { rules: self, first: 0, by_colour: [[0; WORDS]; 32] };
            while let Some(&Some(colour)) = assignment.get(classes.first) {
                classes.toggle(0, colour.into());
                classes.first += 1;
            }
            classes
        };
        walk(start, WALKED_NODES, known)
    }
}

impl Constraints for Colouring {
    fn size(&self) -> (usize, usize) {
        (self.neighbours.len(), self.colours)
    }

    fn neighbours(&self, vertex: usize) -> &[usize] {
        &self.neighbours[vertex]
    }

    fn kernel(&self) -> Option<Kernel<'_>> {
        if let Some(packed) = &self.packed {
            return Some(packed.kernel());
        }
        let walk = if self.neighbours.len() <= 64 { Self::walk::<1> } else { Self::walk::<4> };
        Some(Box::new(move |assignment, known| walk(self, assignment, known)))
    }
}

/// Plain backtracking on a larger graph, with the set of the vertices of each colour.
struct Classes<'a, const WORDS: usize> {
    rules: &'a Colouring,
    /// The vertex at depth 0.
    first: usize,
    by_colour: [[u64; WORDS]; 32],
}

impl<const WORDS: usize> Classes<'_, WORDS> {
    #[inline(always)]
    fn toggle(&mut self, depth: usize, colour: usize) {
        let vertex = self.first + depth;
        self.by_colour[colour % 32][vertex / 64 % WORDS] ^= 1 << (vertex % 64);
    }
}

impl<const WORDS: usize> Walkable for Classes<'_, WORDS> {
    #[inline(always)]
    fn branching(&mut self, depth: usize) -> Branching {
        let Some(adjacent) = self.rules.adjacent.get(self.first + depth) else {
            return Branching::SOLUTION;
        };
        let mut free = 0;
        // Four at a time, without a branch for each. A colour that is not there has no vertex.
        for (group, classes) in self.by_colour.chunks_exact(4).enumerate() {
            for (colour, class) in (4 * group..).zip(classes) {
                let clashes =
                    class.iter().zip(adjacent).fold(0, |all, (one, other)| all | one & other);
                free |= u32::from(clashes == 0) << colour;
            }
            if 4 * group + 4 >= self.rules.colours {
                break;
            }
        }
        let colours = self.rules.colours as u32;
        Branching::among(colours, free & u32::MAX >> (32 - colours))
    }

    #[inline(always)]
    fn enter(&mut self, depth: usize, waiting: &mut u32) -> Choice {
        let colour = take_lowest(waiting) as Choice;
        self.toggle(depth, colour);
        colour
    }

    #[inline(always)]
    fn leave(&mut self, depth: usize, colour: Choice) {
        self.toggle(depth, colour);
    }
}
