//! The lines above a list of edges: a title, the names of columns, or two counts.

use super::builder::{Builder, Count};
use super::rows::Rows;
use crate::statement::Statement;
use crate::{
    Read, Text, has_any, has_letter, has_title_word, is_among, is_wordlike, pieces, small_number,
    table, tokens, words,
};
use std::collections::HashSet;

const MOST_HEADINGS: usize = 6;

const COLUMNS: &str = "source target from to node vertex u v src dst dest origin destination \
    start end head tail first second weight cost distance length id name edge person friend state \
    country region city course neighbour neighbor neighbours neighbors adjacent student exam \
    module subject class clash clashes conflict conflicts";

/// Accounts for the headings, and returns what follows them.
pub fn take<'a, 't>(
    builder: &mut Builder<'t>,
    all: &'a [Statement<'t>],
) -> Read<&'a [Statement<'t>]> {
    let mut rest = all;
    for _ in 0..MOST_HEADINGS {
        let [first, below @ ..] = rest else { break };
        if below.is_empty() || first.value.is_some() {
            break;
        }
        if !has_letter(first.whole) {
            return Ok(&rest[take_counts(builder, rest)?..]);
        }
        if !take_heading(builder, first.whole.trim(), below)? {
            break;
        }
        rest = below;
    }
    Ok(rest)
}

/// Which signs part the names of a line. Without any, whether it has two words.
fn shape(line: &str) -> [bool; 4] {
    let line = line.trim_end_matches([',', ';', '\t']);
    let [colon, comma, link] = [":", ",;\t|", "-–—→≠"].map(|signs| has_any(line, signs));
    [
        colon,
        comma && !colon && !link,
        link && !colon,
        !(colon || comma || link) && words(line).len() == 2,
    ]
}

fn stem(word: &str) -> &str {
    word.trim_end_matches(char::is_numeric)
}

