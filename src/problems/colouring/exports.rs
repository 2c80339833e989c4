//! Colouring's part of the boundary.

use super::fewest::Fewest;
use super::problem::Colouring;
use super::reader;
use super::reader::MOST_COLOURS;
use super::subject::Vertices;
use crate::constraints::{Csp, HEURISTICS, STRATEGIES};
use crate::search::Position;
use crate::wasm::{Entry, Fallible, args, clock, constraints, input};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    read: Some(|text, _| {
        let (graph, notes) = reader::read(text)?;
        input::with_notes(&graph, &notes)
    }),
    subject: |position, _| {
        let constraints = position.root().downcast::<Csp>()?.constraints();
        Some(Box::new(Vertices { constraints, names: position.source::<Vec<String>>()?.clone() }))
    },
    deal: Some(super::deal::deal),
    ..Entry::new("colouring", || STRATEGIES.into(), start)
};

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, colours, strategy, heuristics, hand] = args::fields(
        "options",
        options,
        ["problem", "input", "colours", "strategy", "heuristics", "hand"],
    )?;
    let method = constraints::method([&strategy, &heuristics], &STRATEGIES, &HEURISTICS)?;
    let (graph, _) = reader::read(input::text("input", &input)?)?;
    let colours = match graph.colours {
        Some(stated) if colours.is_undefined() => stated,
        _ => args::whole_number("colours", &colours, 1..=MOST_COLOURS as u64)? as usize,
    };
    let number_of = |_, name: &str| colour_named(name).filter(|&it| it < colours);
    let moves = constraints::hand(&hand, &graph.names, &number_of)?;
    let rules = Rc::new(Colouring::new(graph.neighbours, colours));
    Ok(method.start_after(&moves, rules, "for colouring".to_owned(), graph.names))
}

/// As the page names them: "green", or "colour 2" where there are too many for names.
fn colour_named(name: &str) -> Option<usize> {
    let hues = ["red", "green", "blue", "yellow", "purple", "orange"];
    let numbered = || name.strip_prefix("colour ")?.parse::<usize>().ok()?.checked_sub(1);
    hues.iter().position(|&it| it == name).or_else(numbered)
}

/// The text with the edge between two vertices added, or taken out.
#[wasm_bindgen(js_name = toggleEdge)]
pub fn toggle_edge(text: &JsValue, one: usize, other: usize) -> Fallible<String> {
    Ok(reader::toggle_edge(input::text("input", text)?, [one, other])?)
}

#[wasm_bindgen]
pub struct FewestColours(Fewest);

#[wasm_bindgen]
impl FewestColours {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &JsValue) -> Fallible<Self> {
        let (graph, _) = reader::read(input::text("input", text)?)?;
        Ok(Self(Fewest::new(graph.neighbours)))
    }

    /// Returns whether it is done.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        let is_late = clock::deadline_in(milliseconds);
        while !self.0.advance(64) {
            if is_late() {
                return false;
            }
        }
        true
    }

    /// Fewer are known not to do. Once it is done, these do, unless they are over the limit.
    #[wasm_bindgen(getter)]
    pub fn colours(&self) -> usize {
        self.0.colours
    }
}

#[wasm_bindgen(js_name = mostColours)]
pub fn most_colours() -> usize {
    MOST_COLOURS
}
