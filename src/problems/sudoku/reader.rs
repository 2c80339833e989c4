//! Reads a file of one or many puzzles, each on a line or as a grid.

use super::cells::{self, Line};
use super::problem::{SHAPES, units_of};
use crate::reading::{self, refuse};
use crate::search::Reason;
use serde::Serialize;

/// About ten thousand puzzles with their solutions.
const LONGEST_TEXT: usize = 2_000_000;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    /// In reading order; 0 is blank.
    pub cells: Vec<u8>,
    pub side: usize,
    pub box_height: usize,
    /// How many puzzles the file has.
    pub puzzles: usize,
}

/// The puzzle number `pick`, counting from 1.
pub fn read(text: &str, pick: usize) -> Result<Grid, Reason> {
    let mut lines = Vec::new();
    // An empty string in code is a blank, and needs to stay in one piece.
    let text = text.replace("\" \"", "0").replace("' '", "0");
    for (number, content) in reading::lines(&text, LONGEST_TEXT)? {
        lines.extend(cells::read(number, content)?);
    }
    let all: Vec<&Line> = lines.iter().collect();
    let width = usual_width(&all).ok_or_else(|| reading::lacks("puzzle"))?;
    let rows_only: Vec<&Line> = lines.iter().filter(|line| !line.may_be_rule).collect();
    let with_blank_rows: Vec<&Line> =
        lines.iter().filter(|it| !it.may_be_rule || it.cells.len() == width).collect();
    let mut puzzles = group(&with_blank_rows, width)
        .or_else(|fault| group(&rows_only, width).map_err(|_| fault))?;
    puzzles.dedup_by(|next, before| solves(&cells_of(next), &cells_of(before)));

    let Some(lines) = puzzles.get(pick.wrapping_sub(1)) else {
        let message = format!("pick must be from 1 to {}, not {pick}", puzzles.len());
        return Err(Reason::new("pick", &[("puzzles", puzzles.len() as u64)], message));
    };
    let cells = cells_of(lines);
    let (side, box_height) = shape_of(cells.len()).unwrap_or_default();
    let grid = Grid { cells, side, box_height, puzzles: puzzles.len() };
    check(&grid, lines)?;
    Ok(grid)
}

fn shape_of(cells: usize) -> Option<(usize, usize)> {
    SHAPES.into_iter().find(|(side, _)| side * side == cells)
}

/// The most common number of cells on a line.
fn usual_width(lines: &[&Line]) -> Option<usize> {
    let sure: Vec<_> = lines
        .iter()
        .filter(|line| !line.may_be_rule)
        .map(|line| line.cells.len())
        .take(200)
        .collect();
    let usual =
        sure.iter().rev().max_by_key(|&width| sure.iter().filter(|it| *it == width).count());
    usual.copied().or(lines.first().map(|line| line.cells.len()))
}

/// The cells of each line of one puzzle.
type Rows<'a> = Vec<(&'a Line<'a>, &'a [u8])>;

fn cells_of(rows: &Rows) -> Vec<u8> {
    rows.iter().flat_map(|(_, cells)| cells.iter().copied()).collect()
}

fn group<'a>(lines: &[&'a Line], width: usize) -> Result<Vec<Rows<'a>>, Reason> {
    let wrong = |line: &Line, found: usize, wanted: usize| {
        let cause = format!("has {found} cells where {wanted} are needed");
        refuse("cells", (line.number, line.text), &[("found", found), ("wanted", wanted)], &cause)
    };
    let last = lines.last().ok_or_else(|| reading::lacks("puzzle"))?;
    if let Some(line) = lines.iter().find(|line| line.cells.len() != width) {
        return Err(wrong(line, line.cells.len(), width));
    }
    // A spreadsheet may add an empty column on one side. If both are empty, there is no telling which.
    let is_side = |width| SHAPES.iter().any(|&(side, _)| side == width);
    let is_blank = |index: usize| lines.iter().all(|line| line.cells[index] == 0);
    let has_fields = lines.iter().all(|line| line.text.contains([',', ';', '\t']));
    let kept = match (has_fields && is_side(width - 1), is_blank(0), is_blank(width - 1)) {
        (true, true, false) => 1..width,
        (true, false, true) => 0..width - 1,
        _ => 0..width,
    };
    let is_small = |line: &&Line| line.cells.iter().all(|&digit| digit <= 4);
    let per_puzzle = match kept.len() {
        16 if lines.iter().all(is_small) => 1,
        side if is_side(side) => side,
        width if shape_of(width).is_some() => 1,
        width if shape_of(width * lines.len()).is_some() => lines.len(),
        width if lines.len() == 1 || width > 16 => return Err(wrong(lines[0], width, 81)),
        width => return Err(wrong(lines[0], width, lines.len().min(9))),
    };
    if !lines.len().is_multiple_of(per_puzzle) {
        let (found, wanted) = (lines.len(), per_puzzle);
        let cause = format!("ends {found} rows of cells, and a grid this wide has {wanted}");
        return Err(refuse(
            "rows",
            (last.number, last.text),
            &[("found", found), ("wanted", wanted)],
            &cause,
        ));
    }
    let row = |line: &&'a Line| (*line, &line.cells[kept.clone()]);
    Ok(lines.chunks(per_puzzle).map(|lines| lines.iter().map(row).collect()).collect())
}

fn solves(full: &[u8], puzzle: &[u8]) -> bool {
    puzzle.contains(&0)
        && full
            .iter()
            .zip(puzzle)
            .all(|(&digit, &given)| digit > 0 && (given == 0 || given == digit))
}

fn check(Grid { cells, side, box_height, puzzles }: &Grid, rows: &Rows) -> Result<(), Reason> {
    let units = |cell| units_of(cell, *side, *box_height);
    for (cell, &digit) in cells.iter().enumerate().filter(|(_, digit)| **digit > 0) {
        let place = (rows[cell / rows[0].1.len()].0.number, &*digit.to_string());
        if usize::from(digit) > *side {
            let cause = format!("is too large for a grid of {side} by {side}");
            return Err(refuse("digit", place, &[("side", *side)], &cause));
        }
        let shares = |other| units(other).iter().zip(units(cell)).any(|(one, two)| *one == two);
        if let Some(other) = (0..cell).find(|&other| cells[other] == digit && shares(other)) {
            let [row, col, other_row, other_col] =
                [other / side, other % side, cell / side, cell % side].map(|it| it + 1);
            let cause = format!(
                "is given in row {row}, column {col} and in row {other_row}, column {other_col}, which clash"
            );
            let facts = [
                ("row", row),
                ("col", col),
                ("otherRow", other_row),
                ("otherCol", other_col),
                ("puzzles", *puzzles),
            ];
            return Err(refuse("clash", place, &facts, &cause));
        }
    }
    Ok(())
}
