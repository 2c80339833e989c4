//! The `.col` files of the DIMACS challenge: `p edge 3 2`, and then lines such as `e 1 2`.

use super::builder::{Builder, Format};
use super::settings;
use crate::MOST_VARIABLES;
use crate::table::dimacs_fields as fields;
use crate::{Read, has_content, is_among, is_number, small_number, too_many};

fn is_header(line: &str) -> bool {
    matches!(fields(line)[..], [p, kind, _, _] if is_among(p, "p") && is_among(kind, "edge edges col"))
}

fn is_edge(line: &str) -> bool {
    matches!(fields(line)[..], [e, one, other] | [e, one, other, _] if is_among(e, "e") && is_number(one) && is_number(other))
}

/// Returns `false` if the text is in another format.
pub fn read(builder: &mut Builder) -> Read<bool> {
    let text = builder.text;
    let mut lines = text.lines();
    lines.retain(|line| has_content(line));
    let header = lines.iter().position(|line| is_header(line));
    let is_own = |line: &&str| {
        is_edge(line)
            || fields(line)[0] == "c"
            || line.starts_with("without:")
            || line.starts_with("colo")
    };
    if header.is_none() && !(lines.iter().any(|it| is_edge(it)) && lines.iter().all(is_own)) {
        return Ok(false);
    }
    builder.format = Format::Dimacs;
    let mut vertices = None;
    if let Some(line) = header.map(|at| lines[at]) {
        let [declared, edges] = [2, 3].map(|at| fields(line)[at]);
        let Some((declared, _)) = small_number(declared).zip(small_number(edges)) else {
            return text.refuse(line, "must count the vertices and the edges, as p edge 4 5 does.");
        };
        if declared > MOST_VARIABLES {
            return Err(too_many("vertices", declared, MOST_VARIABLES));
        }
        for number in 1..=declared {
            builder.vertex_named(&number.to_string(), &line[..0])?;
        }
        (vertices, builder.edge_count) = (Some(declared), Some(edges));
    }
    for (index, &line) in lines.iter().enumerate() {
        let fields = fields(line);
        if settings::take_line(builder, line)? {
            continue;
        } else if is_edge(line) || Some(index) == header {
            let own = text.take(text.span(line, fields[fields.len() - 1]));
            if has_content(&line[own.len()..]) {
                text.pass_over(&line[own.len()..], "a comment");
            }
        }
        match fields[..] {
            _ if Some(index) == header => {}
            [_, one, other, ref weight @ ..] if is_edge(line) => {
                let is_vertex = |end| {
                    small_number(end)
                        .is_some_and(|it| vertices.is_none_or(|most| (1..=most).contains(&it)))
                };
                if !is_vertex(one) || !is_vertex(other) {
                    let most = vertices.unwrap_or(MOST_VARIABLES);
                    return text.refuse(line, &format!("names a vertex outside 1 to {most}."));
                }
                if let [weight] = weight {
                    text.pass_over(weight, "a weight");
                }
                let [one, other] = [one, other].map(|end| {
                    end.get(end.len() - end.trim_start_matches('0').len().max(1)..).unwrap_or(end)
                });
                builder.join(one, other, line)?;
            }
            _ if line.starts_with(['c', 'C', '%']) => text.pass_over(line, "a comment"),
            [kind, ..] if is_among(kind, "n d v x") => {
                text.pass_over(line, "data that colouring does not use")
            }
            _ if header.is_some_and(|header| index < header) => text.pass_over(line, "a title"),
            _ => return Err(text.stray(line, "is no comment, header or edge of a DIMACS file.")),
        }
    }
    Ok(true)
}
