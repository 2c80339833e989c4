//! The view models of the panels.

use super::clock::deadline_in;
use super::{Engine, Fallible, args, to_js};
use crate::lesson::{self, Figures, Frontier, Question, Scan, Tally};
use crate::queens::{LARGEST_BOARD, Square};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "TraceRow[]")]
    pub fn trace(&mut self, first: f64, last: f64) -> Fallible {
        let last = (last as u64).min(self.search.reach());
        let (position, sizes) = self.search.position_and_sizes();
        to_js(&lesson::trace(position.clone(), first as u64, last, sizes))
    }

    /// These must have been found or measured already, or the call may take long.
    #[wasm_bindgen(unchecked_return_type = "Found[]")]
    pub fn solutions(&mut self, first: f64, last: f64) -> Fallible {
        let (position, sizes) = self.search.position_and_sizes();
        to_js(&lesson::solutions(position.clone(), first as u64, last as u64, sizes))
    }

    #[wasm_bindgen(unchecked_return_type = "Mask[]")]
    pub fn masks(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Square | null")] square: &JsValue,
    ) -> Fallible {
        let square = if square.is_null() { None } else { Some(self.square(square)?) };
        to_js(&lesson::masks(self.search.position(), square).as_slice())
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

    #[wasm_bindgen(unchecked_return_type = "Question | null")]
    pub fn question(&self) -> Fallible {
        to_js(&Question::new(self.search.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "Tally")]
    pub fn tally(&self) -> Fallible {
        to_js(&Tally::new(&self.search))
    }

    /// Moves the search. `null` until it has finished.
    #[wasm_bindgen(unchecked_return_type = "Figures | null")]
    pub fn figures(&mut self, milliseconds: f64) -> Fallible {
        to_js(&Figures::new(&mut self.search, &deadline_in(milliseconds)))
    }

    /// What a linear scan has cost plain backtracking by this step; `null` if that is too far.
    #[wasm_bindgen(js_name = scanUpTo, unchecked_return_type = "Scan | null")]
    pub fn scan_up_to(&self, step: f64) -> Fallible {
        let is_hopeless = step.is_finite() && step as u64 > lesson::LONGEST_SCAN;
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
        lesson::first_difference(one, other).map(|step| step as f64)
    }

    fn square(&self, value: &JsValue) -> Fallible<Square> {
        args::square("square", value, self.search.position().options().n)
    }
}

#[wasm_bindgen(js_name = seededCosts, unchecked_return_type = "number[][]")]
pub fn seeded_costs(n: &JsValue, seed: u32) -> Fallible {
    to_js(&lesson::seeded_costs(args::size(n, LARGEST_BOARD)?, seed))
}

#[wasm_bindgen(unchecked_return_type = "Square[]")]
pub fn homework(n: &JsValue, seed: u32) -> Fallible {
    to_js(&lesson::homework(args::size(n, LARGEST_BOARD)?, seed)?)
}
