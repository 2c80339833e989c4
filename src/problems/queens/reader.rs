//! Reads a square of costs, as a spreadsheet, a program or a person writes it.

use crate::statement::{self, Statement};
use crate::table::Row;
use crate::{
    Fault, Note, Read, Text, count, counts_up, has_content, has_letter, is_number, table,
    whole_number, words,
};

/// A sheet of 32 by 32 with generous padding is a tenth of this.
const LONGEST_TEXT: usize = 100_000;

/// What the costs are for.
pub struct Wanted {
    /// A square of another size is read too. Anything else is measured against this one.
    pub n: usize,
    pub highest: u32,
    /// The number of the first row and column, for messages.
    pub from: usize,
}

pub fn read(input: String, wanted: &Wanted) -> Read<(Vec<Vec<u32>>, Vec<Note>)> {
    let text = Text::new(input, LONGEST_TEXT)?;
    let mut rows = Vec::new();
    for statement in statement::all(&text, "costs")?.iter().filter(|it| has_content(it.whole)) {
        add_rows(&text, statement, &mut rows);
    }
    drop_headings(&text, &mut rows);
    let is_square = rows.len() > 1 && rows.iter().all(|row| row.1.len() == rows.len());
    let n = if is_square { rows.len() } else { wanted.n };
    let Wanted { highest, from, .. } = *wanted;
    let needs = format!("The board needs {} of {}.", count(n, "row"), count(n, "cost"));

    let mut costs = Vec::new();
    for (row, (line, cells)) in (from..).zip(&rows) {
        let place = |col: usize| format!("row {row}, column {}", col + from);
        let cost = |(col, &cell): (usize, &&str)| match cost_in(text.take(cell))
            .filter(|&it| it <= highest)
        {
            None if cell.is_empty() => {
                text.refuse(line, &format!("has a blank in {}.", place(col)))
            }
            None => text.refuse(
                cell,
                &format!(
                    "stands in {}, and a cost is a whole number from 0 to {highest}.",
                    place(col)
                ),
            ),
            Some(cost) => Ok(cost),
        };
        if costs.len() == n {
            return Err(
                text.stray(line, &format!("goes on too long: row {row} is one too many. {needs}"))
            );
        }
        costs.push(cells.iter().take(n).enumerate().map(cost).collect::<Read<Vec<u32>>>()?);
        if cells.len() < n {
            return text.refuse(
                line,
                &format!("ends too soon: {} is missing. {needs}", place(cells.len())),
            );
        } else if cells.len() > n {
            return text
                .refuse(line, &format!("goes on too long: {} is one too many. {needs}", place(n)));
        }
    }
    if costs.len() < n {
        return Err(Fault::of_whole(format!(
            "ends too soon: row {} is missing. {needs}",
            costs.len() + from
        )));
    }
    Ok((costs, text.finish("table of costs")?))
}

/// With zeros after a point or a comma, since no cost is in the thousands.
fn cost_in(cell: &str) -> Option<u32> {
    let whole = cell.split_once(['.', ',']).filter(|it| it.1.bytes().all(|it| it == b'0'));
    whole_number(whole.map_or(cell, |it| it.0))?.try_into().ok()
}

fn add_rows<'t>(text: &Text, statement: &Statement<'t>, rows: &mut Vec<Row<'t>>) {
    let Statement { whole, name, body, .. } = *statement;
    let value = statement.value.as_ref();
    if let Some((items, cells)) = value.and_then(|it| it.items().zip(it.rows())) {
        statement.take_name(text, "costs cost matrix");
        return rows.extend(items.iter().map(|it| it.text).zip(cells));
    }
    let spaced = words(body);
    let has_decimal_commas = spaced.len() > 1
        && spaced.iter().any(|word| word.ends_with(",0") || word.ends_with(",00"))
        && !body.contains([';', '\t'])
        && !body.contains(", ");
    let mut cells = match value.and_then(|it| it.scalars()) {
        Some(cells) => cells,
        None if has_decimal_commas => spaced,
        None => table::cells(body),
    };
    cells.truncate(cells.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1));
    if name.is_empty() || cells.len() > 1 && cells.iter().all(|it| is_number(it)) {
        statement.take_name(text, "costs cost");
        rows.push((whole, cells));
    } else {
        text.pass_over(whole, "a title");
    }
}

/// Takes off titles, the names of the rows and columns, and empty margins.
fn drop_headings(text: &Text, rows: &mut Vec<Row>) {
    let is_name = |cell: &&str| cell.starts_with(char::is_alphabetic);
    let is_wordy = |cells: &[&str]| {
        let filled: Vec<&str> = cells.iter().copied().filter(|it| !it.is_empty()).collect();
        let numbers = filled.iter().filter(|it| is_number(it)).count();
        filled.first().is_some_and(is_name) && (2 * numbers + 2 <= filled.len() || numbers == 0)
    };
    while rows.len() > 1
        && (is_wordy(&rows[0].1) || has_letter(rows[0].0) && crate::has_title_word(rows[0].0))
    {
        text.pass_over(rows.remove(0).0, "a heading");
    }
    while !rows.is_empty() && rows.iter().all(|row| row.1.first() == Some(&"")) {
        rows.iter_mut().for_each(|row| _ = row.1.remove(0));
    }
    let is_square = rows.iter().all(|row| row.1.len() == rows.len() && is_number(row.1[0]));
    if let [(line, top), rest @ ..] = &rows[..] {
        let headings = &top[usize::from(top.len() > rest.len())..];
        if !is_square && headings.len() == rest.len() && counts_up(headings) {
            text.pass_over(line, "the numbers of the columns");
            rows.remove(0);
        }
    }
    let size = rows.len();
    if size > 1 && rows.iter().all(|row| row.1.len() == size + 1) {
        let labels: Vec<&str> = rows.iter().map(|row| row.1[0]).collect();
        if labels.iter().all(is_name) || counts_up(&labels) {
            rows.iter_mut().for_each(|row| text.pass_over(row.1.remove(0), "the name of a row"));
        }
    }
}
