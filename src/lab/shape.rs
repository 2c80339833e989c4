//! A kind of line: what it means, and which of its slots name the choice.

use super::line::Meaning;
use super::meaning::{Fallback, Guess, assignment, guess};
use super::slots::{self, Slot};
use super::subject::Subject;
use super::tokens::SLOT;

/// What a student says of a shape.
pub struct Override {
    pub shape: String,
    pub meaning: Meaning,
    /// The slots that name the choice, from 0. If there are none, they are guessed.
    pub picks: Vec<usize>,
}

pub struct Shape {
    pub text: String,
    pub meaning: Meaning,
    pub fallback: Option<Fallback>,
    pub count: u32,
    pub first_line: u32,
    pub last_line: u32,
    /// `None` if the choice cannot be picked out. A backtrack or a conflict may have an empty list.
    pub picks: Option<Vec<usize>>,
    /// The slot after the sign in `board[1][2] = 1`, where a choice is only a square.
    pub flag: Option<usize>,
    /// Its words, or the name of the array that it writes to.
    pub wording: String,
    /// The first shape with that wording.
    pub family: usize,
    /// The first slot after its verb.
    pub first: usize,
    pub is_doubtful: bool,
    pub is_stated: bool,
    pub has_stated_picks: bool,
    pub objects: bool,
    pub slots: Vec<Slot>,
}

impl Shape {
    /// `key` has `SLOT` for each slot. `is_source`: it is a line of code in a stack trace.
    pub fn new(key: &str, subject: &dyn Subject, overrides: &[Override], is_source: bool) -> Self {
        let (terms, text) = (subject.terms(), key.replace(SLOT, "#"));
        let (needed, slots) = (terms.labels.len(), slots::slots_of(key, terms));
        let guessed = if is_source { Guess::NOTHING } else { guess(key, &slots, terms) };
        let stated = overrides.iter().find(|it| it.shape == text);
        let stated_picks = stated.map(|it| &it.picks).filter(|it| !it.is_empty());
        let meaning = stated.map_or(guessed.meaning, |it| it.meaning);
        let own = &slots[..slots.len().min(guessed.end)];
        let pick = |wanted| match subject.names() {
            [] => slots::pick(own, guessed.first, terms, wanted),
            // Each line decides for itself, by what stands in its slots.
            _ => (own.iter().filter(|it| !it.is_listed).count() >= wanted)
                .then(|| (0..wanted).collect()),
        };
        let picks = match (meaning, stated_picks) {
            (Meaning::Solution | Meaning::Ignore, _) => Some(Vec::new()),
            (_, Some(picks)) => {
                let fewest = if meaning == Meaning::Backtrack { terms.place } else { needed };
                Some(picks.clone()).filter(|it| {
                    (fewest..=needed).contains(&it.len())
                        && it.iter().all(|&slot| slot < slots.len())
                })
            }
            (Meaning::Backtrack, _) => {
                pick(needed).or_else(|| pick(terms.place)).or(Some(Vec::new()))
            }
            (Meaning::Conflict, _) if slots.is_empty() => Some(Vec::new()),
            _ => pick(needed),
        };
        let assigned = assignment(key);
        let flag = assigned
            .filter(|(_, right)| right.trim_start_matches(['\'', '"']).starts_with(SLOT))
            .map(|(left, _)| left.matches(SLOT).count())
            .filter(|slot| terms.is_square() && !picks.iter().flatten().any(|it| it == slot));
        let has_spare_slot = picks.as_ref().is_some_and(|it| (1..slots.len()).contains(&it.len()));
        Self {
            text,
            meaning,
            fallback: guessed.fallback.filter(|_| stated.is_none()),
            count: 0,
            first_line: 0,
            last_line: 0,
            picks,
            flag,
            wording: slots::wording(assigned.map_or(key, |it| it.0)),
            family: 0,
            first: guessed.first,
            is_doubtful: stated.is_none() && (guessed.is_doubtful || has_spare_slot),
            is_stated: stated.is_some(),
            has_stated_picks: stated_picks.is_some(),
            objects: guessed.objects || meaning == Meaning::Conflict,
            slots,
        }
    }

    pub fn ignore(&mut self) {
        (self.meaning, self.fallback, self.picks) = (Meaning::Ignore, None, Some(Vec::new()));
    }

    pub fn is_plain_choice(&self) -> bool {
        self.meaning == Meaning::Choose && self.fallback.is_none()
    }

    pub fn is_bare(&self) -> bool {
        self.picks.as_ref().is_some_and(Vec::is_empty)
    }

    pub fn is_all_bracketed(&self) -> bool {
        self.text.ends_with(']') && self.slots.iter().all(|slot| slot.group > 0)
    }
}
