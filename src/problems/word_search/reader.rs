//! Reads a grid of letters, as rows or as a list in code, and the words after it.

use crate::reading::{self, grid, is_one_of, pieces, refuse, too_many, uncommented};
use crate::search::Reason;

/// 15 by 15, or 14 by 18. A path and the level under it must fit the deepest tree.
const MOST_CELLS: usize = 255;
pub const MOST_WORDS: usize = 200_000;
const LONGEST_TEXT: usize = 3_000_000;

#[derive(Debug)]
pub struct Letters {
    /// In reading order.
    pub cells: Vec<char>,
    pub columns: usize,
    pub words: Vec<String>,
}

type Row<'a> = (u64, &'a str, Vec<char>);

fn tokens(text: &str) -> Vec<&str> {
    pieces(text, |letter| !letter.is_alphanumeric())
}

/// What follows a name such as `words =`, and whether that name is of the words.
fn named(text: &str) -> (bool, &str) {
    let Some((name, rest)) = text.split_once(['=', ':']) else {
        let is_heading = matches!(tokens(text)[..], [word] if is_one_of(word, &["words", "dictionary"]))
            && text.contains(' ');
        return (is_heading, if is_heading { "" } else { text });
    };
    (
        tokens(name)
            .last()
            .is_some_and(|name| is_one_of(name, &["word", "words", "dictionary", "find"])),
        rest,
    )
}

/// `given` takes the place of any words in the text.
pub fn read(text: &str, given: Option<Vec<String>>) -> Result<Letters, Reason> {
    let lines: Vec<_> = reading::lines(text, LONGEST_TEXT)?
        .into_iter()
        .map(|(line, it)| (line, uncommented(it)))
        .collect();
    let is_code = lines
        .iter()
        .find(|it| it.1.contains(char::is_alphanumeric) || it.1.contains(['[', '{']))
        .is_some_and(|it| it.1.contains(['[', '{']));
    let (rows, listed) =
        if is_code { split_code(&lines) } else { split_rows(&lines, given.is_some()) };
    let columns = rows.first().ok_or_else(|| reading::lacks("letter"))?.2.len();
    if let Some((line, text, letters)) = rows.iter().find(|row| row.2.len() != columns) {
        let cause = format!(
            "has {} letters, and the first row {columns}: the rows are of unequal length",
            letters.len()
        );
        return Err(refuse(
            "ragged",
            (*line, text),
            &[("found", letters.len()), ("wanted", columns)],
            &cause,
        ));
    }
    let words = given.unwrap_or_else(|| listed.into_iter().map(String::from).collect());
    match (rows.len() * columns, words.len()) {
        (cells, _) if cells > MOST_CELLS => Err(too_many("letters", cells, MOST_CELLS)),
        (_, found) if found > MOST_WORDS => Err(too_many("words", found, MOST_WORDS)),
        _ => {
            Ok(Letters { cells: rows.into_iter().flat_map(|row| row.2).collect(), columns, words })
        }
    }
}

fn row_of(line: u64, text: &str) -> Option<Row<'_>> {
    let letters: Vec<char> = text.chars().filter(|letter| letter.is_alphanumeric()).collect();
    (!letters.is_empty()).then_some((line, text, letters))
}

/// The words start at a name for them, at a line of several, or after a blank line.
fn split_rows<'a>(lines: &[(u64, &'a str)], has_words: bool) -> (Vec<Row<'a>>, Vec<&'a str>) {
    let (mut rows, mut words) = (Vec::<Row>::new(), Vec::new());
    let (mut is_past_grid, mut is_after_gap) = (false, false);
    for &(line, content) in lines {
        let (names_words, content) = named(content);
        let found = tokens(content);
        let is_several = found.len() > 1 && found.iter().any(|word| word.chars().count() > 1);
        let row = row_of(line, content);
        // With the words given apart, a blank line within the grid is only that.
        let fits = has_words
            && row
                .as_ref()
                .zip(rows.first())
                .is_some_and(|(row, first)| row.2.len() == first.2.len());
        is_past_grid |= names_words
            || (!rows.is_empty() && (is_several || (is_after_gap && row.is_some() && !fits)));
        is_after_gap = row.is_none();
        match is_past_grid {
            true => words.extend(found),
            // Before the grid, a line of several words is a title.
            false => rows.extend(row.filter(|_| !is_several)),
        }
    }
    (rows, words)
}

/// The first list is the grid: of lists of letters, or of strings.
fn split_code<'a>(lines: &[(u64, &'a str)]) -> (Vec<Row<'a>>, Vec<&'a str>) {
    let (mut rows, mut words) = (Vec::new(), Vec::new());
    let mut is_past_grid = false;
    for (line, stretch, depth) in grid::stretches(lines) {
        is_past_grid |= depth == 0 && !rows.is_empty();
        match depth {
            _ if is_past_grid => words.extend(tokens(named(stretch).1)),
            0 => {}
            1 => rows.extend(tokens(stretch).into_iter().filter_map(|row| row_of(line, row))),
            _ => rows.extend(row_of(line, stretch)),
        }
    }
    (rows, words)
}
