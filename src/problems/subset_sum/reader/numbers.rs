//! The numbers on a line, where a comma or a point could also be a part of one.

use crate::{Read, Text, is_number, pieces, whole_number};

/// Which numbers are taken is one `u64`.
pub const MOST_NUMBERS: usize = 64;
pub const LARGEST_NUMBER: u64 = 1_000_000_000;

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || "[]{}();|\"'£$€".contains(letter)
}

/// Groups of words that only commas part.
pub fn split<'t>(text: &Text, line: &'t str) -> Read<Vec<&'t str>> {
    let has_decimal_commas = line.trim_end().trim_end_matches(';').contains(';');
    let mut groups: Vec<&str> =
        pieces(line, is_separator).iter().map(|it| it.trim_matches(',')).collect();
    groups.retain(|&group| !group.is_empty() && (group != "and" || text.take(group).is_empty()));
    // As R prints a vector.
    if line.starts_with('[')
        && groups.len() > 1
        && line[1..].strip_prefix(groups[0]).is_some_and(|it| it.starts_with(']'))
    {
        text.pass_over(groups.remove(0), "numbering");
    }
    if let Some((list, last)) = line.rsplit_once(['|', ';'])
        && groups.len() > 3
        && is_number(last.trim())
        && !list.contains(['|', ';'])
    {
        let as_target = || {
            text.written_as(
                line,
                &format!("{}, target = {}", list.trim(), last.trim()),
                "It is the target",
            )
        };
        text.decide(last.trim(), "is read as one of the numbers.", &as_target);
    }
    let has_others = groups.len() > 1;
    let mut words = Vec::new();
    for group in groups {
        if has_decimal_commas && group.contains(',') || is_grouped(group, has_others) {
            return Err(ambiguous(text, group));
        }
        words.extend(pieces(group, |it| it == ','));
    }
    Ok(words)
}

pub fn ambiguous(text: &Text, group: &str) -> crate::Fault {
    let fault = text.fault(group, "could be one number or several.");
    let several = text.written_as(group, &group.replace(',', ", "), "They are several");
    match is_grouped(group, true) {
        true => fault
            .offering(text.written_as(group, &group.replace(',', ""), "It is one number"))
            .offering(several),
        false => fault.offering(several),
    }
}

/// Whether the commas of `1,200` may mark thousands. Where nothing else parts the numbers they
/// must be separators, unless a piece starts with a zero.
pub fn is_grouped(group: &str, has_other_separators: bool) -> bool {
    let Some((first, rest)) = group.split_once(',') else { return false };
    let is_triple = |piece: &str| piece.len() == 3 && piece.bytes().all(|it| it.is_ascii_digit());
    let looks_grouped = first.len() <= 3 && rest.split(',').all(is_triple);
    looks_grouped && has_other_separators
        || rest.split(',').any(|piece| is_triple(piece) && piece.starts_with('0'))
}

pub fn read(text: &Text, words: &[&str]) -> Read<Vec<u64>> {
    let mut numbers = Vec::new();
    for &word in words {
        let number = whole(text, word)?;
        let why = match number {
            0 => "is zero. The numbers must be 1 or more.".to_owned(),
            _ if number > LARGEST_NUMBER => {
                format!("is above {LARGEST_NUMBER}, which is the limit.")
            }
            _ if numbers.len() == MOST_NUMBERS => {
                format!("is past the limit of {MOST_NUMBERS} numbers.")
            }
            _ => {
                numbers.push(number);
                continue;
            }
        };
        return text.refuse(word, &why);
    }
    Ok(numbers)
}

/// `5.0` is 5. With three zeros it could mean thousands.
pub fn whole(text: &Text, word: &str) -> Read<u64> {
    let is_numeric = word.split('/').all(is_number);
    let why = match whole_number(text.take(word)) {
        Some(number) => return Ok(number),
        None if is_numeric && word.starts_with(['-', '−']) => {
            "is negative. The numbers must be 1 or more."
        }
        None if is_grouped(word, true) => return Err(ambiguous(text, word)),
        None if is_numeric && word.matches(['.', '/', ',']).count() == 1 => {
            "is a fraction. The numbers must be whole."
        }
        None => "is not a whole number.",
    };
    text.refuse(word, why)
}
