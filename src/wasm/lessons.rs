//! What the panels show.

use super::clock::deadline_in;
use super::{Engine, Fallible, to_js};
use crate::lesson::{self, Figures, Prediction, WorkDone};
use crate::search::{Facts, Position, Values};
use js_sys::{Array, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ROW: &str = r#"
export type DepthFirstEvent = Exclude<AnyEvent, { type: "expand" | "cut" }>;
/** As the module gives it. Its other fields depend on the problem. */
export interface SomeEvent { type: keyof AnyCounts; step: number }
export interface Row { event: SomeEvent; values: (number | null)[]; facts: Record<string, number> }
"#;

/// An event, and how it leaves the puzzle.
fn row(position: &Position, event: fn(&Position) -> Fallible) -> Fallible {
    #[derive(Serialize)]
    struct Row {
        values: Values,
        facts: Facts,
    }
    let row = to_js(&Row { values: position.values(), facts: lesson::facts(position) })?;
    Reflect::set(&row, &"event".into(), &event(position)?)?;
    Ok(row)
}

/// A range of the trace. It reads on whatever becomes of the search that it came from.
#[wasm_bindgen]
pub struct Rows {
    position: Position,
    last: u64,
    event: fn(&Position) -> Fallible,
}

#[wasm_bindgen]
impl Rows {
    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn take(&mut self, most: usize) -> Fallible<Array> {
        let next = || {
            (self.position.step() < self.last).then(|| self.position.advance())??;
            Some(row(&self.position, self.event))
        };
        std::iter::from_fn(next).take(most).collect()
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn rows(&mut self, first: f64, last: f64) -> Rows {
        let last = (last as u64).min(self.search.last_told());
        let (position, sizes) = self.search.position_and_sizes();
        Rows {
            position: lesson::before(position.clone(), first as u64, sizes),
            last,
            event: self.entry.event,
        }
    }

    /// Of those found so far.
    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn solutions(&mut self, first: f64, last: f64) -> Fallible<Array> {
        let (position, sizes) = self.search.position_and_sizes();
        let numbers = first as u64..=(last as u64).min(position.counts().solution);
        let make = |position: &Position| Some(row(position, self.entry.event));
        lesson::at_each_solution(position.clone(), numbers, sizes, make).into_iter().collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Prediction | null")]
    pub fn question(&self) -> Fallible {
        to_js(&Prediction::new(self.search.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "LineStep[]")]
    #[wasm_bindgen(js_name = lineSteps)]
    pub fn line_steps(&self) -> Fallible {
        to_js(&lesson::line_steps(self.search.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "WorkDone")]
    pub fn work(&self) -> Fallible {
        to_js(&WorkDone::new(&self.search))
    }

    /// Moves the search. `null` until it has finished.
    #[wasm_bindgen(unchecked_return_type = "Figures | null")]
    pub fn figures(&mut self, milliseconds: f64) -> Fallible {
        to_js(&Figures::new(&mut self.search, &deadline_in(milliseconds)))
    }
}
