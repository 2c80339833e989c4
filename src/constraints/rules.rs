//! What a problem states: its variables and its constraints.

use super::domains::{Domain, Domains, Removal};
use super::scopes::Scopes;
use crate::search::Walked;
use crate::search::work::spend;
use std::fmt::Debug;

/// For each variable, the number of its value unless it is open.
pub type Assignment = [Option<u8>];

pub type Kernel<'a> = Box<dyn Fn(&Assignment, u64) -> Option<Walked> + 'a>;

/// A problem states its constraints in one of two ways.
///
/// - `scopes` and `holds` take constraints on any number of variables, with up to 256 values.
/// - `neighbours` and `clashes` are quicker, for constraints on pairs with up to 32 values.
pub trait Constraints: Debug {
    /// How many variables there are, and the most values that one has.
    fn size(&self) -> (usize, usize);

    fn domain_size(&self, _variable: usize) -> usize {
        self.size().1
    }

    /// What the problem calls its value number `index`.
    fn value(&self, index: usize) -> u32 {
        index as u32
    }

    /// The variables that have a value from the start, with that value's number.
    fn givens(&self) -> Vec<(usize, usize)> {
        Vec::new()
    }

    fn scopes(&self) -> Option<&Scopes> {
        None
    }

    /// Asked only when all the constraint's variables have values.
    fn holds(&self, _constraint: usize, _assignment: &Assignment) -> bool {
        true
    }

    /// The work of one call of `holds`, in about nanoseconds.
    fn cost(&self, constraint: usize) -> u64 {
        self.scopes().map_or(0, |scopes| 3 + scopes.variables[constraint].len() as u64)
    }

    /// The constraints that this value could help to break, ascending. By default, all of the variable's.
    fn at_risk(&self, variable: usize, _value: usize) -> &[usize] {
        self.scopes().map_or(&[], |scopes| &scopes.constraints[variable])
    }

    /// A constraint's open variable, if it has exactly one. `None` also does if it holds already.
    fn last_open(&self, constraint: usize, assignment: &Assignment) -> Option<usize> {
        let scope = &self.scopes()?.variables[constraint];
        let mut open = scope.iter().filter(|&&it| assignment[it].is_none());
        open.next().copied().filter(|_| open.next().is_none())
    }

    /// Removes the values of a constraint's last open variable that break it. By default, each is tried.
    #[inline(always)]
    fn narrow(
        &self,
        constraint: usize,
        assignment: &mut Assignment,
        domains: &mut Domains,
        trail: &mut Vec<Removal>,
    ) {
        let Some(variable) = self.last_open(constraint, assignment) else { return };
        spend(u64::from(domains.size(variable)) * self.cost(constraint));
        for value in 0..self.domain_size(variable) {
            assignment[variable] = Some(value as u8);
            if domains.has(variable, value) && !self.holds(constraint, assignment) {
                domains.remove(Removal::of_value(variable, value, constraint), trail);
            }
        }
        assignment[variable] = None;
    }

    /// Revises one arc: removes the values of an open variable with which a constraint cannot hold.
    fn revise(
        &self,
        constraint: usize,
        variable: usize,
        assignment: &mut Assignment,
        domains: &mut Domains,
        trail: &mut Vec<Removal>,
    ) {
        self.revise_by_trying(constraint, variable, assignment, domains, trail);
    }

    /// Ascending.
    fn neighbours(&self, variable: usize) -> &[usize] {
        self.scopes().map_or(&[], |scopes| &scopes.neighbours[variable])
    }

    /// The values of a neighbour that this value rules out. By default, the same one.
    fn clashes(&self, _variable: usize, value: usize, _neighbour: usize) -> Domain {
        1 << value
    }

    /// Whether a rejected value is blamed on the first constraint that it breaks, and not on all.
    fn blames_first(&self) -> bool {
        false
    }

