//! In a puzzle with no solution, the givens whose removal would give it one.

use super::reader::units_of;

/// For all searches together. It takes a moment, and a 9 by 9 seldom needs it all.
const MOST_WORK: usize = 10_000_000;

/// `None` if the puzzle has a solution, or if that could not be decided in a moment.
pub fn suspects(cells: &[u8], side: usize, box_height: usize) -> Option<Vec<usize>> {
    let units: Vec<[u8; 3]> =
        (0..cells.len()).map(|cell| units_of(cell, side, box_height)).collect();
    let mut solver = Solver { side, units, work_left: MOST_WORK };
    if solver.has_solution(&mut cells.to_vec())? {
        return None;
    }
    let mut suspects = Vec::new();
    for given in (0..cells.len()).filter(|&cell| cells[cell] > 0) {
        let mut without = cells.to_vec();
        without[given] = 0;
        suspects.extend(solver.has_solution(&mut without)?.then_some(given));
    }
    Some(suspects)
}

struct Solver {
    side: usize,
    units: Vec<[u8; 3]>,
    /// In cells looked at.
    work_left: usize,
}

impl Solver {
    /// It branches on the cell with the fewest digits left, or on a digit with one place in a unit.
    fn has_solution(&mut self, cells: &mut [u8]) -> Option<bool> {
        self.work_left = self.work_left.checked_sub(cells.len())?;
        let all: u32 = (1 << (self.side + 1)) - 2;
        let mut used = [0_u32; 48];
        for (units, &digit) in self.units.iter().zip(&*cells) {
            units.iter().for_each(|&unit| used[usize::from(unit)] |= 1 << digit & all);
        }
        let left = |cell: usize| {
            self.units[cell].iter().fold(all, |left, &unit| left & !used[usize::from(unit)])
        };
        let open: Vec<(usize, u32)> =
            (0..cells.len()).filter(|&it| cells[it] == 0).map(|it| (it, left(it))).collect();
        let (mut once, mut twice) = ([0_u32; 48], [0_u32; 48]);
        for &(cell, digits) in &open {
            for unit in self.units[cell].map(usize::from) {
                twice[unit] |= once[unit] & digits;
                once[unit] |= digits;
            }
        }
        let narrowed = |&(cell, digits): &(usize, u32)| {
            let units = self.units[cell].map(usize::from);
            let only_here = units.iter().fold(0, |only, &unit| only | digits & !twice[unit]);
            let is_stuck = units.iter().any(|&unit| used[unit] | once[unit] != all)
                || only_here.count_ones() > 1;
            (
                cell,
                if is_stuck {
                    0
                } else if only_here != 0 {
                    only_here
                } else {
                    digits
                },
            )
        };
        let Some((cell, digits)) = open.iter().map(narrowed).min_by_key(|it| it.1.count_ones())
        else {
            return Some(true);
        };
        for digit in (1..=self.side as u8).filter(|digit| digits >> digit & 1 == 1) {
            cells[cell] = digit;
            if self.has_solution(cells)? {
                return Some(true);
            }
        }
        cells[cell] = 0;
        Some(false)
    }
}
