//! Parts a typed line into cells of words, and the signs between them.

use crate::{
    Read, Text, has_any, has_content, inside, is_among, is_number, split_numbering, string_length,
    trimmed, until,
};

/// For `A < B`, `WA = green` and the like.
pub const IS_NO_EDGE: &str =
    "is not an edge. An edge can only say that two vertices differ, as A != B does.";

/// What links and relations are made of.
const IN_SIGNS: &str = "-–—−―→←↔⟷⟶⇒⇔<>=!≠≤≥/\\~";

/// They stand for a link, as in `A clashes with B`.
pub const VERBS: &str = "to borders touches vs clashes conflicts with is adjacent connected";

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign<'t> {
    /// Or a tab or a bar.
    Comma,
    Semicolon,
    Link(&'t str),
    Colon,
    End,
}

/// The words between two signs: one name, or several.
#[derive(Clone, Debug)]
pub struct Cell<'t> {
    /// With any quotes.
    pub text: &'t str,
    /// Without them. A word may have hyphens.
    pub words: Vec<&'t str>,
    pub is_quoted: bool,
    pub after: Sign<'t>,
}

impl<'t> Cell<'t> {
    /// All of it as one name.
    pub fn name(&self) -> &'t str {
        if let [only] = self.words[..] { only } else { self.text }
    }
}

fn is_link(sign: &str) -> bool {
    has_any(sign, "-–—−―→←↔⟷⟶⇒⇔≠") && !has_any(sign, "≤≥")
        || is_among(sign, "!= !== <> /= \\= =/= =\\= => ==> <=> ~ ~=")
}

/// The sign that `rest` starts with. After a word, a hyphen belongs to that word if another follows.
fn link_at(rest: &str, is_after_word: bool) -> Option<&str> {
    let sign = until(rest, &|it| !IN_SIGNS.contains(it));
    let is_hyphen = sign == "-" && is_after_word && rest[1..].starts_with(char::is_alphanumeric);
    (is_link(sign) && !is_hyphen).then_some(sign)
}

fn word_at(rest: &str) -> &str {
    let ends = |(at, letter): &(usize, char)| {
        letter.is_whitespace()
            || ",;:|()[]{}$".contains(*letter)
            || *at > 0 && IN_SIGNS.contains(*letter) && link_at(&rest[*at..], true).is_some()
    };
    &rest[..rest.char_indices().find(ends).map_or(rest.len(), |it| it.0)]
}

/// As in `<`, `A<B` and `A=`, and not in a name such as `<b>` or `=c`.
fn is_relation(word: &str) -> bool {
    let has_tag = word.split_once('<').is_some_and(|(_, rest)| rest.contains('>'));
    let name = word.strip_prefix('=').filter(|it| has_content(it));
    !has_tag && has_any(name.unwrap_or(word), "<>=≤≥")
}

/// Up to the bracket that closes the first.
fn group_at(rest: &str) -> &str {
    let mut depth = 0;
    let closing = rest.char_indices().find(|&(_, letter)| {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        depth == 0
    });
    &rest[..closing.map_or(rest.len(), |it| it.0 + 1)]
}

