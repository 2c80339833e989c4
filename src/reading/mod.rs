//! What the readers of all problems share: numbered lines, and refusals that name one.

pub mod grid;

use crate::search::Reason;

/// The lines of a text, counted from 1, unless it has more than `most_bytes`.
pub fn lines(text: &str, most_bytes: usize) -> Result<Vec<(u64, &str)>, Reason> {
    if text.len() > most_bytes {
        let message = format!("input is limited to {most_bytes} bytes");
        return Err(Reason::new("longText", &[("limit", most_bytes as u64)], message));
    }
    let lines = text.trim_start_matches('\u{feff}').lines();
    Ok((1..)
        .zip(lines.flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])))
        .collect())
}

/// A line without its comment, which starts with `#` or `//`.
pub fn uncommented(line: &str) -> &str {
    let slashes = line.as_bytes().windows(2).position(|pair| pair == b"//");
    let end = [line.find('#'), slashes].into_iter().flatten().min();
    &line[..end.unwrap_or(line.len())]
}

/// The pieces of a text between those letters for which `parts` holds. None is empty.
pub fn pieces(text: &str, parts: fn(char) -> bool) -> Vec<&str> {
    text.split(parts).filter(|piece| !piece.is_empty()).collect()
}

pub fn words(text: &str) -> Vec<&str> {
    pieces(text, char::is_whitespace)
}

pub fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// A refusal of a piece of one line. `facts` are for the page, and `cause` for the API.
pub fn refuse(
    kind: &'static str,
    (line, piece): (u64, &str),
    facts: &[(&'static str, usize)],
    cause: &str,
) -> Reason {
    let excerpt: String = piece.trim().chars().filter(|it| !it.is_control()).take(40).collect();
    let message = format!("input, line {line}: \"{excerpt}\" {cause}");
    let mut facts: Vec<_> = facts.iter().map(|&(name, it)| (name, it as u64)).collect();
    facts.push(("line", line));
    Reason { excerpt, ..Reason::new(kind, &facts, message) }
}

/// A refusal of an input that has `found` of something, where `limit` is the most.
pub fn too_many(kind: &'static str, found: usize, limit: usize) -> Reason {
    let message = format!("input has {found} {kind}, and is limited to {limit}");
    Reason::new(kind, &[("found", found as u64), ("limit", limit as u64)], message)
}

/// A refusal of an input in which there is no `thing`.
pub fn lacks(thing: &str) -> Reason {
    Reason::new("empty", &[], format!("input has no {thing}"))
}
