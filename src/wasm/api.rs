//! What the package exports.

use super::{Engine, Fallible, args, to_js};
use crate::lesson::State;
use crate::queens::{self, EventCounts, LARGEST_COUNT, LARGEST_LISTING, Search};
use crate::search::Estimator;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Fallible<Engine> {
        Ok(Self { search: Search::new(args::options(options)?)? })
    }

    #[wasm_bindgen(unchecked_return_type = "Event | null")]
    pub fn step(&mut self) -> Fallible {
        to_js(&self.search.step()?)
    }

    #[wasm_bindgen(js_name = stepBack, unchecked_return_type = "Event | null")]
    pub fn step_back(&mut self) -> Fallible {
        to_js(&self.search.step_back())
    }

    pub fn seek(&mut self, step: &JsValue) -> Fallible<()> {
        Ok(self.search.seek(args::step(step)?)?)
    }

    #[wasm_bindgen(js_name = nextSolution, unchecked_return_type = "Event | null")]
    pub fn next_solution(&mut self) -> Fallible {
        to_js(&self.search.next_solution()?)
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> Fallible {
        to_js(&State::new(self.search.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "EventCounts & { steps: number }")]
    pub fn totals(&mut self) -> Fallible {
        let counts = self.search.totals()?;
        let totals = to_js(&EventCounts::new(counts, self.search.position().options().strategy))?;
        Reflect::set(&totals, &"steps".into(), &(counts.steps() as f64).into())?;
        Ok(totals)
    }

    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn levels(&mut self) -> Fallible {
        to_js(&self.search.levels()?.0)
    }

    #[wasm_bindgen(unchecked_return_type = "Estimate")]
    pub fn estimate(&self, options: &JsValue) -> Fallible {
        let (probes, seed) = args::probing(options)?;
        let mut estimator = Estimator::new(seed);
        self.search.probe(&mut estimator, probes)?;
        to_js(&estimator.estimate())
    }
}

#[wasm_bindgen(js_name = solveNQueens, unchecked_return_type = "string[][]")]
pub fn solve_n_queens(n: &JsValue) -> Fallible<Array> {
    let n = args::size(n, LARGEST_LISTING)?;
    // There are only N different rows, and all the boards share them.
    let row = |queen| (0..n).map(|col| if col == queen { 'Q' } else { '.' }).collect::<String>();
    let rows: Vec<JsValue> = (0..n).map(|queen| row(queen).into()).collect();
    let boards = Array::new();
    queens::list_solutions(n, |queens| {
        boards.push(&queens.iter().map(|&col| &rows[col]).collect::<Array>());
    })?;
    Ok(boards)
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(n: &JsValue) -> Fallible<f64> {
    Ok(queens::count_solutions(args::size(n, LARGEST_COUNT)?)? as f64)
}
