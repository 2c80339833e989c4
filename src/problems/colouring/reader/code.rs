//! A graph as lists and dicts in code: edges, neighbours by name or by number, or a matrix.

use super::builder::{Builder, Mention};
use super::names::Evidence;
use super::rows::Rows;
use super::settings::EDGES;
use super::{entries, lines, matrix};
use crate::literal::{Kind, Value, fields};
use crate::statement::Statement;
use crate::table::Row;
use crate::{Read, Text, characters, has_any, is_among, is_number, small_number, trimmed, words};

/// Functions and facts that state one edge.
const EDGE_CALLS: &str = "edge adjacent adj border borders connect link neighbour neighbor next_to";

/// `{A-B, B-C}` and `A: [B, C]` are typed lines with brackets in them.
pub fn reads_as_line(statement: &Statement, value: &Value) -> bool {
    match &value.kind {
        Kind::List(items) => {
            let are_words = items.iter().all(|it| matches!(it.kind, Kind::Word));
            are_words && !statement.is_assignment && !items.is_empty()
        }
        // As in `A[Alaska] --> B`.
        Kind::Call(name, _) => !is_among(name, EDGE_CALLS) && statement.name.is_empty(),
        _ => false,
    }
}

pub fn read<'t>(
    builder: &mut Builder<'t>,
    evidence: &Evidence<'t>,
    statement: &Statement<'t>,
    value: &Value<'t>,
) -> Read {
    let text = builder.text;
    let name = statement.name;
    // As in `A = [B, C]` and `graph[0] = [1, 2]`.
    let index =
        name.strip_suffix(']').and_then(|it| it.rsplit_once('[')).filter(|it| !it.1.is_empty());
    if !name.is_empty() && value.scalars().is_some() {
        text.take(name);
        return neighbours(builder, index.map_or(name, |it| trimmed(it.1, "\"'")), value, &[]);
    }
    let is_weighted_list = |item: &Value| matches!(item.scalars().as_deref(), Some([one, weight]) if !is_number(one) && is_number(weight));
    if !statement.is_assignment
        && !name.is_empty()
        && !statement.is_named(EDGES)
        && value.items().is_some_and(|it| it.iter().all(is_weighted_list))
    {
        return neighbours(builder, name, value, &[]);
    }
    statement.take_name(text, &format!("{EDGES} matrix g e"));
    match &value.kind {
        Kind::Dict(entries) => {
            let keys: Vec<&str> = entries.iter().map(|(key, _)| key.text).collect();
            entries.iter().try_for_each(|(key, list)| match key.items() {
                Some(_) => {
                    text.pass_over(list.text, "a weight");
                    edge(builder, evidence, key)
                }
                None => neighbours(builder, key.text, list, &keys),
            })
        }
        Kind::List(items)
            if value.scalars().is_none_or(|all| {
                all.len() != 2 || all.iter().all(|it| evidence.is_stray_edge(it))
            }) =>
        {
            list(builder, evidence, statement, value, items)
        }
        _ => edge(builder, evidence, value),
    }
}

/// `keys` are the vertices that have lists of their own.
fn neighbours<'t>(
    builder: &mut Builder<'t>,
    head: &'t str,
    list: &Value<'t>,
    keys: &[&str],
) -> Read {
    let text = builder.text;
    builder.vertex(head)?;
    let mut join =
        |name: &'t str, mention: &Value<'t>| builder.join(head, name, as_written(text, mention));
    match &list.kind {
        Kind::Word if is_among(list.text, "none null nil") => _ = text.take(list.text),
        Kind::String if list.text.is_empty() => {}
        Kind::Word | Kind::String => {
            let letters: Vec<&str> = characters(list.text).collect();
            let is_list = |names: &Vec<&str>| names.iter().all(|it| keys.contains(it));
            let names = [vec![list.text], words(list.text), letters].into_iter().find(is_list);
            if names.is_none() && has_any(list.text, " ,") {
                text.warn(list.text, "is read as one name.");
            }
            for name in names.unwrap_or(vec![list.text]) {
                join(name, &Value { text: name, kind: Kind::Word })?;
            }
        }
        Kind::List(items) => {
            for item in items {
                match item.scalars().as_deref() {
                    None if item.is_scalar() => join(item.text, item)?,
                    Some(&[name, weight]) if is_number(weight) => {
                        text.pass_over(weight, "a weight");
                        join(name, item)?;
                    }
                    _ => return text.refuse(item.text, "is not the name of a neighbour."),
                }
            }
        }
        Kind::Dict(entries) => {
            for (name, weight) in entries {
                if weight.text != "{}" {
                    text.pass_over(weight.text, "a weight");
                }
                if is_among(weight.text, "0 false") {
                    return text.refuse(
                        text.span(name.text, weight.text),
                        "could be no edge, or an edge without weight. Leave it out, or write 1.",
                    );
                }
                let both = text.span(as_written(text, name), as_written(text, weight));
                join(name.text, &Value { text: both, kind: Kind::Word })?;
            }
        }
        Kind::Call(..) => return text.refuse(list.text, "is not a list of neighbours."),
    }
    Ok(())
}

/// With the quotes of a string.
fn as_written<'t>(text: &'t Text, value: &Value<'t>) -> &'t str {
    let range = text.range(value.text);
    let quoted =
        matches!(value.kind, Kind::String).then(|| text.code().get(range.start - 1..range.end + 1));
    quoted.flatten().unwrap_or(value.text)
}

