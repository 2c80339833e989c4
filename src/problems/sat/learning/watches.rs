//! Finds the unit and false clauses without reading them all. Each clause watches two literals that
//! are not false. While it has two, it is neither, so only a watch that turns false needs a look.
//! Taking values back makes nothing false, so a jump has nothing to repair.

use super::trail::{Clause, Trail};
use crate::problems::sat::problem::variable_of;
use crate::problems::sat::reader::Literal;
use crate::search::work::spend;

/// A clause that must be dealt with before the next decision.
pub enum Urgent {
    False(usize),
    /// With the one literal that can still make it true.
    Unit(usize, Literal),
}

pub struct Watches {
    /// By clause. A clause of one literal watches it twice.
    pairs: Vec<[Literal; 2]>,
    /// By [`slot_of`] a literal: the clauses that watch it.
    watchers: Vec<Vec<usize>>,
    /// The clauses that have found nothing to watch in place of a false literal.
    urgent: Vec<usize>,
}

fn slot_of(literal: Literal) -> usize {
    2 * variable_of(literal) + usize::from(literal < 0)
}

impl Watches {
    pub fn new(variables: usize, clauses: &[Clause]) -> Self {
        let urgent = (0..clauses.len()).filter(|&clause| clauses[clause].len() == 1).collect();
        let mut watches =
            Self { pairs: Vec::new(), watchers: vec![Vec::new(); 2 * variables], urgent };
        clauses.iter().for_each(|it| watches.add(it.first().copied(), it.get(1).copied()));
        watches
    }

    /// Its two latest literals are the first to be taken back. After the jump it is the only unit.
    pub fn add_learned(&mut self, learned: &Clause, trail: &Trail) {
        let latest_but = |other| {
            let rest = learned.iter().copied().filter(|&literal| Some(literal) != other);
            rest.max_by_key(|&literal| trail.place_of(literal))
        };
        let latest = latest_but(None);
        self.urgent = vec![self.pairs.len()];
        self.add(latest, latest_but(latest));
    }

    fn add(&mut self, first: Option<Literal>, second: Option<Literal>) {
        for literal in first.into_iter().chain(second) {
            self.watchers[slot_of(literal)].push(self.pairs.len());
        }
        self.pairs.push([first, second.or(first)].map(Option::unwrap_or_default));
    }

    /// Moves each watch off a literal that has just turned false.
    pub fn falsify(&mut self, literal: Literal, clauses: &[Clause], trail: &Trail) {
        let mut watchers = std::mem::take(&mut self.watchers[slot_of(literal)]);
        let mut work = 8 * watchers.len();
        watchers.retain(|&clause| {
            let pair = &mut self.pairs[clause];
            let other = if pair[0] == literal { pair[1] } else { pair[0] };
            if trail.is_true(other) {
                return true;
            }
            let spare = clauses[clause].iter().position(|&it| it != other && !trail.is_false(it));
            work += 20 + 2 * spare.unwrap_or(clauses[clause].len());
            match spare {
                Some(at) => {
                    *pair = [other, clauses[clause][at]];
                    self.watchers[slot_of(pair[1])].push(clause);
                }
                None => self.urgent.push(clause),
            }
            spare.is_none()
        });
        self.watchers[slot_of(literal)] = watchers;
        spend(work as u64);
    }

    /// The first clause that is false, or else the first that is a unit.
    pub fn most_urgent(&mut self, trail: &Trail) -> Option<Urgent> {
        spend(100 + 8 * self.urgent.len() as u64);
        let pairs = &self.pairs;
        self.urgent.retain(|&clause| !pairs[clause].iter().any(|&it| trail.is_true(it)));
        let open_in = |clause: usize| pairs[clause].into_iter().find(|&it| !trail.is_false(it));
        let clause = *self.urgent.iter().min_by_key(|&&it| (open_in(it).is_some(), it))?;
        Some(open_in(clause).map_or(Urgent::False(clause), |it| Urgent::Unit(clause, it)))
    }
}
