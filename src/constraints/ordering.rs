//! Which variable comes next, and in what order its values are tried.

use super::csp::Csp;
use std::cmp::Reverse;

impl Csp {
    pub(super) fn next_variable(&self) -> Option<usize> {
        if !self.method.picks_variables() {
            let first = self.above.last().map_or(0, |parent| parent.variable + 1);
            return (first..self.assignment.len()).find(|&it| self.assignment[it].is_none());
        }
        if !self.method.degree {
            return self.open().min_by_key(|&variable| self.domains.size(variable));
        }
        self.tightest().min_by_key(|&variable| Reverse(self.open_neighbours(variable).count()))
    }

    /// The open variables that MRV leaves to choose from: all of them, if it is off.
    pub(super) fn tightest(&self) -> impl Iterator<Item = usize> {
        let fewest = self.open().map(|it| self.domains.size(it)).min().filter(|_| self.method.mrv);
        self.open().filter(move |&it| fewest.is_none_or(|fewest| self.domains.size(it) == fewest))
    }

    pub(super) fn open_neighbours(&self, variable: usize) -> impl Iterator<Item = usize> {
        self.rules.neighbours(variable).iter().copied().filter(|&it| self.assignment[it].is_none())
    }

    /// How many values this one, given to the next variable, would remove from its neighbours.
    pub(super) fn removed_by(&self, value: usize) -> u32 {
        let variable = self.node.variable;
        if self.rules.scopes().is_none() {
            let removed =
                |it| self.domains.first_word(it) & self.rules.clashes(variable, value, it);
            return self.open_neighbours(variable).map(|it| removed(it).count_ones()).sum();
        }
        let (mut assignment, mut domains) = (self.assignment.clone(), self.domains.clone());
        let mut removals = Vec::new();
        assignment[variable] = Some(value as u8);
        self.rules.rule_out(&mut assignment, Some(variable), &mut removals);
        removals.into_iter().map(|it| domains.remove(it).bits.count_ones()).sum()
    }

    /// Least constraining value first. Values that have left the domain go last.
    pub(super) fn order_values(&mut self) {
        let is_left = |value| self.domains.has(self.node.variable, value);
        let cost = |value| if is_left(value) { self.removed_by(value) } else { u32::MAX };
        let costs: Vec<u32> = (0..self.node.choices).map(cost).collect();
        // An insertion sort is quick for so few, and keeps the library's sort out of the page.
        for (value, cost) in costs.iter().enumerate() {
            let sorted = &self.orders[self.node.order..];
            let rank = sorted.partition_point(|&other| costs[usize::from(other)] <= *cost);
            self.orders.insert(self.node.order + rank, value as u8);
        }
    }
}
