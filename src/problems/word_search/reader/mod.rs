//! Reads a grid of letters and the words to find in it, as rows or as lists in code.

mod code;
mod line;
mod plain;

use crate::statement;
use crate::{
    Note, Read, Text, characters, count, counts_up, has_any, has_letter, is_among, lacks, pieces,
    quoted, split_numbering, tokens, too_many, trimmed,
};
use line::Line;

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

/// `given` takes the place of any words in the text.
pub fn read(input: String, given: Option<Vec<String>>) -> Read<(Letters, Vec<Note>)> {
    let text = Text::new(input, LONGEST_TEXT)?;
    let statements = statement::all(&text, "grid board words")?;
    let (mut rows, lists) = match code::split(&text, &statements)? {
        Some(parts) => parts,
        None => plain::split(&text, &statements, given.is_some())?,
    };
    drop_labels(&text, &mut rows);
    let columns = check(&text, &rows)?;
    let cells: Vec<char> =
        rows.iter().flat_map(|row| row.letters()).filter_map(|it| it.chars().next()).collect();
    if cells.len() > MOST_CELLS {
        return Err(too_many("letters", cells.len(), MOST_CELLS));
    }
    let words = match given {
        Some(given) => {
            lists.iter().for_each(|list| text.pass_over(list, "words, since others are given"));
            given
        }
        None => words_in(&text, &lists, &cells)?,
    };
    if words.len() > MOST_WORDS {
        return Err(too_many("words", words.len(), MOST_WORDS));
    }
    Ok((Letters { cells, columns, words }, text.finish("puzzle")?))
}

/// Takes off a first row and a first column that only number the letters.
fn drop_labels<'t>(text: &'t Text, rows: &mut Vec<Line<'t>>) {
    let is_index = |labels: &[&str]| counts_up(labels) && !labels.iter().any(|it| has_letter(it));
    let has_only_letters = |tokens: &[&str]| tokens.iter().all(|it| !it.contains(char::is_numeric));
    if rows.len() > 1
        && is_index(&rows[0].tokens)
        && rows[1..].iter().all(|row| has_only_letters(&row.tokens[1..]))
    {
        text.pass_over(rows.remove(0).text, "the numbers of the columns");
    }
    // In Markdown a rule sets the header apart.
    if let [first, second, third, ..] = &rows[..]
        && counts_up(&first.tokens)
        && second.gap > third.gap
    {
        text.pass_over(rows.remove(0).text, "the names of the columns");
    }
    let firsts: Vec<&str> = rows.iter().map(|row| row.tokens[0]).collect();
    if is_index(&firsts)
        && rows.iter().all(|row| row.tokens.len() > 1 && has_only_letters(&row.tokens[1..]))
    {
        for row in rows {
            text.pass_over(row.tokens.remove(0), "the number of a row");
            row.text = text.span(row.tokens[0], row.text);
        }
    }
}

