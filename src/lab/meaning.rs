//! Guessing what a shape means from its words.

use super::keywords::*;
use super::line::Meaning;
use super::slots::Slot;
use super::subject::Terms;
use super::tokens::SLOT;
use reading::{is_one_of, pieces};

/// Python prints a line of source under each of these.
pub fn is_python_frame(shape: &str) -> bool {
    shape.starts_with("File \"") && shape.contains(", line \u{1}")
}

pub fn is_stack_frame(shape: &str) -> bool {
    is_python_frame(shape)
        || shape.contains("Error:")
        || shape.contains("Exception")
        || (shape.starts_with("at ") && shape.contains(":\u{1}"))
}

/// Lines that are read as the choices only if no line plainly makes one. The likeliest is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fallback {
    /// `board[1][2] = 1`
    TwoIndices,
    /// `columns[1] = 2`
    OneIndex,
    /// `(1, 2) is safe`
    Allowed,
    /// `Trying (1, 2)`
    Tried,
    /// `Checking (1, 2)`
    Tested,
    /// `Vertex 1: color 2`
    Coloured,
    /// `Kent = red`
    Paired,
    /// `Queen at (1, 2)`, if other lines take it back.
    Mentioned,
}

#[derive(Clone, Copy)]
pub struct Guess {
    pub meaning: Meaning,
    /// If so, the line has that meaning only for lack of plainer ones.
    pub fallback: Option<Fallback>,
    /// The choice is likeliest to be named from slot `first` on, and is not from slot `end` on.
    pub first: usize,
    pub end: usize,
    /// It says that something is not allowed, as a backtrack may too.
    pub objects: bool,
    /// It has words that may change its meaning, or a number before them all.
    pub is_doubtful: bool,
}

impl Guess {
    pub const NOTHING: Self = Self {
        meaning: Meaning::Ignore,
        fallback: None,
        first: 0,
        end: usize::MAX,
        objects: false,
        is_doubtful: false,
    };
}

/// The two sides of a line such as `board[1][2] = 1`, without the last bracket.
pub fn assignment(shape: &str) -> Option<(&str, &str)> {
    let sign = ["=", ":=", "<-", "←"].iter().filter_map(|sign| {
        let (left, right) = shape.split_once(sign)?;
        Some((left.trim_end().strip_suffix(']')?, right.trim_start()))
    });
    sign.into_iter().find(|(left, _)| left.trim_end_matches(['\'', '"']).ends_with(SLOT))
}

fn is_blank(written: &str) -> bool {
    let written = written.trim_start_matches(['\'', '"', ' ']);
    let word = written.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
    written.is_empty() || written.starts_with(['.', '_', '-']) || is_in(word, BLANKS)
}

