//! The report on a trace, in words.

use super::acts::{Acts, Slip};
use super::causes::cause;
use super::judge::{Fault, Judge, Mistake, PRUNINGS, order_of};
use super::reader::{MOST_LINES, Reader};
use super::{ABSENT, Act, Change, Meaning, Subject};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    /// For each shape, the slots that name its choice; `None` if there is no telling.
    picks: Vec<Option<Vec<usize>>>,
    /// The variable and the value that the mistake is about, and the variable of its culprit.
    spot: Option<(usize, u32)>,
    culprit: Option<usize>,
}

impl Report {
    /// With the acts, for the page to replay. `wants_all`: the program must find every solution.
    pub fn new(reader: &Reader, pruning: &'static str, wants_all: bool) -> (Self, Vec<Act>) {
        let (subject, constraints) = (&*reader.subject, reader.subject.constraints());
        let acts = Acts::new(reader, subject);
        let (mistake, is_complete) = judge(reader, subject, &acts, pruning, wants_all);
        let count =
            |acts: &[Act], meaning| acts.iter().filter(|act| act.meaning == meaning).count();
        let solutions =
            count(&acts.all[..mistake.map_or(acts.all.len(), |it| it.step)], Meaning::Solution);
        let suggestion = mistake.and_then(|_| better_reading(reader, pruning, wants_all));

        let limit = match reader.is_truncated {
            true if reader.lines == MOST_LINES => {
                " The trace goes on past the limit of 1,000,000 lines, and was judged that far."
            }
            true => " The trace goes on past the limit of 100 MB, and was judged that far.",
            false => "",
        };
        let verdict = mistake.map(|mistake| {
            let (kind, mut message) = word(subject, &reader.values, mistake);
            let judge = Judge::new(constraints.clone(), pruning, &acts.all);
            // Under other conventions or pruning, what looks like a bug is none.
            let is_misread = suggestion.as_ref().is_some_and(|it| {
                it.from.is_some() || it.levels.is_some() || it.strategy.is_some()
            });
            let likelier = suggestion.is_none().then(|| likelier_reading(reader, &acts)).flatten();
            let cause = match likelier {
                Some(change) => Some(format!(
                    "The trace looks as if it should be read {}, where it has a mistake too.",
                    word_change(&change)
                )),
                None if is_misread => None,
                None => cause(reader, judge, &acts, mistake),
            };
            let remedy = suggestion
                .as_ref()
                .map(|it| format!("The trace would be right {}.", word_change(it)));
            message
                .extend([cause, remedy].into_iter().flatten().map(|advice| format!(" {advice}")));
            Verdict { line: mistake.line, kind, message: message + limit }
        });
        let found = format!("{solutions} solution{}", if solutions == 1 { "" } else { "s" });
        let message = match &verdict {
            Some(verdict) => verdict.message.clone(),
            None if is_complete => format!("The search is right, and complete with {found}."),
            None if reader.is_truncated => {
                format!("The search is right so far, with {found}.{limit}")
            }
            None => format!("The search is right, and stops after {found}."),
        };
        let (spot, culprit) = mistake.map_or((None, None), |it| place_of(subject, it.fault));
        let report = Self {
            ok: verdict.is_none(),
            complete: is_complete,
            solutions,
            shapes: reader
                .shapes
                .iter()
                .map(|it| ShapeCount {
                    shape: it.text.clone(),
                    meaning: it.meaning,
                    count: it.count,
                })
                .collect(),
            mistake: verdict,
            message,
            lines: reader.lines,
            truncated: reader.is_truncated,
            choices: count(&acts.all, Meaning::Choose),
            step: mistake.map(|it| it.step),
            suggestion,
            details: Details {
                refusal: refusal(reader),
                picks: reader.shapes.iter().map(|shape| shape.picks.clone()).collect(),
                spot: spot.map(|(variable, value)| (variable, constraints.value(value))),
                culprit,
            },
        };
        (report, acts.all)
    }
}

