//! A printed search as a recorded one. A choice's variable is its depth, and its value is its text.

use super::reader::Printed;
use crate::search::{Effort, Explain, Plan, Position, Reason, Recorder, Tests, Values};
use reading::Meaning;
use std::rc::Rc;

pub const STRATEGY: &str = "printed";

#[derive(Debug)]
struct ByDepth;

impl Explain for ByDepth {
    fn variable(&self, _values: &Values, depth: usize) -> usize {
        depth
    }
}

pub fn start(printed: Rc<Printed>) -> Result<Position, Reason> {
    let mut recorder = Recorder::new(Vec::new());
    let (mut depth, mut levels, mut choices) = (0, 1, 1);
    for step in &printed.tree.steps {
        if matches!(step.meaning, Meaning::Choose | Meaning::Conflict) {
            (levels, choices) = (levels.max(depth + 1), choices.max(recorder.choices() + 1));
        }
        match step.meaning {
            Meaning::Choose => {
                recorder.choose(depth, step.text, None)?;
                depth += 1;
            }
            Meaning::Backtrack => {
                recorder.backtrack()?;
                depth -= 1;
            }
            Meaning::Conflict => recorder.conflict(depth, step.text, None)?,
            _ => recorder.solution()?,
        }
    }
    let plan = Plan {
        strategy: STRATEGY,
        subject: "search".to_owned(),
        tests: Tests::Squares,
        is_best_first: false,
        picks_variables: false,
        variables: (0..levels).collect(),
        choices,
        fan_out: None,
        effort: Effort::Quick,
    };
    let (root, stored) = recorder.finish(Rc::new(ByDepth));
    Ok(Position::start(root, plan, printed, Some(stored)))
}
