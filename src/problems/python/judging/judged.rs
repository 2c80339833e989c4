//! What is known of a program's puzzle.

use crate::lab::{Convention, Subject};
use reading::python::{Holder, Note, Problem};
use serde::Serialize;

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judged {
    pub problem: &'static str,
    /// As in "8 queens".
    pub subject: String,
    /// Otherwise it was recognised.
    pub is_given: bool,
    /// `None` if it could not be judged.
    pub ok: Option<bool>,
    pub complete: bool,
    pub message: String,
}

#[derive(Debug, Default)]
pub struct Judgement {
    pub holder: Option<Holder>,
    pub judged: Option<Judged>,
    pub mistake: Option<Note>,
}

/// A puzzle, as the options of `new Search` would state it.
#[derive(Default, Serialize)]
pub struct Statement {
    pub problem: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colours: Option<usize>,
}

/// Gives `None` for a puzzle that its problem refuses.
pub type Subjects<'a> = &'a dyn Fn(&Statement, Convention) -> Option<Box<dyn Subject>>;

pub fn id_of(problem: Problem) -> &'static str {
    ["queens", "sudoku", "colouring"][problem as usize]
}

pub fn in_words(problem: Problem, subject: &dyn Subject) -> String {
    let (constraints, count) = (subject.constraints(), reading::count);
    let (variables, values) = constraints.size();
    match problem {
        Problem::Queens => count(variables, "queen"),
        Problem::Sudoku => format!("a Sudoku with {}", count(constraints.givens().len(), "given")),
        Problem::Colouring => {
            format!("colouring {variables} vertices with {}", count(values, "colour"))
        }
    }
}
