//! Reads a formula as DIMACS, as lists of clauses in code, or as it is written in class.

mod code;
mod declaration;
mod dimacs;
mod formula;
mod labels;
mod signs;
mod typed;

pub use formula::{Cnf, Literal};

use crate::{Note, Read, Text, too_many};

const MOST_CLAUSES: usize = 20_000;
const LONGEST_TEXT: usize = 1_000_000;

pub fn read(input: String) -> Read<(Cnf, Vec<Note>)> {
    let text = Text::new(input, LONGEST_TEXT)?;
    let cnf = if dimacs::is_dimacs(&text) {
        dimacs::read(&text)?
    } else if let Some(cnf) = code::read(&text)? {
        cnf
    } else {
        typed::read(&text)?
    };
    if cnf.clauses.len() > MOST_CLAUSES {
        return Err(too_many("clauses", cnf.clauses.len(), MOST_CLAUSES));
    }
    Ok((cnf, text.finish("formula")?))
}
