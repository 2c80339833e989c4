//! Taking values out of domains.

use super::{Csp, Domain, Removal, members};
use std::collections::VecDeque;

impl Csp {
    /// Forward checking: removes what the latest assignment rules out.
    pub(super) fn check_forward(&mut self, latest: Option<usize>) {
        let first = self.trail.len();
        let mut kept = first;
        self.rules.rule_out(&self.assignment, latest, &mut self.trail);
        // Only what was still there can be put back.
        for index in first..self.trail.len() {
            let removal = self.trail[index];
            let values = removal.values & self.domains[removal.variable];
            self.domains[removal.variable] &= !values;
            self.trail[kept] = Removal { values, ..removal };
            kept += usize::from(values != 0);
        }
        self.trail.truncate(kept);
    }

    /// AC-3, after Mackworth (1977): removes each value that has no support in some open neighbour,
    /// until none is left to remove. Returns a variable that ran empty.
    pub(super) fn revise_arcs(&mut self, first_removal: usize) -> Option<usize> {
        let mut changed: VecDeque<usize> = match self.above.is_empty() {
            true => self.open().collect(),
            false => self.trail[first_removal..].iter().map(|removal| removal.variable).collect(),
        };
        while let Some(by) = changed.pop_front() {
            for &variable in self.rules.neighbours(by) {
                let values = self.unsupported(variable, by);
                if values == 0 {
                    continue;
                }
                self.domains[variable] &= !values;
                self.trail.push(Removal { variable, values, by });
                if self.domains[variable] == 0 {
                    return Some(variable);
                }
                if !changed.contains(&variable) {
                    changed.push_back(variable);
                }
            }
        }
        None
    }

    /// The values of an open variable that clash with every value left to its neighbour.
    fn unsupported(&self, variable: usize, neighbour: usize) -> Domain {
        let mut values =
            if self.assignment[variable].is_none() { self.domains[variable] } else { 0 };
        let mut supports = members(self.domains[neighbour]);
        while values != 0
            && let Some(support) = supports.next()
        {
            values &= self.rules.clashes(neighbour, support, variable);
        }
        values
    }
}