/// No cell is empty. Weights and attributes in brackets are passed over.
pub fn cells<'t>(text: &'t Text, line: &'t str) -> Read<Vec<Cell<'t>>> {
    let mut cells: Vec<Cell> = Vec::new();
    let mut rest = line;
    while let Some(letter) = rest.chars().next() {
        let mut piece = &rest[..letter.len_utf8()];
        let is_in_cell = cells.last().is_some_and(|cell| cell.after == Sign::End);
        let mut sign = None;
        match letter {
            // A list may go on in the next line, with a bullet or without.
            '\n' => {
                let (bullet, next) = split_numbering(rest.trim_start());
                if !has_content(bullet) {
                    piece = &rest[..rest.len() - next.len()];
                }
                sign = Some(Sign::Comma);
            }
            ',' | '\t' | '|' => sign = Some(Sign::Comma),
            ';' => sign = Some(Sign::Semicolon),
            ':' => sign = Some(Sign::Colon),
            '(' | '[' | '{' if is_in_cell => {
                piece = group_at(rest);
                add_group(text, &mut cells, piece)?;
            }
            _ if letter.is_whitespace() || "([{}])∅$".contains(letter) => {}
            _ => {
                if let Some(link) = link_at(rest, false) {
                    (piece, sign) = (link, Some(Sign::Link(link)));
                } else if let Some(length) = string_length(rest) {
                    piece = &rest[..length];
                    add_word(text, &mut cells, piece, inside(piece).trim(), true);
                } else {
                    piece = word_at(rest);
                    if piece.starts_with('"') {
                        return text
                            .refuse(piece, "starts with a quote that its line never closes.");
                    } else if is_relation(piece) {
                        return text.refuse(line, IS_NO_EDGE);
                    }
                    let is_verb = is_among(piece, VERBS) && !piece.contains(char::is_uppercase);
                    let is_after_verb = cells.last().is_some_and(
                        |it| matches!(it.after, Sign::Link(word) if has_content(word)),
                    );
                    if piece.starts_with('\\') {
                        return Err(text.stray(line, "is code that would have to be run."));
                    } else if piece == "and" && !is_in_cell && !cells.is_empty() {
                        text.take(piece);
                    } else if (is_in_cell || is_after_verb)
                        && is_verb
                        && has_content(&rest[piece.len()..])
                    {
                        sign = Some(Sign::Link(text.take(piece)));
                    } else if piece != "&"
                        && piece.is_ascii()
                        && !has_content(piece)
                        && piece != "."
                    {
                        return Err(text.stray(piece, "is a sign that has no meaning in a graph."));
                    } else {
                        add_word(text, &mut cells, piece, without_stop(piece), false);
                    }
                }
            }
        }
        match (sign, cells.last_mut()) {
            (Some(Sign::Link(_) | Sign::Colon), None) => {
                return text.refuse(line, "needs a vertex before its first sign.");
            }
            (Some(sign), Some(last)) if last.after == Sign::End || sign > last.after => {
                last.after = sign
            }
            _ => {}
        }
        rest = &rest[piece.len()..];
    }
    Ok(cells)
}

/// A full stop may end a line, as it does a sentence.
fn without_stop(word: &str) -> &str {
    word.strip_suffix('.').filter(|it| !it.contains('.')).unwrap_or(word)
}

fn add_word<'t>(
    text: &'t Text,
    cells: &mut Vec<Cell<'t>>,
    piece: &'t str,
    word: &'t str,
    is_quoted: bool,
) {
    match cells.last_mut() {
        _ if word.is_empty() => {}
        Some(cell) if cell.after == Sign::End => {
            cell.text = text.span(cell.text, if is_quoted { piece } else { word });
            cell.words.push(word);
            cell.is_quoted |= is_quoted;
        }
        _ => cells.push(Cell { text: piece, words: vec![word], is_quoted, after: Sign::End }),
    }
}

/// What follows a name in brackets: `A B (5)`, `1 2 {'weight': 3}`, or `Georgia (US)`.
fn add_group<'t>(text: &'t Text, cells: &mut [Cell<'t>], group: &'t str) -> Read {
    let inside = trimmed(group, "()[]{}");
    let Some((cell, word)) =
        cells.last_mut().and_then(|it| Some((&mut it.text, it.words.last_mut()?)))
    else {
        return Ok(());
    };
    // As in `v_{1}`.
    if word.ends_with('_') {
        (*cell, *word) = (text.span(cell, group), text.span(word, group));
        return Ok(());
    }
    let is_tight = text.range(word).end == text.range(group).start;
    if inside.is_empty() {
        return Ok(());
    } else if !group.ends_with([')', ']', '}']) || group.starts_with('{') && !has_any(inside, ":=")
    {
        return text.refuse(group, "opens a bracket that has no meaning here.");
    } else if has_any(inside, ":=") || is_tight && group.starts_with('[') && !is_number(inside) {
        text.pass_over(group, "attributes");
    } else if has_any(inside, ",") {
        return text
            .refuse(text.span(cell, group), "needs a colon between the vertex and its list.");
    } else if is_number(inside) && !(is_tight && group.starts_with('[')) {
        text.pass_over(group, "a weight");
    } else {
        (*cell, *word) = (text.span(cell, group), text.span(word, group));
    }
    Ok(())
}
