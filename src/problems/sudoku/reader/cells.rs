//! The cells on one line of a file, or in one list of a program.

use crate::{characters, has_any, is_among, pieces, small_number, table};

const BLANKS: &str = "._xX-*·?•□☐×–—…";

/// What draws the lines of a grid, or is left of a list in code.
const FRAME: &str = "|+!:;,\"'`‘’()[]{}/\\=";

#[derive(Clone, Copy, Debug)]
pub struct Cell<'t> {
    pub text: &'t str,
    /// 0 is blank. `None` is a letter or a sign that is neither.
    pub digit: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct Row<'t> {
    pub text: &'t str,
    pub cells: Vec<Cell<'t>>,
    /// Spaces or commas part every cell from the next.
    pub is_parted: bool,
}

impl<'t> Row<'t> {
    pub fn of_line(text: &'t str) -> Self {
        let count = |separator| text.matches(separator).count();
        // Bars mostly part boxes. A Markdown table has one for each cell.
        let is_short = |it: &&str| it.chars().count() <= 2;
        let has_bars = count('|') > 4
            && table::cells(text).into_iter().filter(is_short).count() + 2 >= count('|');
        let separator = ['\t', ';', ','].into_iter().find(|&it| count(it) >= 3);
        let fields = match separator {
            Some(separator) => table::split(text, separator),
            None if has_bars => table::cells(text),
            None => pieces(text, is_frame),
        };
        Self::of_fields(text, &fields)
    }

    pub fn of_fields(text: &'t str, fields: &[&'t str]) -> Self {
        // Only the largest grid has two digits to a cell.
        let has_long_numbers = fields.len().is_multiple_of(16) || (14..=18).contains(&fields.len());
        let is_single =
            |it: &&str| it.chars().count() <= 1 || whole_cell(it, has_long_numbers).is_some();
        let is_parted = fields.len() > 2
            && fields.iter().filter(|it| !is_single(it)).count() * 4 < fields.len();
        let mut cells = Vec::new();
        for &field in fields {
            match whole_cell(field, has_long_numbers)
                .filter(|_| is_parted || field.trim().is_empty())
            {
                Some(digit) => cells.push(Cell { text: field, digit: Some(digit) }),
                None => cells.extend(
                    characters(field).filter(|it| !it.starts_with(is_frame)).map(letter_cell),
                ),
            }
        }
        Self { text, cells, is_parted }
    }

    pub fn strays(&self) -> usize {
        self.cells.iter().filter(|cell| cell.digit.is_none()).count()
    }

    /// It has only dashes, underscores or empty fields, so it may be a rule and not a row.
    pub fn may_be_rule(&self) -> bool {
        self.cells.iter().all(|cell| cell.text.chars().all(|it| "-_–—".contains(it)))
    }

    /// A word processor writes `…` for three dots.
    pub fn with_three_dots(&self) -> Self {
        let times = |cell: &Cell| if cell.text == "…" { 3 } else { 1 };
        let cells = self.cells.iter().flat_map(|cell| std::iter::repeat_n(*cell, times(cell)));
        Self { cells: cells.collect(), ..*self }
    }
}

fn is_frame(letter: char) -> bool {
    letter.is_whitespace() || FRAME.contains(letter) || ('\u{2500}'..='\u{257f}').contains(&letter)
}

/// A field that is one cell, though it has not one letter.
fn whole_cell(field: &str, has_long_numbers: bool) -> Option<u8> {
    match small_number(field) {
        _ if field.trim().is_empty() || is_among(field, "none null nil nan -1 −1 -1. -1.0") => {
            Some(0)
        }
        Some(number @ 0..=16) if has_long_numbers => Some(number as u8),
        // A spreadsheet may write 5 as 5.0, and NumPy as 5.
        Some(number @ 0..=9) if has_any(field, ".") => Some(number as u8),
        _ if field == "__" || has_long_numbers && (field == ".." || field == "--") => Some(0),
        _ => None,
    }
}

fn letter_cell(text: &str) -> Cell<'_> {
    let digit = if BLANKS.contains(text) { Some(0) } else { small_number(text).map(|it| it as u8) };
    Cell { text, digit }
}
