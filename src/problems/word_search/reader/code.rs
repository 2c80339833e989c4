//! A grid as a list of lists of letters, or of strings.

use super::line::{GRID, Line, Parts, WORDS};
use crate::literal::Value;
use crate::statement::Statement;
use crate::{Read, Text, has_any, has_content};

fn is_row_of_letters(statement: &Statement) -> bool {
    let letters = statement.value.as_ref().and_then(Value::scalars);
    letters.is_some_and(|all| all.iter().all(|it| it.chars().count() <= 1))
}

/// `None` if no list in code is the grid.
pub fn split<'t>(text: &'t Text, all: &[Statement<'t>]) -> Read<Option<Parts<'t>>> {
    let is_list = |it: &Statement| it.value.as_ref().is_some_and(|it| it.items().is_some());
    let is_nested =
        |it: &Statement| is_list(it) && it.value.as_ref().is_some_and(|it| it.scalars().is_none());
    let is_unnamed = |it: &Statement| !it.is_named(WORDS);
    let found = all.iter().position(|it| is_nested(it) || is_list(it) && it.is_named(GRID));
    let first_unnamed = || {
        let is_even = |it: &Statement| {
            let rows = it.value.as_ref().and_then(Value::scalars).unwrap_or_default();
            rows.iter().all(|row| row.chars().count() == rows[0].chars().count())
        };
        let is_candidate = |it: &Statement| is_unnamed(it) && is_list(it);
        let even = all.iter().position(|it| is_candidate(it) && is_even(it));
        let first = even.or(all.iter().position(is_candidate))?;
        // Typed rows are the grid if they come first, or if the list could hardly be.
        let is_row = |&(index, it): &(usize, &Statement)| {
            let line = Line::new(it.body, 0).filter(|_| it.value.is_none() && is_unnamed(it));
            line.is_some_and(|it| {
                it.is_spaced() || !it.is_prose() && (index < first || even.is_none())
            })
        };
        (all.iter().enumerate().filter(is_row).count() < 2).then_some(first)
    };
    let Some(start) = found.or_else(first_unnamed) else { return Ok(None) };
    // A program may print each row as a list of its own.
    let further =
        all[start + 1..].iter().take_while(|it| is_row_of_letters(it) && it.name.is_empty());
    let end = start + 1 + if is_row_of_letters(&all[start]) { further.count() } else { 0 };

    let (mut rows, mut words) = (Vec::new(), Vec::new());
    for (index, statement) in all.iter().enumerate().filter(|(_, it)| has_content(it.whole)) {
        match &statement.value {
            Some(value) if (start..end).contains(&index) => {
                statement.take_name(text, GRID);
                for row in if end > start + 1 {
                    std::slice::from_ref(value)
                } else {
                    value.items().unwrap_or_default()
                } {
                    rows.push(row_of(text, row)?);
                }
            }
            None if index < start && is_unnamed(statement) && words.is_empty() => {
                text.pass_over(statement.whole, "a title")
            }
            None if statement.is_assignment
                && is_unnamed(statement)
                && !statement.body.starts_with(['"', '\'']) =>
            {
                text.pass_over(statement.whole, "a setting that the search does not use");
            }
            _ => {
                statement.take_name(text, WORDS);
                words.extend(list_of(text, statement)?);
            }
        }
    }
    Ok(Some((rows, words)))
}

fn row_of<'t>(text: &'t Text, value: &Value<'t>) -> Read<Line<'t>> {
    let letters = match value.scalars().as_deref() {
        Some([first, .., last]) => text.span(first, last),
        Some([only]) => only,
        None if value.is_scalar() => value.text,
        _ => return text.refuse(value.text, "is not a row of letters."),
    };
    Line::new(letters, 0).ok_or_else(|| text.fault(value.text, "is a row without letters."))
}

/// The stretches that list words.
pub fn list_of<'t>(text: &Text, statement: &Statement<'t>) -> Read<Vec<&'t str>> {
    let Some(value) = &statement.value else {
        if statement.is_assignment && has_any(statement.body, "[{(") {
            return text.refuse(statement.body, "is not a list of words.");
        }
        return Ok(vec![statement.body]);
    };
    match value.scalars() {
        Some(words) => Ok(words),
        None if value.is_scalar() => Ok(vec![value.text]),
        None => text.refuse(value.text, "is not a list of words."),
    }
}
