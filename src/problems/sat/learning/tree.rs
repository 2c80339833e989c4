//! A run as a tree. A node is a decision and a cross is a conflict, so a depth is a decision level.
//! An edge has the forced values that stood under its parent, so a path reads as the trail did.

use super::run::Run;
use super::solver::{Event, Outcome};
use super::trail::{Assignment, Clause};
use crate::problems::sat::problem::variable_of;
use crate::search::{
    Choice, Effort, Facts, Labelled, Log, Measure, Plan, Position, Problem, Puzzle, Recording,
    Status, Step, Stored, Tests, Untried, Values, Verdict,
};
use std::rc::Rc;

pub const STRATEGY: &str = "cdcl";

#[derive(Clone, Copy, Debug, Default)]
struct Edge {
    /// The step of its decision or conflict.
    step: usize,
    /// The id of its node. A conflict has 0, as the root does.
    child: usize,
}

#[derive(Clone, Debug)]
struct Decisions {
    run: Rc<Run>,
    /// By node.
    edges: Rc<Vec<Vec<Edge>>>,
    path: Vec<Edge>,
}

/// Step 0 of the search of a formula.
pub fn start(variables: usize, clauses: Vec<Clause>, is_by_activity: bool) -> Position {
    let run = Rc::new(Run::new(variables, clauses, is_by_activity));
    let (mut edges, mut above, mut node, mut levels) = (vec![Vec::new()], Vec::new(), 0, 1);
    let steps = run.events.iter().enumerate().map(|(index, event)| {
        let (step, choice) = (index + 1, edges[node].len());
        match event {
            Event::Choose(Assignment { reason: None, .. }) => {
                let child = edges.len();
                edges[node].push(Edge { step, child });
                edges.push(Vec::new());
                above.push(std::mem::replace(&mut node, child));
                levels = levels.max(above.len());
                (Step::Choose(choice), false)
            }
            Event::Conflict { .. } => {
                edges[node].push(Edge { step, child: 0 });
                levels = levels.max(above.len() + 1);
                (Step::Conflict(choice), false)
            }
            Event::Backtrack(Assignment { reason: None, .. }) => {
                node = above.pop().unwrap_or(0);
                (Step::Backtrack(edges[node].len() - 1), false)
            }
            Event::Solution => (Step::Solution, false),
            Event::Choose(_) => (Step::Choose(0), true),
            Event::Backtrack(_) => (Step::Backtrack(0), true),
            Event::Learn { .. } => (Step::Cut, true),
        }
    });
    let recording = Recording::folding(steps, 1);
    let reach = run.events.len() as u64;
    let plan = Plan {
        strategy: STRATEGY,
        subject: "for this formula".to_owned(),
        tests: Tests::PartialBoards,
        is_best_first: false,
        picks_variables: false,
        variables: (0..levels).collect(),
        choices: edges.iter().map(Vec::len).fold(1, usize::max),
        fan_out: None,
        effort: match run.outcome {
            Outcome::Unfinished => Effort::TooGreat { reach, limit: format!("{reach} steps") },
            _ => Effort::Quick,
        },
    };
    let root = Decisions { run: run.clone(), edges: Rc::new(edges), path: Vec::new() };
    let stored = Stored { untried: Some(Untried::default()), ..recording.into() };
    Position::start(root, plan, run, Some(stored))
}

impl Decisions {
    fn here(&self) -> Edge {
        self.path.last().copied().unwrap_or_default()
    }

    fn edge(&self, choice: Choice) -> Edge {
        self.edges[self.here().child][choice]
    }

    /// A decision, or the last value before a conflict.
    fn literal(&self, choice: Choice) -> i32 {
        self.run.standing(self.edge(choice).step).next().map_or(1, |it| it.literal)
    }
}

impl Problem for Decisions {
    fn status(&self) -> Status {
        Status::Partial
    }
    fn choices(&self) -> usize {
        self.edges[self.here().child].len()
    }
    fn check(&self, choice: Choice) -> Verdict {
        if self.edge(choice).child > 0 { Verdict::Accept } else { Verdict::Reject }
    }
    fn choose(&mut self, choice: Choice) {
        self.path.push(self.edge(choice));
    }
    fn unchoose(&mut self, _choice: Choice) {
        self.path.pop();
    }
}

impl Labelled for Decisions {
    fn variable(&self) -> usize {
        if self.choices() > 0 { self.variable_of(0) } else { 0 }
    }
}

impl Measure for Decisions {}

impl Puzzle for Decisions {
    fn values(&self) -> Values {
        self.run.values(self.here().step as u64)
    }

    fn variable_of(&self, choice: Choice) -> usize {
        variable_of(self.literal(choice))
    }

    fn value(&self, choice: Choice) -> u32 {
        u32::from(self.literal(choice) > 0)
    }

    /// As in DIMACS, each after a space.
    fn label(&self, choice: Choice) -> Option<String> {
        Some(self.run.forced(self.edge(choice).step - 1).map(|it| format!(" {it}")).collect())
    }

    fn facts(&self, choice: Option<Choice>) -> Facts {
        self.run.facts(choice.map_or(self.here(), |it| self.edge(it)).step as u64)
    }

    fn log(&self) -> Option<&dyn Log> {
        Some(&*self.run)
    }
}
