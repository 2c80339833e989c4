//! Clauses as numbers, each ended by a 0.

use super::formula::{Cnf, Literal, add_literal, check_variables};
use crate::reading::{is_one_of, pieces, refuse, words};
use crate::search::Reason;

fn header(line: &str) -> Option<(&str, &str)> {
    match words(line)[..] {
        [p, kind, variables, clauses] if is_one_of(p, &["p"]) && is_one_of(kind, &["cnf"]) => {
            Some((variables, clauses))
        }
        _ => None,
    }
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['c', 'C', '#'])
}

fn numbers(line: &str) -> Vec<&str> {
    pieces(line, |letter| letter.is_whitespace() || ",;[]".contains(letter))
}

/// It has a header, or nothing but numbers and comments.
pub fn is_dimacs(lines: &[(u64, &str)]) -> bool {
    let mut all = lines
        .iter()
        .filter(|(_, line)| !is_comment(line))
        .flat_map(|(_, line)| numbers(line))
        .peekable();
    lines.iter().any(|(_, line)| header(line).is_some())
        || all.peek().is_some() && all.all(|word| word == "%" || word.parse::<i64>().is_ok())
}

pub fn read(lines: &[(u64, &str)]) -> Result<Cnf, Reason> {
    // A title may stand before the header.
    let lines = &lines[lines.iter().position(|(_, line)| header(line).is_some()).unwrap_or(0)..];
    let body = || {
        lines
            .iter()
            .take_while(|it| !it.1.trim_start().starts_with('%'))
            .filter(|it| !is_comment(it.1))
    };
    // Without any 0, each line or each bracket is a clause.
    let has_zeros = body().any(|(_, line)| header(line).is_none() && numbers(line).contains(&"0"));
    let (mut cnf, mut clause) = (Cnf::default(), Vec::new());
    let (mut declared, mut highest) = (None, 0);
    for &(line, content) in body() {
        let strange = |word| refuse("literal", (line, word), &[], "is not a whole number");
        if let Some((variables, clauses)) = header(content).filter(|_| declared.is_none()) {
            let [variables, clauses] =
                [variables, clauses].map(|word| word.parse::<usize>().map_err(|_| strange(word)));
            let counts = declared.insert((variables?, clauses?));
            check_variables(counts.0)?;
            continue;
        }
        for group in content.split(']') {
            for word in numbers(group) {
                let literal: i64 = word.parse().map_err(|_| strange(word))?;
                let variable = usize::try_from(literal.unsigned_abs()).unwrap_or(usize::MAX);
                if let Some((most, _)) = declared.filter(|it| variable > it.0) {
                    let cause = format!("is beyond the {most} variables that the header declares");
                    return Err(refuse("beyond", (line, word), &[("most", most)], &cause));
                }
                check_variables(variable)?;
                highest = highest.max(variable);
                match literal {
                    0 => cnf.clauses.push(std::mem::take(&mut clause)),
                    _ => add_literal(&mut clause, literal as Literal),
                }
            }
            if !has_zeros && !clause.is_empty() {
                cnf.clauses.push(std::mem::take(&mut clause));
            }
        }
    }
    cnf.clauses.extend((!clause.is_empty()).then_some(clause));
    let (variables, clauses) = declared.unwrap_or((highest, cnf.clauses.len()));
    cnf.names = (1..=variables).map(|number| format!("x{number}")).collect();
    cnf.promised_clauses = (clauses != cnf.clauses.len()).then_some(clauses);
    Ok(cnf)
}
