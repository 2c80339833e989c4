//! The option `puzzle`, and the problems whose rules a program is held to.

use super::judging::{Given, Statement};
use crate::lab::{Convention, Subject};
use crate::wasm::lab::rules_of;
use crate::wasm::{Engine, Fallible, args, to_js};
use js_sys::{Object, Reflect};
use reading::python::Problem;
use wasm_bindgen::prelude::*;

/// It has the options of `checkTrace`, but for `read`.
pub fn given(puzzle: &JsValue) -> Fallible<Option<Given>> {
    if puzzle.is_undefined() {
        return Ok(None);
    }
    let keys = ["problem", "n", "input", "colours", "pick", "from", "levels", "strategy", "all"];
    let [own @ .., from, levels, strategy, all] = args::fields("puzzle", puzzle, keys)?;
    let problem =
        args::one_of("the puzzle's problem", &own[0], &["queens", "sudoku", "colouring"])?;
    let (convention, rules) = rules_of([&from, &levels, &strategy, &all])?;
    let options = Object::new();
    for (key, value) in keys.into_iter().zip(&own).filter(|it| !it.1.is_undefined()) {
        Reflect::set(&options, &key.into(), value)?;
    }
    let engine = Engine::new(&options)?;
    Ok(Some(Given {
        problem: [Problem::Queens, Problem::Sudoku, Problem::Colouring][problem],
        subject: Box::new(move |it| engine.subject(it).unwrap_throw()),
        rules,
        states_pruning: !strategy.is_undefined(),
        convention,
    }))
}

pub fn subject(statement: &Statement, convention: Convention) -> Option<Box<dyn Subject>> {
    Engine::new(&to_js(statement).ok()?).ok()?.subject(convention).ok()
}
