//! The options and the domains of a problem with constraints.

use super::clock::deadline_in;
use super::{Engine, Fallible, args, to_js};
use crate::constraints::{
    ArcQueue, ByHand, ConflictSet, Exam, ExamDealer, Inference, Method, Move,
};
use crate::search::Refusal;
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

/// Reads the option `hand`, such as `["A = 1", "B != 2"]`. `number_of` finds a variable's value by its name.
pub fn hand(
    value: &JsValue,
    names: &[String],
    number_of: &dyn Fn(usize, &str) -> Option<usize>,
) -> Fallible<Vec<Move>> {
    const MOST_MOVES: usize = 1000;
    let mut moves: Vec<Move> = Vec::new();
    if value.is_undefined() {
        return Ok(moves);
    }
    for text in args::items("hand", value, 0..=MOST_MOVES, args::text)? {
        let refusal = |why: &str| Refusal(format!("hand has \"{text}\", which {why}"));
        let (left, right) = text.rsplit_once('=').ok_or_else(|| refusal("has no = or !="))?;
        let name = left.strip_suffix('!');
        let variable = names.iter().position(|it| it == name.unwrap_or(left).trim());
        let variable = variable.ok_or_else(|| refusal("names no variable"))?;
        let value = number_of(variable, right.trim())
            .ok_or_else(|| refusal("names no value of its variable"))?;
        if moves.iter().any(|it| it.variable == variable && !it.is_struck) {
            Err(refusal("comes after its variable has a value"))?;
        }
        moves.push(Move { variable, value, is_struck: name.is_some() });
    }
    Ok(moves)
}

#[wasm_bindgen(js_name = mostCombinations)]
pub fn most_combinations() -> usize {
    crate::constraints::MOST_COMBINATIONS
}

/// A class set of exam questions about one model.
#[wasm_bindgen]
pub struct ExamSet(ExamDealer);

#[wasm_bindgen]
impl ExamSet {
    /// The assignments of the next sheet. `null` if there is no other, and `undefined` if the time ran out first.
    #[wasm_bindgen(unchecked_return_type = "Move[] | null | undefined")]
    pub fn take(&mut self, milliseconds: f64) -> Fallible {
        let is_late = deadline_in(milliseconds);
        while !self.0.is_exhausted() {
            match self.0.try_one() {
                Some(moves) => return to_js(&moves),
                None if is_late() => return Ok(JsValue::UNDEFINED),
                None => {}
            }
        }
        Ok(JsValue::NULL)
    }
}

#[wasm_bindgen]
impl Engine {
    /// Each of these three has nothing for a search without domains.
    #[wasm_bindgen(js_name = byHand, unchecked_return_type = "ByHand | null")]
    pub fn by_hand(&self) -> Fallible {
        to_js(&(self.entry.csp)(self.search.position()).as_ref().map(ByHand::new))
    }

    #[wasm_bindgen(unchecked_return_type = "Exam | null")]
    pub fn exam(&self) -> Fallible {
        to_js(&(self.entry.csp)(self.search.position()).as_ref().map(Exam::new))
    }

    #[wasm_bindgen(js_name = examSet)]
    pub fn exam_set(&self, number: u32) -> Option<ExamSet> {
        Some(ExamSet(ExamDealer::new(&(self.entry.csp)(self.search.position())?, number)))
    }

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
