//! Clauses as lists or sets of literals, such as `[[1, -2], [2]]` or `{a, ¬b}, {b}`.

use super::declaration::{Declaration, after_heading};
use super::formula::{Cnf, Literal, add_literal, check_variables};
use super::signs::{self, Kind};
use super::typed::Names;
use crate::literal::Value;
use crate::statement::{self, Statement};
use crate::{Read, Text, has_any, has_content, has_letter, small_number};

const KEYS: &str = "clauses cnf formula";

/// Its variable, and whether it is negated.
fn literal_in(word: &str) -> Option<(&str, bool)> {
    let tokens = signs::tokens(word);
    let mut names = tokens.iter().filter(|it| !matches!(it.0, Kind::Not | Kind::Prime));
    let (kind, name) = *names.next()?;
    (kind == Kind::Name && names.next().is_none()).then_some((name, tokens.len().is_multiple_of(2)))
}

/// Each clause as written, with its literals.
fn clauses_in<'t>(value: &Value<'t>) -> Option<Vec<(&'t str, Vec<&'t str>)>> {
    let clause = |it: &Value<'t>| Some((it.text, it.scalars()?));
    let clauses = match value.items()?.iter().map(clause).collect::<Option<Vec<_>>>() {
        Some(clauses) if !clauses.is_empty() => clauses,
        _ => vec![clause(value)?],
    };
    clauses.iter().flat_map(|it| &it.1).all(|it| literal_in(it).is_some()).then_some(clauses)
}

/// `None` if the text is in another form.
pub fn read(text: &Text) -> Read<Option<Cnf>> {
    // `(a)(b)` is a typed formula, and so is all that has a sign for "and".
    let is_and = |it: &(Kind, &str)| matches!(it.0, Kind::And | Kind::Or) && it.1 != ".";
    if !has_any(text.code(), "[{,") || signs::tokens(text.code()).iter().any(is_and) {
        return Ok(None);
    }
    let mut statements = statement::all(text, KEYS)?;
    let mut listing = text.lines();
    let is_whole =
        |line: &str| line.matches(['[', '{']).count() == line.matches([']', '}']).count();
    listing.retain(|line| {
        line.starts_with(char::is_alphabetic)
            && is_whole(line)
            && !line.contains(';')
            && after_heading(line).is_some()
    });
    statements.retain(|it| !listing.contains(&text.line_at(it.whole).trim()));
    let (mut clauses, mut others) = (Vec::new(), Vec::new());
    for statement in statements.iter().filter(|it| it.value.is_some() || has_content(it.whole)) {
        match statement.value.as_ref().map(clauses_in) {
            Some(Some(_)) if statement.is_named("variables symbols") => others.push(statement),
            Some(Some(found)) if found == [("[]", vec![])] && statement.is_named(KEYS) => {
                text.take(statement.whole);
            }
            Some(Some(found)) => {
                statement.take_name(text, KEYS);
                clauses.extend(found);
            }
            Some(None) => {
                return text
                    .refuse(statement.body, "is not a list of clauses, such as [[1, -2], [2]].");
            }
            None => others.push(statement),
        }
    }
    if others.len() == statements.len() {
        return Ok(None);
    }
    for Statement { whole, name, .. } in others {
        match clauses.first() {
            _ if !name.is_empty() => {
                text.pass_over(whole, "a setting that the formula does not need")
            }
            Some(first)
                if text.line_of(whole) < text.line_of(first.0)
                    && super::labels::is_title(whole) =>
            {
                text.pass_over(whole, "a title")
            }
            _ => return Err(text.stray(whole, "is not a clause in brackets, as the others are.")),
        }
    }
    let cnf = read_clauses(text, &clauses)?;
    if !clauses.iter().flat_map(|it| &it.1).any(|it| has_letter(it)) {
        listing
            .drain(..)
            .for_each(|it| text.pass_over(it, "a setting that the formula does not need"));
    }
    match Declaration::take(text, &mut listing)? {
        Some(declared) => declared.apply(text, cnf).map(Some),
        None => Ok(Some(cnf)),
    }
}

fn read_clauses(text: &Text, clauses: &[(&str, Vec<&str>)]) -> Read<Cnf> {
    let number = |word| small_number(literal_in(word)?.0);
    let is_numbered = clauses.iter().flat_map(|it| &it.1).all(|word| number(word).is_some());
    let (mut cnf, mut names, mut highest) = (Cnf::default(), Names::new(text), 0);
    for (whole, words) in clauses {
        let mut clause = Vec::new();
        for (index, &word) in words.iter().enumerate() {
            let (name, is_negated) = literal_in(text.take(word)).unwrap_or((word, false));
            let variable = match number(word).filter(|_| is_numbered) {
                // As in a DIMACS file, a 0 ends a clause.
                Some(0) if index > 0 && index + 1 == words.len() => continue,
                Some(0) if clauses.len() == 1 && !clause.is_empty() => {
                    cnf.clauses.push(std::mem::take(&mut clause));
                    continue;
                }
                Some(0) => {
                    return text.refuse(whole, "has a 0, which is no variable: they count from 1.");
                }
                Some(variable) => variable,
                None => names.number(name)?,
            };
            check_variables(variable)?;
            highest = highest.max(variable);
            add_literal(&mut clause, variable as Literal * if is_negated { -1 } else { 1 });
        }
        if clause.is_empty() {
            text.warn(whole, "is an empty clause, which nothing satisfies.");
        }
        cnf.clauses.push(clause);
    }
    cnf.names = if is_numbered {
        (1..=highest).map(|it| format!("x{it}")).collect()
    } else {
        names.finish()
    };
    Ok(cnf)
}
