//! Clause learning's part of the boundary.

use super::graph::Implications;
use super::question::WhichClause;
use super::run::Run;
use super::solver::Outcome;
use super::tree::STRATEGY;
use crate::search::Refusal;
use crate::wasm::{Engine, Fallible, to_js};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

impl Engine {
    fn run(&self) -> Result<&Rc<Run>, Refusal> {
        let refusal =
            || Refusal(format!("proof needs the problem sat and the strategy {STRATEGY}"));
        self.search.position().source().ok_or_else(refusal)
    }

    fn step_now(&self) -> usize {
        self.search.position().step() as usize
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn proof(&self) -> Fallible<String> {
        Ok(self.run()?.proof()?)
    }

    /// `undefined` if the search is too long to finish, or what is ahead is hidden.
    #[wasm_bindgen(js_name = isSatisfiable)]
    pub fn is_satisfiable(&self) -> Option<bool> {
        let outcome = self.run().ok()?.outcome;
        let is_told = !self.search.is_ahead_hidden() || self.search.position().is_done();
        (is_told && outcome != Outcome::Unfinished).then_some(outcome == Outcome::Satisfiable)
    }

    #[wasm_bindgen(unchecked_return_type = "Implications")]
    pub fn implications(&self, step: usize) -> Fallible {
        let run = self.run()?;
        to_js(&Implications::new(run, step.min(run.events.len()), !self.search.is_ahead_hidden()))
    }

    /// The literals of a clause, given or learned.
    pub fn clause(&self, index: usize) -> Option<Vec<i32>> {
        self.run().ok()?.clauses.get(index).cloned()
    }

    #[wasm_bindgen(js_name = learnedAt)]
    pub fn learned_at(&self, index: usize) -> Option<u32> {
        self.run().ok()?.origin(index)
    }

    /// By variable.
    pub fn activities(&self) -> Fallible<Vec<f64>> {
        Ok(self.run()?.activity(self.step_now()).0)
    }

    #[wasm_bindgen(js_name = whichClause, unchecked_return_type = "WhichClause | null")]
    pub fn which_clause(&self) -> Fallible {
        to_js(&WhichClause::new(self.run()?, self.step_now()))
    }
}