    /// A quicker way to count plain backtracking below an assignment. See `Measure::walk`.
    fn kernel(&self) -> Option<Kernel<'_>> {
        None
    }

    // No problem writes the rest. As methods, they have its own tests inlined.

    /// For each value, tries the values left to the other open variables until the constraint holds.
    fn revise_by_trying(
        &self,
        constraint: usize,
        variable: usize,
        assignment: &mut Assignment,
        domains: &mut Domains,
        trail: &mut Vec<Removal>,
    ) {
        let Some(scopes) = self.scopes() else { return };
        let (scope, mut from, mut tries) = (&scopes.variables[constraint], 0, 0);
        let mut holds = |assignment: &Assignment| {
            tries += 1;
            self.holds(constraint, assignment)
        };
        while let Some(value) = domains.next(variable, from) {
            assignment[variable] = Some(value as u8);
            if !can_hold(scope, assignment, domains, &mut holds) {
                domains.remove(Removal::of_value(variable, value, constraint), trail);
            }
            from = value + 1;
        }
        assignment[variable] = None;
        spend(tries * (5 + self.cost(constraint)));
    }

    /// Forward checking: removes what the latest assignment rules out, or with `None` what any
    /// constraint does. The assignment is left as it was.
    fn rule_out(
        &self,
        assignment: &mut Assignment,
        latest: Option<usize>,
        domains: &mut Domains,
        trail: &mut Vec<Removal>,
    ) {
        let latest = latest.and_then(|it| Some((it, usize::from(assignment[it]?))));
        let Some(scopes) = self.scopes() else {
            let Some((by, value)) = latest else { return };
            let neighbours = self.neighbours(by);
            spend(2 * neighbours.len() as u64);
            for &variable in neighbours.iter().filter(|&&it| assignment[it].is_none()) {
                let bits = self.clashes(by, value, variable);
                domains.remove(Removal { variable, word: 0, bits, by }, trail);
            }
            return;
        };
        let mut check = |constraint| self.narrow(constraint, assignment, domains, trail);
        match latest {
            Some((by, value)) => {
                let at_risk = self.at_risk(by, value);
                spend(scopes.check_work * at_risk.len() as u64);
                at_risk.iter().for_each(|&it| check(it));
            }
            None => (0..scopes.variables.len()).for_each(check),
        }
    }

    /// How many values forward checking would remove, were this one chosen.
    fn removed_by(
        &self,
        assignment: &Assignment,
        domains: &Domains,
        variable: usize,
        value: usize,
    ) -> u32 {
        if self.scopes().is_none() {
            spend(self.neighbours(variable).len() as u64);
            let open = self.neighbours(variable).iter().filter(|&&it| assignment[it].is_none());
            let removed = |&it| domains.first_word(it) & self.clashes(variable, value, it);
            return open.map(removed).map(Domain::count_ones).sum();
        }
        let (mut extended, mut removals) = (assignment.to_vec(), Vec::new());
        extended[variable] = Some(value as u8);
        self.rule_out(&mut extended, Some(variable), &mut domains.clone(), &mut removals);
        removals.iter().map(|it| it.bits.count_ones()).sum()
    }

    /// The assigned variables that rule a value out, ascending.
    fn culprits(&self, assignment: &Assignment, variable: usize, value: usize) -> Vec<usize> {
        let Some(scopes) = self.scopes() else {
            let rules_out = |&other: &usize| {
                let clashes = |its: u8| self.clashes(other, its.into(), variable);
                assignment[other].is_some_and(|its| clashes(its) >> value & 1 == 1)
            };
            return self.neighbours(variable).iter().copied().filter(rules_out).collect();
        };
        let mut extended = assignment.to_vec();
        extended[variable] = Some(value as u8);
        let is_broken = |&constraint: &usize| {
            let is_complete = self.last_open(constraint, assignment).is_some();
            spend(if is_complete { self.cost(constraint) } else { scopes.check_work });
            is_complete && !self.holds(constraint, &extended)
        };
        let broken = self.at_risk(variable, value).iter().copied().filter(is_broken);
        let most = if self.blames_first() { 1 } else { usize::MAX };
        scopes.others_in(&broken.take(most).collect::<Vec<_>>(), variable)
    }
}

/// Whether the open variables of `scope` have values left with which `holds` does.
fn can_hold(
    scope: &[usize],
    assignment: &mut Assignment,
    domains: &Domains,
    holds: &mut impl FnMut(&Assignment) -> bool,
) -> bool {
    let Some(place) = scope.iter().position(|&it| assignment[it].is_none()) else {
        return holds(assignment);
    };
    let (variable, mut from, mut is_found) = (scope[place], 0, false);
    while !is_found && let Some(value) = domains.next(variable, from) {
        assignment[variable] = Some(value as u8);
        is_found = can_hold(&scope[place + 1..], assignment, domains, holds);
        from = value + 1;
    }
    assignment[variable] = None;
    is_found
}
