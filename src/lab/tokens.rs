//! A line as its shape, and the numbers and names that stand in its slots.

use super::keywords::*;
use super::subject::Subject;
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

/// A token, and where it stands in its line.
struct Part<'a> {
    token: Token<'a>,
    start: usize,
    end: usize,
    /// It is any word, and so a value only in a line that has no other.
    is_guess: bool,
}

/// Whether a word may be a piece of a value's name, going by the text after it.
fn may_name_value(word: &str, after: &str, has_name: bool) -> bool {
    match word {
        // It is the article only before a noun.
        "a" | "A" => !is_in(run_of(after.trim_start(), char::is_alphabetic), NOUNS),
        // In `v3`, the letter only labels a vertex.
        "v" | "V" | "n" | "x" if !has_name => !after.starts_with(char::is_numeric),
        _ => {
            is_one_of(word, &COLOUR_WORDS)
                || !is_in_any(word, &[PREPOSITIONS, PLAIN, SOLUTIONS, "no. not. un."])
                    && !is_in_any(word, &VERBS)
                    && !is_in(word, ALLOWED)
        }
    }
}

/// The length of a colour such as `#ff0000`, `(255, 0, 0)` or a coloured dot here.
fn colour_code(before: &str, rest: &str, has_name: bool) -> Option<usize> {
    match rest.chars().next()? {
        '#' => (run_of(&rest[1..], |it| it.is_ascii_hexdigit()).len() == 6).then_some(7),
        '(' if has_name => {
            let rgb = run_of(rest, |it| "(0123456789., ".contains(it));
            let is_whole = rest[rgb.len()..].starts_with(')');
            (is_whole && pieces(rgb, |it| it == ',').len() == 3).then_some(rgb.len() + 1)
        }
        dot @ ('⚪' | '⚫' | '🔴' | '🔵' | '🟠'..='🟫') if !before.is_empty() => {
            Some(dot.len_utf8())
        }
        _ => None,
    }
}

/// Makes one token of the pieces of a name such as `light blue`, `Mon 9am` or `09:30`.
fn joined<'a>(line: &'a str, parts: &[Part<'a>], has_name: bool, has_verb: bool) -> Vec<Part<'a>> {
    let mut all: Vec<Part> = Vec::new();
    for part in parts {
        let (text, after) = (&line[part.start..part.end], &line[part.end..]);
        let is_number = matches!(part.token, Token::Number(_))
            && !after.trim_start_matches([':', '.']).starts_with(char::is_alphanumeric);
        let joins = |last: &&mut Part| match (last.token, part.token, &line[last.end..part.start]) {
            (Token::Name(_), ..) | (_, Token::Name(_), _) => false,
            (.., "" | "-" | ":" | "." | "/" | "_") => true,
            (Token::Number(_), _, " ") => has_name && is_in(text, "am. pm."),
            (Token::Word(word), _, " ") => {
                // In "Kent takes red", the first word may be a verb that is not known.
                let before = line[..last.start].trim_end_matches([' ', '\'', '"']);
                (has_verb
                    || before.ends_with(['=', ':', '>'])
                    || is_in(last_word(before), PREPOSITIONS))
                    && (!is_number || has_name && !is_one_of(word, &COLOUR_WORDS))
            }
            _ => false,
        };
        match all.last_mut().filter(joins) {
            Some(last) => {
                (last.token, last.end) = (Token::Word(&line[last.start..part.end]), part.end);
                last.is_guess &= part.is_guess;
            }
            None => all.push(Part { ..*part }),
        }
    }
    all
}

/// Keeps the likeliest of the guesses if the line has no other value, and drops the rest.
fn with_one_value<'a>(
    line: &'a str,
    mut parts: Vec<Part<'a>>,
    has_name: bool,
    joins_names: bool,
) -> Vec<Part<'a>> {
    let words = pieces(line, |it| !it.is_alphabetic());
    let verb = words.iter().find(|it| is_in_any(it, &VERBS)).and_then(|it| line.find(it));
    // Where vertices are numbers, `3:1` is a vertex and its colour.
    let all = joined(line, &parts, has_name, verb.is_some());
    if joins_names && (has_name || all.iter().any(|it| matches!(it.token, Token::Number(_)))) {
        parts = all;
    }
    // A time or a count before the verb is no value, unless the verb follows as in "2 assigned to P".
    let is_prefix = |it: &Part| {
        line[it.start..].starts_with(|it: char| it.is_ascii_digit())
            && verb.is_some_and(|verb| it.end < verb && line[..verb].contains([':', '.', ']']))
    };
    let is_sure = |it: &&Part| !(it.is_guess || has_name && is_prefix(it));
    let lacks_value = parts.iter().filter(is_sure).count() == 1;
    // A word may also label what follows it, as in "Assign exam P to Monday".
    let unlikelihood = |it: &&Part| {
        let is_label = it.start == 0
            || line[it.end..].trim_start_matches('"').starts_with([':', '='])
            || parts.iter().any(|next| !next.is_guess && next.start == it.end + 1);
        let is_assigned = line[..it.start].trim_end_matches([' ', '\'', '"']).ends_with('=');
        u8::from(!is_assigned) + u8::from(is_label)
    };
    let guesses = parts.iter().filter(|it| it.is_guess && lacks_value);
    let value = guesses.min_by_key(unlikelihood).map(|it| it.start);
    parts.retain(|it| !it.is_guess || Some(it.start) == value);
    parts
}

