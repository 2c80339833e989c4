use crate::problems::queens::{Line, QueensPosition, Square};
use serde::Serialize;

/// One of the three masks, indexed as the TypeScript listing does it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mask {
    /// The kind of line that each bit stands for.
    pub line: Line,
    /// Whether each bit is set, from bit 0.
    pub bits: Vec<bool>,
    /// For each bit, the first and last square of its line.
    pub ends: Vec<[Square; 2]>,
    /// The bit of the square that was asked about.
    pub picked: Option<usize>,
}

impl QueensPosition<'_> {
    /// The three masks, and the bit of each that belongs to `square`.
    pub fn masks(self, square: Option<Square>) -> [Mask; 3] {
        let n = self.options.n;
        let queens: Vec<Square> = self.board().squares().chain(self.ghosts()).collect();
        [Line::Column, Line::Diagonal, Line::Antidiagonal].map(|line| {
            let bit_of = |Square { row, col }| match line {
                Line::Column => col,
                Line::Diagonal => row + n - 1 - col,
                Line::Antidiagonal => row + col,
            };
            let mut ends = vec![None; if line == Line::Column { n } else { 2 * n - 1 }];
            for square in (0..n * n).map(|index| Square { row: index / n, col: index % n }) {
                ends[bit_of(square)].get_or_insert([square; 2])[1] = square;
            }
            Mask {
                line,
                bits: (0..ends.len())
                    .map(|bit| queens.iter().any(|&it| bit_of(it) == bit))
                    .collect(),
                ends: ends.into_iter().flatten().collect(),
                picked: square.map(bit_of),
            }
        })
    }
}
