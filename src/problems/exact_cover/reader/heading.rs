//! The line that names a puzzle, such as `langford: 7`. No name in Knuth's format has a colon.

use super::lines::{self, is_remark};
use crate::{
    Read, Text, has_any, has_letter, is_slip_for, small_number, tokens, trimmed, until, words,
};

const KINDS: [&str; 6] = ["dominoes", "pentominoes", "pieces", "langford", "queens", "sudoku"];

/// Of a board's side, and of Langford's numbers.
pub const LARGEST: usize = 32;

pub struct Heading<'t> {
    pub kind: &'static str,
    pub whole: &'t str,
    /// What follows the name on its line, and the lines after that.
    pub rest: &'t str,
    pub lines: Vec<&'t str>,
}

/// Refuses a first line such as `dominos: 4x3` or `n-queens: 8`, which would pass for an option.
pub fn check_spelling(text: &Text) -> Read {
    let mut lines = lines::all(text).into_iter().map(str::trim).filter(|it| !is_remark(it));
    let (whole, next) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let name = until(whole, &|it| it == ':' || it.is_numeric()).trim_end();
    let (parts, rest) = (tokens(name), whole[name.len()..].trim_start());
    let is_near = |kind: &&str| {
        let is_like = |it: &&str| {
            is_slip_for(it, kind) && (it.len() > 4 || !rest.contains(char::is_alphabetic))
        };
        parts.iter().take(3).any(is_like)
    };
    let Some(kind) = KINDS.into_iter().find(is_near) else { return Ok(()) };
    // The word may also be in a title, or be the name of a set or of an item.
    let is_sized = next.is_empty() && rest.contains(char::is_numeric);
    let is_drawn = !next.is_empty() && trimmed(next, "#.").is_empty();
    let is_alone = parts.len() == 1 && rest.starts_with(':') && !has_any(next, "=:{[");
    let is_title = rest == ":" && !matches!(kind, "pieces" | "sudoku");
    if has_any(whole, "={[") || !(is_sized || is_drawn || is_alone && !is_title) {
        return Ok(());
    }
    let spelt = format!("{kind}{}", if rest.starts_with(':') { "" } else { ":" });
    let fault = text.fault(whole, &format!("looks like the heading “{kind}:”, spelt another way."));
    Err(fault.offering(text.written_as(name, &spelt, "It is that puzzle")))
}

impl<'t> Heading<'t> {
    pub fn of(text: &'t Text) -> Option<Self> {
        let (remarks, mut lines): (Vec<&str>, Vec<&str>) =
            lines::all(text).into_iter().map(str::trim).partition(|it| is_remark(it));
        let whole = *lines.first()?;
        let name = until(whole, &|it| !it.is_alphabetic());
        let kind = KINDS.into_iter().find(|it| it.eq_ignore_ascii_case(name))?;
        lines.remove(0);
        let rest = trimmed(&whole[name.len()..], ":");
        let next = lines.first().copied().unwrap_or_default();
        let has_colon = whole[name.len()..].trim_start().starts_with(':');
        // The word may also be the name of a set or of an item.
        let is_set = has_any(whole, "={[") && kind != "sudoku"
            || next.contains(['=', ':']) && kind != "sudoku" && !next.ends_with(':');
        let is_item = words(next).iter().any(|it| words(whole).contains(it));
        let has_words = has_letter(&rest.replace(['x', 'X'], "")) && !next.starts_with(['#', '.']);
        if is_set || !has_colon && (is_item || has_words) {
            return None;
        }
        remarks.into_iter().for_each(|it| text.pass_over(it, "a comment"));
        Some(Self { kind, whole: text.take(whole), rest, lines })
    }

    pub fn is_packing(&self) -> bool {
        KINDS[..3].contains(&self.kind)
    }

    /// The one number after the name, which is the whole puzzle.
    pub fn size(&self, text: &Text) -> Read<usize> {
        if let Some(line) = self.lines.first() {
            return Err(text.fault(line, &format!("has no place after “{}”.", self.whole)));
        }
        let why = format!("needs a number from 1 to {LARGEST}, as in “{}: 7”.", self.kind);
        let size = small_number(self.rest).filter(|it| (1..=LARGEST).contains(it));
        size.ok_or_else(|| text.fault(self.whole, &why))
    }
}
