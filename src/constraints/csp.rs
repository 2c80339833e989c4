use super::domains::{Domains, Removal};
use super::method::Method;
use super::moves::Hand;
use super::rules::{Constraints, Kernel};
use crate::search::{
    Choice, Labelled, Measure, Objection, Plain, Problem, Puzzle, Status, Values, Verdict, Walked,
    walk,
};
use std::rc::Rc;

/// In units of work.
const USUAL_WALK: u64 = 3_000_000;
const LONGEST_WALK: u64 = 20_000_000;

/// A constraint satisfaction problem as a [`Problem`]. Every strategy keeps the domains up to date;
/// only those that look ahead read any but the next.
#[derive(Clone, Debug)]
pub struct Csp {
    pub(super) rules: Rc<dyn Constraints>,
    pub(super) method: Method,
    pub(super) assignment: Vec<Option<u8>>,
    /// Meaningful only for open variables.
    pub(super) domains: Domains,
    /// Every removal that is in force, oldest first. Unchoosing puts the latest back.
    pub(super) trail: Vec<Removal>,
    pub(super) node: Node,
    /// The nodes above this one, the root first.
    pub(super) above: Vec<Node>,
    /// Under least constraining value: for each node down to this one, each choice's cost and value.
    pub(super) orders: Vec<(u32, u8)>,
    pub(super) hand: Rc<Hand>,
    /// The work that a node usually takes, or 0 if that is not known.
    pub(super) node_work: u64,
}

/// What is decided on arriving at a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub status: Status,
    /// The variable to fill next; at a dead end, the one with no value left.
    pub variable: usize,
    pub choices: usize,
    /// Where the removals that led here start in the trail.
    pub first_removal: usize,
    /// Where those of arc consistency start, after those of forward checking.
    pub first_revision: usize,
    /// Where its values start in `orders`.
    pub order: usize,
}

impl Problem for Csp {
    fn status(&self) -> Status {
        self.node.status
    }

    fn choices(&self) -> usize {
        self.node.choices
    }

    #[inline(always)]
    fn check(&self, choice: Choice) -> Verdict {
        match self.domains.has(self.node.variable, self.value_number(choice)) {
            true => Verdict::Accept,
            _ if self.method.skips_conflicts => Verdict::Skip,
            _ if self.hand.has_struck(self.node.variable, choice) => Verdict::Skip,
            _ => Verdict::Reject,
        }
    }

    fn choose(&mut self, choice: Choice) {
        let (variable, first_removal) = (self.node.variable, self.trail.len());
        self.assignment[variable] = Some(self.value_number(choice) as u8);
        self.above.push(self.node);
        self.check_forward(Some(variable));
        self.arrive(first_removal);
    }

    fn unchoose(&mut self, _choice: Choice) {
        for removal in self.trail.drain(self.node.first_removal..) {
            self.domains.restore(removal);
        }
        self.orders.truncate(self.node.order);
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
        let sizes: Vec<_> = (0..rules.size().0).map(|it| rules.domain_size(it)).collect();
        let mut csp = Self {
            method,
            assignment: vec![None; sizes.len()],
            domains: Domains::new(&sizes),
            trail: Vec::new(),
            node: Node {
                status: Status::Partial,
                variable: 0,
                choices: 0,
                first_removal: 0,
                first_revision: 0,
                order: 0,
            },
            above: Vec::new(),
            orders: Vec::new(),
            hand: Rc::default(),
            node_work: 0,
            rules,
        };
        if csp.is_contradictory() {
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

    /// The problem's quicker way to count, if it counts this very search.
    pub(super) fn kernel(&self) -> Option<Kernel<'_>> {
        self.rules.kernel().filter(|_| !self.method.skips_conflicts && self.hand.moves.is_empty())
    }

    pub fn open(&self) -> impl Iterator<Item = usize> {
        (0..self.assignment.len()).filter(|&variable| self.assignment[variable].is_none())
    }

    /// Whether a constraint on no variable is false, so that there is nothing to try.
    fn is_contradictory(&self) -> bool {
        let mut scopes = self.rules.scopes().into_iter().flat_map(|it| &it.variables).enumerate();
        scopes.any(|(index, scope)| scope.is_empty() && !self.rules.holds(index, &self.assignment))
    }

    /// The number of the value that a choice gives to the next variable.
    pub(super) fn value_number(&self, choice: Choice) -> usize {
        self.orders.get(self.node.order + choice).map_or(choice, |&(_, value)| value.into())
    }

    #[inline(always)]
    pub(super) fn arrive(&mut self, first_removal: usize) {
        self.node.first_removal = first_removal;
        self.node.first_revision = self.trail.len();
        self.node.order = self.orders.len();
        let mut wiped_out = None;
        if self.method.looks_ahead {
            let changed = self.trail[first_removal..].iter().map(|removal| removal.variable);
            let is_empty = |&variable: &usize| self.domains.size(variable) == 0;
            let is_root = self.above.is_empty();
            wiped_out =
                if is_root { self.open().find(is_empty) } else { changed.filter(is_empty).min() };
        }
        if self.method.revises_arcs && wiped_out.is_none() {
            wiped_out = self.make_consistent();
        }
        (self.node.status, self.node.variable) = match wiped_out {
            Some(variable) => (Status::DeadEnd, variable),
            None => self.next_variable().map_or((Status::Solution, 0), |it| (Status::Partial, it)),
        };
        if self.node.status == Status::Partial {
            self.node.choices = self.rules.domain_size(self.node.variable);
            if self.method.lcv {
                self.order_values();
            }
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
            _ => match self.kernel() {
                Some(kernel) => return kernel(&self.assignment, known),
                None => 8000,
            },
        };
        // Slow nodes make a shorter walk. The page comes down from the root again after each, so one
        // of a few dozen nodes is worth a longer wait.
        let nodes_in = |work: u64| (work / self.node_work.max(1)) as u32;
        let affordable = nodes_in(USUAL_WALK).max(nodes_in(LONGEST_WALK).clamp(12, 96));
        walk(|| Plain::new(self.clone()), affordable.min(most_nodes), known)
    }
}

impl Puzzle for Csp {
    fn values(&self) -> Values {
        self.assignment.iter().map(|value| Some(self.rules.value((*value)?.into()))).collect()
    }

    fn value(&self, choice: Choice) -> u32 {
        self.rules.value(self.value_number(choice))
    }

    fn objection(&self, choice: Choice) -> Objection {
        let culprits = self.rules.culprits(&self.assignment, self.node.variable, choice);
        Objection { culprits: Some(culprits), reason: None }
    }
}
