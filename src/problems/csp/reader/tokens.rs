//! Parts a text into words, numbers and signs, and those into statements.

use super::model::Place;
use crate::{Fault, Read, Text, inside, is_among, string_length, until};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Word,
    /// It starts with a digit, as `12`, `1.5` and `9am` do.
    Number,
    Quoted,
    Sign,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub class: Class,
    pub piece: &'a str,
    /// The usual way to write a sign, what is inside quotes, or else the piece.
    pub plain: &'a str,
    pub place: Place,
    /// It is a round bracket with a comma of its own.
    pub opens_tuple: bool,
}

/// Each sign, and then the other ways to write it.
const SIGNS: [&str; 20] = [
    "= == ＝",
    "!= ≠ <> /= =/= \\= ~= \\neq \\ne",
    "<= ≤ ⩽ ≦ \\leq \\le",
    ">= ≥ ⩾ ≧ \\geq \\ge",
    "in ∈ ∊ ϵ \\in",
    "∉ \\notin",
    "and ∧ && & /\\ \\land \\wedge",
    "or ∨ \\/ \\lor \\vee",
    "not ¬ ! ~ \\neg \\lnot",
    "-> → ⇒ ⟹ => \\rightarrow \\Rightarrow \\implies",
    "<-> ↔ ⇔ ⟺ <=> \\iff",
    "- − –",
    "* × · ⋅ ∗ \\times \\cdot",
    ".. ... … ⋯ \\ldots \\dots",
    "^ **",
    "| ∣",
    "//",
    "::",
    "( ⟨",
    ") ⟩",
];

/// What a line of dashes stands for.
pub const RULE: &str = "---";

impl Token<'_> {
    /// Whether it is this sign, or this word in any case.
    pub fn is(&self, sign: &str) -> bool {
        self.class != Class::Quoted && self.plain.eq_ignore_ascii_case(sign)
    }

    /// The same for a list in lower case, which spaces part.
    pub fn is_any(&self, signs: &str) -> bool {
        // Most are told by their first byte, which is much quicker.
        let first = self.plain.bytes().next().unwrap_or(0).to_ascii_lowercase();
        self.class != Class::Quoted
            && signs.as_bytes().contains(&first)
            && is_among(self.plain, signs)
    }

    pub fn fault(&self, text: &Text, why: &str) -> Fault {
        fault(text, std::slice::from_ref(self), why)
    }
}

pub fn place_of(tokens: &[Token]) -> Place {
    let Place { end_line, end_column, .. } = tokens[tokens.len() - 1].place;
    Place { end_line, end_column, ..tokens[0].place }
}

pub fn piece_of<'a>(text: &'a Text, tokens: &[Token]) -> &'a str {
    text.span(tokens[0].piece, tokens[tokens.len() - 1].piece)
}

pub fn fault(text: &Text, tokens: &[Token], why: &str) -> Fault {
    let Place { line, column, end_line, end_column } = place_of(tokens);
    Fault {
        column: Some(column),
        end_column: Some(if line == end_line { end_column } else { tokens[0].place.end_column }),
        ..text.fault(piece_of(text, tokens), why)
    }
}

/// A fault of tokens that the model may well do without.
pub fn stray(text: &Text, tokens: &[Token], why: &str) -> Fault {
    let piece = piece_of(text, tokens);
    let edits = [(&piece[..0], "/* "), (&piece[piece.len()..], " */")];
    let reading = text.reading("It is no part of the model", "put it between /* and */", &edits);
    fault(text, tokens, why).offering(reading)
}

fn is_in_word(letter: char) -> bool {
    (letter.is_alphanumeric() || "_'′".contains(letter)) && !"²³ϵ".contains(letter)
}

