//! Which slots of a shape name the choice.

use super::Terms;
use super::tokens::{SLOT, Token};
use crate::reading::{is_one_of, pieces};

/// Such a number is about the search, and not about the board.
const ASIDES: [&str; 9] =
    ["depth", "step", "level", "call", "attempt", "iteration", "move", "time", "try"];

/// A slot with one of these after it holds the value, as in "5 at 0 2".
const PREPOSITIONS: [&str; 7] = ["at", "in", "into", "on", "to", "for", "from"];

pub struct Slot {
    /// The words just before and just after it, or "".
    pub label: String,
    pub follower: String,
    /// Slots in one pair of brackets share a number from 1. `[1][2]` is one pair.
    pub group: usize,
}

pub fn slots_of(shape: &str) -> Vec<Slot> {
    let stretches: Vec<&str> = shape.split(SLOT).collect();
    let (mut groups, mut is_inside) = (0, false);
    let slot = |pair: &[&str]| {
        for letter in pair[0].replace("][", ",").chars() {
            groups += usize::from("([{".contains(letter));
            is_inside = "([{".contains(letter) || (is_inside && !")]}".contains(letter));
        }
        let before = pair[0].trim_end_matches([' ', '=', ':', '#', '"', '[']);
        let label = before.rsplit(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
        let after = pair[1].trim_start();
        let follower = after.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
        Slot {
            label: label.to_owned(),
            follower: follower.to_owned(),
            group: if is_inside { groups } else { 0 },
        }
    };
    stretches.windows(2).map(slot).collect()
}

/// The slots for the first `wanted` numbers of a choice, or `None` if there is no telling.
/// Those from `first` on are tried first.
pub fn pick(slots: &[Slot], first: usize, terms: &Terms, wanted: usize) -> Option<Vec<usize>> {
    [first, 0].into_iter().find_map(|first| {
        pick_among(slots, (first..slots.len()).collect(), &terms.labels[..wanted], terms.piece)
    })
}

fn pick_among(
    slots: &[Slot],
    mut left: Vec<usize>,
    labels: &[&[&str]],
    piece: &str,
) -> Option<Vec<usize>> {
    let mut picks: Vec<Option<usize>> = Vec::new();
    for words in labels {
        let found = left.iter().position(|&slot| is_one_of(&slots[slot].label, words));
        picks.push(found.map(|index| left.remove(index)));
    }

    let group_of = |slot: usize, left: &[usize]| -> Vec<usize> {
        left.iter()
            .copied()
            .filter(|&it| slots[it].group > 0 && slots[it].group == slots[slot].group)
            .collect()
    };
    let fills_start = |group: &Vec<usize>| {
        (2..=picks.len()).contains(&group.len()) && picks[..group.len()].iter().all(Option::is_none)
    };
    let all: Vec<usize> = (0..slots.len()).collect();
    // A pair in brackets goes before a lone label, as in "row 2: placing at (2, 1)".
    let bracketed =
        left.iter().map(|&slot| group_of(slot, &left)).find(fills_start).or_else(|| {
            let is_whole = |group: &Vec<usize>| {
                group.len() == picks.len() && group.iter().all(|it| left.contains(it))
            };
            left.iter()
                .map(|&slot| group_of(slot, &all))
                .find(is_whole)
                .filter(|_| picks.contains(&None))
        });
    for (index, slot) in bracketed.into_iter().flatten().enumerate() {
        picks[index] = Some(slot);
        left.retain(|&it| it != slot);
    }

    let missing = picks.iter().filter(|pick| pick.is_none()).count();
    if left.len() > missing {
        left.retain(|&slot| {
            ![&ASIDES[..], &[piece]].iter().any(|words| is_one_of(&slots[slot].label, words))
                && slots[slot].group == 0
        });
    }
    if missing > 0 && left.len() != missing {
        return None;
    }
    if missing == 3 && is_one_of(&slots[left[0]].follower, &PREPOSITIONS) {
        left.rotate_left(1);
    }
    let mut left = left.into_iter();
    picks.into_iter().map(|pick| pick.or_else(|| left.next())).collect()
}

/// Where variables have names: the slot of the variable, and that of the value if there is one.
pub fn pick_named(
    slots: &[Slot],
    tokens: &[Token],
    terms: &Terms,
) -> Option<(usize, Option<usize>)> {
    let is_aside = |slot: usize| {
        matches!(tokens[slot], Token::Number(_)) && is_one_of(&slots[slot].label, &ASIDES)
    };
    let all = (0..tokens.len()).filter(|&slot| !is_aside(slot));
    let is_word = |slot: &usize| matches!(tokens[*slot], Token::Word(_));
    let is_name = |slot: &usize| matches!(tokens[*slot], Token::Name(_));
    let has_name = all.clone().any(|slot| is_name(&slot));
    let candidates =
        || all.clone().filter(|slot| if has_name { is_name(slot) } else { !is_word(slot) });
    // In "assign 1 to 3" the value comes first, unless a word is there to be the value.
    let first = candidates().next()?;
    let is_value = is_one_of(&slots[first].follower, &PREPOSITIONS)
        && !all.clone().any(|slot| is_word(&slot) || (has_name && !is_name(&slot)));
    let labelled = candidates().find(|&slot| is_one_of(&slots[slot].label, terms.labels[0]));
    let variable = labelled.or_else(|| candidates().nth(is_value.into())).unwrap_or(first);
    let others = || all.clone().filter(|&slot| slot != variable);
    let labelled = others().find(|&slot| is_one_of(&slots[slot].label, terms.labels[1]));
    Some((
        variable,
        others()
            .find(is_word)
            .or(labelled)
            .or_else(|| others().find(|slot| !is_name(slot)))
            .or_else(|| others().next()),
    ))
}

/// The words of a shape. Two shapes with the same ones differ only in how they are indented.
pub fn wording(shape: &str) -> String {
    pieces(shape, |letter| !letter.is_alphabetic()).concat()
}
