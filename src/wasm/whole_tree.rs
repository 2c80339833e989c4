//! The tree as the page draws it whole, and the probes of an estimate.

use super::clock::deadline_in;
use super::tree::with_marks;
use super::{Engine, Fallible, to_js};
use crate::lesson;
use crate::search::{Estimate, Estimator, Moment, Probe, Step};
use crate::view::whole::{Lens, Spread, Survey};
use crate::view::{node_id, node_path};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// See `Survey`.
#[derive(Serialize, Tsify)]
struct Columns {
    cells: Vec<Vec<f64>>,
    solutions: Vec<f64>,
    stopped: Option<f64>,
}

#[derive(Serialize, Tsify)]
struct Sounding {
    estimate: Estimate,
    latest: Probe,
}

/// The probes of one estimate so far.
#[wasm_bindgen]
pub struct Probes(Estimator);

#[wasm_bindgen]
impl Probes {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(Estimator::new(seed))
    }
}

#[wasm_bindgen]
impl Engine {
    /// See `Lens` and `Moment`.
    #[wasm_bindgen(unchecked_return_type = "[Float64Array, Columns]")]
    pub fn survey(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'now' | 'end' | 'nowWithinEnd'")] moment: &str,
        is_by_choice: bool,
        shown: &[f64],
        pixels: f64,
        columns: usize,
        milliseconds: f64,
    ) -> Fallible {
        let moment = match moment {
            "end" => Moment::End,
            "nowWithinEnd" => Moment::NowWithinEnd,
            _ => Moment::Now,
        };
        let &[from, resume, to] = shown else { return Err("expected from, resume and to".into()) };
        let lens =
            Lens { spread: self.spread(is_by_choice), shown: from..to, pixels, columns, resume };
        let deadline = deadline_in(milliseconds);
        let survey = self.climb(moment, |climber| Some(Survey::new(climber, &lens, &deadline)));
        let Survey { marks, cells, solutions, stopped } =
            survey.unwrap_or_else(|| Survey { stopped: Some(resume), ..Survey::default() });
        with_marks(&marks, &[], &Columns { cells, solutions, stopped })
    }

    /// See `Spread::trail`. These three are of the tree so far where the end is unknown or hidden.
    /// A depth-first search has reached what it has tried at its current node.
    pub fn trail(&mut self, id: &str, is_by_choice: bool) -> Vec<f64> {
        let (spread, position) = (self.spread(is_by_choice), self.search.position());
        let reached = match position.latest() {
            Some(Step::Conflict(choice) | Step::Backtrack(choice)) => choice + 1,
            _ => 0,
        };
        self.climb(Moment::End, |climber| spread.trail(climber, &node_path(id), reached))
    }

    /// See `Spread::locate`.
    pub fn locate(&mut self, x: f64, depth: usize, is_by_choice: bool) -> String {
        let spread = self.spread(is_by_choice);
        node_id(&self.climb(Moment::End, |climber| spread.locate(climber, x, depth)))
    }

    /// The nodes of each level. `undefined` until they have been counted; ask again to go on.
    #[wasm_bindgen(js_name = countLevels)]
    pub fn count_levels(&mut self, milliseconds: f64) -> Option<Vec<f64>> {
        let levels = self.climb(Moment::End, |climber| {
            let root = climber.root();
            climber.levels(&root, &deadline_in(milliseconds))
        })?;
        Some(levels.0.iter().map(|&nodes| nodes as f64).collect())
    }

    /// In decimal digits.
    #[wasm_bindgen(js_name = unprunedNodes)]
    pub fn unpruned_nodes(&self) -> String {
        lesson::unpruned_nodes(self.search.position().plan())
    }

    /// Adds this many probes to an estimate.
    #[wasm_bindgen(unchecked_return_type = "Sounding")]
    pub fn probe(&self, probes: &mut Probes, count: u32) -> Fallible {
        let latest = self.search.probe(&mut probes.0, count.into())?;
        to_js(&Sounding { estimate: probes.0.estimate(), latest })
    }

    fn spread(&self, is_by_choice: bool) -> Spread {
        if is_by_choice {
            Spread::ByChoice(self.search.position().plan().choices)
        } else {
            Spread::ByNodes
        }
    }
}
