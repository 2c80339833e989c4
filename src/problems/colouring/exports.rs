//! Colouring's part of the boundary.

use super::problem::Colouring;
use super::reader::{self, MOST_COLOURS};
use super::subject::Vertices;
use crate::constraints::{Csp, HEURISTICS, STRATEGIES};
use crate::search::Position;
use crate::wasm::{Entry, Fallible, args, constraints, to_js};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    subject: |position, _| {
        let constraints = position.root().downcast::<Csp>()?.constraints();
        Some(Box::new(Vertices { constraints, names: position.source::<Vec<String>>()?.clone() }))
    },
    ..Entry::new("colouring", || STRATEGIES.into(), start)
};

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, colours, strategy, heuristics] = args::fields(
        "options",
        options,
        ["problem", "input", "colours", "strategy", "heuristics"],
    )?;
    let method = constraints::method([&strategy, &heuristics], &STRATEGIES, &HEURISTICS)?;
    let graph = reader::read(&args::text("input", &input)?)?;
    let colours = match graph.colours {
        Some(stated) if colours.is_undefined() => stated,
        _ => args::whole_number("colours", &colours, 1..=MOST_COLOURS as u64)? as usize,
    };
    let rules = Rc::new(Colouring::new(graph.neighbours, colours));
    Ok(method.start(rules, "for colouring".to_owned(), graph.names))
}

#[wasm_bindgen(js_name = readGraph, unchecked_return_type = "Graph")]
pub fn read_graph(text: &str) -> Fallible {
    to_js(&reader::read(text)?)
}

#[wasm_bindgen(js_name = mostColours)]
pub fn most_colours() -> usize {
    MOST_COLOURS
}
