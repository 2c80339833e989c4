//! What a text says besides its edges: the colours, the vertices, their counts, and edges to leave out.

use super::builder::{Builder, Count};
use super::graph::MOST_COLOURS;
use super::rows::Rows;
use super::signs::{self, Sign};
use crate::literal::{Kind, Value, fields};
use crate::statement::Statement;
use crate::{
    Read, count, has_any, is_among, is_number, is_wordlike, pieces, small_number, tokens, words,
};

pub const KEYS_OF_A_DICT: &str = "vertices nodes edges links adjacency matrix";

/// Labels of a line under an exercise.
const REMARKS: &str = "answer solution result chromatic source note hint title author date";
const MOST_REMARKS: usize = 6;

const COLOURS: &str = "colours colors domain domains slots";
const VERTICES: &str = "vertices nodes variables regions";
pub const EDGES: &str = "edges links borders graph adjacency adj neighbours neighbors constraints";

/// Takes the settings out of the statements, and the names off lists of edges.
pub fn take_all<'t>(
    builder: &mut Builder<'t>,
    all: Vec<Statement<'t>>,
) -> Read<Vec<Statement<'t>>> {
    let text = builder.text;
    // `V: NSW` is a vertex and its neighbour, unless `E:` lists edges.
    let lists_edges = |it: &Statement| {
        it.name == "E" && (has_any(it.body, "-–") || it.body.matches(['(', '{', '[']).count() > 1)
    };
    let has_letters_for_sets = all.iter().any(lists_edges);
    let (mut rest, mut is_under_vertices) = (Vec::new(), false);
    for (index, mut statement) in all.iter().cloned().enumerate() {
        statement.is_assignment |= has_letters_for_sets && matches!(statement.name, "V" | "E");
        if statement.name.is_empty() && is_among(statement.whole, "vertices nodes edges") {
            (statement.name, statement.body) = (statement.whole, &statement.whole[..0]);
        }
        // As in `3 colours` and `use 3 colours`.
        if let [.., number, name] = tokens(statement.whole)[..]
            && statement.name.is_empty()
            && is_among(name, "colours colors")
            && is_number(number)
        {
            (statement.name, statement.body) = (name, number);
        }
        let is_used = |word: &str| {
            all.iter().any(|it| it.whole != statement.whole && tokens(it.whole).contains(&word))
        };
        let is_vertex = || {
            is_used(statement.name)
                || tokens(statement.body).iter().all(|it| is_used(it) && !is_number(it))
        };
        let is_at_end = index > 0 && index + MOST_REMARKS >= all.len();
        if statement.is_named(REMARKS) && !statement.is_assignment && is_at_end && !is_vertex() {
            let as_list = || {
                text.written_as(
                    statement.whole,
                    &format!("{} -- {}", statement.name, statement.body),
                    "It is a part of the graph",
                )
            };
            text.decide(text.take(statement.whole), "is passed over as a remark.", &as_list);
            continue;
        }
        is_under_vertices &= statement.name.is_empty()
            && index > 0
            && text.gap(all[index - 1].whole, statement.whole) == 0;
        if is_under_vertices || names_vertices(&statement, &all) {
            is_under_vertices |= statement.body.is_empty();
            statement.take_name(text, &format!("{VERTICES} v"));
            declare(builder, &statement)?;
        } else if !take(builder, &statement)? {
            rest.extend(without_name(builder, statement));
        }
    }
    Ok(rest)
}

/// The same for one line outside a DIMACS or DOT graph. Returns whether it is a setting.
pub fn take_line<'t>(builder: &mut Builder<'t>, whole: &'t str) -> Read<bool> {
    let Some((name, body)) = whole.split_once(['=', ':']) else { return Ok(false) };
    let (name, body) = (name.trim(), body.trim());
    let statement =
        Statement { whole, name, is_assignment: true, body, value: None, trails: false };
    Ok(is_among(name, "colours colors k without") && take(builder, &statement)?)
}

fn is_called(statement: &Statement, keys: &str, letters: &str) -> bool {
    statement.is_named(keys) || statement.is_assignment && statement.is_named(letters)
}

