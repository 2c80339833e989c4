//! Queens' part of the boundary.

mod args;

use super::lessons::{self, BoundSum, Frontier, Scan, SheetSet};
use super::{HIGHEST_COST, LARGEST_BOARD, LARGEST_COUNT, LARGEST_LISTING, QueensPosition, Square};
use crate::released;
use crate::search::Refusal;
use crate::wasm::{Engine, Entry, Fallible, input, to_js};
use js_sys::Array;
use reading::queens::{self as reader, Wanted};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    id: "queens",
    strategies: args::strategies,
    start: args::start,
    read: None,
    event: released::module::event,
    state: released::module::state,
    csp: super::constraints::csp,
    deal: Some(lessons::deal),
    subject: |position, convention| {
        Some(Box::new(super::subject::Squares::new(
            QueensPosition::of(position)?.first_board(),
            convention,
        )))
    },
};

/// What the board shows besides the scene.
#[derive(Serialize, tsify::Tsify)]
struct BoardFacts {
    /// For each row, a bit for each square that nothing attacks.
    free: Vec<u32>,
    /// Queens that have left the board and still attack.
    ghosts: Vec<Square>,
    /// Of the queens on the board, if squares have costs.
    cost: Option<u32>,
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
    #[wasm_bindgen(js_name = boardFacts, unchecked_return_type = "BoardFacts")]
    pub fn board_facts(&self) -> Fallible {
        let queens = self.queens()?;
        let cost = queens.options.costs.as_ref().map(|costs| costs.of(&queens.board()));
        to_js(&BoardFacts { free: queens.free_squares(), ghosts: queens.ghosts(), cost })
    }

    /// The queens of other rows and the ghosts that attack a square.
    #[wasm_bindgen(unchecked_return_type = "Attacker[]")]
    pub fn attackers(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Square")] square: &JsValue,
    ) -> Fallible {
        let (queens, square) = (self.queens()?, self.square(square)?);
        to_js(&queens.attackers(queens.board().squares().filter(|it| it.row != square.row), square))
    }

    #[wasm_bindgen(unchecked_return_type = "Mask[]")]
    pub fn masks(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Square | null")] square: &JsValue,
    ) -> Fallible {
        let square = if square.is_null() { None } else { Some(self.square(square)?) };
        to_js(&self.queens()?.masks(square).as_slice())
    }

    #[wasm_bindgen(unchecked_return_type = "Blocker[]")]
    pub fn blockers(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Square")] square: &JsValue,
    ) -> Fallible {
        to_js(&self.queens()?.board().blockers(self.square(square)?).collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Frontier | null")]
    pub fn frontier(&self, shown: usize) -> Fallible {
        to_js(&Frontier::new(self.search.position(), shown))
    }

    /// For queens in these columns of the first rows. `null` without costs.
    #[wasm_bindgen(js_name = boundSum, unchecked_return_type = "BoundSum | null")]
    pub fn bound_sum(&self, columns: &[u32]) -> Fallible {
        to_js(&self.queens()?.options.costs.as_ref().and_then(|it| BoundSum::new(it, columns)))
    }

    /// What a linear scan has cost plain backtracking by this step; `null` if that is too far, or hidden.
    #[wasm_bindgen(js_name = scanUpTo, unchecked_return_type = "Scan | null")]
    pub fn scan_up_to(&self, step: f64) -> Fallible {
        let is_hopeless = if step.is_finite() {
            step as u64 > lessons::LONGEST_SCAN
        } else {
            self.search.is_ahead_hidden()
        };
        let board = self.queens()?.first_board();
        to_js(&if is_hopeless { None } else { Scan::up_to(board, step as u64) })
    }

    /// The queens that a linear scan of the current board compares with one square.
    #[wasm_bindgen(js_name = scanOf)]
    pub fn scan_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Square")] square: &JsValue,
    ) -> Fallible<u32> {
        Ok(Scan::one(&self.queens()?.board(), self.square(square)?) as u32)
    }

    /// Both searches must be at step 0.
    #[wasm_bindgen(js_name = firstDifference)]
    pub fn first_difference(&self, other: &Engine) -> Option<f64> {
        let [one, other] = [self, other].map(|engine| engine.search.position().clone());
        lessons::first_difference(one, other).map(|step| step as f64)
    }

    fn queens(&self) -> Fallible<QueensPosition<'_>> {
        let refusal = || Refusal("this is not a search of queens".to_owned()).into();
        QueensPosition::of(self.search.position()).ok_or_else(refusal)
    }

    fn square(&self, value: &JsValue) -> Fallible<Square> {
        args::square("square", value, self.queens()?.options.n)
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