fn refusal(reader: &Reader) -> Option<String> {
    let example = reader.subject.terms().example;
    if let Some(shape) = reader.shapes.iter().find(|shape| shape.picks.is_none()) {
        return Some(format!(
            "Line {}: it is not clear which numbers of \"{}\" are {example}. Say which they are, or print only those.",
            shape.first_line, shape.text
        ));
    }
    let has_choose =
        reader.moves.iter().any(|it| reader.shapes[it.shape as usize].meaning == Meaning::Choose);
    (!has_choose).then(|| {
        let lack = if reader.shapes.is_empty() { "it is empty" } else { "no line makes a choice" };
        let needed = reader.subject.terms().labels.len();
        let likeliest = reader.shapes.iter().find(|it| {
            it.meaning == Meaning::Ignore && it.count > 1 && it.slots.len() == needed && it.text.len() < 60
        });
        let hint = likeliest.map_or(String::new(), |it| {
            format!(" If \"{}\" is such a line, give that shape the meaning choose (read).", it.text)
        });
        format!("This is not a trace: {lack}. Have the program print a line for each choice, as with print(\"choose\", {example}).{hint}")
    })
}

/// The first mistake that counts, and whether the search is complete.
fn judge(
    reader: &Reader,
    subject: &dyn Subject,
    acts: &Acts,
    pruning: &'static str,
    wants_all: bool,
) -> (Option<Mistake>, bool) {
    let mistake = Judge::new(subject.constraints(), pruning, &acts.all).first_mistake(acts);
    let counts = |mistake: &Mistake| match mistake.fault {
        Fault::Unfinished(_) if reader.is_truncated => false,
        Fault::Unfinished(_) | Fault::Missed(_) | Fault::Slip(Slip::WrongBacktrack(..)) => {
            wants_all || !acts.is_after_last_solution(mistake.step)
        }
        _ => true,
    };
    (mistake.filter(counts), mistake.is_none() && !reader.is_truncated)
}

/// The least change of options under which the trace is right.
fn better_reading(reader: &Reader, pruning: &'static str, wants_all: bool) -> Option<Change> {
    let choices = reader
        .moves
        .iter()
        .filter(|it| reader.shapes[it.shape as usize].meaning == Meaning::Choose);
    let highest = choices.flat_map(|it| it.numbers).max().unwrap_or(0);
    let others = reader.subject.readings(highest);
    let readings = std::iter::once((Change::default(), &*reader.subject))
        .chain(others.iter().map(|(change, it)| (change.clone(), &**it)));
    let mut stronger = None;
    for (change, subject) in readings {
        let acts = Acts::new(reader, subject);
        let is_right =
            |pruning: &&'static str| judge(reader, subject, &acts, pruning, wants_all).0.is_none();
        match PRUNINGS.into_iter().skip_while(|&it| it != pruning).find(is_right) {
            Some(same) if same == pruning => return Some(change),
            Some(other) => stronger = stronger.or(Some(Change { strategy: Some(other), ..change })),
            None => {}
        }
    }
    stronger
}

/// Other conventions, if only under them a wrong trace starts in the first place and keeps an order.
fn likelier_reading(reader: &Reader, acts: &Acts) -> Option<Change> {
    let is_orderly = |acts: &Acts| {
        !matches!(acts.first_slip, Some((Slip::OffBoard(_), ..)))
            && order_of(&acts.all)
                .is_some_and(|order| order.first() == Some(&0) && order.is_sorted())
    };
    let fits =
        |(_, subject): &(Change, Box<dyn Subject>)| is_orderly(&Acts::new(reader, &**subject));
    let others = (!is_orderly(acts)).then(|| reader.subject.readings(0))?;
    others.into_iter().find(fits).map(|(change, _)| change)
}

