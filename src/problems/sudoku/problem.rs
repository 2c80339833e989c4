use super::reader::units_of;
use crate::constraints::{Assignment, Constraints, Kernel, PackedMasks};
use crate::search::{Branching, Choice, Walkable, take_lowest, walk};

/// About a millisecond.
const WALKED_NODES: u32 = 200_000;

#[derive(Debug)]
pub struct Sudoku {
    side: usize,
    /// In reading order; 0 is blank.
    cells: Vec<u8>,
    units: Vec<[u8; 3]>,
    peers: Vec<Vec<usize>>,
    /// The digits in each unit, up to 9 × 9.
    packed: Option<PackedMasks>,
}

impl Sudoku {
    pub fn new(cells: Vec<u8>, side: usize, box_height: usize) -> Self {
        let units: Vec<_> = (0..cells.len()).map(|cell| units_of(cell, side, box_height)).collect();
        let share =
            |one: usize, other: usize| (0..3).any(|kind| units[one][kind] == units[other][kind]);
        let peers_of =
            |cell| (0..cells.len()).filter(|&other| other != cell && share(cell, other)).collect();
        let mut packed = PackedMasks::new(side, 3 * side);
        if let Some(packed) = &mut packed {
            for cell in &units {
                let masks = [0, 1, 2].map(|kind| kind * side + usize::from(cell[kind]) % 16);
                packed.add(masks, &masks);
            }
        }
        Self { side, peers: (0..cells.len()).map(peers_of).collect(), cells, units, packed }
    }

    fn masks(&self, assignment: &Assignment) -> Masks {
        let mut masks =
            Masks { side: self.side as u32, open: Vec::new(), free: [(1 << self.side) - 1; 256] };
        for (&units, value) in self.units.iter().zip(assignment) {
            match *value {
                Some(value) => masks.toggle(units, value.into()),
                None => masks.open.push(units),
            }
        }
        masks
    }
}

impl Constraints for Sudoku {
    fn size(&self) -> (usize, usize) {
        (self.cells.len(), self.side)
    }

    fn value(&self, index: usize) -> u32 {
        index as u32 + 1
    }

    fn givens(&self) -> Vec<(usize, usize)> {
        let given = self.cells.iter().enumerate().filter(|(_, digit)| **digit > 0);
        given.map(|(cell, &digit)| (cell, usize::from(digit) - 1)).collect()
    }

    fn neighbours(&self, cell: usize) -> &[usize] {
        &self.peers[cell]
    }

    fn kernel(&self) -> Option<Kernel<'_>> {
        if let Some(packed) = &self.packed {
            return Some(packed.kernel());
        }
        Some(Box::new(|assignment, known| walk(|| self.masks(assignment), WALKED_NODES, known)))
    }
}

/// Plain backtracking on a larger grid, with the digits that each unit still lacks.
struct Masks {
    side: u32,
    /// The units of the cell at each depth.
    open: Vec<[u8; 3]>,
    /// As long as a `u8` counts, which spares the bounds checks.
    free: [u32; 256],
}

impl Masks {
    #[inline(always)]
    fn toggle(&mut self, units: [u8; 3], digit: u32) {
        units.into_iter().for_each(|unit| self.free[usize::from(unit)] ^= 1 << digit);
    }
}

impl Walkable for Masks {
    #[inline(always)]
    fn branching(&mut self, depth: usize) -> Branching {
        let Some(units) = self.open.get(depth) else { return Branching::SOLUTION };
        let [row, col, in_box] = units.map(|unit| self.free[usize::from(unit)]);
        Branching::among(self.side, row & col & in_box)
    }

    #[inline(always)]
    fn enter(&mut self, depth: usize, waiting: &mut u32) -> Choice {
        let digit = take_lowest(waiting);
        self.toggle(self.open[depth], digit);
        digit as Choice
    }

    #[inline(always)]
    fn leave(&mut self, depth: usize, digit: Choice) {
        self.toggle(self.open[depth], digit as u32);
    }
}
