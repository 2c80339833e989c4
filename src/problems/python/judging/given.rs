//! Judges a program against a puzzle that a person has stated.

use super::judged::{Judged, Judgement, Statement, Subjects, id_of, in_words};
use super::obstacles::{no_search, same_rows};
use super::tries::Reading;
use crate::lab::{Convention, Rules, Subject};
use reading::python::{Holder, Problem, Puzzle, Run, Tree};

pub struct Given {
    pub problem: Problem,
    pub subject: Box<dyn Fn(Convention) -> Box<dyn Subject>>,
    pub rules: Rules,
    /// Otherwise any pruning that loses no solution will do.
    pub states_pruning: bool,
    pub convention: Convention,
}

fn readable_forms(problem: Problem) -> &'static str {
    match problem {
        Problem::Queens => {
            "a board, such as a grid, a list of column numbers or a set of (row, column) pairs"
        }
        Problem::Sudoku => "a board, such as a list of rows of digits",
        Problem::Colouring => "a colouring, such as a list or a dict with a colour for each vertex",
    }
}

impl Given {
    pub fn judge(&self, run: &Run, tree: &Tree, subjects: Subjects) -> Judgement {
        let mut holder = Holder::find(run, tree, self.problem);
        if let Some(holder) = holder.as_mut().filter(|_| self.rules.states_levels) {
            holder.fill_by_column(self.convention.by_column);
        }
        let subject = (self.subject)(self.convention);
        let mut judged = Judged {
            problem: id_of(self.problem),
            subject: in_words(self.problem, &*subject),
            is_given: true,
            ok: None,
            complete: false,
            solutions: None,
            message: String::new(),
        };
        let mut reason = match (&holder, no_search(run, tree)) {
            (None, Some(reason)) => reason.to_owned(),
            (None, _) => format!("no variable could be read as {}", readable_forms(self.problem)),
            _ => format!("it solves another {}", subject.terms().input.unwrap_or("puzzle")),
        };
        let (mut mistake, mut bug) = (None, None);
        for (holder, puzzle) in holder.iter().flat_map(|it| self.puzzles(it, &*subject)) {
            let from = if self.rules.states_from { self.convention.from } else { puzzle.from[1] };
            let convention = Convention { from, by_column: holder.is_by_column };
            let reading = Reading { run, tree, holder, puzzle, from, most_calls: usize::MAX };
            let (side, stated) = (puzzle.side, subject.constraints().size().0);
            let statement = Statement { problem: "queens", n: Some(side), ..Statement::default() };
            let own = (self.problem == Problem::Queens && side != stated)
                .then(|| reading.verdict(subjects(&statement, convention)?, self.rules).ok())
                .flatten();
            let other_size = own
                .as_ref()
                .filter(|it| it.proves_size())
                .map(|_| format!("its board is {side} by {side}, and not {stated} by {stated}"));
            if own.as_ref().is_some_and(|it| it.accepts_only_full_boards())
                && let Some(sizes) = &other_size
            {
                reason.clone_from(sizes);
                if own.is_some_and(|it| it.finding.mistake.is_none()) {
                    reason += &format!(". Its choices would be right on a board of {side}");
                }
                continue;
            }
            let verdict = match reading.verdict((self.subject)(convention), self.rules) {
                Ok(verdict) if other_size.is_none() || verdict.finding.mistake.is_some() => verdict,
                unjudged => {
                    reason = other_size.or(unjudged.err()).unwrap_or_default();
                    continue;
                }
            };
            let Some(found) = &verdict.finding.mistake else {
                (judged.ok, judged.complete) = (Some(true), verdict.finding.is_complete);
                (judged.message, mistake) = (verdict.praise(), None);
                (judged.solutions, bug) =
                    (Some(verdict.solutions()), reading.wrong_count(&verdict));
                break;
            };
            if let Some(text) =
                verdict.praise_of_pruning().filter(|_| !self.states_pruning && other_size.is_none())
            {
                (judged.ok, judged.message, mistake) = (Some(true), text, None);
                judged.solutions = Some(verdict.solutions());
                break;
            }
            let source = &run.program.source;
            if found.kind == "missed"
                && found.bugs.is_empty()
                && (source.contains("cache") || source.contains("memo"))
            {
                reason = "it remembers answers, and so leaves calls out".to_owned();
                continue;
            }
            let mut note = reading.note(&verdict, found);
            if own.is_some_and(|it| it.finding.mistake.is_none()) {
                note.message =
                    format!("{} It would be right on a board of {side}.", found.sentence);
            } else if let Some(sizes) = other_size {
                reason = sizes;
                continue;
            }
            if mistake.is_none() {
                (judged.ok, judged.message) = (Some(false), note.message.clone());
                mistake = Some(note);
            }
        }
        if judged.ok.is_none() {
            if let Some((name, note)) = same_rows(run, tree) {
                (reason, bug) = (format!("the rows of {name} are all one list"), Some(note));
            }
            judged.message = format!("The program's choices cannot be judged, because {reason}.");
        }
        Judgement { holder, judged: Some(judged), mistake, note: bug }
    }

    /// The program's searches that are about this puzzle. It is enough that one is right.
    fn puzzles<'a>(
        &self,
        holder: &'a Holder,
        subject: &dyn Subject,
    ) -> Vec<(&'a Holder, &'a Puzzle)> {
        let constraints = subject.constraints();
        let (variables, givens) = (constraints.size().0, constraints.givens());
        let is_meant = |it: &&Puzzle| match self.problem {
            Problem::Queens => it.side == variables,
            Problem::Sudoku => {
                let own = it.givens.iter().enumerate().filter(|it| *it.1 > 0);
                it.givens.len() == variables
                    && own.map(|it| (it.0, usize::from(*it.1) - 1)).eq(givens.iter().copied())
            }
            Problem::Colouring => true,
        };
        let mut meant: Vec<&Puzzle> = holder.puzzles.iter().filter(is_meant).collect();
        if meant.is_empty() && self.problem == Problem::Queens {
            meant.extend(holder.puzzles.first());
        }
        meant.into_iter().map(|it| (holder, it)).collect()
    }
}
