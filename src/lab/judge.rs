//! Holds the steps to the rules of the puzzle. The order of variables and of values is the student's.

use super::line::Meaning;
use super::mistake::{Choice, Fault, Mistake};
use super::steps::{Steps, TraceStep};
use crate::constraints::{Constraints, Csp, Domain, Method, members};
use crate::search::{Problem, Status};
use std::rc::Rc;

/// The pruning that a program may do, from the least to the most.
pub const PRUNINGS: [&str; 3] = ["backtracking", "forward-checking", "arc-consistency"];

/// What a program has done at a node so far.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// That of its first choose, or else of its first conflict.
    pub variable: Option<usize>,
    pub chosen: Domain,
}

/// The state of a search, step by step.
#[derive(Clone)]
pub struct Judge {
    constraints: Rc<dyn Constraints>,
    pruning: Option<Method>,
    /// The variable that the trace fills at each depth, unless that varies.
    order: Option<Vec<usize>>,
    pub assignment: Vec<Option<u8>>,
    /// From the root down to the current one.
    nodes: Vec<Node>,
    /// Whether a choice may be left out, since one that the node has made is as good.
    has_twin: fn(&Self, Choice) -> bool,
}

/// The variable of each level, if the steps keep to one.
pub fn order_of(steps: &[TraceStep]) -> Option<Vec<usize>> {
    let (mut order, mut depth) = (Vec::new(), 0);
    for step in steps {
        if matches!(step.meaning, Meaning::Choose | Meaning::Conflict) {
            order.extend((depth == order.len()).then_some(usize::from(step.variable)));
            (order[depth] == usize::from(step.variable)).then_some(())?;
        }
        depth = depth + usize::from(step.meaning == Meaning::Choose)
            - usize::from(step.meaning == Meaning::Backtrack);
    }
    Some(order)
}

impl Judge {
    pub fn new(
        constraints: Rc<dyn Constraints>,
        pruning: &'static str,
        steps: &[TraceStep],
    ) -> Self {
        let mut assignment = vec![None; constraints.size().0];
        constraints
            .givens()
            .into_iter()
            .for_each(|(variable, value)| assignment[variable] = Some(value as u8));
        let pruning = Method::new(pruning, &[]).ok().filter(|method| method.looks_ahead);
        Self {
            constraints,
            pruning,
            order: order_of(steps),
            assignment,
            nodes: vec![Node::default()],
            has_twin: |_, _| false,
        }
    }

    /// For a program that may go back as soon as any variable has no value left.
    pub fn in_any_order(self) -> Self {
        Self { order: None, ..self }
    }

    /// The first variable needs only half of its values, as the rest are their mirror images.
    pub fn with_mirror(self) -> Self {
        let has_twin = |judge: &Self, (_, value): Choice| {
            let (values, chosen) = (judge.constraints.size().1, judge.node().chosen);
            let half = (chosen.count_ones() as usize).min(values.div_ceil(2));
            judge.nodes.len() == 1
                && chosen == (1 << half) - 1
                && half >= values / 2
                && value >= half
        };
        Self { has_twin, ..self }
    }

    /// Of the values that no variable has yet, one is enough.
    pub fn with_values_alike(self) -> Self {
        let has_twin = |judge: &Self, (_, value): Choice| {
            let is_new = |value: usize| !judge.assignment.contains(&Some(value as u8));
            is_new(value) && members(judge.node().chosen).any(is_new)
        };
        Self { has_twin, ..self }
    }

    /// The first mistake, were every step to count.
    pub fn first_mistake(mut self, steps: &Steps) -> Option<Mistake> {
        let judged = steps.malformed.map_or(steps.all.len(), |it| it.step);
        for (index, &step) in steps.all[..judged].iter().enumerate() {
            if let Some(fault) = self.fault_of(step) {
                let shown = index + usize::from(!matches!(fault, Fault::Missed(_)));
                return Some(Mistake { fault, line: step.line, step: shown });
            }
            self.apply(step);
        }
        if steps.malformed.is_some() {
            return steps.malformed;
        }
        let untried = steps.open_path().find_map(|step| {
            let untried = self.untried();
            step.into_iter().for_each(|step| self.apply(step));
            untried
        })?;
        Some(Mistake { fault: Fault::Unfinished(untried), line: steps.last_line, step: judged })
    }

