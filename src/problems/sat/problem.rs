use super::reader::Literal;
use crate::constraints::{Assignment, Constraints, Removal};

/// What an assignment makes of a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Open,
    Satisfied,
    /// Only this literal can still make it true.
    Unit(Literal),
    Falsified,
}

fn variable_of(literal: Literal) -> usize {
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
    /// For each variable and value, the clauses in which that makes a literal false.
    weakened: Vec<[Vec<usize>; 2]>,
}

impl Sat {
    pub fn new(variables: usize, clauses: Vec<Vec<Literal>>) -> Self {
        let mut weakened = vec![[Vec::new(), Vec::new()]; variables];
        for (index, clause) in clauses.iter().enumerate() {
            clause.iter().for_each(|&it| weakened[variable_of(it)][falsifier_of(it)].push(index));
        }
        Self { clauses, weakened }
    }

    /// A unit clause rules out the value that would falsify it.
    fn rule_out_by(&self, by: usize, assignment: &Assignment, out: &mut Vec<Removal>) {
        if let State::Unit(literal) = state_of(&self.clauses[by], assignment) {
            out.push(Removal {
                variable: variable_of(literal),
                values: 1 << falsifier_of(literal),
                by,
            });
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

    fn rule_out(&self, assignment: &Assignment, latest: Option<usize>, out: &mut Vec<Removal>) {
        match latest.and_then(|it| Some(&self.weakened[it][usize::from(assignment[it]?)])) {
            Some(clauses) => clauses.iter().for_each(|&by| self.rule_out_by(by, assignment, out)),
            None => (0..self.clauses.len()).for_each(|by| self.rule_out_by(by, assignment, out)),
        }
    }

    /// The other variables of the first clause that the value falsifies.
    fn culprits(&self, assignment: &Assignment, variable: usize, value: usize) -> Vec<usize> {
        let mut clauses = self.weakened[variable][value].iter().map(|&index| &self.clauses[index]);
        let unit = clauses.find(|clause| matches!(state_of(clause, assignment), State::Unit(_)));
        let mut culprits = Vec::new();
        for other in
            unit.into_iter().flatten().map(|&it| variable_of(it)).filter(|&it| it != variable)
        {
            culprits.insert(culprits.partition_point(|&it| it < other), other);
        }
        culprits
    }

    fn is_pairwise(&self) -> bool {
        false
    }

    fn is_contradictory(&self) -> bool {
        self.clauses.iter().any(Vec::is_empty)
    }
}
