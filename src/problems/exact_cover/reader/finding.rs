//! Finds the sets in a text, as on a slide, in a sentence or in code, and accounts for the rest.

use super::matrix::check_size;
use super::table::Row;
use crate::literal::{self, Kind, Value};
use crate::{
    Read, Text, has_any, has_content, is_among, is_wordlike, pieces, small_number, split_numbering,
    tokens, until,
};

/// The names of the sets that declare items.
pub const UNIVERSE: &str = "universe items elements columns cols primary";
pub const SECONDARY: &str = "secondary optional";

const NO_COLOURS: &str = "is no plain item or set. Colours, as in x:A, are not supported.";
const UNOPENED: &str = "closes a bracket that was never opened.";
const AROUND: &str = "words around the sets";

pub struct Sets<'t> {
    text: &'t Text,
    /// Those that stand alone, and those inside a list or a dict.
    pub alone: Vec<Row<'t>>,
    pub nested: Vec<Row<'t>>,
}

impl<'t> Sets<'t> {
    pub fn find(text: &'t Text) -> Read<Self> {
        let mut sets = Self { text, alone: Vec::new(), nested: Vec::new() };
        let mut rest = text.code().trim_start();
        while !rest.is_empty() {
            let (before, after) = rest.split_at(until(rest, &|it| "\n=:{[(∅".contains(it)).len());
            rest = match after.chars().next() {
                Some('=' | ':') => {
                    sets.named(before, after.trim_start_matches(['=', ':', ' ', '\t']))?
                }
                Some('\n') | None => sets.line(before).map(|()| after)?,
                _ => sets.unnamed(before, rest)?,
            };
            rest = rest.trim_start_matches(|it: char| it.is_whitespace() || ",;.\"$".contains(it));
        }
        check_size(0, (sets.alone.len() + sets.nested.len()).saturating_sub(3))?;
        Ok(sets)
    }

    /// Reads what follows `=` or `:`. This and the next two return the rest of the text.
    fn named(&mut self, before: &'t str, after: &'t str) -> Read<&'t str> {
        let text = self.text;
        let (body, rest) = after.split_at(until(after, &|it| "\n;{[=".contains(it)).len());
        let is_list = literal::starts_at(after) || after.starts_with('∅');
        // As in "Given: U = {1, 2}".
        let leads_in = rest.starts_with(['{', '[', '=']);
        let first = tokens(before).first().copied().unwrap_or_default();
        if !is_list && is_among(first, "exercise question example figure problem") {
            text.pass_over(if leads_in { before } else { text.span(before, body) }, "a title");
            return Ok(if leads_in { after } else { rest });
        }
        let name = name_in(text, before)?;
        if is_list {
            self.list(name, after)
        } else if has_content(body) && !leads_in {
            self.bare(name, body).map(|()| rest)
        } else if leads_in || is_wordlike(name) {
            text.pass_over(name, AROUND);
            Ok(after)
        } else if literal::starts_at(rest.trim_start()) {
            self.list(name, rest.trim_start())
        } else {
            text.refuse(name, "has no items. Write {} for an empty set.")
        }
    }

    /// A bracket follows `before`, with which `rest` starts.
    fn unnamed(&mut self, before: &'t str, rest: &'t str) -> Read<&'t str> {
        let last = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let (words, after) = (&before[..before.len() - last.len()], &rest[before.len()..]);
        if literal::starts_at(&rest[words.len()..]) {
            pass_words(self.text, words)?;
            return self.list(&before[..0], &rest[words.len()..]);
        }
        pass_words(self.text, before)?;
        // As in `int[][] matrix`.
        let is_type = after.starts_with("[]");
        if is_type { Ok(after.trim_start_matches("[]")) } else { self.list(&before[..0], after) }
    }

    fn list(&mut self, name: &'t str, start: &'t str) -> Read<&'t str> {
        let (value, rest) = match start.split_at_checked('∅'.len_utf8()) {
            Some((text @ "∅", rest)) => (Value { text, kind: Kind::List(Vec::new()) }, rest),
            _ => literal::parse(self.text, start)?,
        };
        self.add(name, &value, false).map(|()| rest)
    }

    /// Under a line such as `items: a b c`, a plain line is an option.
    fn line(&mut self, line: &'t str) -> Read {
        let is_bare_universe = |it: &Row| is_among(it.name, UNIVERSE) && !is_bracketed(it);
        match has_content(line) && self.alone.first().is_some_and(is_bare_universe) {
            true => self.bare(&line[..0], line),
            false => pass_words(self.text, line),
        }
    }

    /// A set without brackets.
    fn bare(&mut self, name: &'t str, body: &'t str) -> Read {
        let whole = self.text.span(name, self.text.take(body));
        if has_any(body, "}]:") {
            return self.text.refuse(whole, if body.contains(':') { NO_COLOURS } else { UNOPENED });
        }
        let cells = pieces(body, |it| it.is_whitespace() || ",;\"".contains(it));
        self.alone.push(Row { whole, name, cells });
        Ok(())
    }

    fn add(&mut self, name: &'t str, value: &Value<'t>, is_nested: bool) -> Read {
        let text = self.text;
        if let Some(cells) = value.scalars() {
            let whole = if name.is_empty() { value.text } else { text.span(name, value.text) };
            cells.iter().for_each(|it| _ = text.take(it));
            let declares = is_among(name, UNIVERSE) || is_among(name, SECONDARY);
            let list = if is_nested && !declares { &mut self.nested } else { &mut self.alone };
            list.push(Row { whole, name, cells });
            return Ok(());
        }
        match &value.kind {
            Kind::Dict(entries) => {
                entries.iter().try_for_each(|(key, it)| self.add(text.take(key.text), it, true))
            }
            Kind::List(items) if !items.iter().any(Value::is_scalar) => {
                items.iter().try_for_each(|it| self.add(&it.text[..0], it, true))
            }
            _ if value.is_scalar() => text.refuse(text.span(name, value.text), NO_COLOURS),
            _ => text.refuse(value.text, "is not a set of items, such as {1, 4, 7}."),
        }
    }
}

pub fn is_bracketed(set: &Row) -> bool {
    set.whole.ends_with(['}', ']', ')', '∅'])
}

/// The last word before a sign, or both words of a name such as `Set 1`.
fn name_in<'t>(text: &'t Text, before: &'t str) -> Read<&'t str> {
    let (number, rest) = split_numbering(before.trim());
    text.take(number);
    let name = match pieces(rest, |it| it.is_whitespace() || "\"$•".contains(it))[..] {
        [] => &before[before.len()..],
        [first, _] if is_among(first, SECONDARY) => (text.take(rest), first).1,
        [_, last] if small_number(last).is_some() => rest,
        [.., last] => pass_words(text, text.span(rest, &last[..0])).map(|()| last)?,
    };
    Ok(text.take(name))
}

/// Words such as "and the sets" may stand around them. Anything else may be a set that has lost
/// its brackets.
fn pass_words(text: &Text, piece: &str) -> Read {
    let (number, rest) = split_numbering(piece.trim());
    let is_numbering = rest.ends_with(['.', ')']) && tokens(rest).len() == 1;
    if has_any(rest, "}]") {
        return text.refuse(rest, UNOPENED);
    } else if tokens(rest).iter().any(|it| is_wordlike(it) || is_among(it, "of be")) {
        text.pass_over(piece.trim(), AROUND);
    } else if has_content(rest) && !is_numbering {
        return Err(text.stray(rest, "is in no set. Write one as A = {1, 4, 7}."));
    }
    text.take(if is_numbering { rest } else { number });
    Ok(())
}
