//! Reads a file of one or many puzzles, each on a line, as a grid or as a list in code.

mod cells;
mod edit;
mod rows;
mod shape;

pub use edit::set_given;
pub use shape::{SHAPES, units_of};

use crate::{Fault, Note, Read, Text, count, has_content, lacks, quoted};
use cells::{Cell, Row};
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

type Puzzle<'t> = Vec<Cell<'t>>;

/// The puzzle number `pick`, counting from 1.
pub fn read(input: String, pick: usize) -> Read<(Grid, Vec<Note>)> {
    let text = Text::new(input, LONGEST_TEXT)?;
    let (grid, _) = picked(&text, pick)?;
    Ok((grid, text.finish("puzzle")?))
}

/// The first puzzle whose givens do not clash, or else 1.
pub fn first_sound(input: String) -> usize {
    let Ok(text) = Text::new(input, LONGEST_TEXT) else { return 1 };
    let all = puzzles(&text).unwrap_or_default();
    all.iter().position(|puzzle| check(&text, puzzle).is_ok()).map_or(1, |index| index + 1)
}

fn picked(text: &Text, pick: usize) -> Read<(Grid, Puzzle<'_>)> {
    let mut all = puzzles(text)?;
    let puzzles = all.len();
    if !(1..=puzzles).contains(&pick) {
        let why = format!(
            "has {}, so the pick must be from 1 to {puzzles}, not {pick}.",
            count(puzzles, "puzzle")
        );
        return Err(Fault::of_whole(why));
    }
    let puzzle = all.swap_remove(pick - 1);
    check(text, &puzzle).map_err(|fault| match puzzles {
        1 => fault,
        _ => fault.with_advice(&format!("The file has {puzzles} puzzles: another number may do.")),
    })?;
    let blanks = || puzzle.iter().filter(|cell| cell.digit == Some(0));
    let empty: Vec<_> = blanks().filter(|cell| cell.text.is_empty()).collect();
    if let Some(cell) = empty.first().filter(|_| 2 * empty.len() < blanks().count()) {
        text.warn(text.line_at(cell.text), "has an empty cell, which is read as a blank.");
    }
    let (side, box_height) = shape_of(puzzle.len()).unwrap_or_default();
    Ok((Grid { cells: digits(&puzzle), side, box_height, puzzles }, puzzle))
}

fn digits(cells: &[Cell]) -> Vec<u8> {
    cells.iter().map(|cell| cell.digit.unwrap_or(0)).collect()
}

fn shape_of(cells: usize) -> Option<(usize, usize)> {
    SHAPES.into_iter().find(|(side, _)| side * side == cells)
}

fn is_side(width: usize) -> bool {
    SHAPES.iter().any(|&(side, _)| side == width)
}

/// The most common number of cells on a line, and of equally common ones, one that fits a grid.
fn usual_width(rows: &[Row]) -> usize {
    let sure = rows.iter().filter(|row| !row.may_be_rule() && 2 * row.strays() < row.cells.len());
    let widths: Vec<usize> = sure.map(|row| row.cells.len()).take(200).collect();
    let rank = |&&width: &&usize| {
        (
            widths.iter().filter(|&&it| it == width).count(),
            is_side(width) || shape_of(width).is_some(),
        )
    };
    widths
        .iter()
        .rev()
        .max_by_key(rank)
        .copied()
        .unwrap_or(rows.first().map_or(0, |row| row.cells.len()))
}

fn puzzles(text: &Text) -> Read<Vec<Puzzle<'_>>> {
    let mut rows = rows::find(text)?;
    let has_ellipses = text.code().contains('…');
    let longer: Vec<Row> = rows.iter().filter(|_| has_ellipses).map(Row::with_three_dots).collect();
    let fitting = |rows: &[Row]| {
        let width = usual_width(rows);
        let is_fit = is_side(width) && rows.len() >= width || shape_of(width).is_some();
        rows.iter().filter(|row| row.cells.len() == width && is_fit).count()
    };
    if fitting(&longer) > fitting(&rows) {
        rows = longer;
    }
    rows::drop_labels(text, &mut rows, is_side);
    let width = usual_width(&rows);
    // A line with a cell or two is a count or a number, unless it is all that a row lacks.
    let is_slight = |row: &Row| {
        row.cells.len() < 3 || row.cells.len() != width && 2 * row.strays() >= row.cells.len()
    };
    let kept = |has_blank_rows: bool| {
        let is_row = |row: &&Row| {
            !is_slight(row) && (!row.may_be_rule() || has_blank_rows && row.cells.len() == width)
        };
        rows.iter().filter(is_row).cloned().collect::<Vec<_>>()
    };
    let mut all = group(text, &kept(true), width)
        .or_else(|fault| group(text, &kept(false), width).map_err(|_| fault));
    let is_full = |row: &Row| !is_slight(row);
    let inside =
        rows.iter().position(is_full).unwrap_or(0)..rows.iter().rposition(is_full).unwrap_or(0);
    for (at, row) in
        rows.iter().enumerate().filter(|(_, row)| is_slight(row) && has_content(row.text))
    {
        if all.as_ref().is_err_and(|it| it.readings.is_empty()) && inside.contains(&at) {
            return Err(misfit(text, row, width));
        }
        text.pass_over(row.text, "a heading");
    }
    if let Ok(all) = &mut all {
        all.dedup_by(|next, before| {
            let is_solution = solves(&digits(next), &digits(before));
            if is_solution {
                text.pass_over(
                    text.span(next[0].text, next[next.len() - 1].text),
                    "the solution of the puzzle before it",
                );
            }
            is_solution
        });
    }
    all
}

