//! One line: its indentation, and the shape of the rest.

use crate::{is_among, until};

/// A longer line is cut short, visibly.
const LONGEST: usize = 300;

/// What a line looks like, before anything is known of the other lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It starts with a word, and more may follow.
    Words,
    /// Such as `permute("bc", "a")`.
    Call,
    /// It says that a call is over, as `fib(2) = 1` and `Returning` do.
    Return,
    /// A list, a number or a single word.
    Data,
    /// A row of a board, a blank line or a stack trace.
    Other,
}

pub const BLANK: &str = "(blank)";
pub const INDENTATION: &str = "(only indentation)";
pub const BOARD: &str = "(a row of a board)";
pub const STACK_TRACE: &str = "(a stack trace)";
pub const ONE_WORD: &str = "(one word)";

pub const KEYWORDS: &str = "choose unchoose un-choose backtrack conflict solution";
const ENDINGS: &str = "return returns returning returned exit exiting leave leaving backtracking \
    undo undoing remove removing unchoosing done end finished";

/// Without a terminal's colour codes, and with no space at its end unless that is all it has.
pub fn clean(line: &str) -> String {
    let (mut cleaned, mut is_code) = (String::new(), false);
    for letter in line.chars() {
        if is_code || letter == '\u{1b}' {
            is_code = !letter.is_ascii_alphabetic();
        } else if letter == '\t' || !(letter.is_control() || letter == '\u{feff}') {
            cleaned.push(letter);
        }
    }
    match cleaned.trim_end().len() {
        0 => {}
        length => cleaned.truncate(length),
    }
    cleaned
}

/// The spaces, dots, bars or branches at the start of a line, and the rest.
pub fn split_indentation(line: &str) -> (&str, &str) {
    let (mut letters, mut before) = (line.char_indices().peekable(), ' ');
    while let Some((at, letter)) = letters.next() {
        let next = letters.peek().map_or(' ', |it| it.1);
        let indents = match letter {
            '.' | '|' | '·' | '…' | '•' | '─'..='╿' => true,
            // The sign of a number is no indentation.
            '-' | '+' | '*' | '>' | '`' => before == letter || !next.is_ascii_digit(),
            _ => letter.is_whitespace(),
        };
        if !indents {
            return line.split_at(at);
        }
        before = letter;
    }
    (line, "")
}

pub fn shortened(text: &str) -> Option<String> {
    let (end, _) = text.char_indices().nth(LONGEST)?;
    Some(format!("{}…", &text[..end]))
}

/// The first word, after any emoji, and what follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(|it: char| {
        it == ' ' || !(it.is_ascii() || it.is_alphanumeric() || "←∅".contains(it))
    });
    let word = match text.starts_with(|it: char| it.is_alphabetic() || it == '_') {
        true => until(text, &|it| !(it.is_alphanumeric() || "_-.".contains(it))),
        false => "",
    };
    text.split_at(word.trim_end_matches(['.', '-']).len())
}

/// What is inside the brackets that a text starts with, and what follows them.
pub fn arguments(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('(')?;
    let (mut depth, mut is_quoted) = (1, false);
    for (at, letter) in text.char_indices() {
        match letter {
            '"' => is_quoted = !is_quoted,
            '(' if !is_quoted => depth += 1,
            ')' if !is_quoted => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some((&text[..at], text[at + 1..].trim_start()));
        }
    }
    // An argument may hold a bracket of its own, without quotes.
    Some((text.strip_suffix(')').unwrap_or(text), ""))
}

/// Lines that start alike have one shape. `text` has no indentation, and is not empty.
pub fn shape_of(text: &str) -> (String, Form) {
    let (word, rest) = first_word(text);
    if let Some((_, after)) = arguments(rest).filter(|_| !word.is_empty()) {
        let sign = until(after, &|it| it == ' ' || it.is_ascii_digit());
        return match is_among(sign, "= == -> => → returns returned returning") {
            true => (format!("{word}(…) {sign} …"), Form::Return),
            false => (format!("{word}(…)"), Form::Call),
        };
    }
    if is_among(word, KEYWORDS) {
        (format!("{word} …"), Form::Words)
    } else if is_among(word, ENDINGS) {
        (format!("{word} …"), Form::Return)
    } else if is_row(text) {
        (BOARD.to_owned(), Form::Other)
    } else if word == "at" && rest.ends_with(')') && rest.contains(".java:") {
        (STACK_TRACE.to_owned(), Form::Other)
    } else if word.is_empty() {
        match rest.chars().next() {
            Some(sign @ ('<' | '←')) => (format!("{sign}…"), Form::Return),
            Some(sign) if sign.is_ascii_digit() || sign == '-' => ("#…".to_owned(), Form::Data),
            Some(sign) => (format!("{sign}…"), Form::Data),
            None => (ONE_WORD.to_owned(), Form::Data),
        }
    } else if rest.is_empty() {
        (ONE_WORD.to_owned(), Form::Data)
    } else {
        (format!("{word} …"), Form::Words)
    }
}

/// Such as `Q . . .`, whose dots would pass for indentation in the next row.
fn is_row(text: &str) -> bool {
    let pairs = || text.as_bytes().windows(2);
    text.bytes().all(|it| it.is_ascii_alphanumeric() || b".| _-+#*".contains(&it))
        && text.contains(['.', '|'])
        && !pairs().any(|it| it.iter().all(u8::is_ascii_alphabetic))
}
