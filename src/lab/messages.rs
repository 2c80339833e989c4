//! The sentences of a report, for a beginner.

use super::line::Meaning;
use super::mistake::{Fault, Mistake};
use super::reader::Reader;
use super::shape::Shape;
use super::steps::{Steps, Undo};
use super::subject::{ABSENT, Change, Subject};

/// Why the text cannot be judged at all.
pub fn refusal(reader: &Reader, doubt: Option<(usize, &str)>) -> Option<String> {
    let terms = reader.subject.terms();
    let example = terms.example;
    if let Some(line) = reader.binary_line {
        return Some(format!(
            "This is not text: line {line} holds a NUL character. Save what the program printed as plain text, in UTF-8."
        ));
    }
    if let Some(shape) = reader.shapes.iter().find(|shape| shape.picks.is_none()) {
        return Some(format!(
            "Line {}: it is not clear which numbers of \"{}\" are {example}. Say which they are, or print only those.",
            shape.first_line, shape.text
        ));
    }
    if let Some((index, why)) = doubt {
        let Shape { first_line, text, .. } = &reader.shapes[index];
        return Some(format!(
            "Line {first_line}: it is not clear what \"{text}\" means. {why}. Give that line a meaning, and the trace will be judged."
        ));
    }
    reader.choices().next().is_none().then_some(())?;
    let advice = format!("print a line for each choice, as with print(\"choose\", {example})");
    let likeliest = reader.shapes.iter().find(|it| {
        let has_choice = it.slots.len() == terms.labels.len() && !it.slots[0].is_listed;
        it.meaning == Meaning::Ignore && it.count > 1 && has_choice && it.text.len() < 60
    });
    let hint = likeliest.map_or(String::new(), |it| {
        format!(" If \"{}\" is such a line, give it the meaning choose.", it.text)
    });
    Some(match (reader.subject.names(), terms.input) {
        _ if reader.shapes.is_empty() => {
            format!("This is not a trace: it is empty. Have the program {advice}.")
        }
        (names @ [_, ..], Some(input)) if !reader.names.is_met => format!(
            "No line gives a {} to a {} of this {input}, which has {}{}. Enter your program's own {input}, with the same names, and have the program {advice}.{hint}",
            terms.piece,
            terms.variable,
            names[..names.len().min(4)].join(", "),
            if names.len() > 4 { " and more" } else { "" },
        ),
        (_, input) => format!(
            "This is not a trace: no line makes a choice. Have the program {advice}.{hint}{}",
            input
                .filter(|_| !reader.names.is_met)
                .map_or(String::new(), |it| format!(" Enter your program's own {it}, too."))
        ),
    })
}

/// A trace that strays from the puzzle may well be about another.
pub fn other_puzzle(reader: &Reader, steps: &Steps) -> Option<String> {
    let terms = reader.subject.terms();
    let input = terms.input.filter(|_| steps.leaves_puzzle)?;
    let sign = match &reader.names.unknown {
        Some(name) => format!("The name {name} is not in this {input}. "),
        None if reader.subject.names().is_empty() => String::new(),
        None => return Some(format!("Set the number of {}s to your program's.", terms.choice)),
    };
    Some(format!("{sign}If your program solves another {input}, enter that one and check again."))
}

pub fn in_words(Change { n, from, levels, strategy, .. }: &Change) -> String {
    let parts = [
        n.map(|n| format!("on a board of {n}")),
        from.map(|from| format!("counting from {from}")),
        levels.map(|level| format!("filling one {level} at a time")),
        strategy.map(|name| format!("if the program may prune by {}", name.replace('-', " "))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// All that was assumed about the trace, beyond the options and the meanings of its shapes.
pub fn how_it_was_read(reader: &Reader, steps: &Steps, change: &Change) -> Vec<String> {
    let terms = reader.subject.terms();
    let (choice, variable) = (terms.choice, terms.variable);
    let change = Some(in_words(change)).filter(|it| !it.is_empty());
    let notes = [
        change.map(|it| format!("The trace was read {it}.")),
        reader.has_chess_names.then(|| "The square c2 is row 2, column 3.".to_owned()),
        reader.names.renumbered.map(|[printed, own]| {
            format!("Your {variable} {printed} was read as {variable} {own}, and so on.")
        }),
        steps.has_rejected_try.then(|| {
            format!("A {choice} that was tried and then left at once was read as rejected.")
        }),
        match steps.undo {
            Undo::AfterEachChoice => None,
            Undo::AfterEachValue => {
                Some(format!("Undoing a {} that was never placed was allowed.", terms.piece))
            }
            Undo::AfterTheLoop => Some(format!(
                "A backtrack line was read as giving up on the {variable} that it names."
            )),
            Undo::Loosely => Some(
                "The backtrack lines do not match the choices one for one, so they were left out."
                    .to_owned(),
            ),
        },
    ];
    notes.into_iter().flatten().chain(reader.notes.iter().cloned()).collect()
}

/// The kind of a mistake, and its sentence.
pub fn finding(
    subject: &dyn Subject,
    values: &[String],
    Mistake { fault, line, .. }: Mistake,
) -> (&'static str, String) {
    let (terms, numbers) =
        (subject.terms(), |(variable, value)| subject.numbers_of(variable, value));
    let (name, action) = (
        |choice| subject.name(numbers(choice), values),
        |choice| subject.action(numbers(choice), values),
    );
    let (kind, text) = match fault {
        Fault::Clash(choice, culprit) => {
            let rule = subject.broken_rules(choice, culprit).trailing_zeros() as usize;
            (
                "illegal",
                format!("{}, which {}", action(choice), subject.how_it_clashes(culprit, rule)),
            )
        }
        Fault::OffBoard(numbers) => {
            let why = match subject.locate(numbers).0 {
                Some(_) if subject.names().is_empty() => {
                    format!("but this puzzle has no such {}", terms.choice)
                }
                _ if subject.names().is_empty() => "which is off the board".to_owned(),
                Some(_) => format!("which makes one {} too many", terms.choice),
                None => format!("but there is no such {}", terms.variable),
            };
            ("illegal", format!("{}, {why}", subject.action(numbers, values)))
        }
        Fault::Filled((variable, value)) => (
            "illegal",
            format!(
                "{}, but {} already has a {}",
                action((variable, value)),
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
        Fault::Repeated(choice) => (
            "repeated",
            format!(
                "{} again, although all that follows from that choice has been searched",
                action(choice)
            ),
        ),
        Fault::Redundant(choice, own) => (
            "repeated",
            format!(
                "{}, although the loop over {} has ended and it should go back",
                action(choice),
                subject.variable_name(own)
            ),
        ),
        Fault::WrongBacktrack(named, latest) => {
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
        Fault::FalseSolution(open) => {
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
