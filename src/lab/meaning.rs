//! Guessing what a shape means from its words.

use super::Terms;
use super::slots::Slot;
use super::tokens::SLOT;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    Choose,
    Conflict,
    Backtrack,
    Solution,
    Ignore,
}

impl Meaning {
    pub const NAMES: [&str; 5] = ["choose", "conflict", "backtrack", "solution", "ignore"];
    pub const ALL: [Self; 5] =
        [Self::Choose, Self::Conflict, Self::Backtrack, Self::Solution, Self::Ignore];
}

// A word matches an entry that it starts with. An entry that ends in a dot must be all of it.
const CHOOSES: &str = "plac put choos chose assign set. sets. setting add insert fill writ wrote colo paint pick select push gets.";
const CONFLICTS: &str = "conflict cannot cant. unsafe attack invalid illegal reject clash skip threat block violat fail prun collid collision";
const BACKTRACKS: &str = "back remov undo unchoos unplac unassign unset uncolo unput unmark pop eras clear reset retract lift revert withdraw delet off.";
const SOLUTIONS: &str = "solution. solved.";
const TRIES: &str = "try tri. tries. tried. test check consider attempt explor examin can. whether";
const DONE: &str = "placed. placing. assigned. assigning. chosen.";
const NEGATIONS: &str = "no. not. none. without. isnt. doesnt. wont. never. false.";
const ALLOWED: &str = "safe valid ok. allow possible legal free. fit. fits. work consistent";
const NOT_YET: &str = "partial current search check look find. finding. try count total number";
const TITLES: &str = "done. finish complete start using solver algorithm problem demo";
const TALLIES: &str = "colours. colors. vertices. cells. solutions. backtracks. placements. steps. nodes. calls. total times.";

fn is_in(word: &str, entries: &str) -> bool {
    entries.split(' ').any(|entry| match entry.strip_suffix('.') {
        Some(whole) => word.eq_ignore_ascii_case(whole),
        None => word.get(..entry.len()).is_some_and(|start| start.eq_ignore_ascii_case(entry)),
    })
}

pub fn is_keyword(word: &str) -> bool {
    [CHOOSES, CONFLICTS, BACKTRACKS, SOLUTIONS, TRIES, ALLOWED]
        .iter()
        .any(|entries| is_in(word, entries))
}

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

pub struct Guess {
    pub meaning: Meaning,
    /// How many slots stand before the word that gave the meaning.
    pub first: usize,
    /// It says that something is not allowed, as a backtrack may too.
    pub objects: bool,
}

impl Guess {
    pub const NOTHING: Self = Self { meaning: Meaning::Ignore, first: 0, objects: false };
}

pub fn guess(shape: &str, slots: &[Slot], terms: &Terms) -> Guess {
    let (needed, place) = (terms.labels.len(), terms.place);
    let plain = shape.replace(['\'', '’'], "");
    let mut words = Vec::new();
    for (earlier, stretch) in plain.split(SLOT).enumerate() {
        words.extend(
            crate::reading::pieces(stretch, |it| !it.is_alphabetic())
                .into_iter()
                .map(|word| (word, earlier)),
        );
    }
    let find = |entries| words.iter().position(|(word, _)| is_in(word, entries));
    let has = |entries| find(entries).is_some();
    let is_denied = |index: usize| index > 0 && is_in(words[index - 1].0, NEGATIONS);
    let pieces = format!("{}s.", terms.piece);
    let is_tally = |slot: &Slot| {
        [&slot.label, &slot.follower]
            .iter()
            .any(|word| is_in(word, TALLIES) || is_in(word, &pieces))
            || slot.follower == "x"
    };
    // "Placing 1 of 8" names no choice.
    let progress = slots.windows(2).filter(|it| it[0].follower == "of" && it[1].label == "of");
    let names_choice = slots.len() >= needed + 2 * progress.count();
    if is_stack_frame(shape)
        || (slots.iter().any(is_tally) && !slots.iter().any(|slot| slot.group > 0))
    {
        return Guess::NOTHING;
    }

    let is_refused = find(ALLOWED).is_some_and(|index| {
        is_denied(index) || words[index + 1..].iter().any(|it| is_in(it.0, "no. false."))
    }) || find(CHOOSES).is_some_and(|index| {
        (index.saturating_sub(2)..index).any(|at| is_in(words[at].0, "not. unable wont."))
    });
    let objects = is_refused || find(CONFLICTS).is_some_and(|index| !is_denied(index));
    let is_conflict = names_choice && objects;
    if let Some(index) = find(BACKTRACKS) {
        let earlier = words[index].1;
        // `backtrack(3)` announces a call, and `Backtracking solver` a program.
        let is_call = plain.contains(&format!("{}(", words[index].0)) && slots.len() < place;
        if is_call || (slots.len() < place && has(TITLES)) {
            return Guess::NOTHING;
        }
        if !is_conflict || slots.len() - earlier >= place {
            return Guess { meaning: Meaning::Backtrack, first: earlier, objects };
        }
    }
    let (meaning, first) =
        match find(CHOOSES).filter(|_| names_choice && (!has(TRIES) || has(DONE) && !has("try"))) {
            _ if is_conflict => (Meaning::Conflict, 0),
            _ if has(SOLUTIONS) && !has(NEGATIONS) && !has(NOT_YET) => (Meaning::Solution, 0),
            Some(index) => (Meaning::Choose, words[index].1),
            // "Trying (1, 2): placed" tells how it went, and "Trying placing" does not.
            None if names_choice
                && words.iter().any(|&(word, earlier)| earlier >= needed && is_in(word, DONE)) =>
            {
                (Meaning::Choose, 0)
            }
            None if objects && slots.is_empty() => (Meaning::Conflict, 0),
            None => (Meaning::Ignore, 0),
        };
    Guess { meaning, first, objects }
}
