//! Reads Knuth's format, a matrix of 0 and 1, named sets, or a puzzle that becomes one of these.

mod finding;
mod heading;
mod knuth;
mod lines;
mod matrix;
mod packing;
mod puzzles;
mod sets;
mod shape;
mod table;

pub use knuth::as_knuth;
pub use matrix::CoverMatrix;
pub use puzzles::of_sudoku;

use crate::{Fault, Note, Read, Text, lacks};
use heading::Heading;
use lines::has_sign;

/// A matrix of 1,000 by 20,000, with a space between its cells.
const LONGEST_TEXT: usize = 48_000_000;

/// Brackets take far more memory to read.
const LONGEST_SETS: usize = 12_000_000;

pub enum Cover {
    Matrix(Box<CoverMatrix>, Vec<Note>),
    /// A text for Sudoku's own reader, whose grid [`of_sudoku`] takes.
    Sudoku(String),
}

pub fn read(input: String) -> Read<Cover> {
    let mut text = Text::without_comments(input, LONGEST_TEXT)?;
    let heading = Heading::of(&text);
    if heading.is_none() {
        heading::check_spelling(&text)?;
    }
    let matrix = match heading {
        Some(Heading { kind: "sudoku", .. }) => return Ok(Cover::Sudoku(text.raw().to_owned())),
        Some(heading @ Heading { kind: "langford", .. }) => puzzles::langford(&text, &heading)?,
        Some(heading @ Heading { kind: "queens", .. }) => puzzles::queens(&text, &heading)?,
        Some(heading) => packing::read(&text, &heading)?,
        None => match read_lines(&text)? {
            Some(matrix) => matrix,
            None => {
                text = Text::new(text.raw().to_owned(), LONGEST_SETS)?;
                sets::read(&text)?
            }
        },
    };
    Ok(Cover::Matrix(Box::new(matrix.within_limits()?), text.finish("exact cover")?))
}

/// `None` for sets or lists in code. Knuth's names may have almost any sign, so whatever is right
/// in his format is read that way, unless it is all 0 and 1.
fn read_lines(text: &Text) -> Read<Option<CoverMatrix>> {
    let lines = lines::of_matrix(text);
    let Some(&first) = lines.first() else { return Err(lacks("item")) };
    let has_brackets = lines.iter().any(|line| has_sign(line, "{[(∅"));
    if !has_brackets && table::is_table(&lines) {
        let is_knuth = knuth::fits(&lines);
        if !is_knuth || table::is_bare(&lines) {
            if is_knuth && lines.len() > 1 {
                let other = || text.written_as(first, &format!("{first} |"), "It names the items");
                text.decide(first, "is read as a row of a matrix.", &other);
            }
            return table::read(text, &lines).map(Some);
        }
    }
    let has_names = lines.iter().any(|line| line.contains('=') || knuth::has_label(line));
    if (has_brackets || has_names) && !knuth::is_likely(&lines) {
        return Ok(None);
    }
    knuth::read(text, &lines).map(Some)
}

/// A packing's text with one cell of its shape flipped.
pub fn toggle_cell(input: String, row: i32, column: i32) -> Read<String> {
    let text = Text::without_comments(input, LONGEST_TEXT)?;
    let heading = Heading::of(&text).filter(Heading::is_packing);
    let heading = heading.ok_or_else(|| Fault::of_whole("is no packing.".to_owned()))?;
    let edited = packing::parts(&text, &heading)?.1.toggled(&text, row, column)?;
    read(edited.clone())?;
    Ok(edited)
}
