//! The way in for a depth-first search that ran elsewhere, such as a student's program.

use super::names::MOST_CHOICES;
use super::recorded_tree::Contents;
use super::{Datum, Explain, Reason, RecordedTree, Recording, Status, Step, Stored, Values};
use std::rc::Rc;

/// Is told a search step by step. A choice is numbered by when its node came to it, so that any
/// order of variables and values has a place, and a repeated choice too. A step that is refused
/// changes nothing.
pub struct Recorder {
    steps: Vec<Told>,
    contents: Contents,
    /// By node: how many choices it has tried.
    choices: Vec<u32>,
    /// The nodes that are open below the root.
    path: Vec<usize>,
    /// At the root, with a place for every variable so far.
    values: Values,
}

/// A step without its choice, which follows from the steps before it. It takes one byte.
#[derive(Clone, Copy)]
enum Told {
    Choose,
    Conflict,
    Backtrack,
    Solution,
}

/// The same steps with their choices.
fn numbered(steps: Vec<Told>) -> impl Iterator<Item = Step> {
    let (mut path, mut next) = (Vec::new(), 0);
    steps.into_iter().map(move |told| match told {
        Told::Choose => {
            path.push(next);
            Step::Choose(std::mem::take(&mut next))
        }
        Told::Conflict => {
            next += 1;
            Step::Conflict(next - 1)
        }
        Told::Backtrack => {
            next = path.pop().unwrap_or(0) + 1;
            Step::Backtrack(next - 1)
        }
        Told::Solution => Step::Solution,
    })
}

impl Recorder {
    /// For a search that starts with these values given.
    pub fn new(values: Values) -> Self {
        let contents = Contents { statuses: vec![Status::Partial], ..Contents::default() };
        Self { steps: Vec::new(), contents, choices: vec![0], path: Vec::new(), values }
    }

    /// Makes room at once, since to grow by doubling would take several times the memory.
    pub fn reserve(&mut self, nodes: usize, conflicts: usize, solutions: usize) {
        self.steps.reserve_exact(2 * nodes + conflicts + solutions);
        self.contents.edges.values.reserve_exact(nodes + conflicts);
        self.contents.statuses.reserve_exact(nodes);
        self.choices.reserve_exact(nodes + 1);
    }

    /// How many choices the current node has tried.
    pub fn choices(&self) -> usize {
        self.choices[self.node()] as usize
    }

    pub fn choose(
        &mut self,
        variable: usize,
        value: u32,
        label: Option<&str>,
    ) -> Result<(), Reason> {
        let child = self.choices.len();
        self.add_edge(variable, value, label, true)?;
        self.steps.push(Told::Choose);
        self.choices.push(0);
        self.contents.statuses.push(Status::Partial);
        self.path.push(child);
        Ok(())
    }

    pub fn conflict(
        &mut self,
        variable: usize,
        value: u32,
        label: Option<&str>,
    ) -> Result<(), Reason> {
        self.add_edge(variable, value, label, false)?;
        self.steps.push(Told::Conflict);
        Ok(())
    }

    pub fn backtrack(&mut self) -> Result<(), Reason> {
        self.path.pop().ok_or_else(|| self.refusal("takes back a choice, and none is made"))?;
        self.steps.push(Told::Backtrack);
        Ok(())
    }

    /// The current node is a solution. The search may go on below it.
    pub fn solution(&mut self) -> Result<(), Reason> {
        if !matches!(self.steps.last(), None | Some(Told::Choose)) {
            return Err(self.refusal("reports a solution, and is not the first step at its node"));
        }
        let node = self.node();
        self.contents.statuses[node] = Status::Solution;
        self.steps.push(Told::Solution);
        Ok(())
    }

    /// Gives the event of the latest step one more field.
    #[cfg_attr(not(test), expect(dead_code, reason = "a student's trace has no data"))]
    pub fn attach(&mut self, name: &'static str, datum: Datum) {
        self.contents.data.push((self.steps.len() as u64, name, datum));
    }

    /// The root and the steps that a [`Position`](super::Position) starts from. Nodes may be open.
    pub fn finish(self, explain: Rc<dyn Explain>) -> (RecordedTree, Stored) {
        let Self { steps, mut contents, choices, values, .. } = self;
        let recording = Recording::of_steps(numbered(steps), choices.len());
        contents.starts = choices;
        let mut total = 0;
        for count in &mut contents.starts {
            total += std::mem::replace(count, total);
        }
        contents.starts.push(total);
        contents.by_node = vec![0; contents.edges.values.len()];
        let tries = recording.visits.iter().filter_map(|&(step, id)| match step {
            Step::Choose(choice) => Some((recording.nodes[id].parent, choice)),
            Step::Conflict(choice) => Some((id, choice)),
            _ => None,
        });
        for (edge, (node, choice)) in (0..).zip(tries) {
            contents.by_node[contents.starts[node] as usize + choice] = edge;
        }
        (
            RecordedTree::new(contents, explain, values),
            Stored { untried: Some(Default::default()), ..recording.into() },
        )
    }

    fn node(&self) -> usize {
        self.path.last().copied().unwrap_or(0)
    }

    fn add_edge(
        &mut self,
        variable: usize,
        value: u32,
        label: Option<&str>,
        makes_node: bool,
    ) -> Result<(), Reason> {
        let (node, choice) = (self.node(), self.choices());
        if choice == MOST_CHOICES {
            return Err(
                self.refusal(&format!("passes the limit of {MOST_CHOICES} choices at one node"))
            );
        }
        let Contents { edges, labels, .. } = &mut self.contents;
        if let Some(label) = label {
            labels.resize(edges.values.len(), None);
            labels.push(Some(label.into()));
        }
        edges.push(self.path.len(), variable, value, makes_node);
        self.values.resize(self.values.len().max(variable + 1), None);
        self.choices[node] += 1;
        Ok(())
    }

    fn refusal(&self, fault: &str) -> Reason {
        let step = self.steps.len() as u64 + 1;
        Reason::new("step", &[("step", step)], format!("step {step} {fault}"))
    }
}
