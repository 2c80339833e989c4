//! Subset sum's part of the boundary.

use super::problem::{STRATEGIES, SubsetSum};
use super::reader::{self, LARGEST_TARGET};
use crate::search::Position;
use crate::wasm::{Entry, Fallible, args, input};
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    read: Some(|text, _| {
        let (numbers, notes) = reader::read(text)?;
        input::with_notes(&numbers, &notes)
    }),
    deal: Some(super::deal::deal),
    ..Entry::new("subset-sum", || STRATEGIES.into(), start)
};

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, target, strategy] =
        args::fields("options", options, ["problem", "input", "target", "strategy"])?;
    let strategy = STRATEGIES[args::one_of("strategy", &strategy, &STRATEGIES)?];
    let (read, _) = reader::read(input::text("input", &input)?)?;
    let target = match read.target {
        Some(stated) if target.is_undefined() => stated,
        _ => args::whole_number("target", &target, 0..=LARGEST_TARGET)?,
    };
    Ok(SubsetSum::start(&read.numbers, target, strategy))
}

#[wasm_bindgen(js_name = largestTarget)]
pub fn largest_target() -> f64 {
    LARGEST_TARGET as f64
}
