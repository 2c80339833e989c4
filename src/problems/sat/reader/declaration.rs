//! A line that lists a formula's variables and sets their order, such as `variables: x1, …, x9`.

use super::formula::{Cnf, Literal, check_variables};
use super::signs::{self, Kind, is_same_name};
use crate::{
    Read, Text, has_any, has_content, is_among, pieces, quoted, small_number, split_numbering,
    tokens, trimmed, until,
};

const HEADINGS: &str = "variables variable vars var order ordering atoms symbols propositions";
const FILLERS: &str = "the boolean propositional decision of are is";

pub struct Declaration<'t> {
    line: &'t str,
    names: Vec<String>,
}

/// What follows a heading such as "Variable order:" or "The variables are".
pub fn after_heading(line: &str) -> Option<&str> {
    let line = split_numbering(line).1;
    let heading: Vec<&str> = tokens(line)
        .into_iter()
        .take_while(|it| is_among(it, HEADINGS) || is_among(it, FILLERS))
        .collect();
    let last = heading.last()?;
    let (before, rest) = line.split_at(last.as_ptr().addr() - line.as_ptr().addr() + last.len());
    // A variable may be called "order" too.
    let has_signs = signs::tokens(line).iter().any(|it| matches!(it.0, Kind::Or | Kind::Not));
    let is_marked = rest.trim_start().starts_with([':', '=']) || rest.contains(',');
    let is_heading = heading.iter().any(|it| is_among(it, HEADINGS)) && !has_any(before, "(,_");
    let is_apart = rest.starts_with([' ', '\t', ':', '=']);
    (is_heading && is_apart && is_marked && !has_signs && has_content(rest)).then_some(rest)
}

/// `x12` is `x` and 12, and `c` is nothing and its code.
fn stem_and_place(name: &str) -> Option<(&str, usize)> {
    let stem = until(name, &|it| it.is_ascii_digit());
    match name.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(("", letter.into())),
        _ => small_number(&name[stem.len()..]).map(|place| (stem, place)),
    }
}

/// With those that dots stand for.
fn names_in(text: &Text, line: &str, list: &str) -> Read<Vec<String>> {
    let spaced = trimmed(list, ".").replace("..", " … ").replace('…', " … ");
    let mut cells = pieces(&spaced, |it| it.is_whitespace() || ",;:=<.()[]'\"$".contains(it));
    cells.retain(|it| !is_among(it, "and { }"));
    cells.dedup_by(|one, other| *one == "…" && one == other);
    let cells: Vec<&str> = cells.into_iter().map(unwrapped).collect();
    let mut names: Vec<String> = Vec::new();
    for (at, &cell) in cells.iter().enumerate() {
        if cell == "…" {
            let end = |at: usize| stem_and_place(cells.get(at)?);
            let ends = end(at.wrapping_sub(1)).zip(end(at + 1));
            let Some(((stem, from), (_, to))) = ends.filter(|(a, b)| a.0 == b.0 && a.1 < b.1)
            else {
                return text.refuse(line, "has dots that are no run of names. Write them out.");
            };
            check_variables(to - from)?;
            let is_letter = stem.is_empty() && cells[at + 1].starts_with(char::is_alphabetic);
            names.extend((from + 1..to).map(|it| match is_letter {
                true => char::from(it as u8).to_string(),
                false => format!("{stem}{it}"),
            }));
        } else if !matches!(signs::tokens(cell)[..], [(Kind::Name, _)]) {
            return text.refuse(line, &format!("has {}, which is no name.", quoted(cell)));
        } else {
            names.push(cell.to_owned());
        }
        check_variables(names.len())?;
    }
    Ok(names)
}

/// Without the braces of a set, but with those of `x_{1}`.
fn unwrapped(cell: &str) -> &str {
    let cell = cell.trim_start_matches('{');
    let is_unmatched = cell.matches('}').count() > cell.matches('{').count();
    cell.strip_suffix('}').filter(|_| is_unmatched).unwrap_or(cell)
}

