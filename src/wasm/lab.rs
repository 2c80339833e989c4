//! Checking a student's trace.

use super::{Engine, Fallible, args, to_js};
use crate::constraints::{Csp, Method};
use crate::lab::{
    self, Convention, Meaning, Override, PRUNINGS, Reader, Report, Rules, Subject, TraceStep,
};
use crate::search::{Effort, Plan, Search};
use js_sys::{Array, Object, RangeError, TypeError};
use reading::words;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Lab {
    reader: Reader,
    rules: Rules,
    steps: Vec<TraceStep>,
}

impl Engine {
    pub(crate) fn subject(&self, convention: Convention) -> Fallible<Box<dyn Subject>> {
        let refusal =
            || RangeError::new(&format!("a trace of {} cannot be checked", self.entry.id)).into();
        (self.entry.subject)(self.search.position(), convention).ok_or_else(refusal)
    }
}

#[wasm_bindgen]
impl Lab {
    /// `puzzle` has the options of `new Search`, and `reading` the rest of those of `checkTrace`.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, reading: &JsValue) -> Fallible<Self> {
        let [from, levels, strategy, all, read] =
            args::fields("options", reading, ["from", "levels", "strategy", "all", "read"])?;
        let (convention, rules) = rules_of([&from, &levels, &strategy, &all])?;
        let reader = Reader::new(Engine::new(puzzle)?.subject(convention)?, overrides(&read)?);
        Ok(Self { reader, rules, steps: Vec::new() })
    }

    /// Takes the next piece of the text, and says whether it wants more.
    pub fn feed(&mut self, text: &str) -> bool {
        self.reader.feed(text)
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&mut self) -> Fallible {
        let (report, steps) = Report::new(&mut self.reader, self.rules);
        self.steps = steps;
        to_js(&report)
    }

    /// After the report: two numbers for each step, of which the second is its line.
    pub fn steps(&self) -> Vec<u32> {
        self.steps.iter().flat_map(|step| step.packed()).collect()
    }
}

pub fn rules_of([from, levels, strategy, all]: [&JsValue; 4]) -> Fallible<(Convention, Rules)> {
    let (states_from, states_levels) = (!from.is_undefined(), !levels.is_undefined());
    let from = if states_from { args::whole_number("from", from, 0..=1)? as i32 } else { 0 };
    let by_column = args::one_of("levels", levels, &["row", "column"])? == 1;
    let pruning = PRUNINGS[args::one_of("strategy", strategy, &PRUNINGS)?];
    let wants_all = all.as_bool().or(all.is_undefined().then_some(false));
    let wants_all = wants_all.ok_or_else(|| TypeError::new("all must be true or false"))?;
    Ok((Convention { from, by_column }, Rules { pruning, wants_all, states_from, states_levels }))
}

/// Each value is a meaning, and then perhaps the places of the numbers to use, as in `choose 2 3`.
pub fn overrides(read: &JsValue) -> Fallible<Vec<Override>> {
    if read.is_undefined() {
        return Ok(Vec::new());
    }
    if !read.is_object() || Array::is_array(read) {
        return Err(TypeError::new("read must be an object from shapes to meanings").into());
    }
    let one = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        let (shape, text) = (
            args::text("a shape", &entry.get(0))?,
            args::text("each meaning in read", &entry.get(1))?,
        );
        let parts = words(&text);
        let meaning = Meaning::ALL[args::one_of(
            "each meaning in read",
            &parts.first().copied().unwrap_or("").into(),
            &Meaning::NAMES,
        )?];
        let picks: Option<Vec<usize>> =
            parts[1..].iter().map(|it| it.parse::<usize>().ok()?.checked_sub(1)).collect();
        let refusal = || {
            RangeError::new(&format!(
                "\"{text}\" in read must give the places of its numbers, from 1"
            ))
        };
        Ok(Override { shape, meaning, picks: picks.ok_or_else(refusal)? })
    };
    Object::entries(read.unchecked_ref::<Object>()).into_iter().map(one).collect()
}

#[wasm_bindgen]
impl Engine {
    /// Leaves the conflicts out of plain backtracking, so that it keeps step with a trace that has none.
    #[wasm_bindgen(js_name = dropConflicts)]
    pub fn drop_conflicts(&mut self) -> Fallible<()> {
        let constraints = self.subject(Convention { from: 0, by_column: false })?.constraints();
        let root = Csp::new(
            constraints,
            Method { skips_conflicts: true, ..Method::new(PRUNINGS[0], &[])? },
        );
        let start = self.search.position();
        let plan = Plan { effort: Effort::Unknown { reach: 30_000_000 }, ..start.plan().clone() };
        self.search = Search::at(start.with_root(root, plan, None));
        Ok(())
    }

    /// Puts a trace's steps in place of this search, which is at step 0.
    pub fn replay(&mut self, steps: &[u32]) -> Fallible<()> {
        let constraints = self.subject(Convention { from: 0, by_column: false })?.constraints();
        let steps: Vec<TraceStep> =
            steps.chunks_exact(2).map(|pair| TraceStep::unpacked(pair[0], pair[1])).collect();
        self.search = Search::at(lab::replay(self.search.position(), constraints, &steps)?);
        Ok(())
    }
}
