use super::{Constraints, Domain, Method, Removal};
use crate::search::{
    Choice, Labelled, Measure, Objection, Plain, Problem, Puzzle, Status, Values, Verdict, Walked,
    walk,
};
use std::rc::Rc;

/// A constraint satisfaction problem as a [`Problem`]. Every strategy keeps the domains up to date;
/// only those that look ahead read any but the next.
#[derive(Clone, Debug)]
pub struct Csp {
    pub(super) rules: Rc<dyn Constraints>,
    pub(super) method: Method,
    pub(super) assignment: Vec<Option<u8>>,
    /// Meaningful only for open variables.
    pub(super) domains: Vec<Domain>,
    /// Every removal that is in force, oldest first. Unchoosing puts the latest back.
    pub(super) trail: Vec<Removal>,
    pub(super) node: Node,
    /// The nodes above this one, the root first.
    pub(super) above: Vec<Node>,
}

/// What is decided on arriving at a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub status: Status,
    /// The variable to fill next; at a dead end, the one with no value left.
    pub variable: usize,
    /// The number of the value that each choice gives it.
    pub order: [u8; 32],
    pub choices: usize,
    /// Where the removals that led here start in the trail.
    pub first_removal: usize,
}

impl Problem for Csp {
    fn status(&self) -> Status {
        self.node.status
    }

    fn choices(&self) -> usize {
        self.node.choices
    }

    fn check(&self, choice: Choice) -> Verdict {
        match self.domains[self.node.variable] >> self.node.order[choice] & 1 {
            1 => Verdict::Accept,
            _ if self.method.skips_conflicts => Verdict::Skip,
            _ => Verdict::Reject,
        }
    }

    fn choose(&mut self, choice: Choice) {
        let (variable, first_removal) = (self.node.variable, self.trail.len());
        self.assignment[variable] = Some(self.node.order[choice]);
        self.above.push(self.node);
        self.check_forward(Some(variable));
        self.arrive(first_removal);
    }

    fn unchoose(&mut self, _choice: Choice) {
        for removal in self.trail.drain(self.node.first_removal..) {
            self.domains[removal.variable] |= removal.values;
        }
        self.node = self.above.pop().unwrap_or(self.node);
        self.assignment[self.node.variable] = None;
    }
}

impl Csp {
    pub fn new(rules: Rc<dyn Constraints>, method: Method) -> Self {
        let givens = rules.givens();
        Self::with_givens(rules, method, givens)
    }

    pub fn with_givens(
        rules: Rc<dyn Constraints>,
        method: Method,
        givens: Vec<(usize, usize)>,
    ) -> Self {
        let (variables, choices) = rules.size();
        let order = std::array::from_fn(|index| index as u8);
        let mut csp = Self {
            method,
            assignment: vec![None; variables],
            domains: vec![Domain::MAX >> (32 - choices); variables],
            trail: Vec::new(),
            node: Node { status: Status::Partial, variable: 0, order, choices, first_removal: 0 },
            above: Vec::new(),
            rules,
        };
        if csp.rules.is_contradictory() {
            csp.node.choices = 0;
            return csp;
        }
        givens.iter().for_each(|&(variable, value)| csp.assignment[variable] = Some(value as u8));
        givens.iter().for_each(|&(variable, _)| csp.check_forward(Some(variable)));
        // What the givens rule out is no step's doing.
        csp.trail.clear();
        csp.check_forward(None);
        csp.arrive(0);
        csp
    }

    pub fn constraints(&self) -> Rc<dyn Constraints> {
        self.rules.clone()
    }

    pub fn open(&self) -> impl Iterator<Item = usize> {
        (0..self.assignment.len()).filter(|&variable| self.assignment[variable].is_none())
    }

    fn arrive(&mut self, first_removal: usize) {
        let mut wiped_out = None;
        if self.method.looks_ahead {
            let changed = self.trail[first_removal..].iter().map(|removal| removal.variable);
            let is_empty = |&variable: &usize| self.domains[variable] == 0;
            let is_root = self.above.is_empty();
            wiped_out =
                if is_root { self.open().find(is_empty) } else { changed.filter(is_empty).min() };
        }
        if self.method.revises_arcs && wiped_out.is_none() {
            wiped_out = self.revise_arcs(first_removal);
        }
        (self.node.status, self.node.variable) = match wiped_out {
            Some(variable) => (Status::DeadEnd, variable),
            None => self.next_variable().map_or((Status::Solution, 0), |it| (Status::Partial, it)),
        };
        self.node.first_removal = first_removal;
        if self.method.lcv && self.node.status == Status::Partial {
            self.order_values();
        }
    }
}

impl Labelled for Csp {
    fn variable(&self) -> usize {
        self.node.variable
    }
}

impl Measure for Csp {
    fn walk(&self, known: u64) -> Option<Walked> {
        // Each is about a millisecond.
        let most_nodes = match self.method {
            Method { revises_arcs: true, .. } => 300,
            Method { looks_ahead: true, .. } => 3000,
            _ => match self.rules.kernel().filter(|_| !self.method.skips_conflicts) {
                Some(kernel) => return kernel(&self.assignment, known),
                None => 8000,
            },
        };
        walk(|| Plain(self.clone()), most_nodes, known)
    }
}

impl Puzzle for Csp {
    fn values(&self) -> Values {
        self.assignment.iter().map(|value| Some(self.rules.value((*value)?.into()))).collect()
    }

    fn value(&self, choice: Choice) -> u32 {
        self.rules.value(self.node.order[choice].into())
    }

    fn objection(&self, choice: Choice) -> Objection {
        let culprits = self.rules.culprits(&self.assignment, self.node.variable, choice);
        Objection { culprits: Some(culprits), reason: None }
    }
}
