//! A matrix of 0 and 1, with a row for each option. Rows and columns may have headings.

use super::lines::has_sign;
use super::matrix::{CoverMatrix, Names, check_size};
use crate::{
    Read, Text, characters, count, counts_up, has_content, has_letter, has_title_word, is_among,
    is_number, lacks, pieces, table, trimmed,
};

/// An option as written, with its name or none.
pub struct Row<'t> {
    pub whole: &'t str,
    pub name: &'t str,
    pub cells: Vec<&'t str>,
}

pub fn bit(cell: &str) -> Option<bool> {
    match cell {
        "1" => Some(true),
        "0" | "." | "·" => Some(false),
        _ if is_among(cell, "true false") => Some(cell.len() == 4),
        // As in 1.0, and the 1.000e+00 that NumPy saves.
        _ => {
            let (whole, zeros) = cell.split_at_checked(1)?;
            let zeros =
                ["e+00", "E+00"].iter().find_map(|it| zeros.strip_suffix(it)).unwrap_or(zeros);
            let is_whole = zeros.is_empty() || zeros.trim_end_matches('0') == ".";
            (is_whole && matches!(whole, "0" | "1")).then_some(whole == "1")
        }
    }
}

fn cells(line: &str) -> Vec<&str> {
    let is_parted = has_sign(line, "\t,;") || line.matches('|').count() > 1;
    let mut cells = match is_parted {
        true => table::cells(line),
        false => pieces(line, |it| matches!(it, '|' | ':' | '=') || it.is_whitespace()),
    };
    // As in `0010110`, with or without a name before it.
    let is_run = |it: &mut &str| {
        it.len() > 1 && it.bytes().all(|it| b"01.".contains(&it)) && *it != "1." && *it != "0."
    };
    if cells.len() < 3
        && !is_parted
        && let Some(run) = cells.pop_if(is_run)
    {
        cells.extend(characters(run));
    }
    cells
}

/// Most of its cells are 0 or 1, leaving aside a name.
fn is_row(line: &str) -> bool {
    let mut cells = cells(line);
    cells.retain(|it| !it.is_empty());
    let bits = cells.iter().filter(|it| bit(it).is_some()).count();
    let is_named = cells.first().is_some_and(|it| bit(it).is_none());
    3 * bits > 2 * (cells.len() - usize::from(is_named))
}

/// By its first lines. Sets of small numbers have rows like a matrix's too, but few and uneven.
pub fn is_table(lines: &[&str]) -> bool {
    let sample: Vec<&str> = lines.iter().copied().filter(|it| has_content(it)).take(24).collect();
    let rows: Vec<&str> = sample.iter().copied().filter(|it| is_row(it)).collect();
    let repeats = |line: &&str| {
        let cells = cells(line);
        let times = |value| cells.iter().filter(|it| bit(it).unwrap_or(false) == value).count();
        let others = cells.iter().filter(|it| !it.is_empty() && bit(it).is_none()).count();
        times(true) > 1 || times(false) - others > 1
    };
    let Some(first) = rows.first() else { return false };
    let start = sample.iter().position(|it| it == first).unwrap_or(0);
    let is_even = rows.len() + start == sample.len()
        && start < 3
        && sample[..start.saturating_sub(1)].iter().all(|it| has_letter(it))
        && rows.iter().all(|it| cells(it).len() == cells(first).len())
        && !sample[..start].iter().any(|it| it.contains([':', '=']) && !it.ends_with([':', '=']));
    is_even || 2 * rows.len() + 2 > sample.len() && rows.iter().any(repeats)
}

/// It has no headings.
pub fn is_bare(lines: &[&str]) -> bool {
    let width = cells(lines[0]).len();
    let is_plain = |line: &&str| {
        let cells = cells(line);
        !line.contains('|') && cells.len() == width && cells.iter().all(|it| bit(it).is_some())
    };
    lines.iter().all(is_plain)
}

/// Or a title. A first row with a slip in it must not pass for one.
fn is_heading(line: &str) -> bool {
    let cells = table::filled_cells(line);
    let parts = if let [run] = cells[..] { characters(run).collect() } else { cells.clone() };
    let bits = parts.iter().filter(|it| bit(it).is_some()).count();
    let counts = counts_up(&cells) && (cells.len() > 2 || bits < 2);
    counts || !is_row(line) && 2 * bits <= parts.len()
}

/// How many columns stand after a single bar, which makes them secondary.
fn after_bar(line: &str) -> usize {
    let rest = line.split_once('|').map(|it| it.1).filter(|it| !it.contains('|'));
    table::filled_cells(rest.unwrap_or_default()).iter().map(|it| cells(it).len()).sum()
}

