//! Worksheets.

use super::clock::deadline_in;
use super::{Engine, Entry, Fallible, to_js};
use crate::lesson::sheets::{Dealer, Progress, REACH, Stretches, rows_of, steps_of};
use crate::search::{Data, Position};
use js_sys::Object;
use wasm_bindgen::prelude::*;

enum Source {
    Dealt(Box<Dealer>),
    Stretches(Stretches),
}

#[wasm_bindgen]
pub struct ClassSet {
    entry: &'static Entry,
    options: Object,
    start: Position,
    source: Source,
}

#[wasm_bindgen]
impl ClassSet {
    /// Of new puzzles under the strategy of these options, if they are wanted and the problem makes
    /// any. Otherwise, of stretches of this search.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Object, number: u32, wants_new: bool) -> Fallible<Self> {
        let Engine { entry, search, .. } = Engine::new(&options)?;
        let start = search.position().clone();
        let source = match entry.deal.filter(|_| wants_new) {
            Some(deal) => Source::Dealt(Box::new(Dealer::new(deal, number))),
            None => Source::Stretches(Stretches::new(start.clone(), number)),
        };
        Ok(Self { entry, options, start, source })
    }

    /// The next sheet: the options that its puzzle has of its own, or the `step` before its stretch.
    /// `null` if there is no other, and `undefined` if the time ran out first.
    #[wasm_bindgen(unchecked_return_type = "Record<string, unknown> | null | undefined")]
    pub fn take(&mut self, milliseconds: f64) -> Fallible {
        let start = |own: &Data| {
            let all = Object::assign(&Object::new(), &self.options);
            Object::assign(&all, to_js(own).ok()?.unchecked_ref());
            (self.entry.start)(&all).ok()
        };
        let is_late = deadline_in(milliseconds);
        loop {
            let progress = match &mut self.source {
                Source::Dealt(dealer) => dealer.try_one(self.start.plan(), &start),
                Source::Stretches(stretches) => stretches.try_one(),
            };
            match progress {
                Progress::Sheet(sheet) => return to_js(&sheet),
                Progress::Exhausted => return Ok(JsValue::NULL),
                Progress::Working if is_late() => return Ok(JsValue::UNDEFINED),
                Progress::Working => {}
            }
        }
    }
}

#[wasm_bindgen]
impl Engine {
    /// Whether its problem makes new puzzles for a class set.
    #[wasm_bindgen(js_name = dealsSheets)]
    pub fn deals_sheets(&self) -> bool {
        self.entry.deal.is_some()
    }

    /// The fewest and the most steps of a sheet in a class set. A stretch has the most.
    #[wasm_bindgen(js_name = sheetRows)]
    pub fn sheet_rows(&self) -> Vec<u32> {
        let rows = rows_of(self.search.position().plan());
        vec![*rows.start() as u32, *rows.end() as u32]
    }

    /// How many of the choices before a stretch it may undo.
    #[wasm_bindgen(js_name = stretchReach)]
    pub fn stretch_reach(&self) -> usize {
        REACH
    }

    /// At step 0: the step at which a sheet with so many rows stops.
    #[wasm_bindgen(js_name = sheetEnd)]
    pub fn sheet_end(&self, rows: u32) -> u32 {
        steps_of(self.search.position().clone(), rows.into()) as u32
    }
}
