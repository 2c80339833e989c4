//! MiniZinc's single `var` integers, `constraint` and `solve satisfy`.

use super::cursor::Reader;
use super::model::Model;
use super::tokens::{Class, Token, next_statement, piece_of, stray};
use super::writers::FLOORED_FUNCTIONS;
use crate::{Read, Text, words};

pub fn is_minizinc(input: &str) -> bool {
    let is_item = |item: &str| match words(item)[..] {
        ["var", second, ..] => item.contains(':') && !["in", ":", "="].contains(&second),
        ["solve", second, ..] => ["satisfy", "minimize", "maximize", "::"].contains(&second),
        ["include", file] => file.starts_with('"'),
        [first, ..] => first.starts_with("array") && item.contains("] of "),
        [] => false,
    };
    input.lines().flat_map(|line| line.split('#').next().unwrap_or(line).split(';')).any(is_item)
}

pub fn read<'a>(text: &'a Text, mut rest: &'a [Token<'a>]) -> Read<Model> {
    let (mut reader, mut constraints) = (Reader::new(text, true), Vec::new());
    while !rest.is_empty() {
        let item = next_statement(text, &mut rest, false)?;
        reader.start(item);
        if reader.eat("constraint") {
            constraints.push(item);
            continue;
        } else if reader.eat("var") {
            read_variable(&mut reader)?;
        } else if reader.eat("solve") {
            reader.eat("satisfy");
        } else if reader.eat("include") {
            let is_known = |it: &Token| it.plain.contains("different") || it.plain == "globals.mzn";
            reader.at += usize::from(reader.rest().first().is_some_and(is_known));
        } else if item.is_empty() || FLOORED_FUNCTIONS.contains(&piece_of(text, item)) {
            continue;
        } else if reader.sees(0, "output") {
            return Err(stray(text, item, "is an output item, which cannot be read here."));
        }
        check_end(&reader)?;
    }
    for item in constraints {
        reader.start(item);
        reader.at = 1;
        reader.constraint()?;
        check_end(&reader)?;
    }
    reader.finish()
}

fn check_end(reader: &Reader) -> Read {
    match reader.rest().first() {
        None => Ok(()),
        Some(next) if next.is_any("var constraint solve") => {
            Err(next.fault(reader.text, "needs “;” before it."))
        }
        Some(next) => Err(reader.unsupported(next)),
    }
}

fn read_variable(reader: &mut Reader) -> Read {
    if reader.sees(0, "int") {
        return Err(reader.fault_from(reader.at, "has no bounds. Write them, as in var 1..9: A."));
    }
    if reader.sees(0, "bool float set opt") {
        return check_end(reader);
    }
    let domain = reader.domain()?;
    reader.expect(":")?;
    let Some(name) = reader.rest().first().filter(|it| it.class == Class::Word) else {
        return Err(reader.unexpected("a name"));
    };
    reader.at += 1;
    let variable = reader.declare(&(name.piece.to_owned(), name))?;
    reader.give(variable, &domain);
    Ok(())
}
