//! Langford pairs, N-Queens and Sudoku, each stated as items and options.

use super::heading::Heading;
use super::matrix::{CoverBoard, CoverMatrix, CoverPlacement};
use crate::{Read, Text, lacks};

/// A matrix and its board, made together.
pub struct Builder {
    matrix: CoverMatrix,
    pub board: CoverBoard,
}

impl Builder {
    pub fn new(format: &'static str, rows: usize, columns: usize, pieces: Vec<String>) -> Self {
        let shape = vec![true; rows * columns];
        let board = CoverBoard { rows, columns, shape, pieces, ..CoverBoard::default() };
        Self { matrix: CoverMatrix::new(format), board }
    }

    pub fn item(&mut self, name: String, cells: Vec<usize>, piece: Option<usize>) -> usize {
        self.matrix.items.push(name);
        self.board.item_cells.push(cells);
        self.board.item_pieces.push(piece);
        self.matrix.items.len() - 1
    }

    pub fn cell_item(&mut self, cell: usize) -> usize {
        let (row, column) = (cell / self.board.columns, cell % self.board.columns);
        self.item(format!("r{}c{}", row + 1, column + 1), vec![cell], None)
    }

    /// The items after this are secondary.
    pub fn end_primary(&mut self) {
        self.matrix.primary = self.matrix.items.len();
    }

    pub fn option(&mut self, items: &[usize], piece: usize, cells: Vec<usize>) {
        self.matrix.add_option("", items);
        self.board.placements.push(CoverPlacement { piece, cells });
    }

    pub fn finish(self) -> CoverMatrix {
        CoverMatrix { board: Some(self.board), ..self.matrix }
    }
}

fn numbers_to(last: usize) -> Vec<String> {
    (1..=last).map(|it| it.to_string()).collect()
}

/// Each number from 1 to n fills two of 2n slots, with that many slots between them.
pub fn langford(text: &Text, heading: &Heading) -> Read<CoverMatrix> {
    let n = heading.size(text)?;
    let mut puzzle = Builder::new("langford", 1, 2 * n, numbers_to(n));
    for piece in 0..n {
        puzzle.item((piece + 1).to_string(), Vec::new(), Some(piece));
    }
    for slot in 0..2 * n {
        puzzle.item(format!("s{}", slot + 1), vec![slot], None);
    }
    puzzle.end_primary();
    for piece in 0..n {
        for (first, second) in (piece + 2..2 * n).enumerate() {
            puzzle.option(&[piece, n + first, n + second], piece, vec![first, second]);
        }
    }
    Ok(puzzle.finish())
}

/// Every row and column has a queen, and each diagonal at most one.
pub fn queens(text: &Text, heading: &Heading) -> Read<CoverMatrix> {
    let n = heading.size(text)?;
    let mut puzzle = Builder::new("queens", n, n, vec!["queen".to_owned()]);
    let lines_of = |cell: usize| {
        let (row, column) = (cell / n, cell % n);
        [row, n + column, 2 * n + row + column, 5 * n - 2 + row - column]
    };
    for (kind, (letter, lines)) in
        [('r', n), ('c', n), ('a', 2 * n - 1), ('b', 2 * n - 1)].into_iter().enumerate()
    {
        if letter == 'a' {
            puzzle.end_primary();
        }
        for number in 1..=lines {
            let cells =
                (0..n * n).filter(|&it| lines_of(it)[kind] == puzzle.matrix.items.len()).collect();
            puzzle.item(format!("{letter}{number}"), cells, None);
        }
    }
    (0..n * n).for_each(|cell| puzzle.option(&lines_of(cell), 0, vec![cell]));
    Ok(puzzle.finish())
}

/// Each cell has a digit, and each row, column and box has each digit. What the givens cover
/// already is left out.
pub fn of_sudoku(cells: Vec<u8>, box_height: usize) -> Read<CoverMatrix> {
    let side = cells.len().isqrt();
    let mut puzzle = Builder::new("sudoku", side, side, numbers_to(side));
    // Rows, columns and boxes are numbered from 0, 16 and 32.
    let units = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        [row, 16 + column, 32 + row / box_height * box_height + column / (side / box_height)]
    };
    let blanks: Vec<usize> = (0..cells.len()).filter(|&it| cells[it] == 0).collect();
    if blanks.is_empty() {
        return Err(lacks("blank cell to fill"));
    }
    blanks.iter().for_each(|&cell| _ = puzzle.cell_item(cell));
    let mut unit_items = [[None; 16]; 48];
    for unit in (0..48).filter(|it| it % 16 < side) {
        let within: Vec<usize> = (0..cells.len()).filter(|&it| units(it).contains(&unit)).collect();
        for digit in
            (1..=side).filter(|&digit| within.iter().all(|&it| usize::from(cells[it]) != digit))
        {
            let name = format!("{}{}={digit}", ['r', 'c', 'b'][unit / 16], unit % 16 + 1);
            unit_items[unit][digit - 1] = Some(puzzle.item(name, within.clone(), Some(digit - 1)));
        }
    }
    puzzle.end_primary();
    for (item, &cell) in blanks.iter().enumerate() {
        let wanted = |piece: usize| units(cell).map(|it| unit_items[it][piece]);
        for piece in 0..side {
            if let [Some(row), Some(column), Some(square)] = wanted(piece) {
                puzzle.option(&[item, row, column, square], piece, vec![cell]);
            }
        }
    }
    (puzzle.board.givens, puzzle.board.box_height) = (cells, box_height);
    Ok(puzzle.finish())
}
