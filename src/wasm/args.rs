//! Reads arguments by hand. An integer parameter would turn 4.5 into 4 and -1 into 4294967295,
//! and `serde-wasm-bindgen` does not notice unknown keys.

use super::Fallible;
use crate::queens::{
    Costs, HIGHEST_COST, LARGEST_BOARD, LARGEST_SAFE_STEP, Options, Pitfall, Square, Strategy,
};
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

/// A board size of at most `largest`.
pub fn size(value: &JsValue, largest: usize) -> Fallible<usize> {
    Ok(whole_number("n", value, 1..=largest as u64)? as usize)
}

/// The values of an object that has no other keys than these.
fn fields<const N: usize>(name: &str, value: &JsValue, keys: [&str; N]) -> Fallible<[JsValue; N]> {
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
fn items<T>(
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

fn text(name: &str, value: &JsValue) -> Fallible<String> {
    value.as_string().ok_or_else(|| wrong_type(name, "a string", value))
}

pub fn square(name: &str, value: &JsValue, n: usize) -> Fallible<Square> {
    let [row, col] = fields(name, value, ["row", "col"])?;
    let read = |key, value| whole_number(&format!("{name}.{key}"), value, 0..=n as u64 - 1);
    Ok(Square { row: read("row", &row)? as usize, col: read("col", &col)? as usize })
}

pub fn options(value: &JsValue) -> Fallible<Options> {
    let [n, strategy, given, costs, pitfall] =
        fields("options", value, ["n", "strategy", "given", "costs", "pitfall"])?;
    let n = size(&n, LARGEST_BOARD)?;
    let mut options = Options::new(n);
    if !strategy.is_undefined() {
        options.strategy = Strategy::named(&text("strategy", &strategy)?)?;
    }
    if !given.is_undefined() {
        // More than n are let through, so that the refusal can name two that share a row.
        let most = LARGEST_BOARD * LARGEST_BOARD;
        options.given = items("given", &given, 0..=most, |name, item| square(name, item, n))?;
    }
    if !costs.is_undefined() {
        let cost = |name: &str, item: &JsValue| {
            Ok(whole_number(name, item, 0..=HIGHEST_COST.into())? as u32)
        };
        let rows = items("costs", &costs, n..=n, |name, row| items(name, row, n..=n, cost))?;
        options.costs = Some(Costs::new(rows)?);
    }
    if !pitfall.is_undefined() {
        let name = text("pitfall", &pitfall)?;
        if name != "missing-unchoose" {
            let message = format!("pitfall must be missing-unchoose, not \"{name}\"");
            return Err(RangeError::new(&message).into());
        }
        options.pitfall = Some(Pitfall::MissingUnchoose);
    }
    Ok(options)
}

/// The probes and the seed of an estimate.
pub fn probing(value: &JsValue) -> Fallible<(u64, u32)> {
    /// These take a few seconds on the largest board.
    const MOST_PROBES: u64 = 1_000_000;
    const USUAL_PROBES: u64 = 20_000;
    let [probes, seed] = fields("options", value, ["probes", "seed"])?;
    let read = |name, value: &JsValue, range, usual| {
        if value.is_undefined() { Ok(usual) } else { whole_number(name, value, range) }
    };
    let probes = read("probes", &probes, 1..=MOST_PROBES, USUAL_PROBES)?;
    Ok((probes, read("seed", &seed, 0..=u32::MAX.into(), 0)? as u32))
}
