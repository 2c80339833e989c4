use super::Refusal;
use serde::Serialize;

/// A row of squares is one `u32`, and the 2N − 1 diagonals fit a `u64`.
pub const LARGEST_BOARD: usize = 32;

/// For each row, its queen's column.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Placement = Vec<Option<usize>>;

/// Rows and columns count from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs)]
pub struct Square {
    pub row: usize,
    pub col: usize,
}

/// A line along which one queen attacks a square in another row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Line {
    /// Their columns are equal.
    Column,
    /// Their values of row − col are equal.
    Diagonal,
    /// Their values of row + col are equal.
    Antidiagonal,
}

/// A queen that attacks a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs)]
pub struct Attacker {
    pub row: usize,
    pub col: usize,
    pub line: Line,
    /// She has left the board, but her bits are still in the masks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

/// A queen that leaves no room for another on some square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Blocker {
    /// Where she stands.
    pub queen: Square,
    /// `None` if she stands in that square's row.
    pub line: Option<Line>,
}

impl Square {
    /// A queen here as an attacker of `target`, if they share a line.
    pub fn attack_on(self, target: Square) -> Option<Attacker> {
        let Self { row, col } = self;
        let line = if col == target.col {
            Line::Column
        } else if row + target.col == target.row + col {
            Line::Diagonal
        } else if row + col == target.row + target.col {
            Line::Antidiagonal
        } else {
            return None;
        };
        Some(Attacker { row, col, line, removed: false })
    }
}

/// The positions of a mask's set bits, lowest first.
pub fn bits(mask: u32) -> impl Iterator<Item = usize> {
    crate::constraints::members(mask)
}

/// The lines that queens stand on. Each mask runs left to right, so one shift gives a row's view.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Masks {
    /// Bit `col`.
    pub columns: u32,
    /// Bit `col - row + 31`.
    diagonals: u64,
    /// Bit `col + row`.
    antidiagonals: u64,
    /// Some queen was placed on an attacked square.
    pub clash: bool,
}

/// At most one queen in each row, with constant-time tests for attacks.
#[derive(Clone, Debug)]
pub struct Board {
    n: usize,
    /// Meaningful only for rows that are not in `empty_rows`.
    columns: [u8; LARGEST_BOARD],
    empty_rows: u32,
    pub(super) masks: Masks,
}

impl Board {
    /// An empty N × N board.
    pub fn new(n: usize) -> Result<Self, Refusal> {
        if !(1..=LARGEST_BOARD).contains(&n) {
            return Err(Refusal(format!("n must be from 1 to {LARGEST_BOARD}, not {n}")));
        }
        Ok(Self::empty(n))
    }

    /// The same, for a size that has been checked.
    pub(super) fn empty(n: usize) -> Self {
        let empty_rows = u32::MAX >> (LARGEST_BOARD - n);
        Self { n, columns: [0; LARGEST_BOARD], empty_rows, masks: Masks::default() }
    }

    /// The number of rows and of columns.
    pub fn n(&self) -> usize {
        self.n
    }

    /// A bit for each column.
    pub fn all_columns(&self) -> u32 {
        u32::MAX >> (LARGEST_BOARD - self.n)
    }

    /// A bit for each row that has no queen.
    pub fn empty_rows(&self) -> u32 {
        self.empty_rows
    }

    /// How many rows have no queen.
    pub fn rows_left(&self) -> usize {
        self.empty_rows.count_ones() as usize
    }

    /// A bit for each square of the row that no queen attacks.
    pub fn free(&self, row: usize) -> u32 {
        let Masks { columns, diagonals, antidiagonals, .. } = self.masks;
        let slanted = (diagonals >> (LARGEST_BOARD - 1 - row)) | (antidiagonals >> row);
        self.all_columns() & !(columns | slanted as u32)
    }

    /// The topmost empty row with no free square.
    pub(super) fn wiped_out_row(&self) -> Option<usize> {
        bits(self.empty_rows).find(|&row| self.free(row) == 0)
    }

    /// Whether no queen attacks the square.
    pub fn is_free(&self, square: Square) -> bool {
        self.free(square.row) & (1 << square.col) != 0
    }

    /// Puts a queen in an empty row, attacked or not.
    pub fn place(&mut self, square: Square) {
        let Square { row, col } = square;
        self.masks.clash |= !self.is_free(square);
        self.masks.columns |= 1 << col;
        self.masks.diagonals |= 1 << (col + LARGEST_BOARD - 1 - row);
        self.masks.antidiagonals |= 1 << (col + row);
        self.columns[row] = col as u8;
        self.empty_rows &= !(1 << row);
    }

    /// Takes the row's queen off. Her bits stay in the masks until the caller restores them.
    pub(super) fn lift(&mut self, row: usize) {
        self.empty_rows |= 1 << row;
    }

    /// A copy with one more queen.
    pub fn with(&self, square: Square) -> Self {
        let mut board = self.clone();
        board.place(square);
        board
    }

    /// Where the queens stand, top down.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let filled_rows = self.all_columns() & !self.empty_rows;
        bits(filled_rows).map(|row| Square { row, col: self.columns[row].into() })
    }

    /// For each row, its queen's column.
    pub fn queens(&self) -> Vec<Option<usize>> {
        let mut queens = vec![None; self.n];
        self.squares().for_each(|queen| queens[queen.row] = Some(queen.col));
        queens
    }

    /// The queens that leave no room for another on a square, its own row's included, top down.
    pub fn blockers(&self, target: Square) -> impl Iterator<Item = Blocker> {
        self.squares().filter_map(move |queen| {
            let line =
                if queen.row == target.row { None } else { Some(queen.attack_on(target)?.line) };
            Some(Blocker { queen, line })
        })
    }

    /// The queens in other rows that attack a square, top down.
    pub fn attackers(&self, target: Square) -> Vec<Attacker> {
        let others = self.squares().filter(|queen| queen.row != target.row);
        others.filter_map(|queen| queen.attack_on(target)).collect()
    }
}
