//! The rows, columns and boxes of a grid.

/// The sides that a grid may have, each with the height of its boxes.
pub const SHAPES: [(usize, usize); 4] = [(4, 2), (6, 2), (9, 3), (16, 4)];

/// A cell's row, column and box, numbered apart from each other.
pub fn units_of(cell: usize, side: usize, box_height: usize) -> [u8; 3] {
    let (row, col) = (cell / side, cell % side);
    let in_box = row / box_height * box_height + col / (side / box_height);
    [row, 16 + col, 32 + in_box].map(|unit| unit as u8)
}
