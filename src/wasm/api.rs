//! What the package exports.

use super::{Engine, Fallible, args, input, to_js};
use crate::lesson::{AnyCounts, AnyEvent};
use crate::problems::PROBLEMS;
use crate::search::Estimator;
use js_sys::Reflect;
use wasm_bindgen::prelude::*;

/// The names of a problem's strategies, the default first.
#[wasm_bindgen(js_name = strategiesOf)]
pub fn strategies_of(problem: &str) -> Vec<String> {
    let entry = PROBLEMS.iter().find(|entry| entry.id == problem);
    entry.into_iter().flat_map(|entry| (entry.strategies)()).map(String::from).collect()
}

/// What the `input` of these options is read as.
#[wasm_bindgen(js_name = readInput, unchecked_return_type = "{ notes: Note[] }")]
pub fn read_input(options: &JsValue) -> Fallible {
    let readers: Vec<_> = PROBLEMS.iter().filter_map(|it| Some((it.id, it.read?))).collect();
    let ids: Vec<&str> = readers.iter().map(|it| it.0).collect();
    let problem = input::option(options, "problem");
    args::text("problem", &problem)?;
    let (_, read) = readers[args::one_of("problem", &problem, &ids)?];
    read(input::text("input", &input::option(options, "input"))?, options)
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Fallible<Engine> {
        super::memory::make_room()?;
        // Options that are no object are left for the first problem to refuse.
        let id = Reflect::get(options, &"problem".into()).unwrap_or_default();
        let ids: Vec<&str> = PROBLEMS.iter().map(|entry| entry.id).collect();
        let entry = &PROBLEMS[args::one_of("problem", &id, &ids)?];
        Ok(Self::at((entry.start)(options)?, entry))
    }

    /// For the page, which reads the same events of every problem.
    #[wasm_bindgen(unchecked_return_type = "AnyEvent | null")]
    pub fn event(&self) -> Fallible {
        to_js(&AnyEvent::with_data(self.search.position()))
    }

    /// Beside `new`, for a problem that opens another's puzzle and knows that one only by name.
    pub(crate) fn read(options: &JsValue) -> Fallible {
        read_input(options)
    }

    fn published_event(&self) -> Fallible {
        (self.entry.event)(self.search.position())
    }

    pub fn step(&mut self) -> Fallible {
        if self.search.step_on()? { self.published_event() } else { Ok(JsValue::NULL) }
    }

    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) -> Fallible {
        let event = self.published_event();
        self.search.step_off();
        event
    }

    pub fn seek(&mut self, step: &JsValue) -> Fallible<()> {
        Ok(self.search.go_to_step(args::step(step)?)?)
    }

    #[wasm_bindgen(js_name = nextSolution)]
    pub fn next_solution(&mut self) -> Fallible {
        if self.search.find_solution()? { self.published_event() } else { Ok(JsValue::NULL) }
    }

    pub fn state(&self) -> Fallible {
        (self.entry.state)(self.search.position())
    }

    #[wasm_bindgen(unchecked_return_type = "AnyCounts & { steps: number }")]
    pub fn totals(&mut self) -> Fallible {
        let counts = self.search.size("totals")?;
        let totals = to_js(&AnyCounts::of(counts, self.search.position()))?;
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
