//! A table, of which one column has the numbers.

use super::numbers;
use crate::statement::Statement;
use crate::table::Row;
use crate::{
    Read, Text, counts_up, has_letter, has_title_word, is_among, is_number, quoted, small_number,
    table,
};

/// The words of the column that is meant, or `None` if the lines are no table.
/// `column` is a heading, a number from 1, or "all".
pub fn read<'t>(
    text: &'t Text,
    all: &[Statement<'t>],
    column: Option<&str>,
) -> Read<Option<Vec<&'t str>>> {
    let (header, rows) = match rows_of(all) {
        Some(table)
            if !column.is_some_and(|it| is_among(it, "all"))
                || table.1.iter().any(|row| has_letter(row.0)) =>
        {
            table
        }
        _ => return refuse_thousands(text, all, column).map(|()| None),
    };
    let (first, width) = (rows[0].0, rows[0].1.len());
    let cells = |at: usize| rows.iter().map(|row| row.1[at]).collect::<Vec<_>>();
    let heading = |at: usize| header.as_ref().map(|it| it.1[at]).filter(|it| !it.is_empty());
    let numeric: Vec<usize> = (0..width)
        .filter(|&at| !cells(at).iter().all(|it| has_letter(it) || it.is_empty()))
        .collect();
    let has_words = rows.iter().all(|row| has_letter(row.0));
    let chosen = match (column, &numeric[..]) {
        (Some(name), _) => {
            let is_meant = |&at: &usize| {
                heading(at).is_some_and(|it| it.eq_ignore_ascii_case(name))
                    || small_number(name) == Some(at + 1)
            };
            (0..width)
                .find(is_meant)
                .ok_or_else(|| text.fault(name, "is no column of the table."))?
        }
        (None, &[only]) => only,
        (None, _)
            if header.is_none()
                && !has_words
                && !(rows.len() > 2 && counts_up(&cells(0)) && !counts_up(&rows[0].1))
                && !(rows.len() > 2 && width == 2 && counts_up(&cells(0))) =>
        {
            return refuse_thousands(text, all, column).map(|()| None);
        }
        (None, _) => {
            let mut fault = match &header {
                Some((line, _)) => text.fault(line, "heads several columns of numbers."),
                None => {
                    text.fault(first, "starts a table whose first column may only number the rows.")
                }
            };
            for &at in numeric.iter().rev().take(6).rev() {
                let number = (at + 1).to_string();
                let label = format!("It is column {}", heading(at).map_or(number.clone(), quoted));
                fault = fault.offering(text.headed_by(
                    &format!(
                            "column = {}",
                            heading(at)
                                .filter(|it| it.chars().all(char::is_alphabetic))
                                .unwrap_or(&number)
                        ),
                    &label,
                ));
            }
            return Err(if has_words {
                fault
            } else {
                fault.offering(text.headed_by("column = all", "They are all numbers of the list"))
            });
        }
    };
    let start = text.range(header.as_ref().map_or(first, |it| it.0)).start;
    for title in all.iter().take_while(|it| text.range(it.whole).end <= start) {
        text.pass_over(title.whole, "a title");
    }
    if let Some((line, _)) = header {
        text.pass_over(line, "a header");
    }
    for (line, cells) in &rows {
        if cells[chosen].is_empty() {
            text.warn(line, "has no number, so it is passed over.");
        }
        let others = cells.iter().enumerate().filter(|(at, it)| *at != chosen && !it.is_empty());
        others.for_each(|(_, cell)| text.pass_over(cell, "a cell of another column"));
    }
    Ok(Some(cells(chosen).into_iter().filter(|it| !it.is_empty()).collect()))
}

/// Such as `Exercise 3 of this week`.
fn is_prose(line: &str) -> bool {
    table::separator(line).is_none() && has_title_word(line) && !line.contains(':')
}

/// The header, if there is one, and two or more rows of equal width that each have a number.
fn rows_of<'t>(all: &[Statement<'t>]) -> Option<(Option<Row<'t>>, Vec<Row<'t>>)> {
    let row = |it: &Statement<'t>| match &it.value {
        Some(value) => (it.whole, value.scalars().unwrap_or_default()),
        None if it.name.is_empty() => (it.whole, table::cells(it.whole)),
        None => (it.whole, vec![it.name, it.scalar()]),
    };
    let rows: Vec<Row> = match all {
        [Statement { value: Some(value), .. }] => {
            value.items()?.iter().map(|it| it.text).zip(value.rows()?).collect()
        }
        _ => all.iter().map(row).collect(),
    };
    let width = rows.last()?.1.len();
    let is_row = |row: &&Row| {
        row.1.len() == width && row.1.iter().any(|it| is_number(it)) && !is_prose(row.0)
    };
    let mut start = rows.len() - rows.iter().rev().take_while(is_row).count();
    // Under the header, a row without a number is a row with a slip.
    let is_parted = |row: &Row| {
        row.1.len() == width && table::separator(row.0).is_some() && !row.1[0].is_empty()
    };
    let is_headed = |at: usize| {
        rows[..at].iter().any(|row| is_parted(row) && row.1.iter().all(|it| has_letter(it)))
    };
    while start > 1 && is_parted(&rows[start - 1]) && is_headed(start - 1) && start < rows.len() {
        start -= 1;
    }
    let (above, rows) = rows.split_at(start);
    let is_header = |row: &&Row| {
        row.1.len() == width
            && (table::separator(row.0).is_some()
                || !has_title_word(row.0)
                || row.1.iter().all(|it| it.len() > 3))
    };
    let header = above
        .last()
        .filter(is_header)
        .filter(|row| row.1.iter().filter(|it| !it.is_empty()).count() > 1)
        .cloned();
    let is_named = all.iter().any(|it| {
        all.len() == 2 && !it.name.is_empty() && width > 2
            || it.is_assignment && (it.value.is_none() || all.len() > 1)
    });
    let is_title =
        |row: &Row| has_letter(row.0) && row.1.iter().filter(|it| is_number(it)).count() < 2;
    let is_numbered = rows.iter().all(|row| row.1[0].ends_with(['.', ')']) || row.1[0] == "-");
    (width > 1 && rows.len() > 1 && !is_named && !is_numbered && above.iter().all(is_title))
        .then(|| (header, rows.to_vec()))
}

/// One to a line, `1,200` and `3,400` may well be two numbers and not four.
fn refuse_thousands(text: &Text, all: &[Statement], column: Option<&str>) -> Read {
    let lines: Vec<&str> = all.iter().map(Statement::scalar).filter(|it| !has_letter(it)).collect();
    match lines.iter().find(|it| numbers::is_grouped(it, true)) {
        Some(group) if lines.len() > 1 && column.is_none() => Err(numbers::ambiguous(text, group)),
        _ => Ok(()),
    }
}
