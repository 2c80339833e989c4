//! A program that builds a graph call by call, as in `g.addEdge(0, 1)` or `adj[0].push_back(1)`.

use super::builder::{Builder, Count};
use crate::literal::{Kind, Value};
use crate::statement::Statement;
use crate::{is_among, is_number, pieces, small_number, tokens, trimmed};

const CALLS: &str = "add_edge addedge add_edges_from add_nodes_from push_back append add";

/// The name of the last function that a piece of code calls, and what is in its brackets.
fn last_call(code: &str) -> Option<(&str, &str, &str)> {
    let (before, arguments) = code.rsplit_once('(')?;
    let owner = before.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
    Some((owner, &before[owner.len()..], arguments.split_once(')')?.0))
}

/// A number or a string, and no variable of the program.
fn is_constant(argument: &str) -> bool {
    is_number(argument.trim()) || argument.trim().starts_with(['"', '\''])
}

fn edge_in(code: &str) -> Option<[&str; 2]> {
    let (owner, name, arguments) = last_call(code).filter(|it| is_among(it.1, CALLS))?;
    // The vertex may also stand before the call, as in `adj[0].` and `adj.get(0).`.
    let index = pieces(owner, |it| "[]()".contains(it)).into_iter().skip(1);
    let mut ends = index
        .filter(|_| !name.contains("dge"))
        .chain(arguments.split(','))
        .filter(|it| is_constant(it));
    Some([ends.next()?, ends.next()?].map(|it| trimmed(it, "\"'")))
}

/// Turns each call that adds an edge into that edge, and passes over the rest of the program.
pub fn take<'t>(builder: &mut Builder<'t>, all: Vec<Statement<'t>>) -> Vec<Statement<'t>> {
    let text = builder.text;
    let is_call = |code: &str| {
        code.split('(')
            .rev()
            .skip(1)
            .any(|it| it.rsplit('.').next().is_some_and(|name| is_among(name.trim(), CALLS)))
    };
    if !all.iter().any(|it| is_call(it.whole)) {
        return all;
    }
    let mut rest = Vec::new();
    for mut statement in all {
        let is_list = statement.value.as_ref().is_some_and(|it| !matches!(it.kind, Kind::Call(..)));
        if is_list
            && statement.value.as_ref().is_some_and(|it| it.text.contains(['[', '{']))
            && tokens(statement.body).len() > 1
        {
            if let Some(at) = statement.body.find("nodes")
                && statement.name.is_empty()
            {
                statement.name = &statement.body[at..at + 5];
            }
            rest.push(statement);
            continue;
        }
        if statement.is_named("colours colors n k m") && small_number(statement.scalar()).is_some()
        {
            rest.push(statement);
            continue;
        }
        for code in pieces(statement.whole, |it| it == ';').into_iter().map(str::trim) {
            if let Some(ends) = edge_in(code) {
                if code.matches(',').count() > 1
                    && code.split(['(', ',']).nth(1).is_none_or(is_constant)
                {
                    text.note(code, "is read as an edge. Its weight is passed over.");
                }
                let ends = ends.map(|text| Value { text, kind: Kind::String }).into();
                let value = Some(Value { text: text.take(code), kind: Kind::Call("edge", ends) });
                rest.push(Statement {
                    whole: code,
                    name: &code[..0],
                    body: code,
                    value,
                    ..statement.clone()
                });
            } else if let Some((_, "Graph" | "g" | "G", piece)) = last_call(code)
                && let Some(vertices) = small_number(piece)
            {
                builder.vertex_count = Some(Count { piece, vertices, orders: true });
                text.take(code);
            } else if is_call(code) {
                text.warn(text.take(code), "is passed over, since it would have to be run.");
            } else if !code.is_empty() {
                text.pass_over(code, "code");
            }
        }
    }
    rest
}
