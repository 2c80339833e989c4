//! A printed search's part of the boundary.

use super::reader::{Printed, Reader};
use super::replay::{self, STRATEGY};
use crate::lesson::{AnyEvent, AnyState};
use crate::search::Position;
use crate::wasm::{Engine, Entry, Fallible, args, input, lab, to_js};
use js_sys::Reflect;
use reading::Meaning;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    read: Some(|text, options| {
        let printed = read(&text, &input::option(options, "read"))?;
        input::with_notes(&printed.contents(), &printed.notes())
    }),
    event,
    state: |position| {
        let state = to_js(&AnyState::new(position))?;
        Reflect::set(&state, &"event".into(), &event(position)?)?;
        Ok(state)
    },
    ..Entry::new("trace", || vec![STRATEGY], start)
};

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, text, strategy, meanings] =
        args::fields("options", options, ["problem", "input", "strategy", "read"])?;
    args::one_of("strategy", &strategy, &[STRATEGY])?;
    Ok(replay::start(Rc::new(read(&args::text("input", &text)?, &meanings)?))?)
}

/// A search has no report in which to say that it left something out, so that is refused.
fn read(text: &str, meanings: &JsValue) -> Fallible<Printed> {
    let mut reader = Reader::new(stated(meanings)?);
    reader.feed(text);
    Ok(reader.finish().if_whole()?)
}

fn stated(meanings: &JsValue) -> Fallible<Vec<(String, Meaning)>> {
    Ok(lab::overrides(meanings)?.into_iter().map(|it| (it.shape, it.meaning)).collect())
}

/// Each event also has its `line` and its `text`.
fn event(position: &Position) -> Fallible {
    let (Some(mut event), Some(printed)) =
        (AnyEvent::new(position), position.source::<Rc<Printed>>())
    else {
        return Ok(JsValue::NULL);
    };
    if let AnyEvent::Solution { values, .. } = &mut event {
        values.truncate(position.depth());
    }
    let (event, step) = (to_js(&event)?, printed.tree.steps[position.step() as usize - 1]);
    Reflect::set(&event, &"line".into(), &step.line.into())?;
    Reflect::set(&event, &"text".into(), &printed.text(step.text).into())?;
    Ok(event)
}

/// Reads a text piece by piece.
#[wasm_bindgen]
pub struct PrintReader(Reader);

#[wasm_bindgen]
impl PrintReader {
    /// Takes the options of `checkTrace`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Fallible<Self> {
        let [_, meanings] = args::fields("options", options, ["problem", "read"])?;
        Ok(Self(Reader::new(stated(&meanings)?)))
    }

    /// Takes the next piece, and says whether it wants more.
    pub fn feed(&mut self, text: &str) -> bool {
        self.0.feed(text)
    }

    pub fn finish(self) -> PrintedSearch {
        PrintedSearch(Rc::new(self.0.finish()))
    }
}

#[wasm_bindgen]
pub struct PrintedSearch(Rc<Printed>);

#[wasm_bindgen]
impl PrintedSearch {
    #[wasm_bindgen(unchecked_return_type = "PrintReport")]
    pub fn report(&self) -> Fallible {
        to_js(&self.0.report())
    }

    /// Its tree is empty if the text was refused.
    pub fn engine(&self) -> Fallible<Engine> {
        Ok(Engine::at(replay::start(self.0.clone())?, &ENTRY))
    }

    pub fn text(&self, value: u32) -> String {
        self.0.text(value).to_owned()
    }

    pub fn label(&self, value: u32) -> String {
        self.0.label(value).to_owned()
    }

    /// From 1.
    #[wasm_bindgen(unchecked_return_type = "PrintedStep | undefined")]
    pub fn step(&self, step: usize) -> Fallible {
        self.0.tree.steps.get(step.wrapping_sub(1)).map_or(Ok(JsValue::UNDEFINED), to_js)
    }
}
