//! Queens' part of the boundary.

mod args;

use super::lessons::{self, Frontier, Scan, Scene, SheetSet, State, Trial};
use super::{HIGHEST_COST, LARGEST_BOARD, LARGEST_COUNT, LARGEST_LISTING, Position, Square};
use crate::wasm::{Engine, Entry, Fallible, input, to_js};
use js_sys::{Array, Reflect};
use reading::queens::{self as reader, Wanted};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    id: "queens",
    strategies: args::strategies,
    start: args::start,
    read: None,
    event,
    state: |position| {
        let state = to_js(&State::new(position))?;
        mark_jump(position, &Reflect::get(&state, &"event".into())?)?;
        Ok(state)
    },
    csp: super::constraints::csp,
    subject: |position, convention| {
        Some(Box::new(super::subject::Squares::new(position.first_board().clone(), convention)))
    },
};

fn event(position: &Position) -> Fallible {
    let event = to_js(&position.event())?;
    mark_jump(position, &event)?;
    Ok(event)
}

/// The released `Event` has no room for this field.
fn mark_jump(position: &Position, event: &JsValue) -> Fallible<bool> {
    position.has_jumped().map_or(Ok(false), |it| Reflect::set(event, &"jumped".into(), &it.into()))
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct BoardLimits {
    largest_board: usize,
    highest_cost: u32,
}

#[wasm_bindgen(js_name = boardLimits, unchecked_return_type = "BoardLimits")]
pub fn board_limits() -> Fallible {
    to_js(&BoardLimits { largest_board: LARGEST_BOARD, highest_cost: HIGHEST_COST })
}

#[wasm_bindgen(js_name = solveNQueens, unchecked_return_type = "string[][]")]
pub fn solve_n_queens(n: &JsValue) -> Fallible<Array> {
    let n = args::size(n, LARGEST_LISTING)?;
    // There are only N different rows, and all the boards share them.
    let row = |queen| (0..n).map(|col| if col == queen { 'Q' } else { '.' }).collect::<String>();
    let rows: Vec<JsValue> = (0..n).map(|queen| row(queen).into()).collect();
    let boards = Array::new();
    super::list_solutions(n, |queens| {
        boards.push(&queens.iter().map(|&col| &rows[col]).collect::<Array>());
    })?;
    Ok(boards)
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(n: &JsValue) -> Fallible<f64> {
    Ok(super::count_solutions(args::size(n, LARGEST_COUNT)?)? as f64)
}

#[wasm_bindgen(js_name = familyOf)]
pub fn family_of(queens: &[usize]) -> String {
    lessons::family(queens)
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = queensScene, unchecked_return_type = "Scene")]
    pub fn queens_scene(&self) -> Fallible {
        to_js(&Scene::at(self.search.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "Trial | null")]
    pub fn trial(&self) -> Fallible {
        to_js(&Trial::new(self.search.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "Mask[]")]
    pub fn masks(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Square | null")] square: &JsValue,
    ) -> Fallible {
        let square = if square.is_null() { None } else { Some(self.square(square)?) };
        to_js(&lessons::masks(self.search.position(), square).as_slice())
    }

    #[wasm_bindgen(unchecked_return_type = "Blocker[]")]
    pub fn blockers(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Square")] square: &JsValue,
    ) -> Fallible {
        to_js(&self.search.position().board().blockers(self.square(square)?).collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Frontier | null")]
    pub fn frontier(&self, shown: usize) -> Fallible {
        to_js(&Frontier::new(self.search.position(), shown))
    }

    /// What a linear scan has cost plain backtracking by this step; `null` if that is too far, or hidden.
    #[wasm_bindgen(js_name = scanUpTo, unchecked_return_type = "Scan | null")]
    pub fn scan_up_to(&self, step: f64) -> Fallible {
        let is_hopeless = if step.is_finite() {
            step as u64 > lessons::LONGEST_SCAN
        } else {
            self.search.is_ahead_hidden()
        };
        let board = self.search.position().first_board().clone();
        to_js(&if is_hopeless { None } else { Scan::up_to(board, step as u64) })
    }

    /// The queens that a linear scan of the current board compares with one square.
    #[wasm_bindgen(js_name = scanOf)]
    pub fn scan_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Square")] square: &JsValue,
    ) -> Fallible<u32> {
        Ok(Scan::one(&self.search.position().board(), self.square(square)?) as u32)
    }

    /// Both searches must be at step 0.
    #[wasm_bindgen(js_name = firstDifference)]
    pub fn first_difference(&self, other: &Engine) -> Option<f64> {
        let [one, other] = [self, other].map(|engine| engine.search.position().clone());
        lessons::first_difference(one, other).map(|step| step as f64)
    }

    fn square(&self, value: &JsValue) -> Fallible<Square> {
        args::square("square", value, self.search.position().options().n)
    }
}

#[wasm_bindgen(js_name = seededCosts, unchecked_return_type = "number[][]")]
pub fn seeded_costs(n: &JsValue, seed: u32) -> Fallible {
    to_js(&lessons::seeded_costs(args::size(n, LARGEST_BOARD)?, seed))
}

#[wasm_bindgen(unchecked_return_type = "Square[]")]
pub fn homework(n: &JsValue, seed: u32) -> Fallible {
    to_js(&lessons::homework(args::size(n, LARGEST_BOARD)?, seed)?)
}

#[wasm_bindgen]
pub struct Sheets(SheetSet);

#[wasm_bindgen]
impl Sheets {
    #[wasm_bindgen(constructor)]
    pub fn new(n: &JsValue, set: u32) -> Fallible<Self> {
        Ok(Self(SheetSet::new(args::size(n, LARGEST_BOARD)?, set)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Square[] | null")]
    pub fn take(&mut self) -> Fallible {
        to_js(&self.0.next())
    }

    pub fn existing(&self) -> Option<usize> {
        self.0.existing
    }
}

/// A pasted table, for a board of `n` whose rows count `from` 0 or 1.
#[wasm_bindgen(js_name = readCosts, unchecked_return_type = "{ costs: number[][], notes: Note[] }")]
pub fn read_costs(text: String, n: usize, from: usize) -> Fallible {
    #[derive(Serialize)]
    struct Table {
        costs: Vec<Vec<u32>>,
    }
    let (costs, notes) = reader::read(text, &Wanted { n, highest: HIGHEST_COST, from })?;
    input::with_notes(&Table { costs }, &notes)
}