/// Returns the number of columns.
fn check(text: &Text, rows: &[Line]) -> Read<usize> {
    let widths: Vec<usize> = rows.iter().take(MOST_CELLS + 1).map(Line::width).collect();
    let usual =
        widths.iter().rev().max_by_key(|&width| widths.iter().filter(|&it| it == width).count());
    let &columns = usual.ok_or_else(|| lacks("letter").with_advice("Type the rows of a grid."))?;
    for row in rows {
        let is_sign = |it: &&str| {
            !it.starts_with(char::is_alphanumeric)
                && !it.trim().is_empty()
                && !has_any(it, ",;|\"'‘’[]{}()-")
        };
        if let Some(sign) = characters(text.take(row.text)).find(is_sign) {
            return text.refuse(
                row.text,
                &format!("has {} among its letters. Every cell needs a letter.", quoted(sign)),
            );
        }
        let long =
            row.tokens.iter().find(|it| it.chars().count() > 1).filter(|_| row.tokens.len() > 1);
        match long {
            Some(cell) if row.tokens.len() == columns => {
                return text.refuse(
                    row.text,
                    &format!("has {} in one cell, and a cell holds one letter.", quoted(cell)),
                );
            }
            _ if row.width() != columns => {
                let why = format!(
                    "has {}, and other rows have {columns}: the rows are of unequal length.",
                    count(row.width(), "letter")
                );
                let as_words = text.reading(
                    "The words start here",
                    "put “words:” before it",
                    &[(&row.text[..0], "words: ")],
                );
                let is_first = std::ptr::eq(row, &rows[0]);
                return Err(if is_first {
                    text.stray(row.text, &why)
                } else {
                    text.fault(row.text, &why).offering(as_words)
                });
            }
            Some(_) => text.note(row.text, "is read as a row, though it is spaced unevenly."),
            None => {}
        }
    }
    let digits: Vec<&str> =
        rows.iter().flat_map(Line::letters).filter(|it| !has_letter(it)).take(3).collect();
    if let [digit] | [digit, _] = digits[..] {
        text.warn(digit, "is a digit among the letters.");
    }
    Ok(columns)
}

fn words_in(text: &Text, lists: &[&str], cells: &[char]) -> Read<Vec<String>> {
    let has_digits = cells.iter().any(|it| it.is_numeric());
    let letters: String = cells.iter().map(|&it| folded(it)).collect();
    let (mut words, mut could_be_found) = (Vec::new(), false);
    for piece in lists
        .iter()
        .flat_map(|list| pieces(text.take(list), |it| it.is_whitespace() || ",;|/".contains(it)))
    {
        let mut parts = tokens(piece);
        text.check_decoded(piece, piece)?;
        if let [number, ..] = parts[..]
            && !has_letter(number)
            && (!has_digits || piece[number.len()..].starts_with(['.', ')']))
        {
            text.pass_over(parts.remove(0), "numbering");
        }
        if parts.len() > 1 {
            text.note(trimmed(piece, "\"'[]"), "is read as one word, without its signs.");
        }
        let word = parts.concat();
        could_be_found = could_be_found
            || !word.is_empty() && word.chars().all(|it| letters.contains(folded(it)));
        words.extend((!word.is_empty()).then_some(word));
    }
    let is_parted = lists.len() > 1 || lists.iter().any(|it| has_any(it, ",;"));
    let entries =
        lists.iter().flat_map(|list| pieces(split_numbering(list).1, |it| ",;|\t".contains(it)));
    if let Some(entry) = entries
        .filter(|_| is_parted)
        .find(|it| crate::words(it).len() == 2 && tokens(it).iter().all(|it| has_letter(it)))
    {
        let joined = tokens(entry).concat();
        text.decide(entry, "is read as two words.", &|| {
            text.written_as(entry.trim(), &joined, "It is one word")
        });
    }
    let is_sentence = |list: &&&str| {
        let list = split_numbering(list).1;
        let has_filler = tokens(list).iter().any(|it| is_among(it, "the and find words"));
        has_filler && list.contains(' ') || has_any(list, ":") || list.contains(" - ")
    };
    if let Some(list) = lists.iter().find(is_sentence) {
        text.warn(list, "is read as words to find, every one of them.");
    }
    let is_spaced = |list: &&&str| {
        Line::new(list, 0).is_some_and(|it| it.width() > 2 && it.width() == it.tokens.len())
    };
    if let Some(list) = lists.iter().find(is_spaced) {
        text.warn(list, "is read as words of one letter each, and not as a row.");
    }
    if let Some(first) = lists.first().filter(|_| !could_be_found && !words.is_empty()) {
        text.warn(first, "starts the words, and each of them has a letter that the grid lacks.");
    }
    Ok(words)
}

/// One letter in the case that all are compared in.
#[inline]
pub fn folded(letter: char) -> char {
    // Greek has two small letters for one capital.
    if letter == 'ς' { 'σ' } else { letter.to_lowercase().next().unwrap_or(letter) }
}
