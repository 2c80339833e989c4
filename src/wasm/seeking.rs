//! Long work in time slices, for the page and its workers.

use super::clock::deadline_in;
use super::{Engine, Fallible, to_js};
use crate::lesson::AnyCounts;
use crate::search::{Choice, Counts, Goal, Levels, Measuring, Subtree};
use crate::view::{node_id, node_path};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// How a slice of travel ended.
#[derive(Serialize, tsify::Tsify)]
struct Progress {
    arrived: bool,
    /// The step reached, by the search if it moved and otherwise by a copy of it.
    step: u64,
}

/// How far a search goes, as far as that may be told. See `Search`.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Extent {
    measuring: Measuring,
    reach: u64,
    last: u64,
    last_told: u64,
    /// These two need the end.
    steps: Option<u64>,
    totals: Option<AnyCounts>,
    is_measured: bool,
    is_hidden: bool,
    is_done: bool,
    /// The kind of refusal that an estimate would get.
    unestimable: Option<&'static str>,
}

/// See `Plan`.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Frame {
    picks_variables: bool,
    variables: Vec<usize>,
    choices: usize,
    /// At the root.
    values: Vec<Option<u32>>,
}

#[wasm_bindgen]
impl Engine {
    /// Heads for the first of a step, a solution, and a path shorter than `depth`. `Infinity` leaves
    /// out the first two, and 0 the last. Out of time, it stays where it is unless `is_playing`.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn go(
        &mut self,
        step: f64,
        solution: f64,
        depth: usize,
        milliseconds: f64,
        is_playing: bool,
    ) -> Fallible {
        if step.is_finite() {
            self.search.check_step(step as u64)?;
        }
        let goal = Goal { step: step as u64, solution: solution as u64, depth };
        let Some(copy) = self.search.head_for(goal, &deadline_in(milliseconds))? else {
            return to_js(&Progress { arrived: true, step: self.search.position().step() });
        };
        let mut step = copy.step();
        if is_playing {
            if step > self.search.position().step() {
                self.search.jump_to(copy);
            }
            step = self.search.position().step();
        }
        to_js(&Progress { arrived: false, step })
    }

    #[wasm_bindgen(unchecked_return_type = "Extent")]
    pub fn extent(&self) -> Fallible {
        let (search, position) = (&self.search, self.search.position());
        to_js(&Extent {
            measuring: search.measuring(),
            reach: search.reach(),
            last: search.last(),
            last_told: search.last_told(),
            steps: search.end().map(|end| end.step()),
            totals: search.end().map(|end| AnyCounts::of(end.counts(), end)),
            is_measured: search.is_measured(),
            is_hidden: search.is_ahead_hidden(),
            is_done: position.is_done(),
            unestimable: search.check_estimable().err().map(|reason| reason.kind),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self) -> Fallible {
        let (plan, root) = (self.search.position().plan(), self.search.position().root());
        to_js(&Frame {
            picks_variables: plan.picks_variables,
            variables: plan.variables.clone(),
            choices: plan.choices,
            values: root.values(),
        })
    }

    #[wasm_bindgen(js_name = hideAhead)]
    pub fn hide_ahead(&mut self, is_hidden: bool) {
        self.search.hide_ahead(is_hidden);
    }

    #[wasm_bindgen(js_name = setBookmark)]
    pub fn set_bookmark(&mut self) {
        self.bookmark = Some(self.search.position().clone());
    }

    /// Returns the step that it is then at.
    #[wasm_bindgen(js_name = returnToBookmark)]
    pub fn return_to_bookmark(&mut self) -> f64 {
        if let Some(position) = self.bookmark.take() {
            self.search.jump_to(position);
        }
        self.search.position().step() as f64
    }

    /// Works towards the totals, and returns whether they are known.
    pub fn measure(&mut self, milliseconds: f64) -> bool {
        self.search.measuring() != Measuring::OutOfReach
            && self.search.measure(&deadline_in(milliseconds)).is_some()
    }

    /// For when a worker has found it too much work.
    #[wasm_bindgen(js_name = giveUpMeasuring)]
    pub fn give_up_measuring(&mut self) {
        self.search.give_up_measuring();
    }

    /// The ids of the subtrees to share out for measuring.
    pub fn parts(&self) -> Vec<String> {
        self.search.parts().iter().map(|path| node_id(path)).collect()
    }

    /// Works on one of the parts, and returns whether it is finished.
    #[wasm_bindgen(js_name = measurePart)]
    pub fn measure_part(&mut self, id: &str, milliseconds: f64) -> bool {
        self.search.measure_part(&node_path(id), &deadline_in(milliseconds))
    }

    /// For each subtree measured: its path, its seven counts and its levels, each after its length.
    #[wasm_bindgen(js_name = takeMeasured)]
    pub fn take_measured(&mut self) -> Vec<f64> {
        let mut numbers = Vec::new();
        for (path, Subtree { size, levels }) in self.search.take_measured() {
            let path = path.iter().map(|&choice| choice as u64).collect();
            for list in [path, size.to_array().to_vec(), levels.map_or(Vec::new(), |it| it.0)] {
                numbers.push(list.len() as f64);
                numbers.extend(list.iter().map(|&number| number as f64));
            }
        }
        numbers
    }

    /// Reads what `takeMeasured` of an equal search gave.
    #[wasm_bindgen(js_name = addMeasured)]
    pub fn add_measured(&mut self, mut numbers: &[f64]) {
        let mut next_list = || -> Option<Vec<u64>> {
            let (&len, rest) = numbers.split_first()?;
            let list;
            (list, numbers) = rest.split_at_checked(len as usize)?;
            Some(list.iter().map(|&number| number as u64).collect())
        };
        while let [Some(path), Some(counts), Some(levels)] = [(); 3].map(|()| next_list()) {
            let path = path.into_iter().map(|choice| choice as Choice).collect();
            let size = Counts::from_array(counts.try_into().unwrap_or_default());
            let levels = (!levels.is_empty()).then_some(Levels(levels));
            self.search.add_measured(path, Subtree { size, levels });
        }
    }
}
