//! An adjacency matrix, with or without the names of its rows and columns.

use super::builder::{Builder, Format, Mention, name_of};
use crate::statement::Statement;
use crate::table::Row;
use crate::{
    Read, count, counts_up, has_title_word, is_among, is_number, small_number, table, tokens,
};

fn is_bit(cell: &str) -> bool {
    cell.is_empty() || is_among(cell, "0 1 true false 0. 1. 0.0 1.0 x ✓")
}

fn is_entry(cell: &str) -> bool {
    is_number(cell) || is_bit(cell) || is_among(cell, "inf ∞ -")
}

fn is_set(cell: &str) -> bool {
    is_among(cell, "true x ✓") || is_number(cell) && cell.contains(|it| ('1'..='9').contains(&it))
}

fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|(_, cells)| cells.len() == rows.len())
}

/// Mostly zeros and ones. Other numbers must make a square with nothing on its diagonal.
pub fn is_matrix(rows: &[Row]) -> bool {
    let of_bits = rows.iter().filter(|(_, cells)| {
        let has_words = cells.iter().any(|it| is_among(it, "true false"));
        (cells.len() > 2 || has_words || is_square(rows)) && cells.iter().all(|it| is_bit(it))
    });
    let is_weighted = || {
        let is_clear = |at: usize| !is_set(rows[at].1[at]);
        let is_mirrored = |at: usize| (0..at).all(|other| rows[at].1[other] == rows[other].1[at]);
        rows.len() > 2
            && is_square(rows)
            && rows.iter().all(|(_, cells)| cells.iter().all(|it| is_entry(it)))
            && (0..rows.len()).all(|at| is_clear(at) && (rows.len() > 3 || is_mirrored(at)))
    };
    let (bits, is_small) = (of_bits.count(), rows.len() <= 2 && is_square(rows));
    bits > 0 && (bits == rows.len() || !is_small && bits > 1 && 2 * bits >= rows.len())
        || is_weighted()
}

fn row_of<'t>(statement: &Statement<'t>) -> Row<'t> {
    if let Some(mut cells) = statement.value.as_ref().and_then(|it| it.scalars()) {
        if !statement.name.is_empty() && !statement.is_assignment {
            cells.insert(0, statement.name);
        }
        return (statement.whole, cells);
    }
    let (label, rest) =
        statement.whole.split_once([':', '|']).filter(|it| !it.1.contains('|')).unzip();
    let mut cells = table::filled_cells(rest.unwrap_or(statement.whole));
    if let [run] = cells[..]
        && run.len() > 2
        && run.bytes().all(|digit| matches!(digit, b'0' | b'1'))
    {
        cells = (0..run.len()).map(|at| &run[at..=at]).collect();
    }
    cells.splice(..0, label.map(str::trim).filter(|it| !it.is_empty()));
    (statement.whole, cells)
}

/// A square of entries at the end of a text.
struct Square<'a, 't> {
    /// A title, a count or a header.
    above: &'a [Row<'t>],
    rows: Vec<Row<'t>>,
    /// The name at the start of each row, if they have one.
    labels: Vec<&'t str>,
}

fn square<'a, 't>(all: &'a [Row<'t>], has_labels: bool) -> Option<Square<'a, 't>> {
    let (_, last) = all.iter().rfind(|(_, cells)| cells.len() > 2).or(all.last())?;
    let start = usize::from(has_labels);
    let size = last.len().checked_sub(start).filter(|size| (1..=all.len()).contains(size))?;
    let (above, lines) = all.split_at(all.len() - size);
    let rows: Vec<Row> = lines
        .iter()
        .map(|(line, cells)| Some((*line, cells.get(start..)?.to_vec())))
        .collect::<Option<_>>()?;
    let labels: Vec<&str> = lines.iter().flat_map(|(_, cells)| &cells[..start]).copied().collect();

    let are_names = counts_up(&labels) || !labels.iter().all(|it| is_bit(it)) || !has_labels;
    let is_heading = |(_, cells): &Row| {
        cells.len() == 1 || *cells == labels || !cells.iter().all(|it| is_bit(it))
    };
    // A list of edges may well end with `0 1` and `1 0`.
    let is_plainly_matrix = match size {
        1 => all.len() == 1 && !has_labels && !is_set(rows[0].1[0]),
        2 if above.is_empty() => !labels.iter().any(|it| is_number(it)),
        2 => above.iter().all(|(_, cells)| *cells == labels || cells.len() == 1),
        _ => true,
    };
    let fits = is_square(&rows) && is_matrix(&rows) && are_names && above.iter().all(is_heading);
    (fits && is_plainly_matrix).then_some(Square { above, rows, labels })
}

