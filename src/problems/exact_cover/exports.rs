//! Exact cover's part of the boundary.

use super::problem::{ExactCover, STRATEGIES};
use super::reader::{self, Cover, CoverMatrix};
use super::snapshots::{CoverLinks, CoverNode, CoverStep};
use crate::search::{Data, Datum, Position};
use crate::view::node_path;
use crate::wasm::{Engine, Entry, Fallible, args, input, to_js};
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    read: Some(|text, _| {
        let (matrix, notes) = read(text)?;
        let read = to_js(&matrix)?;
        Reflect::set(&read, &"notes".into(), &notes)?;
        Ok(read)
    }),
    deal: Some(super::deal::deal),
    ..Entry::new("exact-cover", || STRATEGIES.into(), start)
};

/// With its notes.
fn read(text: String) -> Fallible<(CoverMatrix, JsValue)> {
    let text = match reader::read(text)? {
        Cover::Matrix(matrix, notes) => return Ok((*matrix, to_js(&notes)?)),
        Cover::Sudoku(text) => text,
    };
    let options =
        Data(vec![("problem", Datum::Text("sudoku".to_owned())), ("input", Datum::Text(text))]);
    let grid = Engine::read(&to_js(&options)?)?;
    let field = |key| input::option(&grid, key);
    let cells = Uint8Array::new(&field("cells")).to_vec();
    let box_height = field("boxHeight").as_f64().unwrap_or(1.0) as usize;
    Ok((reader::of_sudoku(cells, box_height)?, field("notes")))
}

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, strategy] = args::fields("options", options, ["problem", "input", "strategy"])?;
    let strategy = STRATEGIES[args::one_of("strategy", &strategy, &STRATEGIES)?];
    Ok(ExactCover::start(read(input::text("input", &input)?)?.0, strategy))
}

/// Any text that can be read, in Knuth's format.
#[wasm_bindgen(js_name = coverAsKnuth)]
pub fn cover_as_knuth(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Fallible<String> {
    Ok(reader::as_knuth(&read(input::text("input", text)?)?.0))
}

/// A packing's text with one cell added or taken away. A cell just outside makes the shape grow.
#[wasm_bindgen(js_name = toggleCoverCell)]
pub fn toggle_cover_cell(text: String, row: i32, column: i32) -> Fallible<String> {
    Ok(reader::toggle_cell(text, row, column)?)
}

/// Each has nothing for another problem.
#[wasm_bindgen]
impl Engine {
    /// What is left at the node with this id.
    #[wasm_bindgen(js_name = coverAt, unchecked_return_type = "CoverNode | null")]
    pub fn cover_at(&self, id: &str) -> Fallible {
        to_js(&self.search.position().puzzle_at(&node_path(id)).downcast().map(CoverNode::new))
    }

    /// What the latest step changed, if it is a choose or a backtrack.
    #[wasm_bindgen(js_name = coverStep, unchecked_return_type = "CoverStep | null")]
    pub fn cover_step(&self) -> Fallible {
        to_js(&CoverStep::new(self.search.position()))
    }

    /// Every pointer, once so many of that step's moves are made.
    #[wasm_bindgen(js_name = coverLinks, unchecked_return_type = "CoverLinks | null")]
    pub fn cover_links(&self, moves: usize) -> Fallible {
        to_js(&CoverLinks::new(self.search.position(), moves))
    }
}