impl<'t> Declaration<'t> {
    /// Takes it out of the lines.
    pub fn take(text: &Text, lines: &mut Vec<&'t str>) -> Read<Option<Self>> {
        let mut found = None;
        for &line in lines.iter() {
            let Some(list) = after_heading(line) else { continue };
            if small_number(trimmed(list, ":=")).is_some() {
                text.pass_over(line, "a count");
            } else if found.is_some() {
                return Err(text.stray(line, "lists the variables a second time."));
            } else {
                text.note(text.take(line), "is read as the variables, in their order.");
                found = Some(Self { line, names: names_in(text, line, list)? });
            }
        }
        lines.retain(|it| after_heading(it).is_none());
        Ok(found)
    }

    /// The same formula with these variables first.
    pub fn apply(self, text: &Text, mut cnf: Cnf) -> Read<Cnf> {
        let Self { line, mut names } = self;
        let place =
            |names: &[String], name: &str| names.iter().position(|it| is_same_name(it, name));
        if let Some(at) = (0..names.len()).find(|&at| place(&names, &names[at]) != Some(at)) {
            return text.refuse(line, &format!("has {} twice.", quoted(&names[at])));
        }
        let unused = names.iter().find(|it| place(&cnf.names, it).is_none()).map(|it| quoted(it));
        let unlisted = cnf.names.iter().find(|it| place(&names, it).is_none()).map(|it| quoted(it));
        match (unlisted, unused) {
            (Some(unlisted), Some(unused)) => {
                let why = format!("lacks {unlisted}, and has {unused}, which no clause has.");
                return text.refuse(line, &why);
            }
            (Some(name), None) => text.warn(line, &format!("lacks {name}, so that comes later.")),
            (None, Some(name)) => text.warn(line, &format!("has {name}, which no clause has.")),
            (None, None) => {}
        }
        let mut numbers = Vec::new();
        for name in cnf.names {
            let at = place(&names, &name).unwrap_or(names.len());
            names.extend((at == names.len()).then_some(name));
            numbers.push(at as Literal + 1);
        }
        for literal in cnf.clauses.iter_mut().flatten() {
            *literal = literal.signum() * numbers[literal.unsigned_abs() as usize - 1];
        }
        Ok(Cnf { names, clauses: cnf.clauses })
    }
}

/// Questions a first or last line such as `X = {a, b, c}`, among clauses that have "or" and no commas.
pub fn check_unheaded(text: &Text, parts: &[&str]) -> Read {
    let [first, rest @ ..] = parts else { return Ok(()) };
    let Some((last, before)) = parts.split_last() else { return Ok(()) };
    for (&list, others) in [(first, rest), (last, before)] {
        let own = signs::tokens(list);
        let is_listing = |kind| matches!(kind, Kind::Name | Kind::Comma | Kind::Open | Kind::Close);
        let is_list = own.iter().all(|it| is_listing(it.0) && it.1 != "v")
            && own.iter().filter(|it| it.0 == Kind::Open).count() < 2
            && trimmed(list, ",").contains(',');
        if !is_list || others.iter().any(|it| trimmed(it, ",").contains(',')) {
            continue;
        }
        let theirs: Vec<_> = others.iter().flat_map(|it| signs::tokens(it)).collect();
        if !theirs.iter().any(|it| it.0 == Kind::Or || it.1 == "v") {
            continue;
        }
        let line = text.line_at(list).trim();
        let listed =
            || text.written_as(line, &format!("variables: {list}"), "They are the variables");
        let is_bracketed = own[0].0 == Kind::Open;
        let (word, what) = match is_bracketed {
            true => (" or ", "is read as one clause."),
            false => (" and ", "is read as clauses of one variable each."),
        };
        // A name such as `C1` or `formula` says that it is clauses, and so does none.
        let name = until(line, &|it| it == ':' || it == '=');
        let is_named = name.len() < line.len()
            && !has_any(name, "0123456789")
            && !is_among(name.trim(), "f formula cnf clauses");
        if is_named && theirs.iter().all(|it| it.0 != Kind::Name || it.1 == "v" || own.contains(it))
        {
            let kept =
                text.written_as(list, &list.replace(',', word), "It is a part of the formula");
            let fault = text.fault(line, "could list the variables, or be a part of the formula.");
            return Err(fault.offering(listed()).offering(kept));
        }
        text.decide(line, what, &listed);
    }
    Ok(())
}
