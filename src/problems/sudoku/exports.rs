//! Sudoku's part of the boundary.

use super::problem::Sudoku;
use super::reader;
use super::subject::Cells;
use crate::constraints::{Csp, HEURISTICS, STRATEGIES};
use crate::search::Position;
use crate::wasm::{Entry, Fallible, args, constraints, input};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    read: Some(|text, options| {
        let (grid, notes) = reader::read(text, pick_of(&input::option(options, "pick"))?)?;
        input::with_notes(&grid, &notes)
    }),
    subject: |position, convention| {
        Some(Box::new(Cells {
            constraints: position.root().downcast::<Csp>()?.constraints(),
            from: convention.from,
        }))
    },
    deal: Some(super::deal::deal),
    ..Entry::new("sudoku", || STRATEGIES.into(), start)
};

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, pick, strategy, heuristics] =
        args::fields("options", options, ["problem", "input", "pick", "strategy", "heuristics"])?;
    let method = constraints::method([&strategy, &heuristics], &STRATEGIES, &HEURISTICS)?;
    let (grid, _) = reader::read(input::text("input", &input)?, pick_of(&pick)?)?;
    let rules = Rc::new(Sudoku::new(grid.cells, grid.side, grid.box_height));
    Ok(method.start(rules, "for sudoku".to_owned(), ()))
}

fn pick_of(pick: &JsValue) -> Fallible<usize> {
    Ok(if pick.is_undefined() {
        1
    } else {
        args::whole_number("pick", pick, 1..=1_000_000)? as usize
    })
}

/// The number of the first puzzle in a file whose givens do not clash.
#[wasm_bindgen(js_name = firstSoundSudoku)]
pub fn first_sound_sudoku(text: String) -> usize {
    reader::first_sound(text)
}

/// The text with one given changed. A `digit` of 0 is blank.
#[wasm_bindgen(js_name = setGiven)]
pub fn set_given(text: String, pick: usize, cell: usize, digit: u8) -> Fallible<String> {
    Ok(reader::set_given(text, pick, cell, digit)?)
}

/// The givens without any one of which there is a solution. Undefined unless it is known to have none.
#[wasm_bindgen(js_name = suspectGivens)]
pub fn suspect_givens(cells: &[u8], side: usize, box_height: usize) -> Option<Vec<usize>> {
    super::suspects::suspects(cells, side, box_height)
}