pub fn guess(shape: &str, slots: &[Slot], terms: &Terms) -> Guess {
    let (needed, place) = (terms.labels.len(), terms.place);
    let plain = shape.to_ascii_lowercase().replace(['\'', '’'], "");
    let plain = plain.replace("un-", "un").replace("un_", "un").replace("de-s", "des");
    // Each word, and how many slots stand before it.
    let mut words = Vec::new();
    for (earlier, stretch) in plain.split(SLOT).enumerate() {
        words.extend(pieces(stretch, |it| !it.is_alphabetic()).iter().map(|&it| (it, earlier)));
    }
    let find = |entries| words.iter().position(|(word, _)| is_in(word, entries));
    let has = |entries| find(entries).is_some();
    let is_denied = |index: usize| index > 0 && is_in(words[index - 1].0, NEGATIONS);
    let plural = format!("{}s.", terms.piece);
    let is_tally = |slot: &Slot| {
        [&slot.label, &slot.follower].iter().any(|it| is_in(it, TALLIES) || is_in(it, &plural))
            || slot.follower == "x"
    };
    let unlisted = || slots.iter().filter(|slot| !slot.is_listed);
    // "Placing 1 of 8" names no choice.
    let progress = slots.windows(2).filter(|it| it[0].follower == "of" && it[1].label == "of");
    let names_choice = unlisted().count() >= needed + 2 * progress.count();
    if is_stack_frame(shape) || (unlisted().any(is_tally) && unlisted().all(|it| it.group == 0)) {
        return Guess::NOTHING;
    }

    let is_refused = find(ALLOWED).is_some_and(|index| {
        is_denied(index) || words[index + 1..].iter().any(|it| is_in(it.0, "no. false."))
    }) || find(CHOOSES).or(find(COLOUR)).is_some_and(|index| {
        (index.saturating_sub(2)..index).any(|at| is_in(words[at].0, "not. unable wont."))
    });
    let objects = is_refused || find(CONFLICTS).is_some_and(|index| !is_denied(index));
    // "Safe? No" and "Placing (1, 0)? No" object, and "Attacked? No" does not.
    let is_no = words.last().is_some_and(|it| is_in(it.0, "no. nope."))
        && (words.len() == 1 || shape.contains('?'));
    let objects = if is_no { !has(CONFLICTS) } else { objects };
    let is_conflict = names_choice && objects;
    let surely = |meaning, first| {
        let own = match meaning {
            Meaning::Choose => [CHOOSES, TRIES],
            Meaning::Conflict => [CONFLICTS, CHOOSES],
            Meaning::Backtrack => [BACKTRACKS, "tak"],
            _ => [SOLUTIONS, "found."],
        };
        let is_known = |word: &str| {
            is_in_any(
                word,
                &[own[0], own[1], PLAIN, PREPOSITIONS, terms.piece, terms.variable, "q."],
            ) || terms.labels.iter().any(|it| is_one_of(word, it))
        };
        let is_doubtful =
            words.first().is_none_or(|it| it.1 > 0) || words.iter().any(|it| !is_known(it.0));
        Guess { meaning, first, objects, is_doubtful, ..Guess::NOTHING }
    };
    if let Some(index) = find(BACKTRACKS) {
        let earlier = words[index].1;
        // `backtrack(3)` announces a call, and `Backtracking solver` a program.
        let is_call = plain.contains(&format!("{}(", words[index].0)) && slots.len() < place;
        if is_call || (slots.len() < place && has(TITLES)) {
            return Guess::NOTHING;
        }
        if !is_conflict || slots.len() - earlier >= place {
            // In "back to row 1, trying column 3", the 3 is still to come.
            let next = words[index..].iter().find(|it| is_in(it.0, "try next."));
            let end = next.map_or(usize::MAX, |it| it.1);
            return Guess { end, ..surely(Meaning::Backtrack, earlier) };
        }
    }
    if is_conflict {
        return surely(Meaning::Conflict, 0);
    }
    if has(SOLUTIONS) && !has(NEGATIONS) && !has(NOT_YET) {
        return surely(Meaning::Solution, 0);
    }

    let assigned = assignment(shape).filter(|_| slots.len() >= place);
    let meaning = match assigned {
        Some((_, written)) if is_blank(written) => Meaning::Backtrack,
        _ if names_choice => Meaning::Choose,
        _ if objects && slots.is_empty() => return surely(Meaning::Conflict, 0),
        _ => return Guess::NOTHING,
    };
    let is_question = shape.ends_with('?');
    let is_unsure = has(TRIES) || has(TESTS) || is_question;
    if let Some(index) = find(CHOOSES) {
        // "Placing (4, 3) did not lead to a solution" tells of a choice that was made before.
        let follows = |entries| words[index..].iter().any(|it| is_in(it.0, entries));
        if follows("dead")
            || follows("not. no. didnt. doesnt.") && follows(OUTCOMES) && !has("yet.")
        {
            return Guess::NOTHING;
        }
        if !is_unsure || has(DONE) && !has("try") && !is_question {
            return surely(meaning, words[index].1);
        }
    }
    // "Trying (1, 2): placed" tells how it went, and "Trying placing" does not.
    if !is_question && words.iter().any(|it| it.1 >= needed && is_in(it.0, DONE)) {
        return surely(meaning, 0);
    }
    let is_pair = words.is_empty()
        && !terms.is_square()
        && slots.len() == needed
        && slots[needed - 1].group == 0
        && shape.contains(['=', ':', '>', '<', '→', '←']);
    let fallback = match assigned {
        Some((left, _)) if left.matches(SLOT).count() > 1 => Fallback::TwoIndices,
        Some(_) => Fallback::OneIndex,
        None if has(TRIES) => Fallback::Tried,
        None if is_unsure => Fallback::Tested,
        None if has(ALLOWED) => Fallback::Allowed,
        None if has(COLOUR) => Fallback::Coloured,
        None if is_pair => Fallback::Paired,
        None if has(terms.piece) && !has(NEGATIONS) => Fallback::Mentioned,
        None => return Guess::NOTHING,
    };
    Guess { fallback: Some(fallback), ..surely(meaning, 0) }
}
