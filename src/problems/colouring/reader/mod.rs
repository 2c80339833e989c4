//! Reads a graph as DIMACS, DOT, a matrix, lists in code, or lines as people type them.

mod builder;
mod code;
mod dimacs;
mod dot;
mod edit;
mod entries;
mod graph;
mod headings;
mod lines;
mod matrix;
mod names;
mod program;
mod rows;
mod settings;
mod signs;

pub use edit::toggle_edge;
pub use graph::{Graph, MOST_COLOURS};

use crate::literal::{Kind, Value};
use crate::statement::{self, Statement};
use crate::{Note, Read, Text, has_content};
use builder::Builder;
use names::Evidence;

/// A full graph of the largest size, with every edge both ways, is two thirds of this.
const LONGEST_TEXT: usize = 1_000_000;

pub fn read(input: String) -> Read<(Graph, Vec<Note>)> {
    let text = Text::new(input, LONGEST_TEXT)?;
    let graph = build(&text)?.graph;
    Ok((graph, text.finish("graph")?))
}

fn build(text: &Text) -> Read<Builder<'_>> {
    let mut builder = Builder::new(text);
    if !dimacs::read(&mut builder)? && !dot::read(&mut builder)? {
        let mut statements = statement::all(text, settings::KEYS_OF_A_DICT)?;
        statements.retain(|it| it.value.is_some() || has_content(it.whole));
        let statements = program::take(&mut builder, statements);
        let statements = entries::unwrapped(text, settings::take_all(&mut builder, statements)?);
        if !matrix::read_statements(&mut builder, &statements)? {
            let statements = headings::take(&mut builder, &statements)?;
            read_edges(&mut builder, statements)?;
        }
    }
    builder.finish()?;
    Ok(builder)
}

/// One of the things that a text without a matrix is made of.
enum Part<'t> {
    Line(entries::Line<'t>),
    /// With the name that it has.
    Code(Statement<'t>, Value<'t>),
}

fn read_edges<'t>(builder: &mut Builder<'t>, statements: &[Statement<'t>]) -> Read {
    let text = builder.text;
    let (mut parts, mut rest) = (Vec::new(), statements);
    while let [statement, ..] = rest {
        // Lists such as `(a, b), (b, c)` have no brackets around them all.
        let is_row = |it: &Statement| it.value.as_ref().is_some_and(|it| it.scalars().is_some());
        let following = rest[1..].iter().take_while(|it| it.name.is_empty() && is_row(it)).count();
        let rows = if is_row(statement) && statement.name.is_empty() { 1 + following } else { 1 };
        match &statement.value {
            _ if rows > 1 => {
                let items = rest[..rows].iter().filter_map(|it| it.value.clone()).collect();
                let all = text.span(statement.whole, rest[rows - 1].whole);
                parts.push(Part::Code(
                    statement.clone(),
                    Value { text: all, kind: Kind::List(items) },
                ));
            }
            Some(value) if !code::reads_as_line(statement, value) => {
                parts.push(Part::Code(statement.clone(), value.clone()));
            }
            _ => parts.push(Part::Line(entries::parse(text, statement.whole)?)),
        }
        rest = &rest[rows..];
    }

    let typed: Vec<_> = parts
        .iter()
        .filter_map(|part| if let Part::Line(line) = part { Some(line) } else { None })
        .collect();
    if builder.rows.is_none() {
        lines::refuse_linked_lists(text, &typed)?;
    }
    let evidence = Evidence::new(text, &builder.declared, &typed);
    for part in &parts {
        match part {
            Part::Line(line) => lines::read(builder, &evidence, line)?,
            Part::Code(statement, value) => code::read(builder, &evidence, statement, value)?,
        }
    }
    Ok(())
}
