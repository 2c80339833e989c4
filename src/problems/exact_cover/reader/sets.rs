//! Tells the universe from the options among the sets of a text.

use super::finding::{SECONDARY, Sets, UNIVERSE, is_bracketed};
use super::matrix::{CoverMatrix, Names, check_size};
use super::table::{self, Row};
use crate::{
    Fault, Read, Reading, Text, is_among, is_slip_for, is_wordlike, lacks, quoted, small_number,
    trimmed,
};

fn take_named<'t>(sets: &mut Vec<Row<'t>>, names: &str) -> Option<Row<'t>> {
    Some(sets.remove(sets.iter().position(|it| is_among(it.name, names))?))
}

/// Drops a set such as `S = {A, B, C}`, which only lists the others. It stands near either end.
fn drop_collections(text: &Text, sets: &mut Vec<Row>) {
    let length = sets.len();
    for at in (0..length).rev().filter(|&at| at < 3 || at + 3 > length) {
        let Row { name, cells, .. } = &sets[at];
        let is_other_set = |cell: &&str| {
            let set = sets.iter().find(|set| set.name == *cell && set.name != *name);
            is_dots(cell) || set.is_some_and(|set| !set.cells.iter().any(|it| cells.contains(it)))
        };
        if cells.len() > 1 && cells.iter().all(is_other_set) {
            text.pass_over(sets.remove(at).whole, "a list of the sets' names");
        }
    }
}

/// A set that only its letter and its place, first or last, mark out as the universe.
fn take_universe<'t>(text: &Text, sets: &mut Vec<Row<'t>>) -> Read<Option<Row<'t>>> {
    let Some(last) = sets.len().checked_sub(1).filter(|&it| it > 0) else { return Ok(None) };
    for (at, beside) in [(0, 1), (last, last - 1)] {
        let (Row { whole, name, .. }, other) = (&sets[at], sets[beside].name);
        let mut own = Names::default();
        members(text, &sets[at])?.iter().for_each(|it| _ = own.add(it));
        let mut outsider = None;
        for set in sets.iter() {
            outsider = members(text, set)?
                .into_iter()
                .find(|it| own.find(it).is_none())
                .map(|it| (set, it));
            if outsider.is_some() {
                break;
            }
        }
        let has_all = outsider.is_none();
        let is_usual = is_among(name, "U X Ω 𝒰 𝑈 𝑋");
        let is_in_series =
            matches!((name.as_bytes(), other.as_bytes()), (&[a], &[b]) if a.abs_diff(b) < 3);
        let is_largest = sets.iter().filter(|it| it.cells.len() >= own.all.len()).count() < 2;
        let why = if has_all && is_usual && !is_in_series {
            text.decide(whole, "is read as the universe.", &|| as_option(text, name));
            return Ok(Some(sets.remove(at)));
        } else if at == 0 && has_all && (is_usual || name.len() == 1 && other.len() != 1) {
            "could be the universe, or an option."
        } else if let Some((set, item)) =
            outsider.filter(|_| is_usual && is_largest && !is_in_series)
        {
            let fault = not_in_universe(text, set, &item, &sets[at], &own);
            if at > 0 && meant(&item, &own).is_none() {
                continue;
            }
            let label = format!("{name} is an option");
            return Err(fault.offering(text.written_as(name, &format!("{name}'"), &label)));
        } else {
            continue;
        };
        let as_universe = text.written_as(name, "universe", "It is the universe");
        return Err(text.fault(whole, why).offering(as_universe).offering(as_option(text, name)));
    }
    Ok(None)
}

fn meant<'n>(item: &str, items: &'n Names) -> Option<&'n String> {
    items
        .all
        .iter()
        .find(|it| is_wordlike(it) && is_slip_for(item, it) || it.eq_ignore_ascii_case(item))
}

fn not_in_universe(text: &Text, set: &Row, item: &str, universe: &Row, items: &Names) -> Fault {
    let line = text.line_of(universe.whole);
    let why = format!("has {}, which is not in the universe on line {line}.", quoted(item));
    let fault = text.fault(set.whole, &why);
    match set.cells.iter().find(|it| **it == item).zip(meant(item, items)) {
        Some((cell, meant)) => {
            fault.offering(text.written_as(cell, meant, &format!("It is {}", quoted(meant))))
        }
        None => fault,
    }
}

fn as_option(text: &Text, name: &str) -> Reading {
    text.written_as(name, &format!("{name}'"), "It is an option")
}

/// A remark in brackets, or after a colon, would otherwise pass for an option.
fn check_alike(text: &Text, options: &[Row]) -> Read {
    let look = |set: &Row| (set.name.is_empty(), is_bracketed(set));
    let is_rare =
        |set: &&Row| 2 * options.iter().filter(|it| look(it) == look(set)).count() <= options.len();
    let change = options.windows(2).find(|pair| look(&pair[0]) != look(&pair[1]));
    match change.and_then(|pair| pair.iter().rfind(is_rare)) {
        Some(odd) => Err(text.stray(odd.whole, "is not written as the other sets are.")),
        None => Ok(()),
    }
}

fn is_dots(cell: &str) -> bool {
    matches!(cell, "..." | "…" | ".." | "\\dots" | "\\ldots")
}