fn take_heading(builder: &mut Builder, line: &str, below: &[Statement]) -> Read<bool> {
    let text = builder.text;
    let own = tokens(line);
    let used: HashSet<&str> = below.iter().flat_map(|it| tokens(it.whole)).collect();
    let is_new = own.iter().all(|it| !has_letter(it) || !used.contains(it));
    if ["--", "->", "!=", "≠", ": none"].iter().any(|sign| line.contains(sign)) {
        return Ok(false);
    }
    // As in `A clashes with B`.
    if let [first, verb, .., last] = own[..]
        && is_among(verb, super::signs::VERBS)
        && (used.contains(first) || used.contains(last))
    {
        return Ok(false);
    }
    let decide = |what: &str| {
        text.decide(text.take(line), &format!("is passed over as {what}."), &|| {
            as_content(text, line)
        });
        Ok(true)
    };
    let ask = |what: &str| {
        let fault = text.fault(line, &format!("could be {what}, or a part of the graph."));
        let passed = text.without(line, &format!("It is {what}"));
        Err(fault.offering(passed).offering(as_content(text, line)))
    };

    let is_column = |at: usize| {
        is_among(stem(own[at]), COLUMNS)
            || at > 0 && own[at].len() == 1 && own[at - 1].len() > 1 && own.len() > 3
    };
    let has_kin = used
        .iter()
        .any(|it| stem(it).len() < it.len() && own.iter().any(|word| stem(word) == stem(it)));
    let has_short_columns = own.iter().any(|it| it.len() == 1) && own.len() <= 3;
    if own.len() > 1
        && (is_new || !has_short_columns && own.iter().any(|it| !used.contains(it)))
        && !has_kin
        && (0..own.len()).all(|at| is_column(at) || at > 1 && shape(line)[1] || own[at] == "w")
    {
        if table::filled_cells(line).len() > 2 && !line.contains(char::is_numeric) {
            builder.rows.get_or_insert(Rows::Weighted);
        }
        if line.starts_with([',', ';', '"'])
            && table::cells(line)[0].is_empty()
            && below.iter().all(|it| it.whole.starts_with(char::is_numeric))
        {
            builder.rows = Some(Rows::Numbered);
        }
        let is_letter = |it: &&str| it.len() == 1 && it.starts_with(char::is_lowercase);
        return match has_short_columns {
            true if used.iter().any(is_letter) => ask("a header"),
            true => decide("a header"),
            false if !is_new => ask("a header"),
            false => {
                text.pass_over(line, "a header");
                Ok(true)
            }
        };
    }

    let has_number = own.iter().any(|it| !has_letter(it));
    let is_titled = own.iter().any(|it| has_title_word(it) && !used.contains(it));
    let is_like_rest =
        below.iter().take(8).any(|it| it.value.is_none() && shape(it.whole) == shape(line));
    let [has_colon, _, has_link, is_pair] = shape(line);
    // What is left of a title such as "Graph colouring" must not count as a long name.
    let body = below.iter().filter(|it| !has_title_word(it.whole) || it.value.is_some());
    let is_rest_terse = !body
        .flat_map(|it| tokens(if it.value.is_some() { it.body } else { it.whole }))
        .any(is_wordlike);
    if !own.iter().any(|it| is_wordlike(it)) {
        let is_odd = is_new && !has_colon && !has_link && !used.iter().any(|it| has_letter(it));
        return match () {
            _ if !is_odd || own.len() < 2 => Ok(false),
            _ if has_number => ask("a title"),
            _ => decide("a header"),
        };
    }
    if shape(line) == [false; 4] && own.len() > 2 {
        let is_pairs = below.iter().take(8).all(|it| shape(it.whole)[3]);
        let is_title = is_titled || is_new && (is_rest_terse || !is_pairs);
        if is_title {
            text.pass_over(line, "a title");
        }
        return Ok(is_title);
    }
    let next = tokens(below[0].whole);
    if is_new
        && next.len() > 1
        && next[..2].iter().all(|it| it.len() > 1 && is_among(it, COLUMNS))
        && below.len() > 1
    {
        return decide("a title");
    }
    let is_apart = text.gap(line, below[0].whole) > 0;
    match () {
        _ if is_titled && (is_new || !is_like_rest) => {
            match is_rest_terse || !is_like_rest || has_number || is_apart {
                true => decide("a title"),
                false => ask("a title"),
            }
        }
        _ if !is_new
            || (has_colon || has_link)
                && (is_like_rest || own.iter().any(|it| used.contains(it))) =>
        {
            Ok(false)
        }
        _ if is_rest_terse
            && is_like_rest
            && !is_apart
            && !own.iter().all(|it| is_wordlike(it)) =>
        {
            ask("a title")
        }
        _ if is_rest_terse || is_pair && !is_like_rest && !super::names::is_qualified(line) => {
            decide("a title")
        }
        _ if shape(line)[1] && own.iter().any(|it| is_among(it, COLUMNS)) && !has_kin => {
            decide("a header")
        }
        _ => {
            if shape(line)[1] && below.len() > 1 {
                let as_header = || text.without(line, "It is a header");
                text.decide(
                    line,
                    "is read as an edge, though no other line has its names.",
                    &as_header,
                );
            }
            Ok(false)
        }
    }
}

/// The reading in which a line that could be a heading is not.
fn as_content(text: &Text, line: &str) -> crate::Reading {
    let names = match shape(line) {
        [.., true] => words(line),
        _ => pieces(line, |it| ",;\t|:-–—".contains(it))
            .into_iter()
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .collect(),
    };
    match names[..] {
        [head, ref others @ ..] if !others.is_empty() => {
            text.written_as(line, &format!("{head} -- {}", others.join(", ")), "It is an edge")
        }
        _ => text.written_as(line, &format!("{}: none", names.concat()), "It is a vertex"),
    }
}

