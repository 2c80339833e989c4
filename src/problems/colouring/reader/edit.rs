//! Adds an edge to a text, or takes one out, and leaves the rest as it was typed.

use super::builder::{Builder, Format};
use super::{LONGEST_TEXT, build, matrix, read};
use crate::{Fault, Read, Text, small_number, until};

type Edit<'t> = (&'t str, String);

/// Of several ways to write the change, the first that reads back as the graph that is meant.
pub fn toggle_edge(input: String, ends: [usize; 2]) -> Read<String> {
    let text = Text::new(input, LONGEST_TEXT)?;
    let mut builder = build(&text)?;
    // Bare counts are known by how well they fit, which the change could spoil.
    if let Some((piece, named)) = &builder.bare_counts {
        return toggle_edge(text.edited(&[(piece, named)]), ends);
    }
    let was_there = builder.graph.has_edge(ends);
    let [one, other] = ends.map(|end| written(&builder.graph.names[end]));
    let appended = |line: String| format!("{}\n{line}", text.raw().trim_end());
    // A vertex keeps its place in the order, whichever edge names it first.
    let names: Vec<String> = builder.graph.names.iter().map(|it| written(it)).collect();
    let declaration = format!("vertices: {}\n", names.join(", "));
    let mut ways = Vec::new();
    if was_there {
        let erased = with_edits(&builder, erasures(&builder, ends), -1);
        let declared = format!("{declaration}{erased}");
        ways.extend([erased, declared, appended(format!("without: {one} -- {other}"))]);
    } else {
        let is_pair = |names: [&str; 2]| {
            names.iter().all(|it| ends.iter().any(|&end| builder.graph.names[end] == *it))
        };
        let removals = builder.removals.iter().filter(|it| is_pair(it.1));
        ways.push(with_edits(&builder, removals.map(|it| erasure(&text, it.0)).collect(), 0));
        match &builder.format {
            Format::Dimacs => ways.push(format!(
                "{}\ne {one} {other}",
                with_edits(&builder, Vec::new(), 1).trim_end()
            )),
            Format::Dot(brace, link) => {
                let [one, other] = ends.map(|end| in_quotes(&builder.graph.names[end]));
                ways.push(text.edited(&[(brace, &format!("  {one} {link} {other}\n}}"))]));
            }
            Format::Matrix(rows) => {
                let [low, high] = [ends[0].min(ends[1]), ends[0].max(ends[1])];
                let cells = [rows[low][high], rows[high][low]];
                ways.push(text.edited(&cells.map(|cell| (cell, matrix::flipped(cell)))));
            }
            Format::Lines => {}
        }
        let counted = with_edits(&builder, Vec::new(), 1);
        ways.extend(
            [" ", " -- "].map(|link| format!("{}\n{one}{link}{other}", counted.trim_end())),
        );
    }

    // What follows `Output:` is passed over, so the change may have to come first.
    let change = if was_there { "without: " } else { "" };
    ways.push(format!("{declaration}{change}{one} -- {other}\n{}", text.raw()));

    builder.graph.set_edge(ends, !was_there);
    let meant = &builder.graph;
    let is_meant = |way: &String| {
        read(way.clone())
            .is_ok_and(|(it, _)| it.names == meant.names && it.neighbours == meant.neighbours)
    };
    let why = "is written in a way that cannot take this change. Type the change into it.";
    ways.into_iter().find(is_meant).ok_or_else(|| Fault::of_whole(why.to_owned()))
}

fn in_quotes(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\\\""))
}

fn written(name: &str) -> String {
    if name.chars().all(char::is_alphanumeric) { name.to_owned() } else { in_quotes(name) }
}

fn erasures<'t>(builder: &Builder<'t>, [one, other]: [usize; 2]) -> Vec<Edit<'t>> {
    let mentions =
        builder.mentions.iter().filter(|it| it.ends == [one, other] || it.ends == [other, one]);
    mentions
        .map(|it| match it.replacement {
            "" => erasure(builder.text, it.piece),
            replacement => (it.piece, replacement.to_owned()),
        })
        .collect()
}

/// Deletes a piece with the comma beside it, or with its line if nothing else is on that.
fn erasure<'t>(text: &'t Text, piece: &str) -> Edit<'t> {
    let (raw, range) = (text.raw(), text.range(piece));
    let (Some(before), Some(after)) = (raw.get(..range.start), raw.get(range.end..)) else {
        return (&raw[..0], String::new());
    };
    let is_filler = |it: char| " ,;\t\r".contains(it);
    let (start, trailing) =
        (before.trim_end_matches(is_filler).len(), until(after, &|it| !is_filler(it)));
    let end = range.end + trailing.len();
    let (starts_line, ends_line) = (
        start == 0 || raw[..start].ends_with('\n'),
        end == raw.len() || raw[end..].starts_with('\n'),
    );
    let erased = match () {
        _ if starts_line && ends_line && end < raw.len() => start..end + 1,
        _ if starts_line && ends_line => start.saturating_sub(1)..end,
        _ if trailing.contains(',') && !ends_line || starts_line => range.start..end,
        _ => start..range.end,
    };
    (&raw[erased], String::new())
}

/// The text with these edits. A count of its edges follows them, where it was right before.
fn with_edits<'t>(builder: &Builder<'t>, mut edits: Vec<Edit<'t>>, change: isize) -> String {
    let text = builder.text;
    if let Some((piece, stated)) = builder.edge_count.and_then(|it| Some((it, small_number(it)?))) {
        let is_by_line = change < 0 && stated == builder.mentions.len();
        let change = if is_by_line { -(edits.len() as isize) } else { change };
        let at = edits.partition_point(|it| text.range(it.0).start < text.range(piece).start);
        edits.insert(at, (piece, stated.saturating_add_signed(change).to_string()));
    }
    text.edited(&edits.iter().map(|(piece, it)| (*piece, it.as_str())).collect::<Vec<_>>())
}
