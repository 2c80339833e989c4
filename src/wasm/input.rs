//! People's text on its way in, and what the readers say about it on the way out.

use super::{Fallible, args, to_js};
use js_sys::{JsString, Reflect};
use reading::Note;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// An accented letter is one letter, however it was typed.
pub fn text(name: &str, value: &JsValue) -> Fallible<String> {
    match value.dyn_ref::<JsString>() {
        Some(string) => Ok(string.normalize("NFC").into()),
        None => args::text(name, value),
    }
}

/// One option, where the others are no concern of the reader.
pub fn option(options: &JsValue, key: &str) -> JsValue {
    Reflect::get(options, &key.into()).unwrap_or_default()
}

/// The fields of a puzzle, and `notes` beside them.
pub fn with_notes(puzzle: &impl Serialize, notes: &[Note]) -> Fallible {
    let read = to_js(puzzle)?;
    Reflect::set(&read, &"notes".into(), &to_js(&notes)?)?;
    Ok(read)
}