pub fn read(text: &Text, lines: &[&str]) -> Read<CoverMatrix> {
    let lines: Vec<&str> =
        lines.iter().copied().filter(|it| has_content(it) || it.contains('.')).collect();
    check_size(0, lines.len().saturating_sub(3))?;
    let start =
        lines.iter().position(|it| !is_heading(it)).ok_or_else(|| lacks("row of 0 and 1"))?;
    let row = |&line| Row { whole: line, name: &line[..0], cells: cells(text.take(line)) };
    let mut rows: Vec<Row> = lines[start..].iter().map(row).collect();

    let mut above = lines[..start].to_vec();
    let mut headings = above.last().map_or(Vec::new(), |line| cells(line));
    let firsts: Vec<&str> = rows.iter().map(|it| it.cells.first().map_or("", |it| *it)).collect();
    let width = rows[0].cells.len();
    let has_corner = headings.first().is_some_and(|it| it.is_empty());
    let is_name = |it: &&str| !it.is_empty() && bit(it).is_none();
    let has_names = width > 1
        && (firsts.iter().all(is_name) && (firsts.len() > 1 || !is_number(firsts[0]))
            || counts_up(&firsts) && (firsts.len() > 2 || headings.len() + 1 == width)
            || has_corner);
    if has_names {
        for row in rows.iter_mut().filter(|it| !it.cells.is_empty()) {
            row.name = trimmed(row.cells.remove(0), ":.)");
        }
    }
    let width = width - usize::from(has_names);
    if let [run] = headings[..]
        && width > 1
        && run.chars().count() == width
        && !has_title_word(run)
    {
        headings = characters(run).collect();
    }
    if has_names && headings.len() == width + 1 {
        headings.remove(0);
    }
    // A title may happen to have a word for each column.
    let is_title = |line: &str| has_title_word(line) && table::separator(line).is_none();
    let heading_line = above.pop_if(|it| {
        headings.len() >= width
            && !is_title(it)
            && (headings.len() == width || !rows.iter().any(|it| it.cells.contains(&"0")))
    });
    match heading_line {
        Some(line) => drop(text.take(line)),
        None => headings.clear(),
    }
    for &line in &above {
        let is_in_words = has_title_word(line) || line.ends_with([':', '=']);
        let found = table::filled_cells(line).len();
        if !is_in_words && found > 1 && heading_line.is_none() {
            let why = format!("has {} for {}.", count(found, "heading"), count(width, "column"));
            return Err(text.stray(line, &why));
        }
        text.pass_over(line, "a title");
    }

    let bars = [heading_line.unwrap_or_default(), rows[0].whole].map(after_bar);
    let secondary = bars.into_iter().find(|it| (1..width).contains(it)).unwrap_or(0);
    of_rows(text, &headings, &rows, secondary)
}

/// Without headings, the items are lettered.
pub fn of_rows(
    text: &Text,
    headings: &[&str],
    rows: &[Row],
    secondary: usize,
) -> Read<CoverMatrix> {
    // A spreadsheet may have a blank for every 0.
    let has_zeros = rows.iter().any(|row| row.cells.iter().any(|it| bit(it) == Some(false)));
    let has_blanks = !has_zeros && rows.iter().any(|row| row.cells.contains(&""));
    let length = |row: &Row| row.cells.iter().rposition(|it| !it.is_empty()).map_or(0, |it| it + 1);
    let width = match headings.iter().rposition(|it| !it.is_empty()) {
        Some(last) => last + 1,
        None if has_blanks => rows.iter().map(length).max().unwrap_or(0),
        None => length(&rows[0]),
    };
    check_size(width, rows.len())?;
    let mut items = Names::default();
    for column in 0..width {
        match headings.get(column) {
            Some(&"") => return text.refuse(text.line_at(headings[0]), "has an empty heading."),
            Some(name) if !items.add(name) => return text.refuse(name, "heads two columns."),
            Some(name) => text.check_decoded(name, name)?,
            None if width > 26 => drop(items.add(&format!("c{}", column + 1))),
            None => drop(items.add(&char::from(b'A' + column as u8).to_string())),
        }
    }
    let mut matrix = CoverMatrix::new("matrix");
    (matrix.items, matrix.primary) = (items.all, width - secondary);
    for row in rows {
        let mut option = Vec::new();
        for (item, &cell) in row.cells[..length(row)].iter().enumerate() {
            match bit(cell) {
                Some(is_one) => option.extend(is_one.then_some(item)),
                None if cell.is_empty() && has_blanks => {}
                None if cell.is_empty() => {
                    return text.refuse(row.whole, "has an empty cell. Write 0 or 1.");
                }
                None => return text.refuse(cell, "stands in a matrix, where each cell is 0 or 1."),
            }
        }
        if length(row) > width || length(row) < width && !has_blanks {
            let why = format!(
                "has {}, where the matrix has {}.",
                count(length(row), "cell"),
                count(width, "column")
            );
            return text.refuse(row.whole, &why);
        }
        matrix.add_written(text, row.whole, row.name, &option);
    }
    Ok(matrix)
}
