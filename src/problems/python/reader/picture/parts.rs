//! What the page is given to draw.

use serde::Serialize;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type_prefix = "Data"))]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    /// The variable of its title first, and then what helps to read that.
    pub parts: Vec<Part>,
    /// The latest few, the oldest first.
    pub answers: Vec<String>,
    pub answers_so_far: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type_prefix = "Data"))]
#[serde(rename_all = "camelCase")]
pub enum Form {
    #[default]
    Row,
    Set,
    Pairs,
    /// Variables that each hold one value.
    Values,
    Grid,
    Queens,
    Sudoku,
    /// Its rows are its vertices, and its cells its edges.
    Graph,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type_prefix = "Data"))]
#[serde(rename_all = "camelCase")]
pub struct Part {
    pub name: String,
    pub form: Form,
    pub cells: Vec<Cell>,
    /// The headings of a grid.
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// Its rows and columns in all, which may be more than are here. Only a grid has several rows.
    pub size: [usize; 2],
    /// The rows and columns that it grows to, and its longest text, so that boxes keep their places.
    pub room: [usize; 2],
    pub longest: String,
    /// Its items are reached by their index.
    pub is_indexed: bool,
    pub pointers: Vec<Pointer>,
    /// The squares of the open calls, the outermost first. The last may be off the grid.
    pub trail: Vec<[i32; 2]>,
    /// The square of the call that has just returned.
    pub left_square: Option<[i32; 2]>,
    /// The square that a conflict tried, where that can be told.
    pub rejected_square: Option<[i32; 2]>,
    /// From a square to one that it rules out.
    pub attacks: Vec<[usize; 4]>,
    /// The vertices of a graph that the path has, in order.
    pub visited: Vec<usize>,
    /// Of a Sudoku's boxes.
    pub box_height: usize,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type_prefix = "Data"))]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    pub row: usize,
    pub col: usize,
    /// Its index, its key or its name. An item that has just gone has no index.
    pub key: String,
    pub text: String,
    pub state: State,
    /// Since the moment before. One that has gone is new if a choice used it up.
    pub is_new: bool,
    /// What it held the moment before, if that has been taken back.
    pub was: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type_prefix = "Data"))]
#[serde(rename_all = "camelCase")]
pub enum State {
    /// As the outermost call found it.
    #[default]
    Plain,
    /// The same, with a value that stands for nothing, such as 0 or a dot.
    Blank,
    Wall,
    Given,
    Chosen,
    /// A call that has returned left it so.
    Left,
    Gone,
    Rejected,
}

/// An argument that is an index: of an item, or of a grid's row.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type_prefix = "Data"))]
pub struct Pointer {
    pub name: String,
    pub index: i32,
}
