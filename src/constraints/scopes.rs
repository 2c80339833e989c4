//! Which variables each constraint is about.

#[derive(Debug)]
pub struct Scopes {
    /// For each constraint, its variables, each once.
    pub variables: Vec<Vec<usize>>,
    /// For each variable, its constraints, ascending.
    pub constraints: Vec<Vec<usize>>,
    /// For each variable, those that share a constraint with it, ascending.
    pub neighbours: Vec<Vec<usize>>,
}

impl Scopes {
    /// For `count` variables. A scope may name a variable more than once.
    pub fn new(count: usize, mut scopes: Vec<Vec<usize>>) -> Self {
        let mut constraints = vec![Vec::new(); count];
        for (constraint, scope) in scopes.iter_mut().enumerate() {
            scope.retain(|&variable| {
                let is_new = constraints[variable].last() != Some(&constraint);
                constraints[variable].extend(is_new.then_some(constraint));
                is_new
            });
        }
        let mut scopes = Self { variables: scopes, constraints, neighbours: Vec::new() };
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
