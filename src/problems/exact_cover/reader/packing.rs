//! Pieces that fill a shape. The items are the pieces and the cells, and an option is one way to
//! lay one piece.

use super::heading::{Heading, LARGEST};
use super::matrix::{CoverMatrix, check_size};
use super::puzzles::Builder;
use super::shape::{self, Shape};
use crate::{Read, Text, characters, count, is_among, is_one_of, lacks, tokens, trimmed, until};

const DOMINO: [&str; 1] = ["DD"];

/// Each is drawn with the letter that it looks like.
const PENTOMINOES: [&str; 6] = [
    ".FF IIIII LLLL NN.. PP TTT",
    "FF. ..... L... .NNN PP .T.",
    ".F. ..... .... .... P. .T.",
    "U.U V.. W.. .X. YYYY ZZ.",
    "UUU V.. WW. XXX .Y.. .Z.",
    "... VVV .WW .X. .... .ZZ",
];

/// Rows and columns.
type Cells = Vec<(usize, usize)>;

pub struct Piece {
    name: String,
    cells: Cells,
}

/// In the order of the alphabet.
fn pieces_in(rows: &[Vec<&str>]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for (row, letters) in rows.iter().enumerate() {
        for (column, &name) in letters.iter().enumerate() {
            let at = pieces.partition_point(|it| *it.name < *name);
            match pieces.get_mut(at).filter(|it| it.name == name) {
                _ if name == " " || shape::is_empty(name) => {}
                Some(piece) => piece.cells.push((row, column)),
                None => {
                    pieces.insert(at, Piece { name: name.to_owned(), cells: vec![(row, column)] })
                }
            }
        }
    }
    pieces
}

impl Piece {
    fn is_joined(&self) -> bool {
        let (mut reached, mut done) = (vec![self.cells[0]], 0);
        while let Some(&(row, column)) = reached.get(done) {
            for it in &self.cells {
                if it.0.abs_diff(row) + it.1.abs_diff(column) == 1 && !reached.contains(it) {
                    reached.push(*it);
                }
            }
            done += 1;
        }
        done == self.cells.len()
    }

    /// The different ways to turn and flip it, each pushed to the top left and in reading order.
    fn orientations(&self) -> Vec<Cells> {
        let (mut all, mut cells) = (Vec::new(), self.cells.clone());
        for turn in 0..8 {
            let top = cells.iter().map(|it| it.0).min().unwrap_or(0);
            let left = cells.iter().map(|it| it.1).min().unwrap_or(0);
            let mut moved = Cells::new();
            for cell in cells.iter().map(|it| (it.0 - top, it.1 - left)) {
                moved.insert(moved.partition_point(|it| *it < cell), cell);
            }
            // Flipping about a diagonal and about a row, by turns, goes through all eight.
            let flip = |&(row, column): &(usize, usize)| {
                if turn % 2 == 0 { (column, row) } else { (LARGEST - row, column) }
            };
            cells = moved.iter().map(flip).collect();
            if !all.contains(&moved) {
                all.push(moved);
            }
        }
        all
    }
}

