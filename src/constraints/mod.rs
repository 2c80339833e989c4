//! Variables and domains: forward checking, arc consistency, orderings and backjumping, for any
//! problem that can state its constraints.

mod backjumping;
mod csp;
mod inference;
mod method;
mod ordering;
mod propagation;

pub use csp::Csp;
pub use inference::Inference;
pub use method::{HEURISTICS, Method, STRATEGIES};

use crate::search::Walked;
use std::fmt::Debug;

/// A set of values. Bit `i` stands for the problem's value number `i`, in the order it tries them.
pub type Domain = u32;

/// For each variable, the number of its value unless it is open.
pub type Assignment = [Option<u8>];

/// The values in a domain, in order.
pub fn members(mut domain: Domain) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (domain != 0).then(|| domain.trailing_zeros() as usize)?;
        domain &= domain - 1;
        Some(lowest)
    })
}

/// Values that left a domain.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Removal {
    pub variable: usize,
    pub values: u32,
    /// The variable whose value, or whose whole domain, rules them out. Or a rule's own number.
    pub by: usize,
}

/// The rules of a problem. Those between pairs of variables need only `neighbours` and `clashes`.
pub trait Constraints: Debug {
    /// How many variables there are, at most 256, and how many values, at most 32.
    fn size(&self) -> (usize, usize);

    /// What the problem calls its value number `index`.
    fn value(&self, index: usize) -> u32 {
        index as u32
    }

    /// The variables that have a value from the start, with that value's number.
    fn givens(&self) -> Vec<(usize, usize)> {
        Vec::new()
    }

    /// Ascending.
    fn neighbours(&self, _variable: usize) -> &[usize] {
        &[]
    }

    /// The values of a neighbour that this value rules out. By default, the same one.
    fn clashes(&self, _variable: usize, value: usize, _neighbour: usize) -> Domain {
        1 << value
    }

    /// Tells what the latest assignment rules out, or with `None` what needs no assignment.
    fn rule_out(&self, assignment: &Assignment, latest: Option<usize>, out: &mut Vec<Removal>) {
        let Some((by, value)) = latest.and_then(|it| Some((it, assignment[it]?))) else { return };
        for &variable in self.neighbours(by).iter().filter(|&&it| assignment[it].is_none()) {
            out.push(Removal { variable, values: self.clashes(by, value.into(), variable), by });
        }
    }

    /// The assigned variables that rule a value out, ascending.
    fn culprits(&self, assignment: &Assignment, variable: usize, value: usize) -> Vec<usize> {
        let rules_out = |&other: &usize| {
            assignment[other]
                .is_some_and(|its| self.clashes(other, its.into(), variable) >> value & 1 == 1)
        };
        self.neighbours(variable).iter().copied().filter(rules_out).collect()
    }

    /// Whether one culprit is enough to rule a value out. Otherwise it takes all of them.
    fn is_pairwise(&self) -> bool {
        true
    }

    /// Whether some rule can never hold, whatever is chosen.
    fn is_contradictory(&self) -> bool {
        false
    }

    /// A quicker way to count plain backtracking below an assignment. See `Measure::walk`.
    fn kernel(&self) -> Option<Kernel<'_>> {
        None
    }
}

pub type Kernel<'a> = Box<dyn Fn(&Assignment, u64) -> Option<Walked> + 'a>;
