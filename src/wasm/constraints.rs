//! The options and the domains of a problem with constraints.

use super::{Engine, Fallible, args, to_js};
use crate::constraints::{ArcQueue, ConflictSet, Inference, Method};
use crate::view::node_path;
use wasm_bindgen::prelude::*;

/// Reads the option `heuristics`, of which a problem allows these.
pub fn heuristics(value: &JsValue, allowed: &[&'static str]) -> Fallible<Vec<&'static str>> {
    if value.is_undefined() {
        return Ok(Vec::new());
    }
    let read = |name: &str, item: &JsValue| {
        args::text(name, item)?;
        Ok(allowed[args::one_of(name, item, allowed)?])
    };
    args::items("heuristics", value, 0..=16, read)
}

/// Reads the options `strategy` and `heuristics`.
pub fn method(
    [strategy, wanted]: [&JsValue; 2],
    strategies: &[&'static str],
    allowed: &[&'static str],
) -> Fallible<Method> {
    let strategy = strategies[args::one_of("strategy", strategy, strategies)?];
    Ok(Method::new(strategy, &heuristics(wanted, allowed)?)?)
}

#[wasm_bindgen]
impl Engine {
    /// At the node with this id. `null` for a search that has no domains.
    #[wasm_bindgen(unchecked_return_type = "Inference | null")]
    pub fn inference(&self, id: &str) -> Fallible {
        let root = (self.entry.csp)(self.search.position());
        to_js(&root.map(|root| Inference::new(root, &node_path(id))))
    }

    /// At the current node, once this many revisions have removed something.
    #[wasm_bindgen(js_name = arcQueue, unchecked_return_type = "ArcQueue | null")]
    pub fn arc_queue(&self, revisions: usize) -> Fallible {
        let position = self.search.position();
        let root = (self.entry.csp)(position);
        to_js(&root.and_then(|root| ArcQueue::new(root, &position.path(), revisions)))
    }

    /// `null` for a search that does not jump.
    #[wasm_bindgen(js_name = conflictSets, unchecked_return_type = "ConflictSet[] | null")]
    pub fn conflict_sets(&self) -> Fallible {
        let position = self.search.position();
        to_js(&(self.entry.csp)(position).and_then(|root| ConflictSet::all(root, position)))
    }
}
