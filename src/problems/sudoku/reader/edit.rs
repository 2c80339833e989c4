//! Changes one given in a text, and leaves the rest as it was typed.

use super::{LONGEST_TEXT, picked, read};
use crate::{Read, Text};

/// A `digit` of 0 makes the cell blank. Only where the text cannot take the change, as where `…`
/// stands for three cells, is the puzzle written afresh.
pub fn set_given(input: String, pick: usize, cell: usize, digit: u8) -> Read<String> {
    let text = Text::new(input, LONGEST_TEXT)?;
    let (mut grid, cells) = picked(&text, pick)?;
    grid.cells[cell] = digit;
    let written =
        |digit: u8, blank: &str| if digit == 0 { blank.to_owned() } else { digit.to_string() };
    let blank =
        cells.iter().find(|it| it.digit == Some(0) && it.text != "…").map_or("0", |it| it.text);

    let between = if grid.side > 9 { " " } else { "" };
    let row = |row: &[u8]| row.iter().map(|&it| written(it, ".")).collect::<Vec<_>>().join(between);
    let afresh = grid.cells.chunks(grid.side).map(row).collect::<Vec<_>>().join("\n");
    let all = text.span(cells[0].text, cells[cells.len() - 1].text);
    let ways = [
        text.edited(&[(cells[cell].text, &written(digit, blank))]),
        text.edited(&[(cells[cell].text, &written(digit, "."))]),
        text.edited(&[(all, &afresh)]),
    ];
    let is_meant = |way: &String| {
        read(way.clone(), pick)
            .is_ok_and(|(it, _)| it.cells == grid.cells && it.puzzles == grid.puzzles)
    };
    Ok(ways.into_iter().find(is_meant).unwrap_or(afresh))
}
