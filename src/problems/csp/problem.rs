use super::reader::{Constraint, Model, Operator};
use super::table::Table;
use crate::constraints::{Assignment, Constraints, Domains, Removal, Scopes};
use crate::search::work::spend;
use reading::MOST_VARIABLES;
use std::rc::Rc;

/// Making tables evaluates at most this many operators, which takes about a tenth of a second. A
/// constraint without a table is evaluated from its tree.
const MOST_TABULATED: usize = 30_000_000;

#[derive(Debug)]
pub struct Compiled {
    pub model: Model,
    scopes: Scopes,
    /// For each constraint on two variables, those two and its table.
    pairs: Vec<Option<([usize; 2], Rc<Table>)>>,
}

/// Whether two constraints compare like variables in the same way, as the pairs of `alldifferent` do.
fn are_alike(model: &Model, [one, other]: [&Constraint; 2]) -> bool {
    let is_plain = |it: &Constraint| {
        let is_variable =
            |at: usize| it.expression.operands[at].operator == Operator::Variable(it.scope[at]);
        it.scope.len() == 2 && it.expression.operands.len() == 2 && is_variable(0) && is_variable(1)
    };
    let numbers = |it: &Constraint| [0, 1].map(|side| &model.variables[it.scope[side]].numbers);
    is_plain(one)
        && is_plain(other)
        && one.expression.operator == other.expression.operator
        && numbers(one) == numbers(other)
}

impl Compiled {
    pub fn new(model: Model) -> Self {
        let (mut pairs, mut budget) = (Vec::new(), MOST_TABULATED);
        let mut latest: Option<(&Constraint, Rc<Table>)> = None;
        for constraint in &model.constraints {
            let &[one, other] = &constraint.scope[..] else {
                pairs.push(None);
                continue;
            };
            if latest.as_ref().is_none_or(|it| !are_alike(&model, [it.0, constraint])) {
                let cells = model.variables[one].values.len() * model.variables[other].values.len();
                let left = budget.checked_sub(cells.saturating_mul(constraint.expression.size));
                budget = left.unwrap_or(budget);
                latest = left.map(|_| (constraint, Rc::new(Table::new(&model, constraint))));
            }
            pairs.push(latest.as_ref().map(|it| ([one, other], it.1.clone())));
        }
        let scopes = model.constraints.iter().map(|it| it.scope.clone()).collect();
        Self { scopes: Scopes::new(model.variables.len(), scopes), pairs, model }
    }

    /// Whether a constraint holds, once all its variables have values.
    #[inline]
    pub fn verdict(&self, constraint: usize, assignment: &Assignment) -> Option<bool> {
        if let Some(([one, other], table)) = &self.pairs[constraint] {
            return Some(table.holds(assignment[*one]?.into(), assignment[*other]?.into()));
        }
        let is_complete =
            self.scopes.variables[constraint].iter().all(|&it| assignment[it].is_some());
        is_complete.then(|| self.holds(constraint, assignment))
    }
}

impl Constraints for Compiled {
    fn size(&self) -> (usize, usize) {
        let variables = &self.model.variables;
        (variables.len(), variables.iter().map(|it| it.values.len()).max().unwrap_or(0))
    }

    fn domain_size(&self, variable: usize) -> usize {
        self.model.variables[variable].values.len()
    }

    fn scopes(&self) -> Option<&Scopes> {
        Some(&self.scopes)
    }

    fn holds(&self, constraint: usize, assignment: &Assignment) -> bool {
        let value = |variable: usize| usize::from(assignment[variable].unwrap_or(0));
        if let Some(([one, other], table)) = &self.pairs[constraint] {
            return table.holds(value(*one), value(*other));
        }
        let number = |variable: usize| self.model.variables[variable].numbers[value(variable)];
        self.model.constraints[constraint].expression.value(&number) == Some(1)
    }

    fn cost(&self, constraint: usize) -> u64 {
        match self.pairs[constraint] {
            Some(_) => 2,
            None => 3 * self.model.constraints[constraint].expression.size as u64,
        }
    }

    #[inline(always)]
    fn narrow(
        &self,
        constraint: usize,
        assignment: &mut Assignment,
        domains: &mut Domains,
        trail: &mut Vec<Removal>,
    ) {
        let Some(([one, other], table)) = &self.pairs[constraint] else {
            if let Some(variable) = self.last_open(constraint, assignment) {
                self.revise_by_trying(constraint, variable, assignment, domains, trail);
            }
            return;
        };
        let (variable, allowed) = match (assignment[*one], assignment[*other]) {
            (Some(value), None) => (*other, table.allowed(0, value.into())),
            (None, Some(value)) => (*one, table.allowed(1, value.into())),
            _ => return,
        };
        for (word, allowed) in allowed.iter().enumerate() {
            domains.remove(Removal { variable, word, bits: !allowed, by: constraint }, trail);
        }
    }

    fn revise(
        &self,
        constraint: usize,
        variable: usize,
        assignment: &mut Assignment,
        domains: &mut Domains,
        trail: &mut Vec<Removal>,
    ) {
        let Some((pair, table)) = &self.pairs[constraint] else {
            return self.revise_by_trying(constraint, variable, assignment, domains, trail);
        };
        let side = usize::from(pair[0] == variable);
        if assignment[pair[side]].is_some() {
            return self.narrow(constraint, assignment, domains, trail);
        }
        let mut tries = 0;
        for word in 0..table.words[side] {
            let (mut bits, mut from) = (domains.word(variable, word), 0);
            while bits != 0
                && let Some(support) = domains.next(pair[side], from)
            {
                bits &= !table.allowed(side, support)[word];
                (from, tries) = (support + 1, tries + 1);
            }
            domains.remove(Removal { variable, word, bits, by: constraint }, trail);
        }
        spend(10 + 3 * tries);
    }

    /// As by default, without a list for each part of the work.
    fn culprits(&self, assignment: &Assignment, variable: usize, value: usize) -> Vec<usize> {
        let (mut extended, mut is_blamed) = ([None; MOST_VARIABLES], [false; MOST_VARIABLES]);
        extended[..assignment.len()].copy_from_slice(assignment);
        extended[variable] = Some(value as u8);
        for &constraint in &self.scopes.constraints[variable] {
            spend(self.cost(constraint));
            if self.verdict(constraint, &extended) == Some(false) {
                self.scopes.variables[constraint].iter().for_each(|&it| is_blamed[it] = true);
            }
        }
        self.neighbours(variable).iter().copied().filter(|&it| is_blamed[it]).collect()
    }
}