    pub fn node(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    pub fn apply(&mut self, step: TraceStep) {
        let ((variable, value), last) = (step.choice(), self.nodes.len() - 1);
        let node = &mut self.nodes[last];
        match step.meaning {
            Meaning::Choose => {
                let chosen = if node.variable == Some(variable) { node.chosen } else { 0 };
                *node = Node { variable: Some(variable), chosen: chosen | 1 << value };
                self.assignment[variable] = Some(step.value);
                self.nodes.push(Node::default());
            }
            Meaning::Conflict => node.variable = node.variable.or(Some(variable)),
            Meaning::Backtrack => {
                self.assignment[variable] = None;
                self.nodes.pop();
            }
            _ => {}
        }
    }

    fn fault_of(&mut self, step: TraceStep) -> Option<Fault> {
        let (choice @ (variable, value), node) = (step.choice(), self.node());
        match step.meaning {
            Meaning::Choose => {
                match (self.culprits(choice).next(), node.variable.filter(|_| node.chosen != 0)) {
                    (Some(culprit), _) => Some(Fault::Clash(choice, culprit)),
                    (_, Some(own)) if own == variable => {
                        (node.chosen >> value & 1 == 1).then_some(Fault::Repeated(choice))
                    }
                    (_, own) => own.map(|own| {
                        self.untried().map_or(Fault::Redundant(choice, own), Fault::Missed)
                    }),
                }
            }
            Meaning::Conflict => {
                let is_searched = node.variable == Some(variable) && node.chosen >> value & 1 == 1;
                let is_free = self.culprits(choice).next().is_none();
                (is_free && !is_searched && !self.prunes(None) && !self.prunes(Some(choice)))
                    .then_some(Fault::FalseConflict(choice))
            }
            Meaning::Backtrack => self.untried().map(Fault::Missed),
            _ => None,
        }
    }

    /// The choices on the board that clash with this one.
    pub fn culprits(&self, (variable, value): Choice) -> impl Iterator<Item = Choice> + use<> {
        let culprits = self.constraints.culprits(&self.assignment, variable, value);
        let choices: Vec<_> =
            culprits.into_iter().map(|it| (it, self.assignment[it].unwrap_or(0).into())).collect();
        choices.into_iter()
    }

    fn free_values(&self, variable: usize) -> Domain {
        let all = Domain::MAX >> (32 - self.constraints.size().1);
        let assigned = self
            .constraints
            .neighbours(variable)
            .iter()
            .filter_map(|&it| Some((it, self.assignment[it]?)));
        assigned.fold(all, |free, (other, its)| {
            free & !self.constraints.clashes(other, its.into(), variable)
        })
    }

    /// Whether the allowed pruning finds a dead end here, or right after one more choice.
    fn prunes(&self, further: Option<Choice>) -> bool {
        let Some(method) = self.pruning else { return false };
        let assigned = self
            .assignment
            .iter()
            .enumerate()
            .filter_map(|(variable, value)| Some((variable, usize::from((*value)?))));
        Csp::with_givens(self.constraints.clone(), method, assigned.chain(further).collect())
            .status()
            == Status::DeadEnd
    }

    /// The variable whose values the current node must try, unless some variable excuses it.
    pub fn variable_due(&self) -> Option<usize> {
        let (node, depth) = (self.node(), self.nodes.len() - 1);
        let by_order = self.order.as_ref().and_then(|order| order.get(depth).copied());
        let mut open = (0..self.assignment.len()).filter(|&it| self.assignment[it].is_none());
        match node.variable {
            Some(variable) if node.chosen != 0 => Some(variable),
            _ if by_order.is_some() => by_order,
            _ if open.clone().any(|it| self.free_values(it) == 0) => None,
            tried => tried.or_else(|| open.next()),
        }
    }

    /// A choice that the current node should have made before it is left.
    fn untried(&self) -> Option<Choice> {
        let variable = self.variable_due()?;
        let untried = self.free_values(variable) & !self.node().chosen;
        if untried == 0 || self.prunes(None) {
            return None;
        }
        let mut choices = members(untried).map(|value| (variable, value));
        choices.find(|&choice| !(self.has_twin)(self, choice) && !self.prunes(Some(choice)))
    }
}
