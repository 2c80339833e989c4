//! Which variable comes next, and in what order its values are tried.

use super::Csp;
use std::cmp::Reverse;

impl Csp {
    pub(super) fn next_variable(&self) -> Option<usize> {
        if !self.method.mrv && !self.method.degree {
            let first = self.above.last().map_or(0, |parent| parent.variable + 1);
            return (first..self.assignment.len()).find(|&it| self.assignment[it].is_none());
        }
        if !self.method.degree {
            return self.open().min_by_key(|&variable| self.values_left(variable));
        }
        self.tightest().min_by_key(|&variable| Reverse(self.open_neighbours(variable).count()))
    }

    /// The open variables that MRV leaves to choose from: all of them, if it is off.
    pub(super) fn tightest(&self) -> impl Iterator<Item = usize> {
        let fewest = self.open().map(|it| self.values_left(it)).min().filter(|_| self.method.mrv);
        self.open().filter(move |&it| fewest.is_none_or(|fewest| self.values_left(it) == fewest))
    }

    pub(super) fn values_left(&self, variable: usize) -> u32 {
        self.domains[variable].count_ones()
    }

    pub(super) fn open_neighbours(&self, variable: usize) -> impl Iterator<Item = usize> {
        self.rules.neighbours(variable).iter().copied().filter(|&it| self.assignment[it].is_none())
    }

    /// How many values this one, given to the next variable, would remove from its neighbours.
    pub(super) fn constraint_of(&self, value: usize) -> u32 {
        let variable = self.node.variable;
        let removed = |other| self.domains[other] & self.rules.clashes(variable, value, other);
        self.open_neighbours(variable).map(|other| removed(other).count_ones()).sum()
    }

    /// Least constraining value first. Values that have left the domain go last.
    pub(super) fn order_values(&mut self) {
        let domain = self.domains[self.node.variable];
        let mut costs = [u32::MAX; 32];
        super::members(domain).for_each(|value| costs[value] = self.constraint_of(value));
        // With 32 at most, ranking each by counting is quick, and needs no sort in the binary.
        for value in 0..self.node.choices {
            let is_before = |&other: &usize| (costs[other], other) < (costs[value], value);
            self.node.order[(0..self.node.choices).filter(is_before).count()] = value as u8;
        }
    }
}
