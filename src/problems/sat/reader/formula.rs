use crate::MOST_VARIABLES;
use crate::{Read, too_many};
use serde::Serialize;

/// A variable's number from 1, negative if it is negated.
pub type Literal = i32;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cnf {
    pub names: Vec<String>,
    /// None has a literal twice.
    pub clauses: Vec<Vec<i32>>,
}

pub fn add_literal(clause: &mut Vec<Literal>, literal: Literal) {
    if !clause.contains(&literal) {
        clause.push(literal);
    }
}

pub fn check_variables(found: usize) -> Read {
    if found > MOST_VARIABLES { Err(too_many("variables", found, MOST_VARIABLES)) } else { Ok(()) }
}
