//! The cells of a row, as spreadsheets, Markdown and people write them.

use super::comments::string_length;
use super::{has_any, has_content, is_among, pieces, trimmed, until, words};

/// A row as written, and its cells.
pub type Row<'t> = (&'t str, Vec<&'t str>);

/// What parts the cells of a row, if it is not space.
pub fn separator(row: &str) -> Option<char> {
    ['\t', ';', ',', '|'].into_iter().find(|&it| row.contains(it))
}

/// Without their quotes. Between two separators, an empty one counts.
pub fn cells(row: &str) -> Vec<&str> {
    let is_markdown = row.trim_start().starts_with('|');
    let row = if is_markdown { &row.trim()[1..] } else { row };
    let row = row.strip_suffix('|').filter(|_| is_markdown).unwrap_or(row);
    match if is_markdown { Some('|') } else { separator(row) } {
        Some(separator) => split(row, separator),
        None => words(row).into_iter().map(unquoted).collect(),
    }
}

pub fn split(mut row: &str, separator: char) -> Vec<&str> {
    let mut cells = Vec::new();
    loop {
        let start = row.trim_start_matches(' ');
        let in_quotes = string_length(start).filter(|_| start.starts_with('"')).unwrap_or(0);
        let length = in_quotes + until(&start[in_quotes..], &|it| it == separator).len();
        cells.push(unquoted(&start[..length]));
        let Some(rest) = start.get(length + 1..) else { return cells };
        row = rest;
    }
}

fn unquoted(cell: &str) -> &str {
    let cell = trimmed(cell, "\"'£$€");
    cell.strip_prefix("**").and_then(|it| it.strip_suffix("**")).unwrap_or(cell)
}

/// The same without the empty cells at either end.
pub fn filled_cells(row: &str) -> Vec<&str> {
    let mut cells = cells(row);
    cells.truncate(cells.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1));
    cells.drain(..cells.iter().position(|it| !it.is_empty()).unwrap_or(0));
    cells
}

/// Such as the `|---|---|` under a Markdown table's headings.
pub fn is_rule(row: &str) -> bool {
    !has_content(row) && has_any(row, "-=─")
}

/// The words of a line of a DIMACS file, up to a comment that ends it.
pub fn dimacs_fields(line: &str) -> Vec<&str> {
    let mut fields = pieces(line, |it| it.is_whitespace() || ",;\"".contains(it));
    let comment = fields.iter().skip(1).position(|it| is_among(it, "c") || it.starts_with('%'));
    fields.truncate(comment.map_or(fields.len(), |it| it + 1));
    fields
}
