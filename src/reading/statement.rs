//! Parts a text into statements: lines, lists in code, and either of them with a name before it.

use super::literal::{self, Kind, Value};
use super::{Read, Text, has_any, has_content, has_letter, is_among, tokens, trimmed, until};

/// In bytes. Java's declarations need most of this.
const LONGEST_NAME: usize = 120;

#[derive(Clone, Debug)]
pub struct Statement<'t> {
    pub whole: &'t str,
    /// All that stands before its sign, such as `int[] nums`. Empty if it has none.
    pub name: &'t str,
    /// Its sign is `=`, and not `:`.
    pub is_assignment: bool,
    /// All that follows its sign.
    pub body: &'t str,
    /// The body, if that is a list, a dict or a call.
    pub value: Option<Value<'t>>,
    /// It stands after a list, on the same line.
    pub trails: bool,
}

impl<'t> Statement<'t> {
    /// Whether a word of its name is one of these, which spaces part. `adjList` has two words.
    pub fn is_named(&self, keys: &str) -> bool {
        tokens(self.name).iter().any(|&token| {
            let second = token.char_indices().skip(1).find(|(_, letter)| letter.is_uppercase());
            let is_camel = token.starts_with(char::is_lowercase);
            let (one, other) = token.split_at(second.filter(|_| is_camel).map_or(0, |it| it.0));
            [token, one, other].iter().any(|word| is_among(word, keys))
        })
    }

    /// The body without quotes, brackets or a closing sign.
    pub fn scalar(&self) -> &'t str {
        trimmed(self.body, "\"'[](){},;£$€")
    }

    /// Accounts for a name that says nothing about the puzzle. One of `keys` needs no note.
    pub fn take_name(&self, text: &Text, keys: &str) {
        if self.is_named(keys) || self.name.is_empty() {
            text.take(self.name);
        } else {
            text.pass_over(self.name, "a name");
        }
    }
}

/// A dict with one of `keys`, such as `{"nums": [2, 3], "target": 5}`, gives one for each entry.
pub fn all<'t>(text: &'t Text, keys: &str) -> Read<Vec<Statement<'t>>> {
    let mut all: Vec<Statement> = Vec::new();
    let (mut rest, mut trails, mut has_code) = (text.code(), false, false);
    while !rest.is_empty() {
        let line = until(rest, &|it| it == '\n' || !it.is_whitespace());
        if rest[line.len()..].starts_with('\n') || line.len() == rest.len() {
            // A spreadsheet's row of empty cells.
            if line.matches('\t').count() > 2 && !trails && text.line_at(line).is_empty() {
                let whole = line.trim_matches(' ');
                all.push(Statement {
                    whole,
                    name: &whole[..0],
                    is_assignment: false,
                    body: whole,
                    value: None,
                    trails,
                });
            }
            (rest, trails) = (rest.get(line.len() + 1..).unwrap_or_default(), false);
            continue;
        }
        let (statement, after) = next(text, rest, trails)?;
        let body = statement.body;
        if is_among(statement.name, "output explanation") && has_code {
            text.pass_over(text.code()[text.range(statement.whole).start..].trim(), "the answer");
            break;
        }
        has_code |= statement.value.is_some() || statement.is_assignment;
        (rest, trails) = (after, statement.value.is_some());
        if trails {
            rest = rest.trim_start_matches([',', ';', '.', ' ', '\t']);
        }
        match &statement.value {
            Some(Value { kind: Kind::Dict(entries), .. }) if has_key(entries, keys) => {
                statement.take_name(text, keys);
                all.extend(entries.iter().map(|entry| of_entry(text, entry)));
            }
            None if is_import(body) => text.pass_over(body, "code"),
            None if statement.trails && !has_content(body) => {}
            _ => all.push(statement),
        }
    }
    Ok(all)
}

fn is_import(line: &str) -> bool {
    line.starts_with("import ") && has_any(line, ".")
        || line.starts_with("import numpy")
        || line.starts_with("import networkx")
        || line.starts_with("from ") && line.contains(" import ")
}

fn has_key(entries: &[(Value, Value)], keys: &str) -> bool {
    entries.iter().any(|(key, _)| is_among(key.text, keys))
}

fn of_entry<'t>(text: &'t Text, (key, value): &(Value<'t>, Value<'t>)) -> Statement<'t> {
    Statement {
        whole: text.span(key.text, value.text),
        name: key.text,
        is_assignment: true,
        body: value.text,
        value: (!value.is_scalar()).then(|| value.clone()),
        trails: false,
    }
}

