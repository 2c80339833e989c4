use crate::constraints::{self, HEURISTICS, Method};
use crate::problems::queens::{
    Costs, HIGHEST_COST, LARGEST_BOARD, Options, Pitfall, Position, STRATEGIES, Square, Strategy,
};
use crate::wasm::Fallible;
use crate::wasm::args::{fields, items, one_of, text, whole_number};
use crate::wasm::constraints::heuristics;
use js_sys::RangeError;
use wasm_bindgen::prelude::*;

/// A board size of at most `largest`.
pub fn size(value: &JsValue, largest: usize) -> Fallible<usize> {
    Ok(whole_number("n", value, 1..=largest as u64)? as usize)
}

pub fn square(name: &str, value: &JsValue, n: usize) -> Fallible<Square> {
    let [row, col] = fields(name, value, ["row", "col"])?;
    let read = |key, value| whole_number(&format!("{name}.{key}"), value, 0..=n as u64 - 1);
    Ok(Square { row: read("row", &row)? as usize, col: read("col", &col)? as usize })
}

/// Queens' own strategies, and then the rest of the shared ones.
pub fn strategies() -> Vec<&'static str> {
    let shared = constraints::STRATEGIES.into_iter().filter(|name| Strategy::named(name).is_err());
    STRATEGIES.iter().map(|strategy| strategy.name).chain(shared).collect()
}

pub fn start(value: &JsValue) -> Fallible<Position> {
    let [n, strategy, given, costs, pitfall, wanted, _] = fields(
        "options",
        value,
        ["n", "strategy", "given", "costs", "pitfall", "heuristics", "problem"],
    )?;
    let n = size(&n, LARGEST_BOARD)?;
    let mut options = Options::new(n);
    let names = strategies();
    let name = names[one_of("strategy", &strategy, &names)?];
    let wanted = heuristics(&wanted, &HEURISTICS)?;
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
    match Strategy::named(name).ok().filter(|_| wanted.is_empty()) {
        Some(strategy) => Ok(Options { strategy, ..options }.start()?),
        None => Ok(options.start_by(Method::new(name, &wanted)?)?),
    }
}
