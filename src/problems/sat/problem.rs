use super::reader::Literal;
use crate::constraints::{Assignment, Constraints, Domains, Removal, Scopes};

/// What an assignment makes of a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Open,
    Satisfied,
    /// Only this literal can still make it true.
    Unit(Literal),
    Falsified,
}

pub fn variable_of(literal: Literal) -> usize {
    literal.unsigned_abs() as usize - 1
}

/// True is tried first, so it is value number 0.
fn falsifier_of(literal: Literal) -> usize {
    usize::from(literal > 0)
}

pub fn state_of(clause: &[Literal], assignment: &Assignment) -> State {
    let mut state = State::Falsified;
    for &literal in clause {
        match assignment[variable_of(literal)] {
            Some(value) if usize::from(value) == falsifier_of(literal) => {}
            Some(_) => return State::Satisfied,
            None if state == State::Falsified => state = State::Unit(literal),
            None => state = State::Open,
        }
    }
    state
}

#[derive(Debug)]
pub struct Sat {
    pub clauses: Vec<Vec<Literal>>,
    scopes: Scopes,
    /// For each variable and value, the clauses in which that makes a literal false.
    weakened: Vec<[Vec<usize>; 2]>,
}

impl Sat {
    pub fn new(variables: usize, clauses: Vec<Vec<Literal>>) -> Self {
        let mut weakened = vec![[Vec::new(), Vec::new()]; variables];
        for (index, clause) in clauses.iter().enumerate() {
            clause.iter().for_each(|&it| weakened[variable_of(it)][falsifier_of(it)].push(index));
        }
        let scope = |clause: &Vec<Literal>| clause.iter().map(|&it| variable_of(it)).collect();
        Self {
            scopes: Scopes::new(variables, clauses.iter().map(scope).collect()),
            clauses,
            weakened,
        }
    }
}

impl Constraints for Sat {
    fn size(&self) -> (usize, usize) {
        (self.weakened.len(), 2)
    }

    fn value(&self, index: usize) -> u32 {
        u32::from(index == 0)
    }

    fn scopes(&self) -> Option<&Scopes> {
        Some(&self.scopes)
    }

    fn holds(&self, clause: usize, assignment: &Assignment) -> bool {
        let is_true = |&it: &Literal| assignment[variable_of(it)] != Some(falsifier_of(it) as u8);
        self.clauses[clause].iter().any(is_true)
    }

    fn at_risk(&self, variable: usize, value: usize) -> &[usize] {
        &self.weakened[variable][value]
    }

    fn last_open(&self, clause: usize, assignment: &Assignment) -> Option<usize> {
        let State::Unit(literal) = state_of(&self.clauses[clause], assignment) else { return None };
        Some(variable_of(literal))
    }

    #[inline(always)]
    fn narrow(
        &self,
        clause: usize,
        assignment: &mut Assignment,
        domains: &mut Domains,
        trail: &mut Vec<Removal>,
    ) {
        if let State::Unit(it) = state_of(&self.clauses[clause], assignment) {
            domains.remove(Removal::of_value(variable_of(it), falsifier_of(it), clause), trail);
        }
    }

    fn blames_first(&self) -> bool {
        true
    }
}
