//! Queens' events and state as the JavaScript module and the exported traces give them.

use super::scene::State;
use crate::search::Position;
use crate::wasm::{Fallible, to_js};
use js_sys::Reflect;
use wasm_bindgen::JsValue;

pub fn event(position: &Position) -> Fallible {
    let event = to_js(&position.event())?;
    mark_jump(position, &event)?;
    Ok(event)
}

pub fn state(position: &Position) -> Fallible {
    let state = to_js(&State::new(position))?;
    mark_jump(position, &Reflect::get(&state, &"event".into())?)?;
    Ok(state)
}

/// The released `Event` has no room for this field.
fn mark_jump(position: &Position, event: &JsValue) -> Fallible<bool> {
    position.has_jumped().map_or(Ok(false), |it| Reflect::set(event, &"jumped".into(), &it.into()))
}