pub fn parts<'t>(text: &Text, heading: &Heading<'t>) -> Read<(Vec<Piece>, Shape<'t>)> {
    let Heading { kind, whole, rest, ref lines } = *heading;
    if kind != "pieces" {
        let drawn = if kind == "dominoes" { &DOMINO[..] } else { &PENTOMINOES };
        let rows: Vec<Vec<&str>> = drawn.iter().map(|it| characters(it).collect()).collect();
        let mut pieces = pieces_in(&rows);
        // As in `pentominoes: L P U 3 x 5`.
        let listed = if kind == "dominoes" { "" } else { until(rest, &char::is_numeric) };
        let letters: Vec<&str> = tokens(listed).into_iter().flat_map(characters).collect();
        for (at, letter) in letters.iter().enumerate() {
            if !is_among(letter, "F I L N P T U V W X Y Z") || is_one_of(letter, &letters[..at]) {
                let why = "must name a pentomino, once. They are F I L N P T U V W X Y Z.";
                return text.refuse(letter, why);
            }
        }
        pieces.retain(|it| letters.is_empty() || is_one_of(&it.name, &letters));
        return Ok((pieces, Shape::read(text, whole, &rest[listed.len()..], lines)?));
    }
    let name_of = |line| until(line, &|it| it == ':');
    let at = lines
        .iter()
        .position(|it| is_among(name_of(it), "board shape"))
        .filter(|&at| at > 0 && rest.is_empty());
    let why = "needs the pieces below it, each drawn with a letter of its own, and then the line “board:”.";
    let at = at.ok_or_else(|| text.fault(whole, why))?;
    let rows = shape::drawing(text, &lines[..at])?;
    check_size(rows.iter().flatten().filter(|it| !shape::is_empty(it)).count(), 0)?;
    let pieces = pieces_in(&rows);
    for piece in &pieces {
        let (row, column) = piece.cells[0];
        if piece.cells.len() > LARGEST || !piece.is_joined() {
            let why = format!(
                "must be one piece of at most {LARGEST} cells that touch. Give each piece a letter of its own."
            );
            return text.refuse(rows[row][column], &why);
        }
    }
    let size = trimmed(&text.take(lines[at])[name_of(lines[at]).len()..], ":");
    Ok((pieces, Shape::read(text, lines[at], size, &lines[at + 1..])?))
}

pub fn read(text: &Text, heading: &Heading) -> Read<CoverMatrix> {
    let (pieces, shape) = parts(text, heading)?;
    let (rows, columns, filled) = (shape.cells.len(), shape.columns(), shape.cells.concat());
    let area = filled.iter().filter(|it| **it).count();
    if area == 0 {
        return Err(lacks("cell to fill"));
    }
    let (is_dominoes, total) =
        (heading.kind == "dominoes", pieces.iter().map(|it| it.cells.len()).sum());
    let sizes = format!("has {} to fill and its pieces have {total}", count(area, "cell"));
    if !is_dominoes && area < total {
        text.note(heading.whole, &format!("{sizes}, so some pieces stay unused."));
    } else if !is_dominoes && area > total {
        text.warn(heading.whole, &format!("{sizes}, so there is no solution."));
    }

    let names =
        pieces.iter().map(|it| if is_dominoes { "domino".to_owned() } else { it.name.clone() });
    let mut puzzle = Builder::new(heading.kind, rows, columns, names.collect());
    let add_pieces = |puzzle: &mut Builder| {
        let add = |(at, it): (usize, &Piece)| puzzle.item(it.name.clone(), Vec::new(), Some(at));
        pieces.iter().enumerate().map(add).collect()
    };
    let mut piece_items: Vec<usize> =
        if is_dominoes || area < total { Vec::new() } else { add_pieces(&mut puzzle) };
    let cell_items: Vec<Option<usize>> =
        (0..filled.len()).map(|it| filled[it].then(|| puzzle.cell_item(it))).collect();
    puzzle.end_primary();
    if !is_dominoes && area < total {
        piece_items = add_pieces(&mut puzzle);
    }
    for (piece, orientations) in pieces.iter().map(Piece::orientations).enumerate() {
        for corner in 0..filled.len() {
            for orientation in &orientations {
                let place = |&(row, column): &(usize, usize)| {
                    let cell = corner + row * columns + column;
                    (corner % columns + column < columns && filled.get(cell) == Some(&true))
                        .then_some(cell)
                };
                if let Some(cells) = orientation.iter().map(place).collect::<Option<Vec<_>>>() {
                    let mut items: Vec<usize> =
                        cells.iter().filter_map(|&it| cell_items[it]).collect();
                    items.extend(piece_items.get(piece));
                    puzzle.option(&items, piece, cells);
                }
            }
        }
    }
    puzzle.board.shape = filled;
    Ok(puzzle.finish())
}
