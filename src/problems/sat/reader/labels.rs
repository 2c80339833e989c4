//! What stands around a typed formula: a title, numbering, and names such as `f =` or `C1:`.

use super::signs::{self, Kind};
use crate::{
    Read, Text, has_any, has_content, has_letter, has_title_word, is_among, is_wordlike,
    split_numbering, string_length, table, tokens, until,
};

pub fn is_title(line: &str) -> bool {
    let is_word = |it: &(Kind, &str)| it.0 == Kind::Name && is_wordlike(it.1);
    signs::tokens(line).iter().any(is_word)
}

/// `1  ¬p ∨ q`, as the page numbers a clause, or `C1  ¬p ∨ q`. No sign joins the two parts.
fn split_bare_number(line: &str) -> Option<(&str, &str)> {
    let (number, rest) = line.split_once(char::is_whitespace)?;
    number.strip_prefix('C').unwrap_or(number).parse::<u32>().ok()?;
    let (kind, first) = *signs::tokens(rest).first()?;
    let is_clause = matches!(kind, Kind::Name | Kind::Not | Kind::Open) && !is_among(first, "v");
    (is_clause && has_letter(rest)).then_some((number, rest.trim_start()))
}

/// The parts of the lines that are the formula.
pub fn formula_in<'t>(text: &Text, mut lines: Vec<&'t str>) -> Read<Vec<&'t str>> {
    lines.retain(|line| has_content(line) || has_any(line, "()[]{}∧∨&|") && !table::is_rule(line));
    let (mut labels, mut parts) = (Vec::new(), Vec::<&str>::new());
    for (index, &line) in lines.iter().enumerate() {
        let is_numbered = lines[index..].iter().take(2).all(|it| split_bare_number(it).is_some());
        if parts.is_empty() && !is_numbered && take_title(text, line, &lines[index + 1..])? {
            continue;
        }
        let is_remark = index > 0
            && index + 1 == lines.len()
            && (is_wordlike(line) || is_among(line, "sat"))
            && tokens(line) == [line];
        if is_remark && !parts.iter().any(|it| is_title(it)) {
            let fault = text.stray(line, "could be a remark, or a clause of one variable.");
            return Err(fault.offering(text.written_as(
                line,
                &format!("({line})"),
                "It is a clause",
            )));
        }
        let (numbering, mut part) =
            split_bare_number(line).unwrap_or_else(|| split_numbering(line));
        let is_clause = numbering.starts_with('(') && !has_letter(part)
            || part.starts_with(['a', 'o']) && is_among(tokens(part)[0], "and or");
        if numbering.contains(char::is_numeric) && !is_clause || numbering == "•" {
            text.pass_over(numbering, "numbering");
        } else if numbering == "-" && lines.iter().all(|it| it.starts_with("- ")) && lines.len() > 1
        {
            let bullets: Vec<_> = lines.iter().map(|it| (&it[..2], "")).collect();
            let nots: Vec<_> = lines.iter().map(|it| (&it[..2], "not ")).collect();
            return Err(text
                .fault(line, "starts with a dash that could be a bullet, or “not”.")
                .offering(text.reading("They are bullets", "delete them", &bullets))
                .offering(text.reading("They mean “not”", "write not", &nots)));
        } else {
            part = line;
        }
        let label = until(part, &|it| it == '=' || it == ':');
        let body = part[label.len()..].trim_start_matches([':', '=']);
        let is_label = |(kind, _): &(Kind, &str)| {
            matches!(kind, Kind::Name | Kind::Open | Kind::Close | Kind::Comma)
        };
        if label.len() < part.len()
            && !body.starts_with('>')
            && !part.contains("==")
            && label.starts_with(char::is_alphanumeric)
            && signs::tokens(label).iter().all(is_label)
        {
            labels.push((part, label.trim()));
            part = body.trim();
        }
        if part.starts_with('\'') && string_length(part) == Some(part.len()) {
            part = &part[1..part.len() - 1];
        }
        parts.push(part.strip_suffix('.').unwrap_or(part));
    }
    let variables: std::collections::HashSet<&str> =
        parts.iter().flat_map(|it| tokens(it)).collect();
    for (line, label) in labels {
        let is_like_variable = label.len() == 1 && has_any(label, "abcdeijklmnopqrstuvwxyz");
        if variables.contains(label)
            || is_like_variable && line[label.len()..].trim().starts_with('=')
        {
            let why = "says that two things are equal, and a clause cannot. Write a = b as (a or not b) and (not a or b).";
            let name = line[..=until(line, &|it| it == '=' || it == ':').len()].trim();
            let fault = text.fault(line, why);
            return Err(if variables.contains(label) {
                fault
            } else {
                fault.offering(text.without(name, "It is the formula's name"))
            });
        } else if is_among(label, "f formula cnf clauses φ ϕ Φ phi") {
            text.take(label);
        } else {
            text.pass_over(label, "a name");
        }
    }
    Ok(parts)
}

/// A first line whose words are no variables of the rest.
fn take_title(text: &Text, line: &str, below: &[&str]) -> Read<bool> {
    let own = signs::tokens(line);
    let is_new =
        |word: &str| !below.iter().any(|line| line.contains(word) && tokens(line).contains(&word));
    let mut words = own.iter().filter(|it| it.0 == Kind::Name && is_wordlike(it.1));
    let has_body =
        line.split_once(['=', ':']).is_some_and(|it| has_content(it.1) && !is_title(it.1));
    if below.is_empty() || has_body || !is_title(line) || !words.all(|it| is_new(it.1)) {
        return Ok(false);
    }
    let is_prose = own.windows(2).any(|pair| {
        pair[0].0 == Kind::Name
            && pair[1].0 == Kind::Name
            && !pair.iter().any(|it| is_among(it.1, "v"))
    });
    let has_signs = own.iter().any(|it| matches!(it.0, Kind::Or | Kind::And));
    let is_rest_terse = !below.iter().any(|it| is_title(it));
    let as_clause = || {
        text.reading(
            "It is a part of the formula",
            "put “formula:” before it",
            &[(&line[..0], "formula: ")],
        )
    };
    if line.starts_with("formula:") && has_content(&line[8..]) {
        return Ok(false);
    } else if is_prose && (!has_signs || is_rest_terse) || line.ends_with(':') {
        text.pass_over(line, "a title");
    } else if own.len() == 1 && has_title_word(line) {
        text.decide(text.take(line), "is passed over as a title.", &as_clause);
    } else if is_rest_terse && line.starts_with(char::is_uppercase) {
        let fault = text.fault(line, "could be a title, or a part of the formula.");
        return Err(fault.offering(text.without(line, "It is a title")).offering(as_clause()));
    } else {
        return Ok(false);
    }
    Ok(true)
}