/// With `1..7` and `1, 2, …, 7` written out.
fn members(text: &Text, set: &Row) -> Read<Vec<String>> {
    check_size(set.cells.len(), 0)?;
    let mut all: Vec<String> = Vec::new();
    for (at, &cell) in set.cells.iter().enumerate() {
        text.check_decoded(cell, cell)?;
        let (from, to) = match cell.split_once("..").or_else(|| cell.split_once('…')) {
            _ if is_dots(cell) => {
                (set.cells[at.saturating_sub(1)], *set.cells.get(at + 1).unwrap_or(&cell))
            }
            Some(ends) => ends,
            None => {
                all.push(cell.to_owned());
                continue;
            }
        };
        let [from, to] = [from, to].map(|it| small_number(trimmed(it, ".")));
        let skips =
            is_dots(cell) && at > 1 && small_number(set.cells[at - 2]).map(|it| it + 1) != from;
        let Some((from, to)) = from.zip(to).filter(|(from, to)| from < to && !skips) else {
            return text.refuse(
                set.whole,
                "has dots that are no run of whole numbers. Write its items out.",
            );
        };
        check_size(all.len().saturating_add(to - from), 0)?;
        let inner = usize::from(is_dots(cell));
        all.extend((from + inner..=to - inner).map(|it| it.to_string()));
    }
    Ok(all)
}

/// Lists of 0 and 1 are a matrix, unless they are written as a mathematician writes sets.
fn is_matrix(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let bits = cells().filter(|it| table::bit(it).is_some()).count();
    let repeats = |row: &Row| {
        row.cells.iter().take(3).enumerate().any(|(at, it)| row.cells[..at].contains(it))
    };
    let is_even =
        rows.iter().all(|row| row.cells.len() == rows[0].cells.len() && !row.whole.contains('{'));
    let is_named_set = !rows[0].name.is_empty() && rows[0].whole.contains('{');
    bits > 0
        && !is_named_set
        && (is_even && bits == cells().count()
            || 3 * bits > 2 * cells().count() && rows.iter().any(repeats))
}

pub fn read(text: &Text) -> Read<CoverMatrix> {
    let Sets { mut alone, nested, .. } = Sets::find(text)?;
    let secondary = take_named(&mut alone, SECONDARY);
    let mut universe = take_named(&mut alone, UNIVERSE);
    drop_collections(text, &mut alone);
    if universe.is_none() {
        universe = if nested.is_empty() { take_universe(text, &mut alone)? } else { alone.pop() };
    }
    if let Some(extra) = alone.first().filter(|_| !nested.is_empty()) {
        return Err(text.stray(extra.whole, "stands outside the list of options."));
    }
    check_alike(text, &alone)?;
    let options = if nested.is_empty() { alone } else { nested };
    if options.is_empty() && universe.is_none() {
        return Err(lacks("set, such as A = {1, 4, 7}"));
    }
    let headings = universe.as_ref().map_or(&[][..], |it| &it.cells);
    let is_of_numbers = headings.iter().any(|it| table::bit(it).is_some())
        && options.iter().all(|it| it.cells.len() < 3);
    if !options.is_empty() && secondary.is_none() && !is_of_numbers && is_matrix(&options) {
        return table::of_rows(text, headings, &options, 0);
    }
    of_sets(text, universe, secondary, &options)
}

fn of_sets(
    text: &Text,
    universe: Option<Row>,
    secondary: Option<Row>,
    options: &[Row],
) -> Read<CoverMatrix> {
    let (mut items, mut matrix) = (Names::default(), CoverMatrix::new("sets"));
    let optional = secondary.map_or(Ok(Vec::new()), |it| members(text, &it))?;
    for set in universe.as_ref().map_or(options, std::slice::from_ref) {
        for name in members(text, set)?.iter().filter(|it| !optional.contains(it)) {
            let is_new = items.add(name);
            if !is_new && universe.is_some() {
                return text.refuse(set.whole, &format!("has {} twice.", quoted(name)));
            } else if is_new && universe.is_none() && is_wordlike(name) {
                let twin = items.all.iter().find(|it| *it != name && it.eq_ignore_ascii_case(name));
                if let Some(twin) = twin.map(|it| quoted(it)) {
                    text.warn(
                        set.whole,
                        &format!("has {}, and {twin} is another item.", quoted(name)),
                    );
                }
            }
            check_size(items.all.len(), 0)?;
        }
    }
    matrix.primary = items.all.len();
    check_size(matrix.primary + optional.len(), 0)?;
    optional.iter().for_each(|it| _ = items.add(it));
    for set in options {
        let mut option = Vec::new();
        for name in members(text, set)? {
            match items.find(&name) {
                Some(item) if !option.contains(&item) => option.push(item),
                Some(_) => return text.refuse(set.whole, &format!("has {} twice.", quoted(&name))),
                None => {
                    let universe = universe.as_ref().unwrap_or(set);
                    return Err(not_in_universe(text, set, &name, universe, &items));
                }
            }
        }
        matrix.add_written(text, set.whole, set.name, &option);
    }
    if universe.is_none() {
        text.note(
            options[0].whole,
            "has no universe before it, so the items count as they first appear.",
        );
    }
    Ok(CoverMatrix { items: items.all, ..matrix })
}