fn misfit(text: &Text, row: &Row, wanted: usize) -> Fault {
    text.stray(
        row.text,
        &format!("has {} where {wanted} are needed.", count(row.cells.len(), "cell")),
    )
}

fn group<'t>(text: &'t Text, rows: &[Row<'t>], width: usize) -> Read<Vec<Puzzle<'t>>> {
    let Some(last) = rows.last() else {
        return Err(lacks("puzzle").with_advice("Type its rows, with a dot for each blank."));
    };
    for row in rows {
        if let Some(stray) = row.cells.iter().find(|cell| cell.digit.is_none()) {
            let advice = if width == 16 { " Write the digits above 9 as 10 to 16." } else { "" };
            let why = format!(
                "has {} among its cells. A cell is a digit, or . or 0 for a blank.{advice}",
                quoted(stray.text)
            );
            return text.refuse(row.text, &why);
        } else if row.cells.len() != width {
            return Err(misfit(text, row, width));
        }
        text.take(row.text);
    }
    // A spreadsheet may add an empty column on one side. If both are empty, there is no telling which.
    let is_empty = |index: usize| rows.iter().all(|row| row.cells[index].text.is_empty());
    let kept = match (is_side(width - 1), is_empty(0), is_empty(width - 1)) {
        (true, true, false) => 1..width,
        (true, false, true) => 0..width - 1,
        _ => 0..width,
    };
    let joined = |rows: &[Row<'t>]| {
        rows.iter().flat_map(|row| row.cells[kept.clone()].to_vec()).collect::<Puzzle>()
    };
    let is_small = |row: &Row| row.cells.iter().all(|cell| cell.digit <= Some(4));
    let is_one_grid = || {
        let is_parted = rows.iter().all(|row| row.is_parted) && rows.len() >= 12;
        is_parted || rows.len() == 16 && check(text, &joined(rows)).is_ok()
    };
    let per_puzzle = match kept.len() {
        16 if rows.iter().all(is_small) && !is_one_grid() => 1,
        side if is_side(side) => side,
        width if shape_of(width).is_some() => 1,
        width if shape_of(width * rows.len()).is_some() => {
            text.note(
                text.span(rows[0].text, last.text),
                "and the lines below it are joined into one puzzle.",
            );
            rows.len()
        }
        width if rows.len() == 1 || width > 18 => {
            let wanted = [16, 36, 81, 256].into_iter().min_by_key(|it: &usize| it.abs_diff(width));
            let why = format!(
                "has {} where {} are needed.",
                count(width, "cell"),
                wanted.filter(|_| width > 12).unwrap_or(81)
            );
            return text.refuse(rows[0].text, &why);
        }
        width => {
            let why = format!(
                "starts {} of {width} cells. A grid has 4, 6, 9 or 16 of each.",
                count(rows.len(), "row")
            );
            return text.refuse(rows[0].text, &why);
        }
    };
    if !rows.len().is_multiple_of(per_puzzle) {
        let why = format!(
            "ends {} of cells, and a grid this wide has {per_puzzle}.",
            count(rows.len(), "row")
        );
        let fault = text.fault(last.text, &why);
        return Err(match text.first_noted_line() {
            Some(line) => fault.with_advice(&format!("Line {line} was not read as a row.")),
            None => fault,
        });
    }
    Ok(rows.chunks(per_puzzle).map(joined).collect())
}

fn solves(full: &[u8], puzzle: &[u8]) -> bool {
    puzzle.contains(&0)
        && full
            .iter()
            .zip(puzzle)
            .all(|(&digit, &given)| digit > 0 && (given == 0 || given == digit))
}

fn check(text: &Text, puzzle: &[Cell]) -> Read {
    let (side, box_height) = shape_of(puzzle.len()).unwrap_or_default();
    // For each unit and digit, the cell that has it.
    let mut holders = [[None; 17]; 48];
    for (cell, digit) in
        digits(puzzle).into_iter().map(usize::from).enumerate().filter(|it| it.1 > 0)
    {
        let piece = puzzle[cell].text;
        if digit > side {
            return text.refuse(piece, &format!("is too large for a grid of {side} by {side}."));
        }
        let units = units_of(cell, side, box_height);
        let others = units.map(|unit| holders[usize::from(unit)][digit].replace(cell));
        if let Some(other) = others.into_iter().flatten().min() {
            let [first, second] =
                [other, cell].map(|it| format!("row {}, column {}", it / side + 1, it % side + 1));
            return text
                .refuse(piece, &format!("is given in {first} and in {second}, which clash."));
        }
    }
    Ok(())
}
