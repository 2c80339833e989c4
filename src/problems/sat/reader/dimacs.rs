//! Clauses as numbers, each ended by a 0.

use super::formula::{Cnf, Literal, add_literal, check_variables};
use crate::table::dimacs_fields as fields;
use crate::{
    Fault, Read, Text, count, has_any, has_content, has_letter, is_among, is_wordlike,
    small_number, tokens,
};

fn is_header(line: &str) -> bool {
    matches!(fields(line)[..], [p, kind, _, _] if is_among(p, "p") && is_among(kind, "cnf"))
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['c', 'C']) || line.starts_with('%') && has_content(line)
}

/// Its variable, and whether it is negated.
fn literal(word: &str) -> Option<(usize, bool)> {
    let negated = word.strip_prefix(['-', '−', '–']);
    Some((small_number(negated.unwrap_or(word))?, negated.is_some()))
}

fn is_clause(line: &str) -> bool {
    fields(line).iter().all(|word| literal(word).is_some())
}

/// It has a header, or nothing but numbers and comments below any title.
pub fn is_dimacs(text: &Text) -> bool {
    let lines = text.lines();
    let is_title =
        |line: &&&str| tokens(line).iter().any(|it| is_wordlike(it)) && !has_any(line, "[{(");
    let mut body = lines
        .iter()
        .skip_while(is_title)
        .filter(|it| !is_comment(it) && (has_content(it) || has_any(it, "[]{}()")))
        .peekable();
    lines.iter().any(|line| is_header(line))
        || body.peek().is_some() && body.all(|it| is_clause(it))
}

