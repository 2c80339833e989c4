//! SAT's part of the boundary.

use super::problem::{Sat, State, state_of};
use super::{learning, reader};
use crate::constraints::{Method, STRATEGIES};
use crate::search::{Position, Refusal};
use crate::wasm::{Engine, Entry, Fallible, args, constraints, input};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Arc consistency on clauses is unit propagation, which `mrv` shows a step at a time.
fn strategies() -> Vec<&'static str> {
    let shared = STRATEGIES.into_iter().filter(|&name| name != "arc-consistency");
    shared.chain([learning::STRATEGY]).collect()
}

const HEURISTICS: [&str; 2] = ["mrv", "vsids"];

pub const ENTRY: Entry = Entry {
    read: Some(|text, _| {
        let (cnf, notes) = reader::read(text)?;
        input::with_notes(&cnf, &notes)
    }),
    deal: Some(super::deal::deal),
    ..Entry::new("sat", strategies, start)
};

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, strategy, heuristics] =
        args::fields("options", options, ["problem", "input", "strategy", "heuristics"])?;
    let strategy = strategies()[args::one_of("strategy", &strategy, &strategies())?];
    let heuristics = constraints::heuristics(&heuristics, &HEURISTICS)?;
    let learns = strategy == learning::STRATEGY;
    if let Some(unfit) = heuristics.iter().find(|&&it| (it == "vsids") != learns) {
        let fit = if learns { "forward-checking or mrv" } else { learning::STRATEGY };
        Err(Refusal(format!("heuristics has {unfit}, which needs the strategy {fit}")))?;
    }
    let method = (!learns).then(|| Method::new(strategy, &heuristics)).transpose()?;
    let (cnf, _) = reader::read(input::text("input", &input)?)?;
    let Some(method) = method else {
        return Ok(learning::start(cnf.names.len(), cnf.clauses, !heuristics.is_empty()));
    };
    let rules = Rc::new(Sat::new(cnf.names.len(), cnf.clauses));
    Ok(method.start(rules.clone(), "for sat".to_owned(), rules))
}

#[wasm_bindgen]
impl Engine {
    /// For each clause: 0 if open, 1 satisfied, 2 unit and 3 falsified. A value is 1, 0, or else open.
    #[wasm_bindgen(js_name = clauseStates)]
    pub fn clause_states(&self, values: &[u8]) -> Vec<u8> {
        let assignment: Vec<_> = values.iter().map(|&value| 1_u8.checked_sub(value)).collect();
        let clauses =
            self.search.position().source::<Rc<Sat>>().into_iter().flat_map(|sat| &sat.clauses);
        let code = |clause: &Vec<i32>| match state_of(clause, &assignment) {
            State::Open => 0,
            State::Satisfied => 1,
            State::Unit(_) => 2,
            State::Falsified => 3,
        };
        clauses.map(code).collect()
    }
}
