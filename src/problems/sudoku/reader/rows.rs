//! Finds the rows of cells in a text, and accounts for all else in it.

use super::cells::Row;
use crate::literal::{Kind, Value};
use crate::statement::{self, Statement};
use crate::{Read, Text, counts_up, has_any, has_content, is_among, pieces, table, tokens};

const KEYS: &str = "board grid puzzle puzzles sudoku";

/// The cells of a whole puzzle that is written as one run of characters.
const RUNS: [usize; 4] = [16, 36, 81, 256];

/// All but the rows that have a word are sure to be rows, rules, or slips.
pub fn find(text: &Text) -> Read<Vec<Row<'_>>> {
    let mut rows = Vec::new();
    for statement in statement::all(text, KEYS)? {
        match &statement.value {
            _ if statement.is_named("solution solutions solved answer")
                && !rows.is_empty()
                && has_content(statement.body) =>
            {
                text.pass_over(statement.whole, "a solution");
            }
            Some(value)
                if value.text.contains(|it: char| it.is_numeric() || it == '.')
                    && !matches!(value.kind, Kind::Call(..)) =>
            {
                statement.take_name(text, KEYS);
                add_value(text, value, &mut rows)?;
            }
            _ => add_line(text, &statement, &mut rows),
        }
    }
    Ok(rows)
}

fn add_value<'t>(text: &'t Text, value: &Value<'t>, rows: &mut Vec<Row<'t>>) -> Read {
    let Some(items) = value.items() else {
        if !value.is_scalar() {
            return text.refuse(value.text, "is not a list of rows.");
        }
        rows.push(Row::of_line(value.text));
        return Ok(());
    };
    let is_row = |item: &Value| {
        !item.is_scalar() || matches!(item.kind, Kind::String) && item.text.chars().count() > 3
    };
    if items.iter().all(is_row) {
        return items.iter().try_for_each(|item| add_value(text, item, rows));
    }
    let Some(fields) = value.scalars() else {
        return text.refuse(value.text, "mixes rows and single cells.");
    };
    rows.push(Row::of_fields(value.text, &fields));
    Ok(())
}

/// Two letters or more that are no cells.
fn is_word(token: &str) -> bool {
    let letters = token.chars().filter(|it| it.is_alphabetic() && !matches!(it, 'x' | 'X')).count();
    letters > 1 && 2 * letters >= token.chars().count() && !is_among(token, "none null nil nan")
}

fn add_line<'t>(text: &'t Text, statement: &Statement<'t>, rows: &mut Vec<Row<'t>>) {
    let Statement { whole, mut name, mut body, .. } = *statement;
    if !tokens(name).iter().any(|it| is_word(it) || it.len() <= 2 && !has_any(it, "xX")) {
        (name, body) = (&name[..0], whole);
    }
    // What else stands on the line of a whole puzzle is its number, its solution or a remark.
    let fields = pieces(body, |it| it.is_whitespace() || ",;|\"'".contains(it));
    let is_whole =
        |row: &Row| RUNS.contains(&row.cells.len()) && row.strays() == 0 && !row.may_be_rule();
    let runs: Vec<Row> = fields
        .iter()
        .filter(|it| it.len() >= 16)
        .map(|it| Row::of_line(it))
        .filter(is_whole)
        .collect();
    let is_open = |row: &&Row| row.cells.iter().any(|cell| cell.digit == Some(0));
    let mut own: Vec<Row> = runs.iter().filter(is_open).cloned().collect();
    own.extend(runs.first().filter(|_| own.is_empty()).cloned());
    if !own.is_empty() {
        let others =
            fields.iter().filter(|field| !own.iter().any(|row| std::ptr::eq(row.text, **field)));
        others.for_each(|field| text.pass_over(field, "a solution or a remark"));
    } else {
        let word = tokens(body).into_iter().find(|it| is_word(it));
        let (cells, remark) = body
            .split_at(word.map_or(body.len(), |it| text.range(it).start - text.range(body).start));
        let row = Row::of_line(cells);
        let has_digit = row
            .cells
            .iter()
            .any(|cell| cell.text.starts_with(|it: char| it.is_numeric() || it == '.'));
        let is_size = matches!(tokens(&cells.replace(['x', 'X', '×'], " "))[..], [one, other] if one == other && is_among(one, "4 6 9 16"))
            && row.cells.len() < 4;
        if !has_content(body) && has_any(body, "+=") && !has_digit
            || row.cells.is_empty() && !has_content(whole)
        {
            return;
        } else if word.is_some() && (row.cells.len() < 9 || !has_digit)
            || is_size
            || row.cells.len() < 3 && !name.is_empty()
        {
            return text.pass_over(whole, "a heading");
        } else if !remark.is_empty() {
            text.pass_over(remark, "a remark");
        }
        own.push(row);
    }
    if !name.is_empty() {
        statement.take_name(text, KEYS);
    }
    rows.extend(own);
}

/// Takes off a first row and a first column that only number the others.
pub fn drop_labels(text: &Text, rows: &mut Vec<Row>, is_side: fn(usize) -> bool) {
    let labels = |cells: &[super::cells::Cell]| {
        let texts: Vec<&str> =
            cells.iter().map(|it| it.text).skip_while(|it| it.is_empty()).collect();
        is_side(texts.len()).then_some(texts.len()).filter(|_| counts_up(&texts))
    };
    let full: Vec<usize> = (0..rows.len())
        .filter(|&at| !rows[at].may_be_rule() || !table::is_rule(rows[at].text))
        .collect();
    let Some(&first) = full.first() else { return };
    let mut body = &full[..];
    if labels(&rows[first].cells) == Some(full.len() - 1) {
        text.pass_over(rows[first].text, "the numbers of the columns");
        body = &full[1..];
    }
    let column: Vec<_> = body.iter().filter_map(|&at| rows[at].cells.first().copied()).collect();
    if labels(&column) == Some(body.len())
        && body.iter().all(|&at| rows[at].cells.len() == body.len() + 1)
    {
        for &at in body {
            text.pass_over(rows[at].cells.remove(0).text, "the number of a row");
        }
    }
    if body.len() < full.len() {
        rows.remove(first);
    }
}