fn word_change(Change { n, from, levels, strategy }: &Change) -> String {
    let parts = [
        n.map(|n| format!("on a board of {n} (n = {n})")),
        from.map(|from| format!("counting from {from} (from = {from})")),
        levels.map(|level| format!("with a level for each {level} (levels = {level})")),
        strategy.map(|name| {
            format!("if the program may prune by {} (strategy = {name})", name.replace('-', " "))
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn place_of(subject: &dyn Subject, fault: Fault) -> (Option<(usize, usize)>, Option<usize>) {
    match fault {
        Fault::Clash(choice, culprit) => (Some(choice), Some(culprit.0)),
        Fault::FalseConflict(choice)
        | Fault::Missed(choice)
        | Fault::Repeated(choice)
        | Fault::Redundant(choice, _)
        | Fault::Unfinished(choice) => (Some(choice), None),
        Fault::Slip(Slip::Filled(variable, value)) => (Some((variable, value)), None),
        Fault::Slip(Slip::WrongBacktrack(numbers, latest)) => {
            let (variable, value) = subject.locate(numbers);
            (variable.zip(value).or(latest), None)
        }
        Fault::Slip(_) => (None, None),
    }
}

/// The kind of a mistake, and its sentence.
fn word(
    subject: &dyn Subject,
    values: &[String],
    Mistake { fault, line, .. }: Mistake,
) -> (&'static str, String) {
    let (terms, numbers) =
        (subject.terms(), |(variable, value)| subject.numbers_of(variable, value));
    let (name, deed) = (
        |choice| subject.name(numbers(choice), values),
        |choice| subject.deed(numbers(choice), values),
    );
    let (kind, text) = match fault {
        Fault::Clash(choice, culprit) => {
            let rule = subject.broken_rules(choice, culprit).trailing_zeros() as usize;
            ("illegal", format!("{}, which {}", deed(choice), subject.accusation(culprit, rule)))
        }
        Fault::Slip(Slip::OffBoard(numbers)) => {
            let why = match subject.locate(numbers).0 {
                Some(_) if subject.names().is_empty() => {
                    format!("but this puzzle has no such {}", terms.choice)
                }
                _ if subject.names().is_empty() => "which is off the board".to_owned(),
                Some(_) => format!("which makes one {} too many", terms.choice),
                None => "but the puzzle has none of that name".to_owned(),
            };
            ("illegal", format!("{}, {why}", subject.deed(numbers, values)))
        }
        Fault::Slip(Slip::Filled(variable, value)) => (
            "illegal",
            format!(
                "{}, but {} already has a {}",
                deed((variable, value)),
                subject.variable_name(variable),
                terms.piece
            ),
        ),
        Fault::FalseConflict(choice) => {
            ("false-conflict", format!("rejects {}, although {}", name(choice), terms.free))
        }
        Fault::Missed(choice) => (
            "missed",
            format!("moves on without having tried {}, although {}", name(choice), terms.free),
        ),
        Fault::Unfinished(choice) => (
            "unfinished",
            format!(
                "ends the trace, but {} was never tried, although {}",
                name(choice),
                terms.free
            ),
        ),
        Fault::Repeated(choice) => {
            ("repeated", format!("{}, which has already been searched from here", deed(choice)))
        }
        Fault::Redundant(choice, own) => (
            "repeated",
            format!(
                "{}, but trying all of {} has already searched everything from here",
                deed(choice),
                subject.variable_name(own)
            ),
        ),
        Fault::Slip(Slip::WrongBacktrack(named, latest)) => {
            let what = if named[0] == ABSENT {
                format!("a {}", terms.piece)
            } else {
                subject.name(named, values)
            };
            let latest = latest.map_or("there is none to take back".to_owned(), |it| {
                format!("the latest choice is {}", name(it))
            });
            ("wrong-backtrack", format!("takes back {what}, but {latest}"))
        }
        Fault::Slip(Slip::FalseSolution(open)) => {
            let lack = if open == 1 {
                format!("a {} is", terms.piece)
            } else {
                format!("{open} {}s are", terms.piece)
            };
            ("false-solution", format!("claims a solution, but {lack} still missing"))
        }
    };
    (kind, format!("Line {line} {text}."))
}
