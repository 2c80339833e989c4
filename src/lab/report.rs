//! The report on a trace.

use super::causes::cause;
use super::doubt::doubt;
use super::fit::{Fit, Rules, best_fit};
use super::line::Meaning;
use super::messages;
use super::mistake::{Choice, Fault};
use super::reader::{MOST_LINES, Reader};
use super::shape::Shape;
use super::steps::TraceStep;
use super::subject::{Change, Subject};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    ok: bool,
    complete: bool,
    solutions: usize,
    shapes: Vec<ShapeCount>,
    mistake: Option<Verdict>,
    message: String,
    lines: u32,
    truncated: bool,
    /// Of the whole trace.
    choices: usize,
    /// The step at which the page shows the mistake.
    step: Option<usize>,
    suggestion: Option<Change>,
    /// The options under which it was judged, where they differ from those given.
    read_as: Option<Change>,
    /// The rest is for the page. With a refusal, only the shapes mean anything.
    details: Details,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct ShapeCount {
    shape: String,
    meaning: Meaning,
    count: u32,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Verdict {
    line: u32,
    kind: &'static str,
    message: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Details {
    refusal: Option<String>,
    /// The shape whose meaning the refusal asks for.
    unsure: Option<usize>,
    /// The first sentence of the message.
    finding: String,
    /// For each shape, the slots that name its choice; `None` if that is unclear.
    picks: Vec<Option<Vec<usize>>>,
    /// The variable and the value that the mistake is about, and the variable of its culprit.
    spot: Option<(usize, u32)>,
    culprit: Option<usize>,
}

impl Report {
    /// With the steps, for the page to replay.
    pub fn new(reader: &mut Reader, rules: Rules) -> (Self, Vec<TraceStep>) {
        reader.finish();
        super::numbers::settle(reader, rules.states_from);
        let (fit, suggestion) = best_fit(reader, rules);
        let doubt =
            fit.mistake.filter(|_| suggestion.is_none()).and_then(|it| doubt(reader, rules, it));
        let reader = &*reader;
        let Fit { ref change, ref steps, mistake, is_complete, .. } = fit;
        let subject = fit.subject(reader);
        let count = |end: usize, meaning| {
            steps.all[..end].iter().filter(|it| it.meaning == meaning).count()
        };
        let solutions = count(mistake.map_or(steps.all.len(), |it| it.step), Meaning::Solution);

        let found = format!("{solutions} solution{}", if solutions == 1 { "" } else { "s" });
        let (kind, finding) = match mistake {
            Some(mistake) => messages::finding(subject, &reader.names.values, mistake),
            None if is_complete => ("", format!("The search is right, and complete with {found}.")),
            None if reader.is_truncated => {
                ("", format!("The search is right so far, with {found}."))
            }
            None => ("", format!("The search is right, and stops after {found}.")),
        };
        let advice = mistake.and_then(|mistake| {
            let cause = || cause(reader, subject, steps, mistake);
            let Some(other) = &suggestion else {
                return messages::other_puzzle(reader, steps).or_else(cause);
            };
            // Under other conventions what looks like a bug is none, but a bug can look like pruning.
            let would_be = format!("would be right {}.", messages::in_words(other));
            Some(match other.strategy.and_then(|_| cause()) {
                Some(cause) => format!("{cause} Or else it prunes on purpose, and {would_be}"),
                None => format!("The trace {would_be}"),
            })
        });
        let limit = reader.is_truncated.then(|| {
            let limit = if reader.line_count == MOST_LINES { "1,000,000 lines" } else { "100 MB" };
            format!("The trace goes on past the limit of {limit}, and was judged that far.")
        });
        let mut sentences = vec![finding.clone()];
        sentences.extend(
            advice.into_iter().chain(messages::how_it_was_read(reader, steps, change)).chain(limit),
        );
        let message = sentences.join(" ");

        let (spot, culprit) = mistake.map_or((None, None), |it| place_of(subject, it.fault));
        let counted = |it: &Shape| ShapeCount {
            shape: it.text.clone(),
            meaning: it.meaning,
            count: it.count,
        };
        let is_changed = change.n.is_some() || change.from.is_some() || change.levels.is_some();
        let report = Self {
            ok: mistake.is_none(),
            complete: is_complete,
            solutions,
            shapes: reader.shapes.iter().map(counted).collect(),
            mistake: mistake.map(|it| Verdict { line: it.line, kind, message: message.clone() }),
            message,
            lines: reader.line_count,
            truncated: reader.is_truncated,
            choices: count(steps.all.len(), Meaning::Choose),
            step: mistake.map(|it| it.step),
            suggestion,
            read_as: is_changed.then(|| change.clone()),
            details: Details {
                refusal: messages::refusal(reader, doubt),
                unsure: doubt.map(|it| it.0),
                finding,
                picks: reader.shapes.iter().map(|shape| shape.picks.clone()).collect(),
                spot: spot.map(|(variable, value)| (variable, subject.constraints().value(value))),
                culprit,
            },
        };
        (report, fit.steps.all)
    }
}

fn place_of(subject: &dyn Subject, fault: Fault) -> (Option<Choice>, Option<usize>) {
    match fault {
        Fault::Clash(choice, culprit) => (Some(choice), Some(culprit.0)),
        Fault::Filled(choice)
        | Fault::FalseConflict(choice)
        | Fault::Missed(choice)
        | Fault::Repeated(choice)
        | Fault::Redundant(choice, _)
        | Fault::Unfinished(choice) => (Some(choice), None),
        Fault::WrongBacktrack(numbers, latest) => {
            let (variable, value) = subject.locate(numbers);
            (variable.zip(value).or(latest), None)
        }
        Fault::OffBoard(_) | Fault::FalseSolution(_) => (None, None),
    }
}
