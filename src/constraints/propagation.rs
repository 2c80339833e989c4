//! Taking values out of domains.

use super::csp::Csp;
use super::domains::{Domain, Removal, members};
use super::scopes::Scopes;
use std::collections::VecDeque;

/// A constraint whose open variables have more combinations is not revised until they have fewer.
const MOST_COMBINATIONS: u32 = 100_000;

impl Csp {
    /// Forward checking: removes what the latest assignment rules out.
    pub(super) fn check_forward(&mut self, latest: Option<usize>) {
        self.rules.rule_out(&mut self.assignment, latest, &mut self.domains, &mut self.trail);
    }

    /// Removes each value that has no support, until none is left to remove. Returns a variable
    /// that ran empty.
    pub(super) fn make_consistent(&mut self) -> Option<usize> {
        let mut changed = self.changed();
        if self.rules.scopes().is_none() {
            return self.revise_arcs(changed, |_, _| {});
        }
        // With two variables still open, forward checking has not seen what the choice does.
        changed.extend(self.above.last().map(|parent| parent.variable));
        self.revise_constraints(self.rules.clone().scopes()?, changed)
    }

    /// The variables that have lost values at this node; at the root, all that are open.
    pub(super) fn changed(&self) -> VecDeque<usize> {
        match self.above.is_empty() {
            true => self.open().collect(),
            false => self.trail[self.node.first_removal..].iter().map(|it| it.variable).collect(),
        }
    }

    /// AC-3, after Mackworth (1977). A variable in the queue stands for all the arcs to it. `watch`
    /// hears of each arc that removes something, and whether its variable then joins the queue.
    pub(super) fn revise_arcs(
        &mut self,
        mut changed: VecDeque<usize>,
        mut watch: impl FnMut([usize; 2], bool),
    ) -> Option<usize> {
        while let Some(by) = changed.pop_front() {
            for &variable in self.rules.neighbours(by) {
                let bits = self.unsupported(variable, by);
                if bits == 0 {
                    continue;
                }
                self.domains.remove(Removal { variable, word: 0, bits, by }, &mut self.trail);
                let is_empty = self.domains.first_word(variable) == 0;
                let is_queued = !is_empty && !changed.contains(&variable);
                watch([variable, by], is_queued);
                if is_empty {
                    return Some(variable);
                }
                if is_queued {
                    changed.push_back(variable);
                }
            }
        }
        None
    }

    /// The values of an open variable that clash with every value left to its neighbour.
    fn unsupported(&self, variable: usize, neighbour: usize) -> Domain {
        let is_open = self.assignment[variable].is_none();
        let mut values = if is_open { self.domains.first_word(variable) } else { 0 };
        let mut supports = members(self.domains.first_word(neighbour));
        while values != 0
            && let Some(support) = supports.next()
        {
            values &= self.rules.clashes(neighbour, support, variable);
        }
        values
    }

    /// Generalised arc consistency: AC-3 with a whole constraint in place of an arc.
    fn revise_constraints(
        &mut self,
        scopes: &Scopes,
        mut changed: VecDeque<usize>,
    ) -> Option<usize> {
        // A constraint is due for revision from when one of its domains changes.
        let mut is_due = vec![false; scopes.variables.len()];
        changed.iter().flat_map(|&it| &scopes.constraints[it]).for_each(|&it| is_due[it] = true);
        while let Some(next) = changed.pop_front() {
            for &constraint in &scopes.constraints[next] {
                if !is_due[constraint] {
                    continue;
                }
                for variable in self.revise(constraint, &scopes.variables[constraint]) {
                    if self.domains.size(variable) == 0 {
                        return Some(variable);
                    }
                    scopes.constraints[variable].iter().for_each(|&it| is_due[it] = true);
                    changed.push_back(variable);
                }
                // What it removed supported nothing, so it has no more to remove.
                is_due[constraint] = false;
            }
        }
        None
    }

    /// Removes the values with which a constraint cannot hold. Returns the variables that lost some.
    fn revise(&mut self, constraint: usize, scope: &[usize]) -> Vec<usize> {
        let open = scope.iter().filter(|&&it| self.assignment[it].is_none());
        let combinations =
            open.clone().fold(1, |all: u32, &it| all.saturating_mul(self.domains.size(it)));
        let mut narrowed = Vec::new();
        if combinations > MOST_COMBINATIONS {
            return narrowed;
        }
        let mut open: Vec<_> = open.map(|&it| (it, self.domains.values(it))).collect();
        for index in 0..open.len() {
            let (variable, mut values) = open.remove(index);
            let first = self.trail.len();
            values.retain(|&value| {
                self.assignment[variable] = Some(value as u8);
                let is_supported = self.can_hold(constraint, &open);
                if !is_supported {
                    let removal = Removal::of_value(variable, value, constraint);
                    self.domains.remove(removal, &mut self.trail);
                }
                is_supported
            });
            self.assignment[variable] = None;
            narrowed.extend((self.trail.len() > first).then_some(variable));
            if values.is_empty() {
                break;
            }
            open.insert(index, (variable, values));
        }
        narrowed
    }

    /// Whether these variables have values that make the constraint hold.
    fn can_hold(&mut self, constraint: usize, open: &[(usize, Vec<usize>)]) -> bool {
        let Some(((variable, values), rest)) = open.split_first() else {
            return self.rules.holds(constraint, &self.assignment);
        };
        let can_hold = values.iter().any(|&value| {
            self.assignment[*variable] = Some(value as u8);
            self.can_hold(constraint, rest)
        });
        self.assignment[*variable] = None;
        can_hold
    }
}