fn take<'t>(builder: &mut Builder<'t>, statement: &Statement<'t>) -> Read<bool> {
    let Statement { whole, name, body, .. } = *statement;
    let text = builder.text;
    let number = small_number(statement.scalar()).filter(|_| statement.value.is_none());
    let is_colours = number.is_some_and(|it| (1..=MOST_COLOURS).contains(&it));
    if statement.is_named(COLOURS) && !body.is_empty()
        || is_colours && is_called(statement, "", "k m")
    {
        let listed = pieces(body, |it| it == ',').len();
        let colours =
            number.unwrap_or_else(|| if listed > 1 { listed } else { tokens(body).len() });
        let is_list = number.is_none() && colours > 1 && !is_number(body) && !has_any(body, ":=");
        if !(1..=MOST_COLOURS).contains(&colours) || number.is_none() && !is_list {
            return text.refuse(whole, &format!("must give 1 to {MOST_COLOURS} colours."));
        }
        if builder.graph.colours.replace(colours).is_some_and(|it| it != colours) {
            return Err(text.stray(whole, "gives another number of colours than an earlier line."));
        }
        if is_list || !statement.is_named(COLOURS) {
            text.note(whole, &format!("is read as {}.", count(colours, "colour")));
        }
    } else if let Some(vertices) = number.filter(|_| is_called(statement, VERTICES, "n v")) {
        let (piece, orders) = (statement.scalar(), !statement.is_assignment);
        builder.vertex_count = Some(Count { piece, vertices, orders });
    } else if number.is_some() && is_called(statement, "edges", "e m") {
        builder.edge_count = Some(statement.scalar());
    } else if is_among(name, "format")
        && let Some(&(rows, ..)) = Rows::ALL.iter().find(|it| is_among(body, it.1))
    {
        builder.rows = Some(rows);
    } else if is_among(name, "without")
        && let [one, other] = &signs::cells(text, body)?[..]
        && matches!(one.after, Sign::Link(_))
    {
        builder.removals.push((whole, [one.name(), other.name()]));
    } else if statement.is_assignment && is_other(statement) {
        builder.others.push((whole, name));
        text.pass_over(whole, "a setting that colouring does not use");
    } else {
        return Ok(false);
    }
    text.take(whole);
    Ok(true)
}

/// Such as `seed = 3` or `"directed": false`, and not `A B weight=3`.
fn is_other(statement: &Statement) -> bool {
    let scalar = statement.scalar();
    let is_plain = is_number(scalar) && !has_any(scalar, ",") || is_among(scalar, "true false");
    let is_title = statement.is_named("name title id label description comment");
    let is_empty =
        statement.value.is_some() && scalar.is_empty() && is_among(statement.name, "graph");
    let has_edge = statement.is_named("weight") && words(statement.name).len() > 1;
    statement.value.is_none() && (is_plain && !has_edge || is_title) || is_empty
}

/// A flat list of any name is the vertices, unless such names are vertices themselves.
fn names_vertices(statement: &Statement, all: &[Statement]) -> bool {
    let is_count = statement.value.is_none() && small_number(statement.scalar()).is_some();
    let is_v = statement.is_assignment && tokens(statement.name) == ["V"];
    let is_flat = |it: &Statement| {
        it.is_assignment && it.value.as_ref().is_some_and(|it| it.scalars().is_some())
    };
    let is_head = |list: &Statement| all.iter().any(|it| tokens(it.body).contains(&list.name));
    let is_flat_and_unknown =
        |it: &Statement| is_flat(it) && !is_called(it, &format!("{EDGES} {COLOURS}"), "e g");
    let is_lone_list = || {
        all.len() > 1
            && is_flat_and_unknown(statement)
            && !has_any(statement.body, "-")
            && !statement.name.ends_with(']')
            && all.iter().filter(|it| is_flat_and_unknown(it)).nth(1).is_none()
            && !is_head(statement)
    };
    let has_heads = || all.iter().any(|it| is_flat(it) && it.name != "V" && is_head(it));
    let heads_matrix = match (all, statement.value.as_ref().and_then(Value::scalars)) {
        ([.., first, second], Some(names)) if first.whole == statement.whole => {
            let rows = second.value.as_ref().and_then(Value::rows).unwrap_or_default();
            names.len() > 2
                && rows.len() == names.len()
                && rows.iter().all(|it| it.len() == names.len())
        }
        _ => false,
    };
    let is_named = statement.is_named(VERTICES) || is_v && !has_heads();
    !is_count && (is_named || is_lone_list() || heads_matrix)
}

