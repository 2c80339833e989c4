use super::{dimacs, typed};
use crate::reading::{self, too_many};
use crate::search::{MOST_LEVELS, Reason};
use serde::Serialize;

const MOST_CLAUSES: usize = 20_000;
const LONGEST_TEXT: usize = 1_000_000;

/// A variable's number from 1, negative if it is negated.
pub type Literal = i32;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cnf {
    pub names: Vec<String>,
    /// None has a literal twice.
    pub clauses: Vec<Vec<i32>>,
    /// The clauses that a header promised, if the file has another number of them.
    pub promised_clauses: Option<usize>,
}

impl Cnf {
    pub fn read(text: &str) -> Result<Self, Reason> {
        let lines = reading::lines(text, LONGEST_TEXT)?;
        let cnf =
            if dimacs::is_dimacs(&lines) { dimacs::read(&lines) } else { typed::read(&lines) }?;
        match cnf.clauses.len() {
            found if found > MOST_CLAUSES => Err(too_many("clauses", found, MOST_CLAUSES)),
            _ => Ok(cnf),
        }
    }
}

pub fn add_literal(clause: &mut Vec<Literal>, literal: Literal) {
    if !clause.contains(&literal) {
        clause.push(literal);
    }
}

pub fn check_variables(found: usize) -> Result<(), Reason> {
    if found > MOST_LEVELS { Err(too_many("variables", found, MOST_LEVELS)) } else { Ok(()) }
}