/// The class, the length and the plain form of the token that `rest` starts with.
fn first_of<'a>(rest: &'a str, first: char, signs: &[(&str, &'a str)]) -> (Class, usize, &'a str) {
    let rule = until(rest, &|it| it != first || !"-=_—–─".contains(it));
    if rule.chars().count() > 3 || rule == RULE {
        return (Class::Sign, rule.len(), RULE);
    }
    if let Some(length) = string_length(rest) {
        return (Class::Quoted, length, inside(&rest[..length]));
    }
    if is_in_word(first) && !"'′".contains(first) {
        let mut word = until(rest, &|it| !is_in_word(it));
        if !first.is_ascii_digit() {
            return (Class::Word, word.len(), word);
        }
        let decimals = rest[word.len()..].strip_prefix('.').unwrap_or_default();
        let decimals = until(decimals, &|it| !it.is_ascii_digit()).len();
        word = &rest[..word.len() + decimals + decimals.min(1)];
        return (Class::Number, word.len(), word);
    }
    let mut longest = (0, &rest[..first.len_utf8()]);
    for &(written, plain) in signs {
        if written.as_bytes()[0] == rest.as_bytes()[0]
            && written.len() > longest.0
            && rest.starts_with(written)
        {
            longest = (written.len(), plain);
        }
    }
    (Class::Sign, longest.0.max(first.len_utf8()), longest.1)
}

pub fn split(text: &Text) -> Vec<Token<'_>> {
    let mut signs = Vec::new();
    for ways in SIGNS.map(crate::words) {
        signs.extend(ways.iter().map(|&way| (way, ways[0])));
    }
    // A byte order mark takes no column.
    let mut column = usize::from(!text.raw().starts_with('\u{feff}'));
    let (mut tokens, mut rest, mut line) = (Vec::new(), text.code(), 1);
    while let Some(first) = rest.chars().next() {
        // `$` opens and closes a formula in LaTeX.
        let is_blank = first.is_whitespace() || first == '$';
        let (class, length, plain) = if is_blank {
            (Class::Sign, first.len_utf8(), "")
        } else {
            first_of(rest, first, &signs)
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        let units = |&byte: &u8| usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0);
        let typed = &text.raw().as_bytes()[text.range(piece)];
        let end_column = column + typed.iter().map(units).sum::<usize>();
        if !is_blank {
            let place = Place { line, column, end_line: line, end_column };
            tokens.push(Token { class, piece, plain, place, opens_tuple: false });
        }
        (line, column) = if first == '\n' { (line + 1, 1) } else { (line, end_column) };
    }
    mark_tuples(&mut tokens);
    tokens
}

fn mark_tuples(tokens: &mut [Token]) {
    let mut open = Vec::new();
    for at in 0..tokens.len() {
        if tokens[at].is_any("( [ {") {
            open.push(at);
        } else if tokens[at].is_any(") ] }") {
            open.pop();
        } else if let Some(&bracket) = open.last().filter(|_| tokens[at].is(",")) {
            tokens[bracket].opens_tuple = tokens[bracket].is("(");
        }
    }
}

/// The tokens on the line of the first.
pub fn first_line<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    &tokens[..tokens.partition_point(|it| it.place.line == tokens[0].place.line)]
}

/// Takes a statement off the front. It ends at `;`, or `by_line` with its line, outside brackets.
pub fn next_statement<'t, 'a>(
    text: &Text,
    rest: &mut &'t [Token<'a>],
    by_line: bool,
) -> Read<&'t [Token<'a>]> {
    let (mut open, mut length) = (Vec::new(), 0);
    while let Some(token) = rest.get(length) {
        let is_on_new_line = length > 0 && token.place.line > rest[length - 1].place.line;
        if open.is_empty() && (token.is(";") || by_line && is_on_new_line) {
            break;
        }
        if token.is_any("( [ {") {
            open.push(token);
        } else if token.is_any(") ] }") && open.pop().is_none() {
            return Err(token.fault(text, "closes a bracket that was never opened."));
        }
        length += 1;
    }
    if let Some(bracket) = open.first() {
        return Err(bracket.fault(text, "is never closed."));
    }
    let statement = &rest[..length];
    *rest = &rest[length + usize::from(rest.get(length).is_some_and(|it| it.is(";")))..];
    Ok(statement)
}
