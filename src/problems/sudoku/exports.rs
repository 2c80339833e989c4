//! Sudoku's part of the boundary.

use super::problem::Sudoku;
use super::reader;
use super::subject::Cells;
use crate::constraints::{Csp, HEURISTICS, STRATEGIES};
use crate::search::Position;
use crate::wasm::{Entry, Fallible, args, constraints, to_js};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    subject: |position, convention| {
        Some(Box::new(Cells {
            constraints: position.root().downcast::<Csp>()?.constraints(),
            from: convention.from,
        }))
    },
    ..Entry::new("sudoku", || STRATEGIES.into(), start)
};

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, pick, strategy, heuristics] =
        args::fields("options", options, ["problem", "input", "pick", "strategy", "heuristics"])?;
    let method = constraints::method([&strategy, &heuristics], &STRATEGIES, &HEURISTICS)?;
    let pick =
        if pick.is_undefined() { 1 } else { args::whole_number("pick", &pick, 1..=1_000_000)? };
    let grid = reader::read(&args::text("input", &input)?, pick as usize)?;
    let rules = Rc::new(Sudoku::new(grid.cells, grid.side, grid.box_height));
    Ok(method.start(rules, "for sudoku".to_owned(), ()))
}

#[wasm_bindgen(js_name = readSudoku, unchecked_return_type = "Grid")]
pub fn read_sudoku(text: &str, pick: usize) -> Fallible {
    to_js(&reader::read(text, pick)?)
}
