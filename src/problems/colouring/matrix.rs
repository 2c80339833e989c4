//! An adjacency matrix of zeros and ones, with or without the names of its rows and columns.

use super::graph::Graph;
use super::reader::Lines;
use crate::reading::{pieces, refuse};
use crate::search::Reason;

fn is_bit(cell: &&str) -> bool {
    matches!(*cell, "0" | "1")
}

/// Returns `false` if the lines are no matrix.
pub fn read(lines: &Lines, graph: &mut Graph) -> Result<bool, Reason> {
    let mut rows = Vec::new();
    for &(line, content) in lines {
        for row in pieces(content, |letter| "]}".contains(letter)) {
            let mut cells =
                pieces(row, |letter| letter.is_whitespace() || "[{,;|\"'".contains(letter));
            if let [run] = cells[..]
                && run.len() > 2
                && run.len() == lines.len()
                && run.bytes().all(|digit| digit == b'0' || digit == b'1')
            {
                cells = (0..run.len()).map(|index| &run[index..=index]).collect();
            }
            rows.extend((!cells.is_empty()).then_some((line, row, cells)));
        }
    }
    // The first row may be a title, a count, or the names of the columns.
    let has_heading = rows.first().is_some_and(|(_, _, cells)| {
        !cells.iter().all(is_bit) || cells.len() == 1 && rows.len() > 1
    });
    let heading = if has_heading { rows.remove(0).2 } else { Vec::new() };
    let has_names = rows.len() > 1
        && heading.len() >= rows.len()
        && rows.iter().all(|row| row.2.len() == rows.len() + 1);
    let names: Vec<String> = match has_names {
        true => rows.iter_mut().map(|row| row.2.remove(0).to_owned()).collect(),
        false if heading.len() == rows.len() => {
            heading.iter().map(|&name| name.to_owned()).collect()
        }
        false => (0..rows.len()).map(|index| index.to_string()).collect(),
    };
    let is_square = rows.iter().all(|row| row.2.len() == rows.len());
    let is_wide = rows.iter().any(|row| row.2.len() > 2) || (is_square && !has_heading);
    if rows.is_empty() || !is_wide || !rows.iter().all(|row| row.2.iter().all(is_bit)) {
        return Ok(false);
    }

    if let Some((line, row, cells)) = rows.iter().find(|row| row.2.len() != rows.len()) {
        let cause = format!("has {} entries, and the matrix {} rows", cells.len(), rows.len());
        return Err(refuse(
            "ragged",
            (*line, row),
            &[("found", cells.len()), ("wanted", rows.len())],
            &cause,
        ));
    }
    names.iter().try_for_each(|name| graph.vertex(name).map(drop))?;
    for (one, (line, row, cells)) in rows.iter().enumerate() {
        for other in (0..cells.len()).filter(|&other| cells[other] == "1") {
            if rows[other].2[one] != "1" {
                let cause = format!(
                    "joins {} to {}, but not the other way: the matrix is not symmetric",
                    names[one], names[other]
                );
                return Err(refuse(
                    "asymmetric",
                    (*line, row),
                    &[("row", one), ("col", other)],
                    &cause,
                ));
            }
            graph.join(*line, &names[one], &names[other])?;
        }
    }
    Ok(true)
}
