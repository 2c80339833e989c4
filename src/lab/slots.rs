//! Which slots of a shape name the choice.

use super::keywords::{ASIDES, COLOUR_WORDS, LISTS, PREPOSITIONS, is_in};
use super::subject::Terms;
use super::tokens::{SLOT, Token, last_word};
use reading::{is_one_of, pieces};

pub struct Slot {
    /// The words just before and just after it, or "".
    pub label: String,
    pub follower: String,
    /// Slots in one pair of brackets share a number from 1. `[1][2]` is one pair, and so is `c2`.
    pub group: usize,
    /// It counts the steps, or is in a list such as `colors: [1, 0]`, and so is no part of a choice.
    pub is_listed: bool,
}

/// Whether the bracket after this text opens a list. One that touches a word holds an index.
fn opens_list(before: &str, bracket: char, terms: &Terms) -> bool {
    let word = last_word(before.trim_end_matches([' ', '=', ':']));
    let is_plural = word.strip_suffix('s').is_some_and(|it| it.eq_ignore_ascii_case(terms.piece));
    !before.ends_with(char::is_alphabetic)
        && (is_plural || is_in(word, LISTS) && (bracket != '(' || word.ends_with('s')))
}

pub fn slots_of(shape: &str, terms: &Terms) -> Vec<Slot> {
    let shape = shape.replace("][", ",");
    let mut slots: Vec<Slot> = Vec::new();
    let (mut groups, mut depth, mut is_list) = (0, 0_usize, false);
    for (at, letter) in shape.char_indices() {
        let (before, after) = (&shape[..at], &shape[at + letter.len_utf8()..]);
        match letter {
            '(' | '[' | '{' => {
                is_list = is_list || opens_list(before, letter, terms);
                (groups, depth) = (groups + 1, depth + 1);
            }
            ')' | ']' | '}' => {
                depth = depth.saturating_sub(1);
                is_list &= depth > 0;
            }
            SLOT => {
                groups += usize::from(after.starts_with(SLOT));
                let is_grouped = depth > 0 || after.starts_with(SLOT) || before.ends_with(SLOT);
                let follower = after.trim_start().split(|it: char| !it.is_alphabetic()).next();
                let label = last_word(before.trim_end_matches([' ', '=', ':', '#', '"', '[']));
                let is_counter = is_in(label, "step. iteration.")
                    || is_in(label, "call. attempt. move. time.") && after.starts_with(':');
                slots.push(Slot {
                    label: label.into(),
                    follower: follower.unwrap_or_default().into(),
                    group: if is_grouped { groups } else { 0 },
                    is_listed: is_list || is_counter,
                });
            }
            _ => {}
        }
    }
    for group in slots.chunk_by_mut(|one, other| one.group == other.group) {
        // Whatever it is called, four numbers in a row are too many for a choice.
        let is_bare = group[1..].iter().all(|slot| slot.label.is_empty());
        if group[0].group > 0 && group.len() > 3 && is_bare {
            group.iter_mut().for_each(|slot| slot.is_listed = true);
        }
    }
    slots
}

/// The slots for the first `wanted` numbers of a choice, or `None` if that is unclear.
/// Those from `first` on are tried first.
pub fn pick(slots: &[Slot], first: usize, terms: &Terms, wanted: usize) -> Option<Vec<usize>> {
    [first, 0].into_iter().find_map(|first| {
        let unlisted = (first..slots.len()).filter(|&slot| !slots[slot].is_listed);
        pick_among(slots, unlisted.collect(), &terms.labels[..wanted], terms.piece)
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

    // In "from row 5 to row 4", the second row is no column.
    left.retain(|&slot| !labels.iter().any(|words| is_one_of(&slots[slot].label, words)));
    let missing = picks.iter().filter(|pick| pick.is_none()).count();
    if left.len() > missing {
        left.retain(|&slot| {
            let Slot { label, group, .. } = &slots[slot];
            !is_in(label, ASIDES) && !label.eq_ignore_ascii_case(piece) && *group == 0
        });
    }
    if missing > 0 && left.len() != missing {
        return None;
    }
    if missing == 3 && is_in(&slots[left[0]].follower, PREPOSITIONS) {
        left.rotate_left(1);
    }
    let mut left = left.into_iter();
    picks.into_iter().map(|pick| pick.or_else(|| left.next())).collect()
}

/// Where variables have names: the slot of the variable, and that of the value if there is one.
/// Slot `first` is the first after the verb.
pub fn pick_named(
    slots: &[Slot],
    tokens: &[Token],
    first: usize,
    terms: &Terms,
) -> Option<(usize, Option<usize>)> {
    let is_word = |slot: usize| matches!(tokens[slot], Token::Word(_));
    let is_name = |slot: usize| matches!(tokens[slot], Token::Name(_));
    let is_aside = |slot: usize| match tokens[slot] {
        Token::Number(_) => is_in(&slots[slot].label, ASIDES),
        Token::Word(word) => word.starts_with(char::is_numeric) && is_in(last_word(word), "s. ms."),
        _ => false,
    };
    let is_labelled = |slot: usize, kind: usize| is_one_of(&slots[slot].label, terms.labels[kind]);
    let mut all: Vec<usize> = (0..tokens.len()).collect();
    all.retain(|&slot| !is_aside(slot) && !slots[slot].is_listed);
    // What stands before the verb is a time or a count, if a whole choice stands after it.
    if all.iter().filter(|&&slot| slot >= first).count() > 1 {
        all.retain(|&slot| slot >= first || is_name(slot) || is_labelled(slot, 0));
    }
    let has_name = all.iter().any(|&slot| is_name(slot));
    let mut candidates = all.clone();
    candidates.retain(|&slot| if has_name { is_name(slot) } else { !is_word(slot) });
    // In "assign 1 to 3" the value comes first, unless something else is there to be the value.
    let is_value = is_in(&slots[*candidates.first()?].follower, PREPOSITIONS)
        && candidates.len() == all.len()
        && !candidates[1..].iter().any(|&slot| is_labelled(slot, 1));
    let labelled = candidates.iter().find(|&&slot| is_labelled(slot, 0));
    let variable = *labelled.or(candidates.get(usize::from(is_value))).unwrap_or(&candidates[0]);
    let unlikelihood = |&slot: &usize| {
        let is_colour =
            matches!(tokens[slot], Token::Word(it) if is_one_of(last_word(it), &COLOUR_WORDS));
        let is_other_number = !has_name && !is_word(slot);
        [!is_colour, !is_labelled(slot, 1), is_name(slot), slot < first, is_other_number]
    };
    Some((variable, all.into_iter().filter(|&slot| slot != variable).min_by_key(unlikelihood)))
}

/// The words of a shape. Two shapes with the same ones differ only in how they are indented.
pub fn wording(shape: &str) -> String {
    pieces(shape, |letter| !letter.is_alphabetic()).concat()
}