/// Returns `false` if the statements are no matrix.
pub fn read_statements<'t>(builder: &mut Builder<'t>, statements: &[Statement<'t>]) -> Read<bool> {
    let text = builder.text;
    let is_nested = |it: &Statement| it.value.as_ref().is_some_and(|it| it.scalars().is_none());
    if builder.rows.is_some() || statements.iter().any(is_nested) {
        return Ok(false);
    }
    let all: Vec<Row> = statements.iter().map(row_of).collect();
    // A table of clashes leaves a cell empty where there is none.
    let with_gaps: Vec<Row> =
        statements.iter().map(|it| (it.whole, table::cells(it.whole))).collect();
    let gapped = || square(&with_gaps, true).filter(|it| !it.above.is_empty());
    let found = square(&all, false).or_else(|| square(&all, true)).or_else(gapped);
    let Some(Square { above, rows, labels }) = found else {
        // Rows of zeros and ones that make no square are a matrix with a slip.
        let is_heading = |(_, cells): &Row| cells.len() == 1 || !cells.iter().all(|it| is_bit(it));
        let rows: Vec<Row> = all.into_iter().skip_while(is_heading).collect();
        let is_meant = rows.len() > 1 && rows[0].1.len() > 2 && is_matrix(&rows);
        return if is_meant { read(builder, rows, Vec::new()).map(|()| true) } else { Ok(false) };
    };

    let mut names = labels;
    for (index, (line, cells)) in above.iter().enumerate() {
        let heads = &cells[cells.len().saturating_sub(rows.len())..];
        let fits =
            heads.len() == rows.len() && cells.len() <= rows.len() + usize::from(!names.is_empty());
        if index + 1 == above.len() && fits && (heads == names || !has_title_word(line)) {
            if let Some((head, _)) = heads.iter().zip(&names).find(|(head, label)| head != label) {
                return text.refuse(
                    head,
                    "heads a column, and the row in the same place has another name.",
                );
            }
            names = heads.to_vec();
            text.take(line);
        } else if tokens(line).iter().all(|it| small_number(it) == Some(rows.len())) {
            text.pass_over(line, "the size of the matrix");
        } else if cells.iter().all(|it| is_number(it))
            || cells.iter().filter(|it| is_bit(it)).count() > 2
        {
            return Err(text.stray(
                line,
                &format!(
                    "stands above a matrix that has its {} already.",
                    count(rows.len(), "row")
                ),
            ));
        } else {
            text.pass_over(line, "a title");
        }
    }
    for (line, _) in &rows {
        text.take(line);
    }
    read(builder, rows, names).map(|()| true)
}

/// Without `names`, the declared vertices or else the numbers from 0 name the rows.
pub fn read<'t>(builder: &mut Builder<'t>, rows: Vec<Row<'t>>, mut names: Vec<&'t str>) -> Read {
    let text = builder.text;
    refuse_ragged(builder, &rows)?;
    if builder.graph.names.len() > builder.declared.len() {
        return text
            .refuse(rows[0].0, "starts a matrix, though other vertices or edges stand above it.");
    }
    if names.is_empty() {
        names.clone_from(&builder.declared);
    }
    if !names.is_empty() && names.len() != rows.len() {
        let why = format!(
            "starts a list of {}, and the matrix has {}.",
            count(names.len(), "name"),
            count(rows.len(), "row")
        );
        return text.refuse(names[0], &why);
    }
    let mut vertices = Vec::new();
    for (index, (line, _)) in rows.iter().enumerate() {
        let name = names.get(index).map_or(index.to_string(), |it| name_of(it));
        let vertex = builder.vertex_named(&name, names.get(index).unwrap_or(&&line[..0]))?;
        if vertices.contains(&vertex) {
            return text.refuse(names[index], "names two rows of the matrix.");
        }
        vertices.push(vertex);
    }
    for (one, (line, cells)) in rows.iter().enumerate() {
        for (other, &cell) in cells.iter().enumerate() {
            if !is_entry(text.take(cell)) {
                return text.refuse(cell, "stands in a matrix, where a 0 or a 1 should.");
            } else if !is_set(cell) {
                continue;
            }
            let ends = [vertices[one], vertices[other]];
            let [from, to] = ends.map(|end| &builder.graph.names[end]);
            if !is_set(rows[other].1[one]) {
                let why = format!(
                    "joins {from} to {to}, but the row of {to} does not join it to {from}: the matrix is not symmetric."
                );
                return text.refuse(line, &why);
            } else if one == other {
                return text.refuse(
                    line,
                    &format!("says that {from} is joined to itself, so no colour would do for it."),
                );
            } else if !is_bit(cell) {
                text.note(cell, "is read as an edge. Its weight is passed over.");
            }
            builder.join_vertices(
                ends,
                line,
                Mention { ends, piece: cell, replacement: flipped(cell) },
            )?;
        }
    }
    builder.format = Format::Matrix(rows.into_iter().map(|(_, cells)| cells).collect());
    Ok(())
}

fn refuse_ragged(builder: &Builder, rows: &[Row]) -> Read {
    let width = rows[rows.len() / 2].1.len();
    let fitting = |width: usize| rows.iter().filter(|row| row.1.len() == width).count();
    let width = if fitting(rows.len()) >= fitting(width) { rows.len() } else { width };
    let (line, why) = match rows.iter().find(|row| row.1.len() != width) {
        Some((line, cells)) => (
            line,
            format!("has {}, where the other rows have {width}.", count(cells.len(), "number")),
        ),
        None if width == rows.len() => return Ok(()),
        None => (
            &rows[rows.len() - 1].0,
            format!(
                "ends a matrix of {} and {width} columns. It must be square.",
                count(rows.len(), "row")
            ),
        ),
    };
    builder.text.refuse(line, &why)
}

/// The opposite entry, written the same way.
pub fn flipped(cell: &str) -> &'static str {
    const OPPOSITES: [[&str; 2]; 4] =
        [["True", "False"], ["true", "false"], ["TRUE", "FALSE"], ["1", "0"]];
    let pair = OPPOSITES.iter().find(|pair| pair.contains(&cell)).unwrap_or(&OPPOSITES[3]);
    pair[usize::from(is_set(cell))]
}