fn list<'t>(
    builder: &mut Builder<'t>,
    evidence: &Evidence<'t>,
    statement: &Statement<'t>,
    value: &Value<'t>,
    items: &[Value<'t>],
) -> Read {
    if let Some(cells) = value.rows().filter(|it| !it.is_empty()) {
        let rows: Vec<Row> = items.iter().map(|it| it.text).zip(cells).collect();
        let says_edges = statement.is_named("edges edge links pairs paths e");
        let stated = builder.rows.or(says_edges.then_some(Rows::Weighted));
        if stated.is_none() && matrix::is_matrix(&rows) {
            return matrix::read(builder, rows, Vec::new());
        }
        if let Some(first) =
            first_of_lists(&rows).filter(|_| stated.is_none_or(|it| it == Rows::Lists))
            && are_lists(builder, statement, value, &rows, first)?
        {
            return numbered_lists(builder, &rows, first);
        }
    }
    items.iter().try_for_each(|item| edge(builder, evidence, item))
}

/// The number of the first vertex, if row by row these could be the neighbours of each.
fn first_of_lists(rows: &[Row]) -> Option<usize> {
    let fits = |first: &usize| {
        let vertices = *first..first + rows.len();
        let is_other =
            |own, cell| small_number(cell).is_some_and(|it| it != own && vertices.contains(&it));
        rows.iter()
            .zip(*first..)
            .all(|((_, cells), own)| cells.iter().all(|cell| is_other(own, cell)))
    };
    [0, 1].into_iter().find(fits).filter(|_| rows.len() <= crate::MOST_VARIABLES)
}

/// Lists of neighbours have each edge from both ends, and edges have two ends each.
fn are_lists(
    builder: &Builder,
    statement: &Statement,
    value: &Value,
    rows: &[Row],
    first: usize,
) -> Read<bool> {
    let text = builder.text;
    let number = |cell: &str| small_number(cell).unwrap_or(first) - first;
    let lists = |one: usize, other: usize| rows[one].1.iter().any(|it| number(it) == other);
    let is_symmetric =
        (0..rows.len()).all(|one| rows[one].1.iter().all(|it| lists(number(it), one)));
    let is_of_width = |width| rows.iter().all(|(_, cells)| cells.len() == width);
    // Only a triangle is the same graph either way.
    let could_be_edges = is_of_width(2) && rows.len() > 3 && is_symmetric;
    if builder.rows.is_some()
        || statement.is_named("adj adjacency neighbours neighbors") && is_symmetric
    {
        Ok(true)
    } else if could_be_edges && !rows[0].0.starts_with('(') {
        let fault = text.fault(
            value.text,
            "could be a list of edges, or the neighbours of each vertex in turn.",
        );
        Err(fault.offering(Rows::Edges.reading(text)).offering(Rows::Lists.reading(text)))
    } else if is_of_width(2) || is_of_width(3) && !is_symmetric {
        Ok(false)
    } else {
        text.note(
            value.text,
            &format!("is read as the neighbours of each vertex in turn, from {first}."),
        );
        Ok(true)
    }
}

fn numbered_lists<'t>(builder: &mut Builder<'t>, rows: &[Row<'t>], first: usize) -> Read {
    let vertices = (first..)
        .zip(rows)
        .map(|(number, row)| builder.vertex_named(&number.to_string(), &row.0[..0]));
    let vertices = vertices.collect::<Read<Vec<_>>>()?;
    for (&one, (_, cells)) in vertices.iter().zip(rows) {
        for &piece in cells {
            let ends = [one, builder.vertex(piece)?];
            builder.join_vertices(ends, piece, Mention { ends, piece, replacement: "" })?;
        }
    }
    Ok(())
}

/// One item of a list of edges.
fn edge<'t>(builder: &mut Builder<'t>, evidence: &Evidence<'t>, value: &Value<'t>) -> Read {
    let text = builder.text;
    let items = match &value.kind {
        Kind::Word | Kind::String => {
            return lines::read(builder, evidence, &entries::parse(text, value.text)?);
        }
        Kind::Dict(entries) => {
            let [one, other] = fields(
                text,
                value.text,
                entries,
                ["source from u src start", "target to v dst end"],
            )?;
            return builder.join(one, other, value.text);
        }
        Kind::Call(name, _) if !is_among(name, EDGE_CALLS) => {
            return Err(text.stray(value.text, "is code that would have to be run."));
        }
        Kind::Call(_, items) => {
            text.take(value.text.split('(').next().unwrap_or(value.text));
            items
        }
        Kind::List(items) => items,
    };
    match &items[..] {
        [only] if only.is_scalar() => {
            builder.lone.push(only.text);
            builder.vertex(only.text).map(drop)
        }
        [head, list] if head.is_scalar() && !list.is_scalar() => {
            neighbours(builder, head.text, list, &[])
        }
        [one, other, rest @ ..] if one.is_scalar() && other.is_scalar() && rest.len() <= 1 => {
            if let [weight] = rest {
                if !is_number(weight.text) && !matches!(weight.kind, Kind::Dict(_)) {
                    return text.refuse(value.text, "is not an edge: it has more than two names.");
                }
                text.pass_over(weight.text, "a weight");
            }
            builder.join(one.text, other.text, value.text)
        }
        _ => text.refuse(value.text, "is not an edge: an edge has two names."),
    }
}
