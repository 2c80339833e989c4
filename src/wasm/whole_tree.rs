//! The tree as the page draws it whole, and the probes of an estimate.

use super::clock::deadline_in;
use super::{Engine, Fallible, to_js};
use crate::lesson;
use crate::search::{Estimate, Estimator, Probe, Step, TreeAt};
use crate::view::whole::{Overview, Spread, Viewport};
use crate::view::{node_id, node_path};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// See `Overview`.
#[derive(Serialize, Tsify)]
struct Columns {
    cells: Vec<Vec<f64>>,
    solutions: Vec<f64>,
    stopped: Option<f64>,
}

#[derive(Serialize, Tsify)]
struct EstimateSoFar {
    estimate: Estimate,
    latest: Probe,
    sent: u64,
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
    /// See `Viewport` and `TreeAt`.
    #[wasm_bindgen(unchecked_return_type = "[Float64Array, Columns]")]
    pub fn overview(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'now' | 'end' | 'nowWithinEnd'")] at: &str,
        is_by_choice: bool,
        shown: &[f64],
        pixels: f64,
        columns: usize,
        milliseconds: f64,
    ) -> Fallible {
        let at = match at {
            "end" => TreeAt::End,
            "nowWithinEnd" => TreeAt::NowWithinEnd,
            _ => TreeAt::Now,
        };
        let &[from, resume, to] = shown else { return Err("expected from, resume and to".into()) };
        let viewport = Viewport {
            spread: self.spread(is_by_choice),
            shown: from..to,
            pixels,
            columns,
            resume,
        };
        let deadline = deadline_in(milliseconds);
        let overview = self.with_tree(at, |tree| Some(Overview::new(tree, &viewport, &deadline)));
        let Overview { marks, cells, solutions, stopped } =
            overview.unwrap_or_else(|| Overview { stopped: Some(resume), ..Overview::default() });
        self.with_marks(marks, &Columns { cells, solutions, stopped })
    }

    /// See `Spread::places_along`. These three are of the tree so far where the end is unknown or hidden.
    /// A depth-first search has reached what it has tried at its current node.
    #[wasm_bindgen(js_name = placesAlong)]
    pub fn places_along(&mut self, id: &str, is_by_choice: bool) -> Vec<f64> {
        let (spread, position) = (self.spread(is_by_choice), self.search.position());
        let reached = match position.latest() {
            _ if position.log().is_some() => position.playhead().map_or(0, |it| it.tried()),
            Some(Step::Conflict(choice) | Step::Backtrack(choice)) => choice + 1,
            _ => 0,
        };
        self.with_tree(TreeAt::End, |tree| spread.places_along(tree, &node_path(id), reached))
    }

    /// See `Spread::locate`.
    pub fn locate(&mut self, x: f64, depth: usize, is_by_choice: bool) -> String {
        let spread = self.spread(is_by_choice);
        node_id(&self.with_tree(TreeAt::End, |tree| spread.locate(tree, x, depth)))
    }

    /// The nodes of each level. `undefined` until they have been counted; ask again to go on.
    #[wasm_bindgen(js_name = countLevels)]
    pub fn count_levels(&mut self, milliseconds: f64) -> Option<Vec<f64>> {
        let levels = self.with_tree(TreeAt::End, |tree| {
            let root = tree.root();
            tree.levels(&root, &deadline_in(milliseconds))
        })?;
        Some(levels.0.iter().map(|&nodes| nodes as f64).collect())
    }

    /// In decimal digits.
    #[wasm_bindgen(js_name = unprunedNodes)]
    pub fn unpruned_nodes(&self) -> String {
        let position = self.search.position();
        let (plan, rules) =
            (position.plan(), (self.entry.csp)(position).map(|it| it.constraints()));
        let choices =
            |&it: &usize| rules.as_ref().map_or(plan.choices, |rules| rules.domain_size(it));
        lesson::unpruned_nodes(&plan.variables.iter().map(choices).collect::<Vec<_>>())
    }

    /// The partial solution at a node that a probe has come to.
    #[wasm_bindgen(js_name = probedNode, unchecked_return_type = "NodeDetails")]
    pub fn probed_node(&self, id: &str) -> Fallible {
        to_js(&lesson::NodeDetails::unmeasured(self.search.position(), &node_path(id), None))
    }

    /// Adds this many probes to an estimate, or fewer if they would hold up a frame.
    #[wasm_bindgen(unchecked_return_type = "EstimateSoFar")]
    pub fn probe(&self, probes: &mut Probes, count: u32) -> Fallible {
        const FRAME_WORK: u64 = 8_000_000;
        let (latest, sent) = self.search.probe_within(&mut probes.0, count.into(), FRAME_WORK)?;
        to_js(&EstimateSoFar { estimate: probes.0.estimate(), latest, sent })
    }

    fn spread(&self, is_by_choice: bool) -> Spread {
        if is_by_choice {
            Spread::ByChoice(self.search.position().plan().choices)
        } else {
            Spread::ByNodes
        }
    }
}
