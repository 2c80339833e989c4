//! The tree of a search that ran elsewhere, as a puzzle that can only repeat it.

use super::edges::{Edge, Edges};
use super::{
    Choice, Data, Datum, Labelled, Measure, Objection, Problem, Puzzle, Status, Step, Values,
    Verdict,
};
use std::fmt::Debug;
use std::rc::Rc;

/// What the maker of a recording knows beyond its steps.
pub trait Explain: Debug {
    /// Why a choice is rejected, given the values of its node.
    fn objection(&self, _values: &Values, _variable: usize, _value: u32) -> Objection {
        Objection::default()
    }

    /// The variable that a node would fill, where it tries nothing.
    fn variable(&self, _values: &Values, _depth: usize) -> usize {
        0
    }

    /// The label of a choice with this value, where labels are too many to make beforehand.
    fn label(&self, _value: u32) -> Option<String> {
        None
    }

    /// More fields for each event about a choice with this value.
    fn data(&self, _value: u32) -> Data {
        Data::default()
    }
}

/// What the steps alone do not say.
#[derive(Debug, Default)]
pub(super) struct Contents {
    pub edges: Edges,
    /// By edge, up to the last that has one.
    pub labels: Vec<Option<Box<str>>>,
    /// The indices of each node's edges lie together, from its entry in `starts` to the next.
    pub by_node: Vec<u32>,
    pub starts: Vec<u32>,
    /// By node: what it was reported as.
    pub statuses: Vec<Status>,
    /// With the number of its step, ascending.
    pub data: Vec<(u64, &'static str, Datum)>,
}

/// A [`Recorder`](super::Recorder) makes one.
#[derive(Clone, Debug)]
pub struct RecordedTree {
    contents: Rc<Contents>,
    explain: Rc<dyn Explain>,
    /// Each choice made, and the value that its variable had before.
    path: Vec<(Edge, Option<u32>)>,
    values: Values,
}

impl RecordedTree {
    pub(super) fn new(contents: Contents, explain: Rc<dyn Explain>, values: Values) -> Self {
        Self { contents: Rc::new(contents), explain, path: Vec::new(), values }
    }

    fn node(&self) -> usize {
        self.path.last().map_or(0, |(edge, _)| edge.child as usize)
    }

    fn edge_indices(&self) -> &[u32] {
        let Contents { by_node, starts, .. } = &*self.contents;
        &by_node[starts[self.node()] as usize..starts[self.node() + 1] as usize]
    }

    fn edge(&self, choice: Choice) -> Edge {
        self.contents.edges.get(self.edge_indices()[choice] as usize, self.path.len())
    }
}

impl Problem for RecordedTree {
    fn status(&self) -> Status {
        if self.choices() > 0 { Status::Partial } else { self.contents.statuses[self.node()] }
    }

    fn choices(&self) -> usize {
        self.edge_indices().len()
    }

    fn check(&self, choice: Choice) -> Verdict {
        if self.edge(choice).child > 0 { Verdict::Accept } else { Verdict::Reject }
    }

    fn choose(&mut self, choice: Choice) {
        let edge = self.edge(choice);
        self.path.push((edge, self.values[edge.variable as usize].replace(edge.value)));
    }

    fn unchoose(&mut self, _choice: Choice) {
        if let Some((edge, before)) = self.path.pop() {
            self.values[edge.variable as usize] = before;
        }
    }

    fn is_also_solution(&self) -> bool {
        self.choices() > 0 && self.contents.statuses[self.node()] == Status::Solution
    }
}

impl Labelled for RecordedTree {
    fn variable(&self) -> usize {
        match self.choices() {
            0 => self.explain.variable(&self.values, self.path.len()),
            _ => self.variable_of(0),
        }
    }
}

impl Measure for RecordedTree {}

impl Puzzle for RecordedTree {
    fn values(&self) -> Values {
        self.values.clone()
    }

    fn variable_of(&self, choice: Choice) -> usize {
        self.edge(choice).variable as usize
    }

    fn value(&self, choice: Choice) -> u32 {
        self.edge(choice).value
    }

    fn objection(&self, choice: Choice) -> Objection {
        self.explain.objection(&self.values, self.variable_of(choice), self.value(choice))
    }

    fn label(&self, choice: Choice) -> Option<String> {
        let told = self.contents.labels.get(self.edge_indices()[choice] as usize);
        let told = told.and_then(|it| it.as_deref().map(String::from));
        told.or_else(|| self.explain.label(self.value(choice)))
    }

    fn data(&self, step: Step, number: u64) -> Data {
        let all = &self.contents.data;
        let own =
            all[all.partition_point(|it| it.0 < number)..].iter().take_while(|it| it.0 == number);
        let mut data = match step {
            Step::Choose(choice) | Step::Conflict(choice) | Step::Backtrack(choice) => {
                self.explain.data(self.value(choice))
            }
            _ => Data::default(),
        };
        data.0.extend(own.map(|(_, name, datum)| (*name, datum.clone())));
        data
    }
}
