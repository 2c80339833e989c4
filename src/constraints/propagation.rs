//! Taking values out of domains.

use super::agenda::Agenda;
use super::csp::Csp;
use super::domains::{Domain, Removal, members};
use crate::search::work::spend;
use std::collections::VecDeque;

impl Csp {
    /// Forward checking: removes what the latest assignment rules out.
    pub(super) fn check_forward(&mut self, latest: Option<usize>) {
        self.rules.rule_out(&mut self.assignment, latest, &mut self.domains, &mut self.trail);
    }

    /// Removes each value that has no support, until none is left to remove. Returns a variable
    /// that ran empty.
    pub(super) fn make_consistent(&mut self) -> Option<usize> {
        let rules = self.rules.clone();
        let Some(scopes) = rules.scopes() else {
            return self.revise_arcs(self.changed(), |_, _| {});
        };
        let mut agenda = Agenda::new(self, scopes);
        while let Some([variable, _]) = agenda.revise_next(self) {
            if self.domains.size(variable) == 0 {
                return Some(variable);
            }
        }
        None
    }

    /// The variable whose choice, or whose move by hand, led to this node.
    pub(super) fn latest(&self) -> Option<usize> {
        let chosen = self.above.last().map(|parent| parent.variable);
        chosen.or_else(|| Some(self.hand.moves.last()?.variable))
    }

    /// The variables that have lost values at this node; at the start, all that are open.
    pub(super) fn changed(&self) -> VecDeque<usize> {
        let Some(latest) = self.latest() else { return self.open().collect() };
        let mut changed: VecDeque<_> =
            self.trail[self.node.first_removal..].iter().map(|it| it.variable).collect();
        if self.assignment[latest].is_none() {
            changed.push_front(latest);
        }
        changed
    }

    /// AC-3, after Mackworth (1977). A variable in the queue stands for all the arcs to it. `watch`
    /// hears of each arc that removes something, and whether its variable then joins the queue.
    pub(super) fn revise_arcs(
        &mut self,
        mut changed: VecDeque<usize>,
        mut watch: impl FnMut([usize; 2], bool),
    ) -> Option<usize> {
        while let Some(by) = changed.pop_front() {
            let neighbours = self.rules.neighbours(by);
            spend(7 * neighbours.len() as u64);
            for &variable in neighbours {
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
}
