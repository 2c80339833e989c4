//! Own constraints' part of the boundary.

use super::problem::Compiled;
use super::reader::{self, Model, Value};
use crate::constraints::{Constraints, HEURISTICS, STRATEGIES};
use crate::lesson::{AnyEvent, AnyState};
use crate::search::Position;
use crate::wasm::{Engine, Entry, Fallible, args, constraints, input, to_js};
use js_sys::{Array, Reflect};
use serde::Serialize;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

pub const ENTRY: Entry = Entry {
    read: Some(|text, _| {
        let (model, notes) = reader::read(text)?;
        input::with_notes(&model, &notes)
    }),
    event: |position| with_own_values(to_js(&AnyEvent::with_data(position))?, position),
    state: |position| {
        let state = with_own_values(to_js(&AnyState::new(position))?, position)?;
        with_own_values(input::option(&state, "event"), position)?;
        Ok(state)
    },
    deal: Some(super::deal::deal),
    ..Entry::new("csp", || STRATEGIES.into(), start)
};

fn model_in(text: &JsValue) -> Fallible<Model> {
    Ok(reader::read(input::text("input", text)?)?.0)
}

fn start(options: &JsValue) -> Fallible<Position> {
    let [_, input, strategy, heuristics, hand] =
        args::fields("options", options, ["problem", "input", "strategy", "heuristics", "hand"])?;
    let method = constraints::method([&strategy, &heuristics], &STRATEGIES, &HEURISTICS)?;
    let rules = Rc::new(Compiled::new(model_in(&input)?));
    let variables = &rules.model.variables;
    let names: Vec<_> = variables.iter().map(|it| it.name.clone()).collect();
    let number_of = |variable: usize, name: &str| {
        let value = name.parse().map_or_else(|_| Value::Name(name.to_owned()), Value::Number);
        variables[variable].values.iter().position(|it| *it == value)
    };
    let moves = constraints::hand(&hand, &names, &number_of)?;
    Ok(method.start_after(&moves, rules.clone(), "for csp".to_owned(), rules))
}

/// Puts each number or name in an event or a state, where it has a value's place in its domain.
fn with_own_values(told: JsValue, position: &Position) -> Fallible {
    let Some(rules) = position.source::<Rc<Compiled>>().filter(|_| told.is_object()) else {
        return Ok(told);
    };
    let own = |variable: usize, place: f64| {
        to_js(&rules.model.variables[variable].values[place as usize])
    };
    let [variable, value] = ["variable", "value"].map(|key| input::option(&told, key).as_f64());
    if let Some((variable, place)) = variable.zip(value) {
        Reflect::set(&told, &"value".into(), &own(variable as usize, place)?)?;
    } else if let Ok(values) = input::option(&told, "values").dyn_into::<Array>() {
        for variable in 0..values.length() {
            if let Some(place) = values.get(variable).as_f64() {
                values.set(variable, own(variable as usize, place)?);
            }
        }
    }
    Ok(told)
}

#[wasm_bindgen(js_name = modelAsMiniZinc)]
pub fn model_as_minizinc(text: &JsValue) -> Fallible<String> {
    Ok(reader::as_minizinc(&model_in(text)?))
}

#[wasm_bindgen(js_name = modelAsScheme, unchecked_return_type = "SchemeLine[]")]
pub fn model_as_scheme(text: &JsValue) -> Fallible {
    to_js(&reader::as_scheme(&model_in(text)?))
}

/// A value outside its domain leaves its variable open.
fn assignment(rules: &Compiled, values: &[i32]) -> Vec<Option<u8>> {
    let value = |variable| {
        let value = u8::try_from(*values.get(variable)?).ok()?;
        (usize::from(value) < rules.domain_size(variable)).then_some(value)
    };
    (0..rules.model.variables.len()).map(value).collect()
}

/// Here a value is its place in its variable's domain, and -1 is an open variable.
#[wasm_bindgen]
impl Engine {
    /// The constraints that this value breaks, each with words that follow "B cannot be 2: ".
    #[wasm_bindgen(unchecked_return_type = "{ constraint: number, why: string }[]")]
    pub fn broken(&self, mut values: Vec<i32>, variable: usize, value: i32) -> Fallible {
        #[derive(Serialize)]
        struct Broken {
            constraint: usize,
            why: String,
        }
        let mut broken = Vec::new();
        if let Some(rules) = self.search.position().source::<Rc<Compiled>>()
            && let Some(tried) = values.get_mut(variable)
        {
            *tried = value;
            let assignment = assignment(rules, &values);
            let places: Vec<usize> = assignment.iter().map(|it| it.unwrap_or(0).into()).collect();
            for (constraint, it) in rules.model.constraints.iter().enumerate() {
                if it.scope.contains(&variable)
                    && rules.verdict(constraint, &assignment) == Some(false)
                {
                    let why = reader::why_broken(&rules.model, it, &places, variable);
                    broken.push(Broken { constraint, why });
                }
            }
        }
        to_js(&broken)
    }

    /// For each constraint: 0 if it has an open variable, 1 if it holds, and 2 if it is broken.
    #[wasm_bindgen(js_name = constraintStates)]
    pub fn constraint_states(&self, values: &[i32]) -> Vec<u8> {
        let Some(rules) = self.search.position().source::<Rc<Compiled>>() else {
            return Vec::new();
        };
        let assignment = assignment(rules, values);
        let state = |it| rules.verdict(it, &assignment).map_or(0, |holds| 2 - u8::from(holds));
        (0..rules.model.constraints.len()).map(state).collect()
    }
}
