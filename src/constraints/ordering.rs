//! Which variable comes next, and in what order its values are tried.

use super::csp::{Csp, Node};
use crate::search::work::spend;
use std::cmp::Reverse;

impl Csp {
    pub(super) fn next_variable(&self) -> Option<usize> {
        if !self.method.picks_variables() {
            let first = self.above.last().map_or(0, |parent| parent.variable + 1);
            return (first..self.assignment.len()).find(|&it| self.assignment[it].is_none());
        }
        if !self.method.degree {
            return self.smallest_domain();
        }
        self.tightest().min_by_key(|&variable| Reverse(self.open_neighbours(variable).count()))
    }

    /// The first open variable with the fewest values left.
    fn smallest_domain(&self) -> Option<usize> {
        let (mut best, mut fewest) = (None, u32::MAX);
        for variable in self.open() {
            let size = self.domains.size(variable);
            // An empty domain would have been a wipeout, so none is smaller than this.
            if size == 1 {
                return Some(variable);
            }
            if size < fewest {
                (best, fewest) = (Some(variable), size);
            }
        }
        best
    }

    /// The open variables that MRV leaves to choose from: all of them, if it is off.
    pub(super) fn tightest(&self) -> impl Iterator<Item = usize> {
        let smallest = self.method.mrv.then(|| self.smallest_domain()).flatten();
        let fewest = smallest.map(|it| self.domains.size(it));
        self.open().filter(move |&it| fewest.is_none_or(|fewest| self.domains.size(it) == fewest))
    }

    pub(super) fn open_neighbours(&self, variable: usize) -> impl Iterator<Item = usize> {
        let neighbours = self.rules.neighbours(variable);
        spend(neighbours.len() as u64 / 2);
        neighbours.iter().copied().filter(|&it| self.assignment[it].is_none())
    }

    /// How many values this one, given to the next variable, would remove from its neighbours.
    pub(super) fn removed_by(&self, value: usize) -> u32 {
        self.rules.removed_by(&self.assignment, &self.domains, self.node.variable, value)
    }

    /// Least constraining value first. Values that have left the domain go last.
    pub(super) fn order_values(&mut self) {
        let Node { variable, order: first, choices, .. } = self.node;
        let is_forced = self.domains.size(variable) == 1;
        for value in 0..choices {
            let cost = match self.domains.has(variable, value) {
                true if is_forced => 0,
                true => self.removed_by(value),
                false => u32::MAX,
            };
            // An insertion sort is quick for so few, and keeps the library's sort out of the page.
            self.orders.push((cost, value as u8));
            let mut rank = first + value;
            while rank > first && self.orders[rank - 1].0 > cost {
                self.orders.swap(rank - 1, rank);
                rank -= 1;
            }
        }
    }
}
