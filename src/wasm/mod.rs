//! The only boundary with JavaScript: checks arguments, converts values and keeps to a time budget.

mod api;
mod args;
mod clock;
mod lessons;
mod pictures;
mod travel;
mod tree;
mod whole_tree;

use crate::queens::{Refusal, Search};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// One search. The package's `Search` and the page are both built on it.
#[wasm_bindgen]
pub struct Engine {
    search: Search,
}

type Fallible<T = JsValue> = Result<T, JsValue>;

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        js_sys::RangeError::new(&refusal.0).into()
    }
}

/// Plain objects and arrays, with `null` for `None`.
fn to_js(value: &impl Serialize) -> Fallible {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
