//! Which variables each constraint is about.

#[derive(Debug)]
pub struct Scopes {
    /// For each constraint, its variables, each once.
    pub variables: Vec<Vec<usize>>,
    /// For each variable, its constraints, ascending.
    pub constraints: Vec<Vec<usize>>,
    /// For each variable, those that share a constraint with it, ascending.
    pub neighbours: Vec<Vec<usize>>,
    /// For each constraint, how many arcs those before it have; and then how many all have.
    pub(super) first_arcs: Vec<usize>,
    /// The work of looking whether a constraint has one variable open.
    pub(super) check_work: u64,
}

impl Scopes {
    /// For `count` variables. A scope may name a variable more than once.
    pub fn new(count: usize, mut scopes: Vec<Vec<usize>>) -> Self {
        let mut constraints = vec![Vec::new(); count];
        let mut first_arcs = vec![0];
        for (constraint, scope) in scopes.iter_mut().enumerate() {
            scope.retain(|&variable| {
                let is_new = constraints[variable].last() != Some(&constraint);
                constraints[variable].extend(is_new.then_some(constraint));
                is_new
            });
            first_arcs.push(first_arcs[constraint] + scope.len());
        }
        let check_work = 9 + (first_arcs[scopes.len()] / scopes.len().max(1) / 4) as u64;
        let mut scopes =
            Self { variables: scopes, constraints, neighbours: Vec::new(), first_arcs, check_work };
        for variable in 0..count {
            scopes.neighbours.push(scopes.others_in(&scopes.constraints[variable], variable));
        }
        scopes
    }

    /// The variables of these constraints, but for one, ascending.
    pub fn others_in(&self, constraints: &[usize], except: usize) -> Vec<usize> {
        let mut is_in = vec![false; self.constraints.len()];
        constraints.iter().flat_map(|&it| &self.variables[it]).for_each(|&it| is_in[it] = true);
        (0..is_in.len()).filter(|&it| is_in[it] && it != except).collect()
    }
}