/// The statement that `rest` starts with, and what follows it.
fn next<'t>(text: &'t Text, rest: &'t str, trails: bool) -> Read<(Statement<'t>, &'t str)> {
    let mut start = rest.trim_start();
    // As a problem on LeetCode is set.
    if let Some((label, after)) = split_name(start, ':').filter(|it| is_among(it.0, "input"))
        && (split_name(after.trim_start(), '=').is_some() || literal::starts_at(after.trim_start()))
    {
        text.take(label);
        start = after.trim_start();
    }
    let assigned = split_name(start, '=');
    let (name, after) = assigned.or_else(|| split_name(start, ':')).unwrap_or((&start[..0], start));
    let mut statement = Statement {
        whole: start,
        name,
        is_assignment: assigned.is_some(),
        body: after,
        value: None,
        trails,
    };
    // The list may start on the line after its name.
    let code = after.trim_start();
    let is_apart = has_any(&after[..after.len() - code.len()], "\n") && !statement.is_assignment;
    if !is_apart && let Some((value, rest)) = literal_at(text, code)? {
        statement.whole = &start[..start.len() - rest.len()];
        (statement.body, statement.value) = (&code[..code.len() - rest.len()], Some(value));
        return Ok((statement, rest));
    }
    let (body, rest) = end_of_plain(after, !name.is_empty());
    // A spreadsheet's row may start or end with empty fields, which tabs part.
    let first = if name.is_empty() && !trails { before_tabs(text, start) } else { start };
    statement.whole = text.span(first, body).trim_matches(' ');
    statement.body = if name.is_empty() { statement.whole } else { body.trim() };
    Ok((statement, rest))
}

fn before_tabs<'t>(text: &'t Text, start: &'t str) -> &'t str {
    let before = &text.code()[..text.range(start).start];
    &text.code()[before.trim_end_matches(['\t', ' ']).len()..]
}

/// Round brackets are also ordinary text, as in `B(3)` and `(1) A B`.
fn literal_at<'t>(text: &'t Text, code: &'t str) -> Read<Option<(Value<'t>, &'t str)>> {
    if !literal::starts_at(code) {
        return Ok(None);
    }
    let is_surely_code =
        code[until(code, &|it| "[{)\n".contains(it)).len()..].starts_with(['[', '{']);
    let (value, rest) = match literal::parse(text, code) {
        Ok(parsed) => parsed,
        Err(fault) => return if is_surely_code { Err(fault) } else { Ok(None) },
    };
    let following = rest.trim_start_matches([' ', '\t']);
    if following.starts_with(['*', '+']) && is_surely_code {
        let code = until(following, &|it| it == '\n');
        return text.refuse(code, "is code that would have to be run. Paste its result.");
    }
    let is_single = |items: &[Value]| matches!(items, [only] if only.is_scalar());
    let goes_on = following.starts_with(|it: char| it.is_alphanumeric() || "-:".contains(it));
    let is_text = match &value.kind {
        Kind::List(items) => is_single(items) && goes_on,
        Kind::Call(_, items) => is_single(items),
        _ => false,
    };
    Ok((!is_text).then_some((value, rest)))
}

/// Parts `int[] nums = 3 5` at this sign, into a name and all that follows.
fn split_name(start: &str, sign: char) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (at, letter) in start.char_indices().take_while(|it| it.0 < LONGEST_NAME) {
        match letter {
            _ if letter == sign && (depth == 0 || sign == '=') => {
                let (name, after) = (&start[..at], &start[at + 1..]);
                // In `a =b` the sign belongs to a name, and `==`, `<=` or `=>` is another sign.
                let is_other = name.ends_with(['!', '/', '\\', '<', '>'])
                    || sign == '=' && after.starts_with(['=', '>', '/'])
                    || sign == '=' && name.ends_with(' ') && after.starts_with(char::is_alphabetic);
                let name = trimmed(name, ":\"'*");
                let is_name = name.starts_with(|it: char| it.is_alphabetic() || it == '_');
                return (is_name && depth == 0 && !is_other).then_some((name, after));
            }
            '<' | '[' | '(' => depth += 1,
            '>' | ']' | ')' => depth -= 1,
            ',' | ';' if depth > 0 => {}
            '\n' | '\t' | ',' | ';' | '{' | '|' | '=' => return None,
            _ => {}
        }
    }
    None
}

/// It ends with its line, or where another name starts, as in `3 5 6, target = 8`.
fn end_of_plain(after: &str, is_named: bool) -> (&str, &str) {
    let up_to_sign = |rest| until(rest, &|it| "\n:=[{(\"".contains(it)).len();
    let mut length = up_to_sign(after);
    // As in `edges[] =`.
    while after[length..].starts_with("[]") {
        length += 2 + up_to_sign(&after[length + 2..]);
    }
    let before_sign = &after[..length];
    if let Some(sign) = after[length..].chars().next().filter(|&it| it == ':' || it == '=') {
        let by_comma = before_sign.rfind([',', ';', '\t']);
        let by_space = before_sign.trim_end().rfind(' ');
        if let Some(end) = by_comma.or(by_space) {
            let (body, rest) = (&after[..end], &after[end + 1..]);
            let is_whole = !has_letter(body) || is_named && by_comma.is_some();
            if is_whole
                && (is_named || has_content(body))
                && split_name(rest.trim_start(), sign).is_some()
            {
                return (body, rest);
            }
        }
    }
    after.split_at(until(after, &|it| it == '\n').len())
}