/// `4 5` above five edges among four vertices, or the same on two lines. Returns how many lines.
fn take_counts<'t>(builder: &mut Builder<'t>, all: &[Statement<'t>]) -> Read<usize> {
    let text = builder.text;
    let numbers_in = |line: &'t str| pieces(line, |it| it.is_whitespace() || ",;".contains(it));
    let mut counts = numbers_in(all[0].whole);
    let is_on_two_lines =
        counts.len() == 1 && all.len() > 2 && small_number(all[1].whole) == Some(all.len() - 2);
    counts.extend(is_on_two_lines.then(|| all[1].whole));
    let (lines, below) = all.split_at(1 + usize::from(is_on_two_lines));
    let numbers: Vec<usize> = counts.iter().filter_map(|it| small_number(it)).collect();
    if let [vertices, edges, colours] = numbers[..]
        && edges == below.len()
        && below.iter().all(|it| tokens(it.whole).len() == 2)
    {
        let (line, written) =
            (all[0].whole, format!("vertices: {vertices}, edges: {edges}, colours: {colours}"));
        let fault = text.fault(line, "has three numbers, and an edge has two.");
        return Err(fault.offering(text.written_as(
            line,
            &written,
            "They count vertices, edges and colours",
        )));
    }
    let is_plain = below.iter().all(|it| !has_any(it.whole, ":") || numbers.len() == 1);
    if numbers.len() != counts.len()
        || numbers.len() > 2
        || !is_plain
        || builder.rows == Some(Rows::Lists)
    {
        return Ok(0);
    }

    let ends = |line: &Statement<'t>| tokens(line.whole).into_iter().take(2);
    let used: HashSet<&str> = below.iter().flat_map(ends).collect();
    let numbered: Option<Vec<usize>> = used.iter().map(|it| small_number(it)).collect();
    let (vertices, piece) = (numbers[0], text.span(counts[0], counts[counts.len() - 1]));
    let holds_all = match &numbered {
        Some(all) => {
            all.iter().all(|&it| it < vertices) || all.iter().all(|it| (1..=vertices).contains(it))
        }
        None => used.len() <= vertices,
    };
    let has_words = used.iter().all(|it| has_letter(it));
    // As an edge it would join two vertices of the graph, or hang a new one on it.
    let could_be_edge = counts.len() == 2
        && counts[0] != counts[1]
        && used.contains(counts[1])
        && (used.contains(counts[0]) || used.len() < vertices);
    let as_content = || match counts[..] {
        [one, other] if !is_on_two_lines => {
            text.written_as(piece, &format!("{one} -- {other}"), "It is an edge")
        }
        _ => text.written_as(counts[0], &format!("{}: none", counts[0]), "It is a vertex"),
    };
    let as_counts = || {
        let written = format!("vertices: {vertices}, edges: {}", counts[1]);
        text.written_as(piece, &written, "It gives the counts")
    };
    let what = match numbers[..] {
        [_] if tokens(below[0].whole).len() < 2 => return Ok(0),
        [_] if holds_all && (used.len() * 2 > vertices || has_words) => "vertices",
        [_] if vertices == below.len() && !used.contains(counts[0]) => {
            builder.edge_count = Some(counts[0]);
            "edges"
        }
        [_, edges] if edges == below.len() && holds_all && could_be_edge && !is_on_two_lines => {
            let fault = text.fault(piece, "could count the vertices and the edges, or be an edge.");
            return Err(fault.offering(as_counts()).offering(as_content()));
        }
        [_, edges] if edges == below.len() && holds_all || has_words => "vertices and edges",
        [_, edges]
            if holds_all
                && used.len() == vertices
                && !used.contains(counts[1])
                && below.len() > 2
                && edges.abs_diff(below.len()) <= 2 =>
        {
            text.decide(
                piece,
                "is read as an edge, since it does not count the edges below it.",
                &as_counts,
            );
            return Ok(0);
        }
        _ => return Ok(0),
    };
    if what != "edges" {
        builder.vertex_count = Some(Count { piece: counts[0], vertices, orders: true });
        builder.edge_count = counts.get(1).copied();
    }
    if counts.len() == 2 && below.iter().all(|it| words(it.whole).len() == 3) {
        builder.rows.get_or_insert(Rows::Weighted);
    }
    let named = what.split(" and ").zip(&counts).map(|(name, count)| format!("{name}: {count}"));
    builder.bare_counts = Some((piece, named.collect::<Vec<_>>().join(", ")));
    text.decide(text.take(piece), &format!("is read as the number of {what}."), &as_content);
    Ok(lines.len())
}
