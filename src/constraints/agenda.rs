//! Generalised arc consistency: AC-3 in which an arc is a variable and one of its constraints.

use super::csp::Csp;
use super::scopes::Scopes;
use crate::search::work::spend;
use std::collections::VecDeque;

/// A constraint whose open variables have more combinations is not revised until they have fewer.
pub const MOST_COMBINATIONS: usize = 100_000;

/// The arcs that are due for revision.
pub(super) struct Agenda<'a> {
    scopes: &'a Scopes,
    /// Each is a constraint, and the place of the variable in its scope.
    queue: VecDeque<(usize, usize)>,
    /// By the arc's number.
    is_queued: Vec<bool>,
}

impl<'a> Agenda<'a> {
    /// Once forward checking has ended at a node.
    pub fn new(csp: &Csp, scopes: &'a Scopes) -> Self {
        let is_queued = vec![false; scopes.first_arcs[scopes.variables.len()]];
        let mut agenda =
            Self { scopes, queue: VecDeque::with_capacity(is_queued.len().min(256)), is_queued };
        let Some(latest) = csp.latest() else {
            (0..scopes.variables.len()).for_each(|it| agenda.add(csp, it, None));
            return agenda;
        };
        // With two variables still open, forward checking has not seen what the choice does.
        agenda.add_around(csp, latest, None);
        let removals = &csp.trail[csp.node.first_removal..];
        for same in removals.chunk_by(|one, next| one.variable == next.variable) {
            agenda.add_around(csp, same[0].variable, None);
        }
        agenda
    }

    /// Each as its variable and its constraint, the front first.
    pub fn arcs(&self) -> impl ExactSizeIterator<Item = [usize; 2]> {
        self.queue.iter().map(|&(it, place)| [self.scopes.variables[it][place], it])
    }

    /// Revises arcs until one removes something, and returns that one.
    pub fn revise_next(&mut self, csp: &mut Csp) -> Option<[usize; 2]> {
        loop {
            let (constraint, place) = self.queue.pop_front()?;
            self.is_queued[self.scopes.first_arcs[constraint] + place] = false;
            let (variable, before) = (self.scopes.variables[constraint][place], csp.trail.len());
            let Csp { rules, assignment, domains, trail, .. } = csp;
            rules.revise(constraint, variable, assignment, domains, trail);
            if csp.trail.len() > before {
                if csp.domains.size(variable) > 0 {
                    // What it removed supported nothing in this constraint.
                    self.add_around(csp, variable, Some(constraint));
                }
                return Some([variable, constraint]);
            }
        }
    }

    /// Adds the arcs that may have lost a support with the values of `changed`.
    fn add_around(&mut self, csp: &Csp, changed: usize, except: Option<usize>) {
        let constraints = &self.scopes.constraints[changed];
        spend(8 * constraints.len() as u64);
        let is_open = |variable: usize| csp.assignment[variable].is_none();
        for &constraint in constraints.iter().filter(|&&it| Some(it) != except) {
            match self.scopes.variables[constraint][..] {
                // Most constraints are on pairs, which need less thought.
                [one, other] if is_open(one) && is_open(other) => {
                    self.push(constraint, usize::from(one == changed))
                }
                [_, _] => {}
                _ => self.add(csp, constraint, Some(changed)),
            }
        }
    }

    fn add(&mut self, csp: &Csp, constraint: usize, mut changed: Option<usize>) {
        let scope = &self.scopes.variables[constraint];
        let is_open = |variable: usize| csp.assignment[variable].is_none();
        // Forward checking has seen to one that has a single variable open.
        if scope.iter().filter(|&&it| is_open(it)).count() < 2 {
            return;
        }
        if scope.len() > 2 && are_too_many(scope.iter().map(|&it| csp.rules.domain_size(it))) {
            if csp.must_wait(scope) {
                return;
            }
            // It may have waited until now, so that none of its arcs has been revised.
            changed = None;
        }
        for (place, &variable) in scope.iter().enumerate() {
            if is_open(variable) && Some(variable) != changed {
                self.push(constraint, place);
            }
        }
    }

    #[inline(always)]
    fn push(&mut self, constraint: usize, place: usize) {
        if !std::mem::replace(&mut self.is_queued[self.scopes.first_arcs[constraint] + place], true)
        {
            self.queue.push_back((constraint, place));
        }
    }
}

fn are_too_many(sizes: impl Iterator<Item = usize>) -> bool {
    sizes.fold(1, usize::saturating_mul) > MOST_COMBINATIONS
}

impl Csp {
    fn must_wait(&self, scope: &[usize]) -> bool {
        let open = scope.iter().filter(|&&it| self.assignment[it].is_none());
        are_too_many(open.map(|&it| self.domains.size(it) as usize))
    }

    /// The constraints that have too many combinations to be revised.
    pub(super) fn postponed(&self) -> Vec<usize> {
        let scopes = self.rules.scopes().map_or(&[][..], |it| &it.variables);
        (0..scopes.len()).filter(|&it| self.must_wait(&scopes[it])).collect()
    }
}
