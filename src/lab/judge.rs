//! Holds the acts to the rules of the puzzle. The order of variables and of values is the student's.

use super::acts::{Acts, Slip};
use super::{Act, Meaning};
use crate::constraints::{Constraints, Csp, Domain, Method, members};
use crate::search::{Problem, Status};
use std::rc::Rc;

/// The pruning that a program may do, from the least to the most.
pub const PRUNINGS: [&str; 3] = ["backtracking", "forward-checking", "arc-consistency"];

#[derive(Clone, Copy)]
pub enum Fault {
    Slip(Slip),
    /// With its first culprit.
    Clash((usize, usize), (usize, usize)),
    FalseConflict((usize, usize)),
    Missed((usize, usize)),
    Repeated((usize, usize)),
    /// It starts on another variable at a node that has been searched.
    Redundant((usize, usize), usize),
    Unfinished((usize, usize)),
}

#[derive(Clone, Copy)]
pub struct Mistake {
    pub fault: Fault,
    pub line: u32,
    /// The step that shows it: the faulty act, or the last before one that should not have come.
    pub step: usize,
}

/// What a program has done at a node so far.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// That of its first choose, or else of its first conflict.
    pub variable: Option<usize>,
    pub chosen: Domain,
    pub latest: Option<Meaning>,
}

/// The state of a search, act by act.
pub struct Judge {
    constraints: Rc<dyn Constraints>,
    pruning: Option<Method>,
    /// The variable that the trace fills at each depth, unless that varies.
    order: Option<Vec<usize>>,
    pub assignment: Vec<Option<u8>>,
    /// From the root down to the current one.
    pub nodes: Vec<Node>,
}

/// The variable of each level, if the acts keep to one.
pub fn order_of(acts: &[Act]) -> Option<Vec<usize>> {
    let (mut order, mut depth) = (Vec::new(), 0);
    for act in acts {
        if matches!(act.meaning, Meaning::Choose | Meaning::Conflict) {
            order.extend((depth == order.len()).then_some(usize::from(act.variable)));
            (order[depth] == usize::from(act.variable)).then_some(())?;
        }
        depth = depth + usize::from(act.meaning == Meaning::Choose)
            - usize::from(act.meaning == Meaning::Backtrack);
    }
    Some(order)
}

impl Judge {
    pub fn new(constraints: Rc<dyn Constraints>, pruning: &'static str, acts: &[Act]) -> Self {
        let mut assignment = vec![None; constraints.size().0];
        constraints
            .givens()
            .into_iter()
            .for_each(|(variable, value)| assignment[variable] = Some(value as u8));
        let pruning = Method::new(pruning, &[]).ok().filter(|method| method.looks_ahead);
        Self {
            constraints,
            pruning,
            order: order_of(acts),
            assignment,
            nodes: vec![Node::default()],
        }
    }

    /// The first mistake, were every act to count.
    pub fn first_mistake(mut self, acts: &Acts) -> Option<Mistake> {
        let judged = acts.first_slip.map_or(acts.all.len(), |(_, _, before)| before);
        for (index, &act) in acts.all[..judged].iter().enumerate() {
            if let Some(fault) = self.fault_of(act) {
                let step = index + usize::from(!matches!(fault, Fault::Missed(_)));
                return Some(Mistake { fault, line: act.line, step });
            }
            self.apply(act);
        }
        if let Some((slip, line, step)) = acts.first_slip {
            return Some(Mistake { fault: Fault::Slip(slip), line, step });
        }
        let untried = acts.open_path().find_map(|act| {
            let untried = self.untried();
            act.into_iter().for_each(|act| self.apply(act));
            untried
        })?;
        Some(Mistake { fault: Fault::Unfinished(untried), line: acts.last_line, step: judged })
    }

    pub fn node(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    pub fn apply(&mut self, act: Act) {
        let ((variable, value), last) = (act.choice(), self.nodes.len() - 1);
        let node = &mut self.nodes[last];
        match act.meaning {
            Meaning::Choose => {
                let chosen = if node.variable == Some(variable) { node.chosen } else { 0 };
                *node = Node {
                    variable: Some(variable),
                    chosen: chosen | 1 << value,
                    latest: Some(act.meaning),
                };
                self.assignment[variable] = Some(act.value);
                self.nodes.push(Node::default());
            }
            Meaning::Conflict => {
                (node.variable, node.latest) = (node.variable.or(Some(variable)), Some(act.meaning))
            }
            Meaning::Backtrack => {
                self.assignment[variable] = None;
                self.nodes.pop();
            }
            _ => {}
        }
    }

    pub fn fault_of(&mut self, act: Act) -> Option<Fault> {
        let (choice @ (variable, value), node) = (act.choice(), self.node());
        match act.meaning {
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
    pub fn culprits(
        &self,
        (variable, value): (usize, usize),
    ) -> impl Iterator<Item = (usize, usize)> + use<> {
        let culprits = self.constraints.culprits(&self.assignment, variable, value);
        let choices: Vec<_> =
            culprits.into_iter().map(|it| (it, self.assignment[it].unwrap_or(0).into())).collect();
        choices.into_iter()
    }

    pub fn free_values(&self, variable: usize) -> Domain {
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
    fn prunes(&self, further: Option<(usize, usize)>) -> bool {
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
    pub fn untried(&self) -> Option<(usize, usize)> {
        let variable = self.variable_due()?;
        let untried = self.free_values(variable) & !self.node().chosen;
        if untried == 0 || self.prunes(None) {
            return None;
        }
        members(untried).map(|value| (variable, value)).find(|&choice| !self.prunes(Some(choice)))
    }
}
