//! A student's search as a stored tree. A choice is numbered by when its node came to it, so that
//! any order of variables and values has a place, and a repeated choice too.

use super::judge::order_of;
use super::line::Meaning;
use super::steps::TraceStep;
use crate::constraints::Constraints;
use crate::search::{
    Choice, Effort, Labelled, Measure, Objection, Plan, Position, Problem, Puzzle, Recording,
    Status, Step, Stored, Tests, Values, Verdict,
};
use std::rc::Rc;

/// A program that is stuck at one node is shown this far.
const MOST_CHOICES: usize = 200;

#[derive(Clone, Copy, Debug, Default)]
struct Branch {
    variable: u8,
    value: u8,
    /// 0 for a conflict.
    child: u32,
}

#[derive(Debug)]
struct Tree {
    constraints: Rc<dyn Constraints>,
    /// Those of each node lie together, from its entry in `starts` to the next.
    branches: Vec<Branch>,
    starts: Vec<u32>,
    /// For a node that tries nothing.
    order: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Replay {
    tree: Rc<Tree>,
    path: Vec<Branch>,
    assignment: Vec<Option<u8>>,
}

/// Step 0 of the trace, on the puzzle whose own search starts at `start`.
pub fn replay(start: &Position, constraints: Rc<dyn Constraints>, trace: &[TraceStep]) -> Position {
    let (mut steps, mut owned, mut counts) = (Vec::new(), Vec::new(), vec![0]);
    let mut path = vec![(0, 0)];
    for step in trace {
        let (node, entered_by) = path[path.len() - 1];
        let choice = counts[node] as usize;
        if matches!(step.meaning, Meaning::Choose | Meaning::Conflict) {
            if choice == MOST_CHOICES {
                break;
            }
            let child = if step.meaning == Meaning::Choose { counts.len() as u32 } else { 0 };
            owned.push((
                node as u32,
                choice as u8,
                Branch { variable: step.variable, value: step.value, child },
            ));
            counts[node] += 1;
        }
        steps.push(match step.meaning {
            Meaning::Choose => {
                path.push((counts.len(), choice));
                counts.push(0);
                Step::Choose(choice)
            }
            Meaning::Backtrack => {
                path.pop();
                Step::Backtrack(entered_by)
            }
            Meaning::Conflict => Step::Conflict(choice),
            _ => Step::Solution,
        });
    }
    let sums = counts.iter().scan(0, |sum, count| Some(std::mem::replace(sum, *sum + count)));
    let starts: Vec<u32> = sums.chain([owned.len() as u32]).collect();
    let mut branches = vec![Branch::default(); owned.len()];
    owned.into_iter().for_each(|(node, choice, branch)| {
        branches[starts[node as usize] as usize + usize::from(choice)] = branch
    });

    let (variables, own_order) = (start.plan().variables.clone(), order_of(trace));
    let picks_variables = own_order.as_ref().is_none_or(|order| !variables.starts_with(order));
    let plan = Plan {
        strategy: "trace",
        tests: Tests::Squares,
        picks_variables,
        effort: Effort::Quick,
        ..start.plan().clone()
    };
    let mut assignment = vec![None; constraints.size().0];
    constraints
        .givens()
        .into_iter()
        .for_each(|(variable, value)| assignment[variable] = Some(value as u8));
    let tree =
        Rc::new(Tree { constraints, branches, starts, order: own_order.unwrap_or_default() });
    let stored = Stored { knows_choices: false, ..Recording::of_steps(steps.into_iter()).into() };
    start.with_root(Replay { tree, path: Vec::new(), assignment }, plan, Some(stored))
}

impl Replay {
    fn branches(&self) -> &[Branch] {
        let node = self.path.last().map_or(0, |branch| branch.child as usize);
        &self.tree.branches[self.tree.starts[node] as usize..self.tree.starts[node + 1] as usize]
    }
}

impl Problem for Replay {
    fn status(&self) -> Status {
        if self.assignment.contains(&None) { Status::Partial } else { Status::Solution }
    }

    fn choices(&self) -> usize {
        self.branches().len()
    }

    fn check(&self, choice: Choice) -> Verdict {
        if self.branches()[choice].child > 0 { Verdict::Accept } else { Verdict::Reject }
    }

    fn choose(&mut self, choice: Choice) {
        let branch = self.branches()[choice];
        self.assignment[usize::from(branch.variable)] = Some(branch.value);
        self.path.push(branch);
    }

    fn unchoose(&mut self, _choice: Choice) {
        self.path
            .pop()
            .into_iter()
            .for_each(|branch| self.assignment[usize::from(branch.variable)] = None);
    }
}

impl Labelled for Replay {
    fn variable(&self) -> usize {
        let tried = self.branches().first().map(|branch| branch.variable.into());
        let usual = self.tree.order.get(self.path.len()).copied();
        tried.or(usual).or_else(|| self.assignment.iter().position(Option::is_none)).unwrap_or(0)
    }
}

impl Measure for Replay {}

impl Puzzle for Replay {
    fn values(&self) -> Values {
        self.assignment
            .iter()
            .map(|value| Some(self.tree.constraints.value((*value)?.into())))
            .collect()
    }

    fn variable_of(&self, choice: Choice) -> usize {
        self.branches()[choice].variable.into()
    }

    fn value(&self, choice: Choice) -> u32 {
        self.tree.constraints.value(self.branches()[choice].value.into())
    }

    fn objection(&self, choice: Choice) -> Objection {
        let Branch { variable, value, .. } = self.branches()[choice];
        Objection {
            culprits: Some(self.tree.constraints.culprits(
                &self.assignment,
                variable.into(),
                value.into(),
            )),
            reason: None,
        }
    }
}
