//! Reads a graph as DIMACS, a DOT file, a matrix, an edge list or adjacency lists.

use super::graph::{Graph, refuse_loop};
use super::{dot, matrix};
use crate::reading::{self, is_one_of, pieces, refuse, too_many, uncommented, words};
use crate::search::{MOST_LEVELS, Reason};

pub const MOST_COLOURS: usize = 32;

/// A full graph of the largest size, with every edge both ways, is two thirds of this.
const LONGEST_TEXT: usize = 1_000_000;

const HEADINGS: [&str; 14] = [
    "graph",
    "edges",
    "adjacency",
    "neighbours",
    "neighbors",
    "source",
    "target",
    "from",
    "to",
    "node1",
    "node2",
    "vertex1",
    "vertex2",
    "sep",
];

pub type Lines<'a> = [(u64, &'a str)];

pub fn read(text: &str) -> Result<Graph, Reason> {
    let mut graph = Graph::default();
    let all = reading::lines(text, LONGEST_TEXT)?;
    let is_header = |line: &str| matches!(words(line)[..], [p, kind, _, _] if is_one_of(p, &["p"]) && is_one_of(kind, &["edge", "edges", "col"]));
    let has_edge_lines = || {
        let mut starts =
            all.iter().filter_map(|(_, line)| Some((*words(line).first()?, words(line).len())));
        starts.clone().any(|it| it == ("e", 3)) && starts.all(|it| it == ("e", 3) || it.0 == "c")
    };
    if all.iter().any(|(_, line)| is_header(line)) || has_edge_lines() {
        read_dimacs(&all, &mut graph)?;
    } else if !dot::read(&all, &mut graph)? {
        let mut lines = Vec::new();
        for &(line, content) in &all {
            let content = without_setting(line, uncommented(content), &mut graph)?;
            let is_content = content.contains(char::is_alphanumeric) && !content.starts_with("```");
            lines.extend(is_content.then_some((line, content)));
        }
        if !matrix::read(&lines, &mut graph)? {
            read_lists(&lines, &mut graph)?;
        }
    }
    if graph.names.is_empty() { Err(reading::lacks("vertex")) } else { Ok(graph) }
}

fn read_dimacs(lines: &Lines, graph: &mut Graph) -> Result<(), Reason> {
    let (mut declared, mut edges) = (None, Vec::new());
    for &(line, content) in lines {
        let strange = || refuse("dimacs", (line, content), &[], "is no comment, header or edge");
        let number = |word: &str| word.parse::<usize>().map_err(|_| strange());
        match words(content)[..] {
            ["p" | "P", _, vertices, count] => declared = Some((number(vertices)?, number(count)?)),
            ["e" | "E", one, other] | ["e" | "E", one, other, _] => {
                let ends = [number(one)?, number(other)?];
                if let Some((most, _)) =
                    declared.filter(|it| ends.iter().any(|end| !(1..=it.0).contains(end)))
                {
                    let cause = format!("names a vertex outside 1 to {most}");
                    return Err(refuse("beyond", (line, content), &[("most", most)], &cause));
                }
                let [one, other] = ends.map(|end| end.to_string());
                refuse_loop(line, &one, &other)?;
                edges.push((line, one, other));
            }
            [] | ["n", ..] => {}
            // A title may stand before the header.
            [first, ..] if first.starts_with(['c', 'C', '#', '%']) || declared.is_none() => {}
            _ => return Err(strange()),
        }
    }
    let (vertices, count) = declared.unwrap_or((0, edges.len()));
    if vertices > MOST_LEVELS {
        return Err(too_many("vertices", vertices, MOST_LEVELS));
    }
    (1..=vertices).try_for_each(|number| graph.vertex(&number.to_string()).map(drop))?;
    edges.iter().try_for_each(|(line, one, other)| graph.join(*line, one, other))?;
    graph.promised_edges = (count != edges.len() && count != graph.edges()).then_some(count);
    Ok(())
}

/// Takes `colours = 3` into the graph, and passes over a name such as `edges =`.
fn without_setting<'a>(line: u64, content: &'a str, graph: &mut Graph) -> Result<&'a str, Reason> {
    let named = content
        .split_once(['=', ':'])
        .filter(|(name, _)| name.contains(char::is_alphabetic) && !name.contains([',', '\t']));
    let Some((name, rest)) = named else { return Ok(content) };
    // In `a =b` the sign belongs to a name.
    let is_assignment = content[name.len()..].starts_with('=')
        && !(name.ends_with(' ') && rest.starts_with(char::is_alphanumeric));
    let name = name.trim();
    if is_one_of(name, &["colours", "colors"]) || (is_assignment && is_one_of(name, &["k", "m"])) {
        let colours = unquoted(rest).parse().ok().filter(|it| (1..=MOST_COLOURS).contains(it));
        let cause = format!("must give 1 to {MOST_COLOURS} colours");
        let wrong = || refuse("colours", (line, content), &[("most", MOST_COLOURS)], &cause);
        graph.colours = Some(colours.ok_or_else(wrong)?);
        return Ok("");
    }
    let is_count = is_assignment && unquoted(rest).parse::<usize>().is_ok();
    Ok(if is_count {
        ""
    } else if is_assignment || is_one_of(name, &HEADINGS[..5]) {
        rest
    } else {
        content
    })
}

