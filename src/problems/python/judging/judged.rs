//! What is known of a program's puzzle.

use crate::lab::{Convention, Subject};
use reading::python::{Holder, Note, Problem, Run, Tree};
use serde::Serialize;

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judged {
    pub problem: &'static str,
    /// As in "8 queens".
    pub subject: String,
    /// Otherwise it was recognised.
    pub is_given: bool,
    /// Whether its choices are right. `None` if they could not be judged, or were cut short.
    pub ok: Option<bool>,
    pub complete: bool,
    /// Of the search that was judged, if it is right. A program may make others too.
    pub solutions: Option<usize>,
    pub message: String,
}

impl Judged {
    /// Right choices do not make a right program, and the message must not suggest that they do.
    pub fn qualify(&mut self, run: &Run, tree: &Tree, notes: &[Note]) {
        if self.ok != Some(true) {
            return;
        }
        let is_searching = tree.node(tree.node(0).last_child).end > run.last;
        let ending = match &run.error {
            Some(_) => is_searching.then_some("raised an error before its search ended"),
            None => run.stopped.as_ref().map(|_| "was stopped before it ended"),
        };
        if let Some(ending) = ending {
            (self.ok, self.complete, self.solutions) = (None, false, None);
            self.message = format!(
                "The program {ending}, so it is not known to be right. No choice so far breaks the \
                 rules of {}.",
                self.subject
            );
            return;
        }
        if let Some(Note { line, .. }) = notes.first() {
            let lead = format!("The program has a bug on line {line}. Apart from that, the search");
            self.message = self.message.replacen("The search", &lead, 1);
        }
        if self.is_given {
            self.message += " What the program prints is not checked.";
        }
    }
}

#[derive(Debug, Default)]
pub struct Judgement {
    pub holder: Option<Holder>,
    pub judged: Option<Judged>,
    pub mistake: Option<Note>,
    /// A bug that is proved only once the puzzle is known.
    pub note: Option<Note>,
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
