//! Reads arguments by hand. An integer parameter would turn 4.5 into 4 and -1 into 4294967295,
//! and `serde-wasm-bindgen` does not notice unknown keys.

use super::Fallible;
use crate::search::LARGEST_SAFE_STEP;
use js_sys::{Array, Object, RangeError, Reflect, TypeError};
use std::ops::RangeInclusive;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn number_to_string(number: f64) -> String;
}

fn wrong_type(name: &str, expected: &str, value: &JsValue) -> JsValue {
    let found = match value.js_typeof().as_string() {
        Some(_) if value.is_null() => "null".to_owned(),
        Some(_) if value.is_undefined() => "undefined".to_owned(),
        type_name => format!("a value of type {}", type_name.unwrap_or_default()),
    };
    TypeError::new(&format!("{name} must be {expected}, not {found}")).into()
}

pub fn whole_number(name: &str, value: &JsValue, range: RangeInclusive<u64>) -> Fallible<u64> {
    let expected = || format!("a whole number from {} to {}", range.start(), range.end());
    let number = value.as_f64().ok_or_else(|| wrong_type(name, &expected(), value))?;
    let whole = number as u64;
    if whole as f64 == number && range.contains(&whole) {
        return Ok(whole);
    }
    let message = format!("{name} must be {}, not {}", expected(), number_to_string(number));
    Err(RangeError::new(&message).into())
}

pub fn step(value: &JsValue) -> Fallible<u64> {
    whole_number("step", value, 0..=LARGEST_SAFE_STEP)
}

/// The values of an object that has no other keys than these.
pub fn fields<const N: usize>(
    name: &str,
    value: &JsValue,
    keys: [&str; N],
) -> Fallible<[JsValue; N]> {
    let expected = || format!("an object with the keys {}", keys.join(", "));
    if !value.is_object() || Array::is_array(value) {
        return Err(wrong_type(name, &expected(), value));
    }
    let mut present =
        Object::keys(value.unchecked_ref::<Object>()).into_iter().filter_map(|key| key.as_string());
    if let Some(unknown) = present.find(|key| !keys.contains(&key.as_str())) {
        let message = format!("{name} must be {}; \"{unknown}\" is not one of them", expected());
        return Err(TypeError::new(&message).into());
    }
    let mut values = [const { JsValue::UNDEFINED }; N];
    for (slot, key) in values.iter_mut().zip(keys) {
        *slot = Reflect::get(value, &key.into())?;
    }
    Ok(values)
}

/// Reads each item of an array whose length is in `lengths`.
pub fn items<T>(
    name: &str,
    value: &JsValue,
    lengths: RangeInclusive<usize>,
    read: impl Fn(&str, &JsValue) -> Fallible<T>,
) -> Fallible<Vec<T>> {
    let at_most = if lengths.start() == lengths.end() { "" } else { "at most " };
    let expected = format!("an array of {at_most}{} items", lengths.end());
    let array: &Array = value.dyn_ref().ok_or_else(|| wrong_type(name, &expected, value))?;
    let length = array.length();
    if !lengths.contains(&(length as usize)) {
        return Err(RangeError::new(&format!("{name} must be {expected}, not {length}")).into());
    }
    let item = |index| read(&format!("{name}[{index}]"), &Reflect::get_u32(array, index)?);
    (0..length).map(item).collect()
}

pub fn text(name: &str, value: &JsValue) -> Fallible<String> {
    value.as_string().ok_or_else(|| wrong_type(name, "a string", value))
}

/// The place of a name among those allowed, or of the first if none is given.
pub fn one_of(name: &str, value: &JsValue, allowed: &[&str]) -> Fallible<usize> {
    if value.is_undefined() {
        return Ok(0);
    }
    let given = text(name, value)?;
    allowed.iter().position(|&it| it == given).ok_or_else(|| {
        let message = format!("{name} must be one of {}, not \"{given}\"", allowed.join(", "));
        RangeError::new(&message).into()
    })
}

/// The probes and the seed of an estimate.
pub fn probing(value: &JsValue) -> Fallible<(u64, u32)> {
    /// These take a few seconds on the largest input.
    const MOST_PROBES: u64 = 1_000_000;
    const USUAL_PROBES: u64 = 20_000;
    let [probes, seed] = fields("options", value, ["probes", "seed"])?;
    let read = |name, value: &JsValue, range, usual| {
        if value.is_undefined() { Ok(usual) } else { whole_number(name, value, range) }
    };
    let probes = read("probes", &probes, 1..=MOST_PROBES, USUAL_PROBES)?;
    Ok((probes, read("seed", &seed, 0..=u32::MAX.into(), 0)? as u32))
}
