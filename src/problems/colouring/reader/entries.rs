//! Parts a typed line into lists of neighbours, linked vertices and plain rows.

use super::signs::{self, Cell, Sign};
use crate::statement::Statement;
use crate::{
    Read, Text, has_any, has_content, is_among, is_number, split_numbering, string_length, until,
};

pub struct Line<'t> {
    pub whole: &'t str,
    pub entries: Vec<Entry<'t>>,
}

/// What stands between two semicolons.
pub enum Entry<'t> {
    /// A vertex, a colon and its neighbours.
    List(Vec<Cell<'t>>),
    /// Cells with links between some of them.
    Linked(Vec<Cell<'t>>),
    /// Cells with commas between them, or a single one.
    Row(Vec<Cell<'t>>),
}

pub fn is_link(cell: &Cell) -> bool {
    matches!(cell.after, Sign::Link(_))
}

impl<'t> Entry<'t> {
    /// The cells that must each be one name, and the others.
    pub fn heads_and_items(&self) -> (&[Cell<'t>], &[Cell<'t>]) {
        match self {
            Self::List(cells) => cells.split_at(1),
            Self::Linked(cells) => {
                cells.split_at(cells.iter().rposition(is_link).map_or(0, |it| it + 1))
            }
            Self::Row(cells) => cells.split_at(0),
        }
    }
}

/// Joins a list of neighbours that goes on after a comma, or in lines that are set further in.
pub fn unwrapped<'t>(text: &'t Text, all: Vec<Statement<'t>>) -> Vec<Statement<'t>> {
    let indent = |piece: &str| {
        let typed = text.raw().get(text.range(text.line_at(piece)).start..).unwrap_or_default();
        until(typed, &|it| !it.is_whitespace()).len()
    };
    let mut joined: Vec<Statement> = Vec::new();
    for next in all {
        if let Some(list) = joined
            .last_mut()
            .filter(|it| it.value.is_none() && has_any(until(it.whole, &|it| it == '\n'), ":"))
            && next.value.is_none()
            && !has_any(next.whole, ":")
        {
            let (bullet, item) = split_numbering(next.whole.trim());
            let is_under = indent(next.whole) > indent(list.whole)
                || !bullet.is_empty() && split_numbering(list.whole).0.is_empty();
            let is_item = !list.whole.ends_with(':')
                || !has_any(item, " -")
                || !bullet.is_empty() && !has_any(item, "-");
            if list.whole.ends_with(',') || is_under && is_item {
                list.whole = text.span(list.whole, next.whole);
                continue;
            }
        }
        joined.push(next);
    }
    joined
}

pub fn parse<'t>(text: &'t Text, whole: &'t str) -> Read<Line<'t>> {
    let (numbering, mut line) = split_numbering(whole.trim());
    // A spreadsheet puts quotes around a line that it holds in one cell.
    if string_length(line) == Some(line.len()) && line.is_ascii() && has_any(line, ",:") {
        line = &line[1..line.len() - 1];
    }
    let mut cells = signs::cells(text, line)?;
    if has_content(numbering) {
        if matches!(&cells[..], [only] if !only.text.contains([' ', '-'])) {
            return text.refuse(whole, "has a number of a list, and then only one name.");
        }
        text.pass_over(numbering, "numbering");
    }
    // Where no other sign is used, a spreadsheet may have parted two names by a semicolon.
    let is_row = cells.iter().all(|it| matches!(it.after, Sign::Semicolon | Sign::End));
    let mut entries = Vec::new();
    while !cells.is_empty() {
        let last = cells.iter().position(|it| it.after == Sign::Semicolon && !is_row);
        let mut entry: Vec<Cell> = cells.drain(..last.map_or(cells.len(), |it| it + 1)).collect();
        if let [.., before, last] = &mut entry[..]
            && before.after > Sign::Semicolon
            && !last.is_quoted
            && is_among(last.text, "none null nullptr nil n/a")
        {
            text.note(text.take(last.text), "is read as the end of a list.");
            before.after = Sign::End;
            entry.pop();
            if let [head] = &mut entry[..] {
                head.after = Sign::Colon;
            }
        }
        if let [edge, weight] = &mut entry[..]
            && edge.after == Sign::Colon
            && is_number(weight.text)
            && edge.text.contains('-')
            && !edge.is_quoted
        {
            text.pass_over(weight.text, "a weight");
            edge.after = Sign::End;
            entry.pop();
        }
        entries.push(match entry.iter().rposition(|it| it.after == Sign::Colon) {
            Some(0) if !entry[1..].iter().any(is_link) => Entry::List(entry),
            Some(1) if entry.len() == 3 && is_link(&entry[0]) && is_number(entry[2].text) => {
                text.pass_over(entry[2].text, "a weight");
                entry.pop();
                Entry::Linked(entry)
            }
            Some(_) => {
                let why = "must have one vertex, one colon and then its neighbours. Put a semicolon between two lists.";
                return text.refuse(whole, why);
            }
            None if entry.iter().any(is_link) => Entry::Linked(entry),
            None => Entry::Row(entry),
        });
    }
    Ok(Line { whole: whole.trim(), entries })
}