fn declare<'t>(builder: &mut Builder<'t>, statement: &Statement<'t>) -> Read {
    let text = builder.text;
    // As in `1..5`, `1-5` and `{1, 2, ..., 5}`.
    let (body, ends) = (statement.body, tokens(statement.body));
    if body.contains("..") || body.contains('…') || ends.len() == 2 && has_any(body, "-–") {
        match [ends.first(), ends.last()].map(|it| small_number(it?)) {
            [Some(first @ 0..=1), Some(last)] if first < last => {
                for number in first..=last {
                    builder.vertex_named(&number.to_string(), &text.take(body)[..0])?;
                }
                return Ok(());
            }
            _ if has_any(body, ".…") => {
                return text.refuse(body, "leaves some vertices out. List each of them.");
            }
            _ => {}
        }
    }
    let names = match statement.value.as_ref().and_then(Value::items) {
        Some(items) => items.iter().map(|item| name_in(builder, item)).collect::<Read<_>>()?,
        _ => match &signs::cells(text, statement.body)?[..] {
            [only] => only.words.clone(),
            cells
                if cells
                    .iter()
                    .all(|it| matches!(it.after, Sign::Comma | Sign::Semicolon | Sign::End)) =>
            {
                cells.iter().map(signs::Cell::name).collect()
            }
            _ => return text.refuse(statement.whole, "is not a list of vertices."),
        },
    };
    for name in names {
        builder.vertex(name)?;
        builder.declared.push(name);
    }
    Ok(())
}

/// A name, or an object such as `{"id": "A"}`.
fn name_in<'t>(builder: &Builder<'t>, item: &Value<'t>) -> Read<&'t str> {
    let Kind::Dict(entries) = &item.kind else {
        return if item.is_scalar() {
            Ok(item.text)
        } else {
            builder.text.refuse(item.text, "is not the name of a vertex.")
        };
    };
    let [name] = fields(builder.text, item.text, entries, ["id name"])?;
    Ok(name)
}

/// `edges: A-B, B-C` without its name. Nothing is left of a heading.
fn without_name<'t>(
    builder: &mut Builder<'t>,
    mut statement: Statement<'t>,
) -> Option<Statement<'t>> {
    let text = builder.text;
    let Statement { whole, name, body, is_assignment, .. } = statement;
    if statement.is_named("weight") && is_number(body) && words(name).len() > 1 {
        let edge = name.trim_end_matches(char::is_alphabetic);
        text.pass_over(text.span(&name[edge.len()..], body), "a weight");
        return Some(Statement { whole: edge, name: &name[..0], body: edge, ..statement });
    }
    let is_edges = tokens(name).len() <= 2
        && !name.ends_with(|it: char| it.is_numeric() || it == ']')
        && is_called(&statement, EDGES, "e g")
        && (is_assignment || body.is_empty() || !is_among(name, "graph") || has_any(body, "-,[{("));
    let has_edges =
        is_assignment && is_wordlike(name) && statement.value.is_none() && has_any(body, "-:");
    let is_flat = statement.value.as_ref().is_none_or(|it| it.scalars().is_some());
    if !(is_flat && (is_edges || has_edges)) {
        return Some(statement);
    }
    builder.others.extend(is_assignment.then_some((whole, name)));
    statement.take_name(text, &format!("{EDGES} e g"));
    (statement.whole, statement.name, statement.is_assignment) = (body, &name[..0], false);
    (!body.is_empty()).then_some(statement)
}
