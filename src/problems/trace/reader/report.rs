//! All that is said of a text that has been read.

use super::line::{BLANK, Form};
use super::meanings::Layout;
use super::printed::{Printed, STRAY, counted};
use super::tree::{PrintedStep, Tree};
use crate::{Fault, Meaning, Note, grouped};
use serde::Serialize;

/// It has the fields of a checked trace's report.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PrintReport {
    ok: bool,
    complete: bool,
    solutions: usize,
    shapes: Vec<PrintedShape>,
    mistake: Option<PrintedMistake>,
    message: String,
    lines: usize,
    truncated: bool,
    choices: usize,
    step: Option<usize>,
    suggestion: Option<()>,
    read_as: Option<()>,
    /// The rest is for the page. With a refusal, only the shapes mean anything.
    details: PrintedDetails,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct PrintedShape {
    shape: String,
    meaning: Meaning,
    count: u32,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct PrintedMistake {
    line: u32,
    kind: &'static str,
    message: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct PrintedDetails {
    refusal: Option<String>,
    refused_line: Option<usize>,
    /// What is said after the figures, which would give away what is ahead.
    reading: String,
    /// The text of the outermost call.
    root: Option<u32>,
}

/// What `readInput` gives.
#[derive(Serialize)]
pub struct Contents {
    shapes: Vec<PrintedShape>,
}

impl Printed {
    pub fn contents(&self) -> Contents {
        let shapes = self.reader.shapes.iter();
        let shapes = shapes.map(|it| PrintedShape {
            shape: it.text.clone(),
            meaning: it.meaning,
            count: it.count,
        });
        Contents { shapes: shapes.collect() }
    }

    /// One for each shape that is passed over.
    pub fn notes(&self) -> Vec<Note> {
        let mut lines = vec![Vec::new(); self.reader.shapes.len()];
        for (number, line) in self.passed_over() {
            lines[line].push(number as usize);
        }
        let note = |lines: Vec<usize>| {
            let excerpt = self.excerpt(*lines.first()? as u32);
            let what = "is passed over, as no step of the search.".to_owned();
            Some(Note { lines, excerpt, what, is_warning: false, alternative: None })
        };
        lines.into_iter().filter_map(note).collect()
    }

    pub fn report(&self) -> PrintReport {
        let Tree { ref steps, stray, open, root, .. } = self.tree;
        let count = |steps: &[PrintedStep], meaning| {
            steps.iter().filter(|it| it.meaning == meaning).count()
        };
        let [choices, conflicts, solutions] =
            [Meaning::Choose, Meaning::Conflict, Meaning::Solution].map(|it| count(steps, it));
        let finding = match stray {
            Some((line, _)) => sentence(&self.fault(line, STRAY)),
            None => format!(
                "The search has {}, {} and {}.",
                counted(choices, "choice"),
                counted(conflicts, "conflict"),
                counted(solutions, "solution")
            ),
        };
        let reading = self.how_it_was_read().join(" ");
        let (message, truncated) = (format!("{finding} {reading}"), self.limit().is_some());
        PrintReport {
            ok: stray.is_none(),
            complete: stray.is_none() && !truncated && open == 0,
            solutions: stray.map_or(solutions, |it| count(&steps[..it.1], Meaning::Solution)),
            shapes: self.contents().shapes,
            mistake: stray.map(|(line, _)| PrintedMistake {
                line,
                kind: "wrong-backtrack",
                message: finding,
            }),
            message,
            lines: self.reader.lines.len(),
            truncated,
            choices,
            step: stray.map(|it| it.1),
            suggestion: None,
            read_as: None,
            details: PrintedDetails {
                refusal: self.refusal.as_ref().map(sentence),
                refused_line: self.refusal.as_ref().and_then(|it| it.line),
                reading,
                root: root.map(|it| it.1),
            },
        }
    }

    fn how_it_was_read(&self) -> Vec<String> {
        let Tree { root, open, moved_solution, extra_solution, .. } = self.tree;
        let shapes = |meaning| self.reader.shapes.iter().filter(move |it| it.meaning == meaning);
        let mut all = Vec::new();
        if self.layout == Layout::Indented {
            all.push(match root {
                Some((line, _)) => format!(
                    "Its indentation gives the tree, and line {} is the root.",
                    grouped(line as usize)
                ),
                None => "Its indentation gives the tree.".to_owned(),
            });
        }
        if shapes(Meaning::Solution).any(|it| it.form == Form::Data) {
            all.push("Each answer at the margin is read as a solution.".to_owned());
        }
        if let Some(line) = moved_solution {
            all.push(format!("A solution that is printed late, as on line {}, is shown as soon as its choice is made.", grouped(line as usize)));
        }
        if let Some(line) = extra_solution {
            all.push(format!(
                "A solution with no choice of its own, as on line {}, is drawn as one more choice.",
                grouped(line as usize)
            ));
        }
        if let Some((first, _)) = self.passed_over().next() {
            let (lines, first) = (self.passed_over().count(), grouped(first as usize));
            all.push(match lines {
                1 => format!("Line {first} is ignored."),
                _ => format!("{} are ignored, the first at line {first}.", counted(lines, "line")),
            });
        }
        match self.limit() {
            Some(limit) => all.push(format!("{} It is drawn that far.", sentence(&limit))),
            None if open > 1 && shapes(Meaning::Backtrack).next().is_none() => all.push(
                "No line takes a choice back, so each is under the one before. Print “unchoose” after the recursive call.".to_owned(),
            ),
            None if open > 0 => all.push(format!("It ends with {} still made.", counted(open, "choice"))),
            None => {}
        }
        all.push("Its choices are not judged.".to_owned());
        all
    }

    /// The number and the shape of each line that has something on it, and means nothing.
    fn passed_over(&self) -> impl Iterator<Item = (u32, usize)> {
        let lines = self.reader.numbered().filter(|(_, line)| {
            let shape = self.reader.shape(line);
            shape.meaning == Meaning::Ignore && shape.text != BLANK
        });
        lines.map(|(number, line)| (number, line.shape as usize))
    }
}

fn sentence(Fault { line, excerpt, why, .. }: &Fault) -> String {
    match line {
        Some(line) => format!("Line {}, “{excerpt}”, {why}", grouped(*line)),
        None => format!("The text {why}"),
    }
}
