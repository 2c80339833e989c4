//! From a false clause to the clause of the first unique implication point.

use super::trail::{Clause, Trail};
use crate::problems::sat::problem::variable_of;
use crate::problems::sat::reader::Literal;
use crate::search::work::spend;

/// Replaces the latest literal of the clause by what forced it, until only one literal of the
/// current level is left. That one is the first unique implication point: every path from the
/// decision to the conflict goes through it.
///
/// `report` hears of each resolution: the place on the trail that it removed, and what it gave.
pub fn analyse(
    conflict: usize,
    clauses: &[Clause],
    trail: &Trail,
    report: &mut dyn FnMut(usize, &Clause),
) -> Clause {
    let of_this_level = |clause: &Clause| {
        clause.iter().filter(|&&literal| trail.level_of(literal) == trail.level()).count()
    };
    let mut clause = clauses[conflict].clone();
    while of_this_level(&clause) > 1
        && let Some(latest) = clause.iter().map(|&literal| trail.place_of(literal)).max()
        && let Some(reason) = trail.assignments[latest].reason
    {
        clause = resolve(&clause, &clauses[reason], trail.assignments[latest].literal);
        report(latest, &clause);
    }
    clause
}

/// The literals of both clauses but the pivot and its negation, each once, in order of variable.
fn resolve(one: &Clause, other: &Clause, pivot: Literal) -> Clause {
    spend(30 * (one.len() + other.len()) as u64);
    let mut resolvent = Clause::with_capacity(one.len() + other.len());
    for &literal in one.iter().chain(other).filter(|literal| literal.abs() != pivot.abs()) {
        if let Err(at) =
            resolvent.binary_search_by_key(&variable_of(literal), |&it| variable_of(it))
        {
            resolvent.insert(at, literal);
        }
    }
    resolvent
}

/// The lowest level at which a learned clause is a unit: the second highest of its literals.
pub fn jump_level(learned: &Clause, trail: &Trail) -> usize {
    let levels = learned.iter().map(|&literal| trail.level_of(literal));
    levels.filter(|&level| level < trail.level()).max().unwrap_or(0)
}