/// The words of one clause, with its 0 if it has one.
type Clause<'t> = &'t [&'t str];

pub fn read(text: &Text) -> Read<Cnf> {
    let lines = text.lines();
    let header = lines.iter().position(|line| is_header(line));
    let start =
        header.or(lines.iter().position(|it| is_clause(it) && has_content(it))).unwrap_or(0);
    for &line in lines[..start].iter().filter(|it| has_content(it)) {
        if !has_letter(line) {
            return Err(text.stray(line, "stands above the header, where no clause may."));
        }
        text.pass_over(line, if is_comment(line) { "a comment" } else { "a title" });
    }
    let declared = header.map(|at| counts(text, lines[at])).transpose()?;
    let rows = rows(text, &lines[start + usize::from(header.is_some())..])?;
    let words: Vec<&str> = rows.concat();
    let is_zero = |word: &&str| literal(word).is_some_and(|it| it.0 == 0);
    // Without any 0, each line is a clause.
    let mut clauses: Vec<Clause> = match words.iter().any(is_zero) {
        true => words.split_inclusive(is_zero).collect(),
        false => rows.iter().map(Vec::as_slice).collect(),
    };
    let stated = declared.map(|it| it.1);
    if let [.., [stray]] = clauses[..]
        && is_zero(stray)
        && stated == Some(clauses.len() - 1)
    {
        text.pass_over(stray, "a stray end, since the header's clauses are all there");
        clauses.pop();
    }

    let mut cnf = Cnf::default();
    let mut variables = declared.map_or(0, |it| it.0);
    for words in &clauses {
        let mut clause = Vec::new();
        for &word in words.iter().filter(|it| !is_zero(it)) {
            let (variable, is_negated) = literal(word).unwrap_or_default();
            if variable > variables && declared.is_some() {
                let why = format!(
                    "is beyond the {} that the header declares.",
                    count(variables, "variable")
                );
                return text.refuse(word, &why);
            }
            check_variables(variable)?;
            variables = variables.max(variable);
            add_literal(&mut clause, variable as Literal * if is_negated { -1 } else { 1 });
        }
        cnf.clauses.push(clause);
    }
    cnf.names = (1..=variables).map(|number| format!("x{number}")).collect();

    let header = header.map(|at| lines[at]);
    let confirming = format!("p cnf {variables} {}", clauses.len());
    let confirm = |fault: Fault, label: &str| match header {
        Some(line) => fault.offering(text.written_as(line, &confirming, label)),
        None => fault.offering(text.headed_by(&confirming, label)),
    };
    let is_confirmed = stated == Some(clauses.len());
    let has_zeros = words.iter().any(is_zero);
    let is_by_line = rows.iter().all(|row| !row[..row.len() - 1].iter().any(is_zero));
    if let [counts, rest @ ..] = &rows[..]
        && let [Some((most, false)), Some((count, false))] =
            counts.iter().map(|it| literal(it)).collect::<Vec<_>>()[..]
        && header.is_none()
        && !has_zeros
        && count == rest.len()
        && count > 1
        && most == variables
    {
        let line = text.span(counts[0], counts[1]);
        let fault = text.fault(line, "could count the variables and the clauses, or be a clause.");
        let as_counts = text.written_as(line, &format!("p cnf {line}"), "It gives the counts");
        return Err(confirm(fault.offering(as_counts), "It is a clause"));
    }
    for words in &clauses {
        let (first, last) = (words[0], words[words.len() - 1]);
        let runs_on = text.line_of(first) < text.line_of(last);
        if is_zero(&first) && is_confirmed {
            text.warn(first, "is an empty clause, which nothing satisfies.");
        } else if is_zero(&first) {
            let fault = text
                .fault(first, "could be a stray 0, or an empty clause, which nothing satisfies.");
            return Err(confirm(
                fault.offering(text.reading("It is a stray 0", "delete it", &[(first, "")])),
                "It is an empty clause",
            ));
        } else if runs_on
            && !is_confirmed
            && (is_by_line && stated.is_none_or(|it| it == rows.len()) || !is_zero(&last))
        {
            let ends: Vec<&str> =
                rows.iter().map(|row| row[row.len() - 1]).filter(|it| !is_zero(it)).collect();
            let zeros: Vec<_> = ends.iter().map(|end| (&end[end.len()..], " 0")).collect();
            let line = text.span(
                first,
                ends.iter().find(|it| text.line_of(it) == text.line_of(first)).unwrap_or(&last),
            );
            let mut fault = text
                .fault(line, "has no 0 at its end, so it could be a clause, or the start of one.");
            if declared.is_none()
                && rows[0].len() == 2
                && literal(rows[0][1]) == Some((rows.len() - 1, false))
            {
                fault = fault.offering(text.written_as(
                    line,
                    &format!("p cnf {line}"),
                    "It gives the counts",
                ));
            }
            fault = fault.offering(text.reading(
                "Each line is a clause",
                "end each line with 0",
                &zeros,
            ));
            return Err(confirm(fault, "It goes on in the next line"));
        } else if has_zeros && !is_zero(&last) {
            text.note(text.span(first, last), "is read as a clause, though no 0 ends it.");
        }
    }
    if let Some((line, stated)) = header.zip(stated).filter(|_| !is_confirmed) {
        text.warn(
            line,
            &format!("says {}, but the text has {}.", count(stated, "clause"), clauses.len()),
        );
    }
    Ok(cnf)
}

/// Of the variables and the clauses.
fn counts(text: &Text, header: &str) -> Read<(usize, usize)> {
    let [variables, clauses] = [2, 3].map(|at| small_number(fields(text.take(header))[at]));
    let Some(counts) = variables.zip(clauses) else {
        return text.refuse(header, "must count the variables and the clauses, as p cnf 3 2 does.");
    };
    check_variables(counts.0)?;
    Ok(counts)
}

/// The numbers on each line that has some.
fn rows<'t>(text: &'t Text, lines: &[&'t str]) -> Read<Vec<Vec<&'t str>>> {
    let (mut rows, mut has_ended) = (Vec::new(), false);
    for &line in lines {
        let fields = fields(line);
        match fields[..] {
            [] => {}
            _ if is_comment(line) => text.pass_over(line, "a comment"),
            // SATLIB's files end with these two lines.
            ["%"] | ["0"] if has_ended || fields[0] == "%" => {
                text.pass_over(line, "the end of the file");
                has_ended = true;
            }
            _ if has_ended => {
                return Err(text.stray(line, "stands after the % that ends the formula."));
            }
            [.., last] => {
                if let Some(word) = fields.iter().find(|word| literal(word).is_none()) {
                    return text.refuse(
                        word,
                        "is not a whole number, as a literal in a DIMACS file must be.",
                    );
                }
                let comment = &line[text.take(text.span(line, last)).len()..];
                if has_content(comment) {
                    text.pass_over(comment, "a comment");
                }
                rows.push(fields);
            }
        }
    }
    Ok(rows)
}
