//! The line that names a puzzle, such as `langford: 7`. No name in Knuth's format has a colon.

use super::lines::{self, is_remark};
use crate::{Read, Text, has_any, has_letter, small_number, trimmed, until, words};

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

    /// The one number after the name.
    pub fn size(&self, text: &Text) -> Read<usize> {
        let why = format!("needs a number from 1 to {LARGEST}, as in “{}: 7”.", self.kind);
        let size = small_number(self.rest).filter(|it| (1..=LARGEST).contains(it));
        size.ok_or_else(|| text.fault(self.whole, &why))
    }
}
