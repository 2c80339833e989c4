//! A line as its shape, and the numbers and names that stand in its slots.

/// Stands for a slot in a shape. People see `#`, which their own lines may have too.
pub const SLOT: char = '\u{1}';

/// What follows is a board or a dump, and no part of a choice.
const LONGEST_LINE: usize = 400;

pub const COLOUR_WORDS: [&str; 16] = [
    "red", "green", "blue", "yellow", "purple", "orange", "black", "white", "pink", "brown",
    "cyan", "magenta", "grey", "gray", "violet", "teal",
];

/// In a line about a named variable, these are not the name of its value.
const PLAIN_WORDS: [&str; 36] = [
    "a", "an", "the", "to", "with", "for", "as", "on", "of", "in", "at", "is", "be", "by", "from",
    "and", "now", "not", "gets", "vertex", "node", "region", "state", "variable", "var", "value",
    "depth", "level", "step", "try", "trying", "safe", "ok", "debug", "info", "next",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Number(&'a str),
    /// Of a variable, by its index.
    Name(usize),
    /// It may name a value.
    Word(&'a str),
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

/// Fills `shape`, and returns what stands in its slots.
pub fn split<'a>(line: &'a str, names: &[String], shape: &mut String) -> Vec<Token<'a>> {
    shape.clear();
    let (mut tokens, mut at) = (Vec::new(), 0);
    // The first word that could name a value: its place in the shape, and among the tokens.
    let mut candidate = None;
    while let Some(letter) = line[at..].chars().next() {
        let (before, rest) = (&line[..at], &line[at..]);
        let starts_word = !before.ends_with(char::is_alphanumeric);
        let is_negative = letter == '-'
            && rest[1..].starts_with(|it: char| it.is_ascii_digit())
            && before.ends_with([' ', '(', '[', ',', '=']);
        let (token, length) = if let Some(index) = name_at(rest, names).filter(|_| starts_word) {
            (Some(Token::Name(index)), names[index].len())
        } else if letter.is_ascii_digit() || is_negative {
            let length = 1 + run_of(&rest[1..], |it| it.is_ascii_digit()).len();
            (Some(Token::Number(&rest[..length])), length)
        } else if letter.is_alphabetic() && !names.is_empty() {
            let word = run_of(rest, char::is_alphabetic);
            let is_colour = crate::reading::is_one_of(word, &COLOUR_WORDS);
            if !is_colour
                && !crate::reading::is_one_of(word, &PLAIN_WORDS)
                && !super::meaning::is_keyword(word)
            {
                candidate = candidate.or(Some((shape.len(), tokens.len(), word)));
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