pub fn last_word(text: &str) -> &str {
    text.rsplit(|it: char| !it.is_alphabetic()).next().unwrap_or_default()
}

/// Fills `shape`, and returns what stands in its slots. A name in chess has two, the row first.
pub fn split<'a>(
    line: &'a str,
    subject: &dyn Subject,
    joins_names: bool,
    shape: &mut String,
) -> Vec<Token<'a>> {
    let (names, has_chess_names) = (subject.names(), subject.terms().is_square());
    let name_from = |at: usize| {
        let starts_word = !names.is_empty() && !line[..at].ends_with(char::is_alphanumeric);
        starts_word.then(|| name_at(&line[at..], names))?
    };
    let has_name = !names.is_empty() && line.char_indices().any(|it| name_from(it.0).is_some());
    let (mut parts, mut at) = (Vec::new(), 0);
    while let Some(letter) = line[at..].chars().next() {
        let (start, before, rest) = (at, &line[..at], &line[at..]);
        let mut push = |token, length, is_guess| {
            parts.push(Part { token, start, end: start + length, is_guess });
            length
        };
        let is_negative = letter == '-'
            && rest[1..].starts_with(|it: char| it.is_ascii_digit())
            && before.ends_with([' ', '(', '[', ',', '=']);
        at += if let Some(index) = name_from(at) {
            push(Token::Name(index), names[index].len(), false)
        } else if has_chess_names
            && !before.ends_with(char::is_alphanumeric)
            && let Some((file, digits)) = chess_name_at(rest, line)
        {
            push(Token::Number(digits), 0, false);
            push(Token::File(file), 1 + digits.len(), false)
        } else if letter.is_ascii_digit() || is_negative {
            let length = 1 + run_of(&rest[1..], |it| it.is_ascii_digit()).len();
            push(Token::Number(&rest[..length]), length, false)
        } else if names.is_empty() {
            letter.len_utf8()
        } else if let Some(length) = colour_code(before, rest, has_name) {
            push(Token::Word(&rest[..length]), length, true)
        } else if letter.is_alphabetic() {
            let word = run_of(rest, char::is_alphabetic);
            if may_name_value(word, &rest[word.len()..], has_name) {
                push(Token::Word(word), word.len(), !is_one_of(word, &COLOUR_WORDS));
            }
            word.len()
        } else {
            letter.len_utf8()
        };
    }
    if !names.is_empty() {
        parts = with_one_value(line, parts, has_name, joins_names);
    }
    shape.clear();
    let (mut tokens, mut end) = (Vec::new(), 0);
    for part in parts {
        shape.push_str(&line[end..part.start]);
        shape.push(SLOT);
        tokens.push(part.token);
        end = part.end;
    }
    shape.push_str(&line[end..]);
    tokens
}
