//! The options and the domains of a problem with constraints.

use super::{Engine, Fallible, args, to_js};
use crate::constraints::{Inference, Method};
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
}
