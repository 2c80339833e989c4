//! The vertices and edges of a Graphviz file. Attributes are passed over.

use super::graph::Graph;
use super::reader::Lines;
use crate::reading::{is_one_of, refuse, uncommented, words};
use crate::search::Reason;

/// Returns `false` if the lines are not in the DOT language.
pub fn read(lines: &Lines, graph: &mut Graph) -> Result<bool, Reason> {
    let opens = |line: &str| {
        let is_graph = words(line).first().is_some_and(|word| {
            is_one_of(word.trim_end_matches('{'), &["graph", "digraph", "strict"])
        });
        is_graph && line.contains('{') && !line.split('{').next().unwrap_or_default().contains('=')
    };
    let Some(first) = lines.iter().position(|(_, line)| opens(line)) else { return Ok(false) };
    let tokens = tokens(&lines[first..]);
    let body = tokens.iter().position(|(_, token)| token == "{").map_or(0, |brace| brace + 1);
    let text_at = |index: usize| tokens.get(index).map_or("", |(_, token)| token.as_str());
    for (index, (line, token)) in tokens.iter().enumerate().skip(body) {
        let (before, after) = (text_at(index.wrapping_sub(1)), text_at(index + 1));
        match token.as_str() {
            "{" => {
                return Err(refuse(
                    "subgraph",
                    (*line, token),
                    &[],
                    "opens a subgraph, which is not read",
                ));
            }
            "--" if [before, after].iter().all(|end| is_name(end)) => {
                graph.join(*line, before, after)?
            }
            name if is_name(name) && before != "=" && after != "=" => drop(graph.vertex(name)?),
            _ => {}
        }
    }
    Ok(true)
}

fn is_name(token: &str) -> bool {
    !is_one_of(token, &["", "--", "=", "{", "}", "node", "edge", "graph", "subgraph"])
}

/// Names, `--`, `=` and braces, without comments and without what stands in square brackets.
fn tokens(lines: &Lines) -> Vec<(u64, String)> {
    let mut tokens = Vec::new();
    let mut closer = None;
    for &(line, content) in lines {
        let mut rest = content.trim_start();
        while let Some(letter) = rest.chars().next() {
            let mut length = letter.len_utf8();
            if letter == '"' && closer != Some("*/") {
                let name = rest[1..].split('"').next().unwrap_or_default();
                tokens.extend(closer.is_none().then(|| (line, name.to_owned())));
                length = rest.len().min(name.len() + 2);
            } else if let Some(end) = closer {
                if rest.starts_with(end) {
                    (closer, length) = (None, end.len());
                }
            } else if uncommented(&rest[..rest.char_indices().nth(2).map_or(rest.len(), |it| it.0)])
                .is_empty()
            {
                break;
            } else if rest.starts_with("/*") || letter == '[' {
                closer = Some(if letter == '[' { "]" } else { "*/" });
            } else if rest.starts_with("--") || rest.starts_with("->") {
                tokens.push((line, "--".to_owned()));
                length = 2;
            } else if letter.is_alphanumeric() || "_={}".contains(letter) {
                let is_inside = |it: char| it.is_alphanumeric() || "_.".contains(it);
                length = length.max(rest.find(|it| !is_inside(it)).unwrap_or(rest.len()));
                tokens.push((line, rest[..length].to_owned()));
            }
            rest = rest[length..].trim_start();
        }
    }
    tokens
}
