//! A mistake that may come from how a line was read is put as a question, and is not graded.

use super::fit::{Rules, best_fit};
use super::line::{Line, Meaning};
use super::meaning::Fallback;
use super::mistake::{Fault, Mistake};
use super::reader::Reader;
use super::shape::Shape;

/// The shape whose meaning the student must state first, and why.
pub fn doubt(reader: &mut Reader, rules: Rules, mistake: Mistake) -> Option<(usize, &'static str)> {
    let earlier = reader.shapes.iter().take_while(|it| it.first_line <= mistake.line).count();
    let choices: Vec<&Shape> =
        reader.shapes.iter().filter(|it| it.meaning == Meaning::Choose).take(20).collect();
    // A list of solutions leaves choices out, and a line of no known verb may be anything.
    let may_be_misread = |shape: &Shape| match mistake.fault {
        Fault::Clash(..) | Fault::OffBoard(_) => false,
        Fault::Missed(_) | Fault::Unfinished(_) => shape.fallback == Some(Fallback::Paired),
        _ => shape.fallback >= Some(Fallback::Paired),
    };
    let has_names = !reader.subject.names().is_empty();
    // It is a choice but for a word where that has a slot, as with a colour called "next".
    let is_like = |shape: &Shape, choice: &Shape| {
        let fits = |(at, _)| {
            shape.text.starts_with(&choice.text[..at])
                && shape.text.ends_with(&choice.text[at + 1..])
        };
        choice.is_plain_choice()
            && shape.slots.len() == 1
            && choice.text.match_indices('#').any(fits)
    };
    for (index, shape) in reader.shapes[..earlier].iter().enumerate() {
        if may_be_misread(shape) {
            return Some((index, "It may be a choice, or only show a result"));
        }
        let is_unread = shape.meaning == Meaning::Ignore && !shape.is_stated;
        if is_unread && has_names && choices.iter().any(|it| is_like(shape, it)) {
            return Some((index, "If it makes a choice, its colour needs another name"));
        }
    }

    // Only the newest wordings are in doubt: the others have been right before.
    let all = reader.lines.clone();
    let heeded = |it: &(usize, &Shape)| it.1.meaning != Meaning::Ignore;
    for (index, shape) in reader.shapes[..earlier].iter().enumerate().rev().filter(heeded).take(3) {
        let is_its = |line: &Line| reader.shapes[line.shape as usize].family == shape.family;
        let count = all.iter().filter(|it| it.number <= mistake.line && is_its(it)).count();
        if count <= 2 && shape.is_doubtful {
            reader.lines.retain(|it| !is_its(it));
            let is_right = best_fit(reader, rules).0.mistake.is_none();
            reader.lines.clone_from(&all);
            if is_right {
                return Some((index, "If such lines are ignored, the search is right"));
            }
        }
    }
    None
}
