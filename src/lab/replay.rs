//! A student's trace as a recorded search.

use super::judge::order_of;
use super::line::Meaning;
use super::steps::TraceStep;
use crate::constraints::Constraints;
use crate::search::{Effort, Explain, Objection, Plan, Position, Reason, Recorder, Tests, Values};
use std::rc::Rc;

/// A program that is stuck at one node is shown this far.
const MOST_CHOICES: usize = 200;

#[derive(Debug)]
struct Rules {
    constraints: Rc<dyn Constraints>,
    /// The variable of each level, if the program keeps to one order.
    order: Vec<usize>,
}

/// Step 0 of the trace, on the puzzle whose own search starts at `start`.
pub fn replay(
    start: &Position,
    constraints: Rc<dyn Constraints>,
    trace: &[TraceStep],
) -> Result<Position, Reason> {
    let mut givens = vec![None; constraints.size().0];
    for (variable, value) in constraints.givens() {
        givens[variable] = Some(constraints.value(value));
    }
    let mut recorder = Recorder::new(givens);
    for step in trace {
        let (variable, value) = (step.variable.into(), constraints.value(step.value.into()));
        match step.meaning {
            Meaning::Choose | Meaning::Conflict if recorder.choices() == MOST_CHOICES => break,
            Meaning::Choose => recorder.choose(variable, value, None)?,
            Meaning::Conflict => recorder.conflict(variable, value, None)?,
            Meaning::Backtrack => recorder.backtrack()?,
            _ => recorder.solution()?,
        }
    }

    let order = order_of(trace);
    let plan = Plan {
        strategy: "trace",
        tests: Tests::Squares,
        picks_variables: order.as_ref().is_none_or(|it| !start.plan().variables.starts_with(it)),
        effort: Effort::Quick,
        ..start.plan().clone()
    };
    let (root, stored) =
        recorder.finish(Rc::new(Rules { constraints, order: order.unwrap_or_default() }));
    Ok(start.with_root(root, plan, Some(stored)))
}

impl Rules {
    /// The inverse of [`Constraints::value`].
    fn index_of(&self, value: u32) -> usize {
        let mut indices = 0..self.constraints.size().1;
        indices.find(|&index| self.constraints.value(index) == value).unwrap_or_default()
    }
}

impl Explain for Rules {
    fn objection(&self, values: &Values, variable: usize, value: u32) -> Objection {
        let assignment: Vec<_> = values.iter().map(|&it| Some(self.index_of(it?) as u8)).collect();
        let culprits = self.constraints.culprits(&assignment, variable, self.index_of(value));
        Objection { culprits: Some(culprits), reason: None }
    }

    fn variable(&self, values: &Values, depth: usize) -> usize {
        let usual = self.order.get(depth).copied();
        usual.or_else(|| values.iter().position(Option::is_none)).unwrap_or(0)
    }
}
