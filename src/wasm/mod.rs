//! The only boundary with JavaScript: checks arguments, converts values and keeps to a time budget.

mod api;
pub mod args;
pub mod clock;
pub mod constraints;
pub mod input;
pub mod lab;
mod lessons;
mod memory;
mod pictures;
mod seeking;
mod sheets;
mod tree;
mod whole_tree;

use crate::constraints::Csp;
use crate::lab::{Convention, Subject};
use crate::lesson::sheets::Deal;
use crate::lesson::{AnyEvent, AnyState};
use crate::search::{Position, Reason, Refusal, Search};
use js_sys::{Object, RangeError};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// One search. The package's `Search` and the page are both built on it.
#[wasm_bindgen]
pub struct Engine {
    pub(crate) search: Search,
    entry: &'static Entry,
    /// A position to come back to, if a move of several searches is cancelled halfway.
    bookmark: Option<Position>,
    /// A picture has come out empty for lack of time.
    is_late: bool,
}

impl Engine {
    pub(crate) fn at(position: Position, entry: &'static Entry) -> Self {
        Self { search: Search::at(position), entry, bookmark: None, is_late: false }
    }
}

/// A problem as the registry lists it.
pub struct Entry {
    pub id: &'static str,
    /// The first is meant where none is named.
    pub strategies: fn() -> Vec<&'static str>,
    /// Reads the options of `new Search`.
    pub start: fn(&JsValue) -> Fallible<Position>,
    /// Reads a text without searching, given the same options.
    pub read: Option<fn(String, &JsValue) -> Fallible>,
    /// The latest event and the state, as the module and exported traces give them.
    pub event: fn(&Position) -> Fallible,
    pub state: fn(&Position) -> Fallible,
    /// The root as variables and domains, if it has any.
    pub csp: fn(&Position) -> Option<Csp>,
    /// How a student's trace speaks of the puzzle, if one can be checked.
    pub subject: fn(&Position, Convention) -> Option<Box<dyn Subject>>,
    /// Makes puzzles for a class set. Without it, the sheets are stretches of one search.
    pub deal: Option<Deal>,
}

impl Entry {
    /// For a problem whose events are told as variables and values.
    pub const fn new(
        id: &'static str,
        strategies: fn() -> Vec<&'static str>,
        start: fn(&JsValue) -> Fallible<Position>,
    ) -> Self {
        Self {
            id,
            strategies,
            start,
            read: None,
            event: |position| to_js(&AnyEvent::with_data(position)),
            state: |position| to_js(&AnyState::new(position)),
            csp: |position| position.root().downcast().cloned(),
            subject: |_, _| None,
            deal: None,
        }
    }
}

pub type Fallible<T = JsValue> = Result<T, JsValue>;

/// A `RangeError` that also has the reason's `kind` and `facts`.
impl From<Reason> for JsValue {
    fn from(Reason { kind, facts, message }: Reason) -> Self {
        #[derive(Serialize)]
        struct Details {
            kind: &'static str,
            facts: crate::search::Facts,
        }
        let details = to_js(&Details { kind, facts }).unwrap_or_default();
        Object::assign(&RangeError::new(&message), details.unchecked_ref()).into()
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        Reason::from(refusal).into()
    }
}

/// Plain objects and arrays, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> Fallible {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
