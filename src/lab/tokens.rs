//! A line as its shape, and the numbers and names that stand in its slots.

use super::keywords::{COLOUR_WORDS, may_name_value};
use reading::{is_one_of, pieces};

/// Stands for a slot in a shape. People see `#`, which their own lines may have too.
pub const SLOT: char = '\u{1}';

/// What follows is a board or a dump, and no part of a choice.
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Number(&'a str),
    /// Of a variable, by its index.
    Name(usize),
    /// It may name a value.
    Word(&'a str),
    /// The letter of a square such as `c2`, from 1.
    File(u8),
}

/// Drops colour codes and whatever else a terminal would not show, and evens out the spaces.
pub fn clean(line: &str, cleaned: &mut String) {
    cleaned.clear();
    let mut letters = line.chars();
    while let Some(letter) = letters.next().filter(|_| cleaned.len() < LONGEST_LINE) {
        match letter {
            '\u{1b}' => _ = letters.by_ref().skip(1).find(|it| ('@'..='~').contains(it)),
            _ if letter.is_whitespace() && (cleaned.is_empty() || cleaned.ends_with(' ')) => {}
            _ if letter.is_whitespace() => cleaned.push(' '),
            _ if letter.is_control() || matches!(letter, '\u{feff}' | '\u{fffd}') => {}
            _ => cleaned.push(letter),
        }
    }
    cleaned.truncate(cleaned.trim_end().len());
}

fn run_of(text: &str, belongs: fn(char) -> bool) -> &str {
    &text[..text.find(|letter| !belongs(letter)).unwrap_or(text.len())]
}

/// The longest name that the text starts with as a whole word. One of digits stays a number.
fn name_at(text: &str, names: &[String]) -> Option<usize> {
    let fits = |name: &str| {
        text.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
            && !name.bytes().all(|byte| byte.is_ascii_digit())
    };
    (0..names.len()).filter(|&index| fits(&names[index])).max_by_key(|&index| names[index].len())
}

/// The letter and the digits of a square's name in chess, if the text starts with one.
fn chess_name_at<'a>(text: &'a str, line: &str) -> Option<(u8, &'a str)> {
    let [letter @ b'a'..=b'p', b'1'..=b'9'] =
        [text.as_bytes()[0].to_ascii_lowercase(), *text.as_bytes().get(1)?]
    else {
        return None;
    };
    let digits = run_of(&text[1..], |it| it.is_ascii_digit());
    // In `r1 c2` and in `d1: choose 0 2`, the letter only labels a number.
    let has_numbers_for_square = || {
        let words = pieces(line, |it| !it.is_alphanumeric());
        let is_number = |word: &str| word.bytes().all(|it| it.is_ascii_digit());
        words.windows(2).any(|pair| {
            is_number(pair[1]) && (is_number(pair[0]) || is_one_of(pair[0], &["col", "column"]))
        }) || words.iter().any(|it| it.strip_prefix(['r', 'R', 'i']).is_some_and(is_number))
    };
    (!text[1 + digits.len()..].starts_with(char::is_alphanumeric) && !has_numbers_for_square())
        .then_some((letter - b'a' + 1, digits))
}

/// Fills `shape`, and returns what stands in its slots. A name in chess has two, the row first.
pub fn split<'a>(
    line: &'a str,
    names: &[String],
    has_chess_names: bool,
    shape: &mut String,
) -> Vec<Token<'a>> {
    shape.clear();
    let (mut tokens, mut at) = (Vec::new(), 0);
    // The word that most likely names a value: its place in the shape, and among the tokens.
    let mut candidate = None;
    while let Some(letter) = line[at..].chars().next() {
        let (before, rest) = (&line[..at], &line[at..]);
        let starts_word = !before.ends_with(char::is_alphanumeric);
        let is_negative = letter == '-'
            && rest[1..].starts_with(|it: char| it.is_ascii_digit())
            && before.ends_with([' ', '(', '[', ',', '=']);
        let (token, length) = if let Some(index) = name_at(rest, names).filter(|_| starts_word) {
            (Some(Token::Name(index)), names[index].len())
        } else if has_chess_names
            && starts_word
            && let Some((file, digits)) = chess_name_at(rest, line)
        {
            shape.push(SLOT);
            tokens.push(Token::Number(digits));
            (Some(Token::File(file)), 1 + digits.len())
        } else if letter.is_ascii_digit() || is_negative {
            let length = 1 + run_of(&rest[1..], |it| it.is_ascii_digit()).len();
            (Some(Token::Number(&rest[..length])), length)
        } else if letter.is_alphabetic() && !names.is_empty() {
            let word = run_of(rest, char::is_alphabetic);
            let is_colour = is_one_of(word, &COLOUR_WORDS);
            let is_assigned = before.trim_end_matches([' ', '\'', '"']).ends_with('=');
            if !is_colour && (candidate.is_none() || is_assigned) && may_name_value(word) {
                candidate = Some((shape.len(), tokens.len(), word));
            }
            (is_colour.then_some(Token::Word(word)), word.len())
        } else {
            (None, letter.len_utf8())
        };
        match token {
            Some(_) => shape.push(SLOT),
            None => shape.push_str(&rest[..length]),
        }
        tokens.extend(token);
        at += length;
    }
    if let ([_], Some((place, index, word))) = (&tokens[..], candidate) {
        shape.replace_range(place..place + word.len(), "\u{1}");
        tokens.insert(index, Token::Word(word));
    }
    tokens
}
