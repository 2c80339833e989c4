//! The cells on one line of a file.

use crate::reading::{grid, is_one_of, pieces, refuse, uncommented, words};
use crate::search::Reason;

/// The cells of a whole puzzle that is written as one run of characters.
const RUNS: [usize; 3] = [16, 36, 81];

pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
    /// 0 is blank.
    pub cells: Vec<u8>,
    /// It has only dashes, underscores or empty fields, so it may be a rule and not a row.
    pub may_be_rule: bool,
}

fn cell_of(letter: char) -> Option<u8> {
    let is_blank = "._xX-*·".contains(letter);
    if is_blank { Some(0) } else { letter.to_digit(10).map(|digit| digit as u8) }
}

fn is_word(piece: &str) -> bool {
    piece.contains(|it: char| it.is_alphabetic() && cell_of(it).is_none())
        && !is_one_of(piece, &["none", "null"])
}

/// `None` for a heading, a comment, a rule or an empty line.
pub fn read(number: u64, text: &str) -> Result<Option<Line<'_>>, Reason> {
    let content = uncommented(text);
    let line = |cells, may_be_rule| Ok(Some(Line { number, text, cells, may_be_rule }));
    let runs = pieces(content, |it| !it.is_alphanumeric() && cell_of(it).is_none());
    let length = |run: &str| run.chars().filter_map(cell_of).count();
    let has_digit = |run: &str| run.contains(|it: char| it.is_ascii_digit() || it == '.');
    if let Some(run) =
        runs.iter().find(|run| is_word(run) && length(run) >= 8 && length(run) + 2 >= run.len())
    {
        return Err(refuse("letter", (number, run), &[], "has a letter among its cells"));
    }
    // What follows a whole puzzle on its line is its solution, or a remark.
    if let Some(run) =
        runs.iter().find(|run| RUNS.contains(&length(run)) && has_digit(run) && !is_word(run))
    {
        return line(run.chars().filter_map(cell_of).collect(), false);
    }

    let content = content
        .split_once(['=', ':'])
        .filter(|it| is_word(it.0) && it.1.contains(['[', '{']))
        .map_or(content, |it| it.1);
    let word = pieces(content, |it| !it.is_alphanumeric()).into_iter().find(|piece| is_word(piece));
    let end = word.map_or(content.len(), |word| word.as_ptr() as usize - content.as_ptr() as usize);
    let cells = cells_in(&content[..end]);
    // A remark may follow a whole row. Anything else with a word in it is a heading.
    let is_heading =
        word.is_some() && (cells.len() < 9 || !content[..end].contains(char::is_numeric));
    let is_rule = !has_digit(content) && content.contains(['+', '=']);
    if is_heading || is_rule || cells.len() < 3 {
        return Ok(None);
    }
    line(cells, !has_digit(content) && !content.contains(['x', 'X', '*', '·']))
}

fn cells_in(text: &str) -> Vec<u8> {
    let fields = grid::fields(text, 4);
    // Only the largest grid has two digits to a cell.
    let has_long_numbers = fields.len().is_multiple_of(16) || fields.len() == 17;
    let mut cells = Vec::new();
    for field in fields {
        // A spreadsheet may write 5 as 5.0.
        let is_decimal = |it: &&str| it.len() == 1 && *it != "." && text.contains([',', ';', '\t']);
        let bare = field.strip_suffix(".0").filter(is_decimal).unwrap_or(field);
        match bare.parse() {
            Ok(number @ 10..=16) if has_long_numbers => cells.push(number),
            _ if words(bare).is_empty() || is_one_of(bare, &["none", "null"]) => cells.push(0),
            _ => cells.extend(bare.chars().filter_map(cell_of)),
        }
    }
    cells
}