fn unquoted(name: &str) -> &str {
    name.trim_matches(|letter: char| letter.is_whitespace() || "\"'()[]{},;".contains(letter))
}

/// Where commas or tabs part the names, a name may have spaces.
fn names_in(text: &str) -> Vec<&str> {
    let text = unquoted(text);
    let mut names = pieces(text, |letter| ",\t".contains(letter));
    if names.len() == 1 {
        names = if text.contains('"') { pieces(text, |letter| letter == '"') } else { words(text) };
    }
    let is_link = |name: &str| name.chars().all(|letter| "-<>–—→".contains(letter));
    names.into_iter().map(unquoted).filter(|name| !is_link(name)).collect()
}

/// Above rows that a spreadsheet has parted, words in one cell are a title and not an edge.
fn without_titles<'a, 'b>(lines: &'a Lines<'b>) -> &'a Lines<'b> {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    let cells = |line| pieces(line, |letter| SEPARATORS.contains(&letter)).len();
    let is_title = |line| cells(line) == 1 && words(line).len() > 1 && !line.contains([':', '-']);
    let is_pair_of_short_names =
        |line| matches!(words(line)[..], [one, other] if one.len().max(other.len()) <= 3);
    let titles = lines.iter().take_while(|it| is_title(it.1) && !is_pair_of_short_names(it.1));
    let rows = &lines[titles.count()..];
    if rows.len() > 1 && rows.iter().all(|it| it.1.contains(SEPARATORS)) { rows } else { lines }
}

fn read_lists(lines: &Lines, graph: &mut Graph) -> Result<(), Reason> {
    let is_numeric = |line: &str| !line.contains(char::is_alphabetic);
    let mut lines = without_titles(lines);
    if let [(_, first), rest @ ..] = lines
        && !rest.is_empty()
    {
        let heads_columns =
            pieces(first, |it| !it.is_alphanumeric()).iter().all(|it| is_one_of(it, &HEADINGS));
        let is_title = !is_numeric(first) && rest.iter().all(|(_, line)| is_numeric(line));
        let heads_lists = !first.contains(':')
            && words(first).len() != 2
            && words(first).len() > 1
            && rest.iter().all(|it| it.1.contains(':'));
        if heads_columns || is_title || heads_lists {
            lines = rest;
        }
    }
    for &(line, content) in lines {
        // A spreadsheet may part the two ends of an edge by a semicolon.
        let is_pair = !content.contains([':', ','])
            && content.trim_matches([';', ' ']).matches(';').count() == 1;
        let ends = pieces(content, |letter| letter == ';');
        if is_pair && ends.iter().all(|end| words(end).len() <= 1 && !end.contains('-')) {
            graph.join(line, unquoted(ends[0]), unquoted(ends[1]))?;
            continue;
        }
        for entry in pieces(content, |letter| ";)]".contains(letter)) {
            match entry.split_once(':') {
                Some((head, rest)) => read_neighbours(line, unquoted(head), rest, graph)?,
                None => read_edges(line, entry, graph)?,
            }
        }
    }
    Ok(())
}

fn read_neighbours(line: u64, head: &str, rest: &str, graph: &mut Graph) -> Result<(), Reason> {
    if head.is_empty() || rest.contains(':') {
        return Err(refuse("list", (line, rest), &[], "must follow one vertex and one colon"));
    }
    graph.vertex(head)?;
    names_in(rest).into_iter().try_for_each(|name| graph.join(line, head, name))
}

/// One vertex, one edge, or several edges as in `A-B, B-C` or `0 1, 1 2`.
fn read_edges(line: u64, entry: &str, graph: &mut Graph) -> Result<(), Reason> {
    fn ends_of(name: &str) -> Vec<&str> {
        pieces(name, |letter| letter.is_whitespace() || "-<>–—→".contains(letter))
    }
    let names = names_in(entry);
    let is_short = |end: &&str| end.len() <= 3;
    let are_pairs = names.iter().all(|name| ends_of(name).len() == 2)
        && (names.len() != 2 || names.iter().all(|name| ends_of(name).iter().all(is_short)));
    match names[..] {
        _ if are_pairs => names
            .iter()
            .map(|name| ends_of(name))
            .try_for_each(|ends| graph.join(line, ends[0], ends[1])),
        [name] => graph.vertex(name).map(drop),
        [one, other] => graph.join(line, one, other),
        _ => Err(refuse("edge", (line, entry), &[], "is not an edge: it has more than two names")),
    }
}
