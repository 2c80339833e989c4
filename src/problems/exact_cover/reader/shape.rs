//! The board of a packing: rows of `#` and `.`, or a size such as `6 x 10`.

use super::heading::LARGEST;
use crate::{Fault, Read, Text, characters, count, pieces, small_number};

/// Not 0 and 1, since "Dominoes" may be the title of a matrix.
const FILLED: &str = "#xXoO*■";
const EMPTY: &str = ".-_·□";

pub struct Shape<'t> {
    pub cells: Vec<Vec<bool>>,
    /// Its rows, or its size.
    written: Vec<&'t str>,
    is_drawn: bool,
}

/// The cells of each row of a drawing. A space could be a gap or a hole, so it must be neither or
/// stand between all cells.
pub fn drawing<'t>(text: &Text, lines: &[&'t str]) -> Read<Vec<Vec<&'t str>>> {
    let indent = |line: &str| text.range(line).start - text.range(text.line_at(line)).start;
    let mut rows = Vec::new();
    for &line in lines {
        let parts = pieces(text.take(line), |it| it.is_whitespace() || ",;".contains(it));
        let cells: Vec<&str> = parts.iter().flat_map(|it| characters(it)).collect();
        if parts.len() > 1 && parts.len() < cells.len() || indent(line) != indent(lines[0]) {
            return text.refuse(
                line,
                "has a space among its cells or before them. Write . for an empty cell.",
            );
        }
        rows.push(cells);
    }
    Ok(rows)
}

pub fn is_empty(cell: &str) -> bool {
    EMPTY.contains(cell)
}

fn check_sides(rows: usize, columns: usize) -> Read {
    let why =
        format!("has a board of {rows} × {columns}, and is limited to {LARGEST} × {LARGEST}.");
    if rows.max(columns) > LARGEST { Err(Fault::of_whole(why)) } else { Ok(()) }
}

impl<'t> Shape<'t> {
    /// `size` is the rest of the heading's line.
    pub fn read(text: &Text, heading: &str, size: &'t str, lines: &[&'t str]) -> Read<Self> {
        let sides = pieces(size, |it| it.is_whitespace() || "xX×*".contains(it));
        let sides: Option<Vec<usize>> = sides.into_iter().map(small_number).collect();
        if let (Some(&[rows, columns]), []) = (sides.as_deref(), lines) {
            check_sides(rows, columns)?;
            let cells = vec![vec![true; columns]; rows];
            return Ok(Self { cells, written: vec![size], is_drawn: false });
        } else if !size.is_empty() || lines.is_empty() {
            let why = "needs either a size such as 6 x 10, or rows of # and . on the lines below.";
            return text.refuse(heading, why);
        }
        let rows = drawing(text, lines)?;
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        check_sides(rows.len(), columns)?;
        let mut cells = Vec::new();
        for (row, line) in rows.iter().zip(lines) {
            if let Some(odd) = row.iter().find(|it| !is_empty(it) && !FILLED.contains(**it)) {
                return text
                    .refuse(odd, "is no cell. Write # for one to fill, and . for one to leave.");
            } else if row.len() < columns {
                text.warn(
                    line,
                    &format!("has fewer than {}, so the rest are empty.", count(columns, "cell")),
                );
            }
            cells
                .push((0..columns).map(|at| row.get(at).is_some_and(|it| !is_empty(it))).collect());
        }
        Ok(Self { cells, written: lines.to_vec(), is_drawn: true })
    }

    pub fn columns(&self) -> usize {
        self.cells.first().map_or(0, Vec::len)
    }

    /// The text with one cell flipped. The rows grow to take in a cell outside them.
    pub fn toggled(&self, text: &Text, row: i32, column: i32) -> Read<String> {
        check_sides(row.unsigned_abs() as usize, column.unsigned_abs() as usize)?;
        let is_filled = |y: i32, x: i32| {
            let was = self.cells.get(y as usize).and_then(|it| it.get(x as usize)) == Some(&true);
            was != ((y, x) == (row, column))
        };
        // Each new row goes with the written one that is nearest, so comments keep their places.
        let mut rewritten = vec![String::new(); self.written.len()];
        let indent = text.span(&text.line_at(self.written[0])[..0], &self.written[0][..0]);
        for y in row.min(0)..(row + 1).max(self.cells.len() as i32) {
            let lines = &mut rewritten[y.clamp(0, self.written.len() as i32 - 1) as usize];
            if !lines.is_empty() || !self.is_drawn {
                lines.extend(["\n", if self.is_drawn { indent } else { "" }]);
            }
            let columns = column.min(0)..(column + 1).max(self.columns() as i32);
            lines.extend(columns.map(|x| if is_filled(y, x) { '#' } else { '.' }));
        }
        let edits: Vec<_> =
            self.written.iter().zip(&rewritten).map(|(old, new)| (*old, &**new)).collect();
        Ok(text.edited(&edits).replacen(" \n", "\n", usize::from(!self.is_drawn)))
    }
}
