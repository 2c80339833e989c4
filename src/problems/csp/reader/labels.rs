//! What stands before or between the statements of a slide: titles, headings, bullets and numbering.

use super::model::Model;
use super::parser::{ALL_DIFFERENT, COMPARISONS};
use super::tokens::{Class, Token, first_line, piece_of};
use crate::{Text, has_content, has_title_word, is_wordlike};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Variables,
    Domains,
    Constraints,
}

/// How many tokens at the front of a line are its bullet and its number.
pub fn marks_in(rest: &[Token]) -> usize {
    let line = first_line(rest);
    let bullets = usize::from(starts_with_dash(line) || line.first().is_some_and(is_bullet));
    bullets + numbering(&line[bullets..])
}

/// Takes them off. `dashes` is how many lines start with a dash.
pub fn without_marks<'t, 'a>(text: &Text, rest: &'t [Token<'a>], dashes: usize) -> &'t [Token<'a>] {
    let (line, length) = (first_line(rest), marks_in(rest));
    if starts_with_dash(line) && dashes == 1 && line.iter().any(|it| it.is_any(COMPARISONS)) {
        let joined = [(text.span(line[0].piece, &line[1].piece[..0]), "-")];
        let as_minus = || text.reading("It is a minus", "remove the space", &joined);
        let what = "is read as starting with a bullet, not a minus.";
        text.decide(piece_of(text, line), what, &as_minus);
    }
    if length > 0 {
        text.pass_over(piece_of(text, &line[..length]), "a bullet or numbering");
    }
    &rest[length..]
}

fn is_bullet(token: &Token) -> bool {
    // PowerPoint's bullets are pasted as letters for private use.
    let is_drawn = |it| matches!(it, '\u{2500}'..='\u{27bf}' | '\u{e000}'..='\u{f8ff}');
    token.is_any("* • ‣ ⁃ — §") || token.class == Class::Sign && token.piece.starts_with(is_drawn)
}

/// With a space after it.
pub fn starts_with_dash(line: &[Token]) -> bool {
    matches!(first_line(line), [dash, next, ..]
        if matches!(dash.piece, "-" | "–") && dash.place.end_column < next.place.column)
}

/// How many tokens make up a `1.`, `b)` or `(iv)` at the front.
fn numbering(line: &[Token]) -> usize {
    let is_number = |it: &Token| {
        it.piece.len() <= 3
            && it.piece.bytes().all(|it| it.is_ascii_digit() || b"ivx".contains(&it))
            || it.class == Class::Word && it.piece.len() == 1
    };
    let is_operand = |it: &Token| {
        it.is_any("( | not") || it.class != Class::Sign && !it.is_any("in and or mod div")
    };
    match line {
        [number, close, _, ..] if is_number(number) && close.is_any(". )") => 2,
        [open, number, close, next, ..] if open.is("(") && is_number(number) && close.is(")") => {
            let is_apart = close.place.end_column < next.place.column || next.class == Class::Word;
            let is_negative =
                number.class == Class::Number && next.is("-") && !starts_with_dash(&line[3..]);
            if is_apart && (is_operand(next) || is_negative) { 3 } else { 0 }
        }
        _ => 0,
    }
}

/// The heading or label that a statement starts with: its length, and the section that it opens.
pub fn heading(statement: &[Token]) -> Option<(usize, Option<Section>)> {
    let length = statement.iter().position(|it| it.is(":")).unwrap_or(statement.len());
    let mut section = None;
    for token in &statement[..length] {
        if token.is_any("variables variable vars") {
            section = Some(Section::Variables);
        } else if token.is_any("domains domain values") {
            section = Some(Section::Domains);
        } else if token
            .is_any("constraints constraint unary binary rules rule clues clue subject such")
        {
            section = Some(Section::Constraints);
        } else if token.class != Class::Number
            && !token.is_any("the and with their to that global * ^ ( )")
        {
            return None;
        }
    }
    let is_number = length == 1 && statement.len() > 2 && statement[0].class == Class::Number;
    (section.is_some() || is_number).then_some((statement.len().min(length + 1), section))
}

/// Whether a title may well be a constraint in words. "A timetable" and "Part B" are not.
pub fn is_about_variables(text: &Text, title: &[Token], model: &Model) -> bool {
    let has_article = title[0].is("a") && !title.get(1).is_some_and(|it| it.is_any("is and or ,"));
    let is_name = title.len() <= 3 && has_title_word(piece_of(text, title));
    !is_name
        && title[usize::from(has_article)..].iter().any(|it| model.variable(it.piece).is_some())
}

/// Whether a line before the model has the look of a title.
pub fn is_title(text: &Text, line: &[Token], is_first: bool) -> bool {
    let piece = piece_of(text, line);
    let is_formal = |at: usize| {
        let is_before_number = line.get(at + 1).is_some_and(|it| it.class == Class::Number);
        line[at].is_any(COMPARISONS)
            || line[at].is_any("{ [ .. + -> ∉ must cannot differ different")
            || line[at].is_any(ALL_DIFFERENT)
            || line[at].is_any("in :") && is_before_number && !has_title_word(piece)
            || line[at].is("in")
                && (at == 1 && !is_wordlike(line[0].piece)
                    || line.iter().any(|it| it.is_any(", (")) && !has_title_word(piece))
    };
    let has_word = line.iter().any(|it| is_wordlike(it.piece) || it.is("csp"));
    let is_heading = heading(line).is_some_and(|it| it.1.is_some());
    let is_named = has_title_word(piece) || is_first && has_word || !has_content(piece);
    is_named && !is_heading && !(0..line.len()).any(is_formal)
}
