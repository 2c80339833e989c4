//! Lists, tuples, sets and dicts, as JSON, Python, NumPy, C, Java, Rust and MATLAB write them.

use super::comments::string_length;
use super::{Read, Text, inside, is_among, pieces, until, words};

/// No puzzle needs a third of this, and the parser's recursion stays shallow.
const DEEPEST: usize = 16;

/// Calls that only make a list of their arguments, or pass one on.
const WRAPPERS: &str = "array asarray matrix tensor list tuple set frozenset dict defaultdict \
    ordereddict of aslist listof arrayof intarrayof chararrayof mutablelistof setof vec arraylist \
    hashset hashmap vector from c graph add_edges_from add_nodes_from edgeview";

#[derive(Clone, Debug)]
pub struct Value<'t> {
    /// All of it as written. Of a string, what is between its quotes.
    pub text: &'t str,
    pub kind: Kind<'t>,
}

#[derive(Clone, Debug)]
pub enum Kind<'t> {
    /// A number or a name. Between commas it may have spaces.
    Word,
    String,
    List(Vec<Value<'t>>),
    Dict(Vec<(Value<'t>, Value<'t>)>),
    /// Of a function that is no wrapper, with its name.
    Call(&'t str, Vec<Value<'t>>),
}

impl<'t> Value<'t> {
    pub fn items(&self) -> Option<&[Value<'t>]> {
        match &self.kind {
            Kind::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::String)
    }

    /// The items of a list that has nothing but numbers, names and strings.
    pub fn scalars(&self) -> Option<Vec<&'t str>> {
        self.items()?.iter().map(|item| item.is_scalar().then_some(item.text)).collect()
    }

    /// The same for each item of a list of such lists.
    pub fn rows(&self) -> Option<Vec<Vec<&'t str>>> {
        self.items()?.iter().map(Value::scalars).collect()
    }
}

/// For each list of keys, the value of the first entry of a dict that has one. The rest is passed over.
pub fn fields<'t, const N: usize>(
    text: &Text,
    whole: &'t str,
    entries: &[(Value<'t>, Value<'t>)],
    keys: [&str; N],
) -> Read<[&'t str; N]> {
    let mut found = [None; N];
    for (key, value) in entries {
        match keys
            .iter()
            .position(|keys| is_among(key.text, keys))
            .filter(|&at| found[at].is_none() && value.is_scalar())
        {
            Some(at) => found[at] = Some((text.take(key.text), value.text).1),
            None => text.pass_over(text.span(key.text, value.text), "attributes"),
        }
    }
    match found.iter().position(Option::is_none) {
        Some(at) => text.refuse(whole, &format!("has no “{}”.", words(keys[at])[0])),
        None => Ok(found.map(Option::unwrap_or_default)),
    }
}

/// Whether a list, a dict or a call starts here.
pub fn starts_at(rest: &str) -> bool {
    rest[callee_at(rest).len()..].starts_with(['[', '{', '('])
}

/// Such as `np.array`, `vec!` or `new int[][] `, if a bracket follows. Otherwise empty.
fn callee_at(rest: &str) -> &str {
    if rest.starts_with("new ") {
        return until(rest, &|letter| "{(\n".contains(letter));
    }
    let name = until(rest, &|letter| !letter.is_alphanumeric() && !"_.:!".contains(letter));
    let opens = &rest[name.len()..];
    let is_call = opens.starts_with('(') || name.ends_with('!') && opens.starts_with('[');
    let is_name = name.starts_with(char::is_alphabetic) && !name.ends_with(':');
    if is_call && is_name { name } else { &rest[..0] }
}

/// The value that `rest` starts with, and what follows it.
pub fn parse<'t>(text: &'t Text, rest: &'t str) -> Read<(Value<'t>, &'t str)> {
    let mut parser = Parser { text, rest, depth: 0 };
    let value = parser.value()?;
    Ok((value, parser.rest))
}

struct Parser<'t> {
    text: &'t Text,
    rest: &'t str,
    /// How many brackets are open.
    depth: usize,
}

/// What stands between two brackets.
#[derive(Default)]
struct Contents<'t> {
    items: Vec<Value<'t>>,
    entries: Vec<(Value<'t>, Value<'t>)>,
}

impl<'t> Parser<'t> {
    fn advance(&mut self, length: usize) -> &'t str {
        let (piece, rest) = self.rest.split_at(length);
        self.rest = rest;
        piece
    }

    /// What has been read since the rest was `start`.
    fn since(&self, start: &'t str) -> &'t str {
        &start[..start.len() - self.rest.len()]
    }

    fn skip(&mut self, sign: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self) -> Read<Value<'t>> {
        self.rest = self.rest.trim_start();
        let start = self.rest;
        if let Some(length) = string_length(start) {
            return Ok(Value { text: inside(self.advance(length)), kind: Kind::String });
        }
        if !starts_at(start) {
            return self.word();
        }
        let callee = self.advance(callee_at(start).len());
        let Contents { mut items, entries } = self.brackets()?;
        let name = until(callee.trim_start_matches("new "), &|it| it == '<' || it == '[');
        let name = name.trim_end_matches('!').rsplit(['.', ':']).next().unwrap_or_default();
        let is_called = start[callee.len()..].starts_with('(') && !callee.is_empty();
        let text = self.since(start);
        if is_called && !is_among(name, WRAPPERS) {
            items.extend(entries.into_iter().map(|(_, value)| value));
            return Ok(Value { text, kind: Kind::Call(name, items) });
        }
        self.text.take(callee);
        if is_called && let Some(at) = items.iter().position(|item| !item.is_scalar()) {
            // As in `np.array([1, 2], dtype=int)` and `defaultdict(list, {})`.
            let is_passed_on = items.iter().filter(|item| !item.is_scalar()).count() == 1;
            if is_passed_on && !callee.starts_with("Map.") {
                let value = items.remove(at);
                let options = entries.iter().map(|(key, it)| self.text.span(key.text, it.text));
                for option in items.iter().map(|item| item.text).chain(options) {
                    self.text.pass_over(option, "an option of the code");
                }
                return Ok(Value { text, kind: value.kind });
            }
        }
        let kind = match &items[..] {
            [] if !entries.is_empty() => Kind::Dict(entries),
            [first, ..] if !entries.is_empty() => {
                return self.text.refuse(first.text, "has no key, though others beside it have.");
            }
            [only] if is_called && name == "list" => return Ok(only.clone()),
            _ if callee.starts_with("Map.") && items.len().is_multiple_of(2) => {
                Kind::Dict(items.chunks(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect())
            }
            _ => Kind::List(items),
        };
        Ok(Value { text, kind })
    }

    fn word(&mut self) -> Read<Value<'t>> {
        let mut length =
            until(self.rest, &|it| it.is_whitespace() || "[]{}(),;:=".contains(it)).len();
        if self.rest[..length].ends_with('!') && self.rest[length..].starts_with('=') {
            length += 1;
        }
        if length == 0 {
            let sign = &self.rest[..self.rest.chars().next().map_or(0, char::len_utf8)];
            return self.text.refuse(sign, "stands where an item of a list should.");
        }
        let word = self.advance(length);
        if word.starts_with(['"', '\'']) {
            return self.text.refuse(word, "starts with a quote that is never closed.");
        }
        if word.starts_with('*') && word.len() > 1 || word == "for" && self.is_before("in") {
            return self.text.refuse(word, "is code that would have to be run. Paste its result.");
        }
        Ok(Value { text: word, kind: Kind::Word })
    }

    fn is_before(&self, word: &str) -> bool {
        self.rest.split_whitespace().take(4).any(|it| it == word)
    }

    fn brackets(&mut self) -> Read<Contents<'t>> {
        let start = self.rest;
        let opening = || until(start, &|it| it == '\n');
        let closing = match self.advance(1) {
            "[" => "]",
            "{" => "}",
            _ => ")",
        };
        self.depth += 1;
        if self.depth > DEEPEST {
            return self
                .text
                .refuse(opening(), &format!("is inside more than {DEEPEST} brackets."));
        }
        let (mut contents, mut has_commas) = (Contents::default(), false);
        // Where each row ends, if semicolons part them as in MATLAB.
        let mut row_ends = Vec::new();
        while !self.skip(closing) {
            if self.rest.is_empty() && self.depth == 1 && closing != ")" {
                self.text.warn(opening(), "is never closed, so the end may be missing.");
                break;
            } else if self.rest.is_empty() || self.rest.starts_with([']', '}', ')']) {
                return self
                    .text
                    .refuse(opening(), &format!("opens a bracket that no {closing} closes."));
            } else if self.skip(",") {
                has_commas = true;
                let is_first = contents.items.is_empty() && contents.entries.is_empty();
                if is_first || self.rest.trim_start().starts_with(',') {
                    return self.text.refuse(
                        self.text.line_at(self.rest),
                        "has a comma with no item beside it.",
                    );
                }
            } else if self.skip(";") {
                row_ends.push(contents.items.len());
            } else {
                let item = self.value()?;
                if [":", "=>", "="].iter().any(|sign| self.skip(sign)) {
                    contents.entries.push((item, self.value()?));
                } else {
                    contents.items.push(item);
                }
            }
        }
        self.depth -= 1;
        if has_commas && row_ends.is_empty() {
            contents.items = self.with_whole_names(contents.items);
        }
        row_ends.push(contents.items.len());
        row_ends.dedup();
        if row_ends.len() > 1 && row_ends[0] > 1 && contents.items.iter().all(Value::is_scalar) {
            contents.items = self.in_rows(&contents.items, &row_ends);
        }
        Ok(contents)
    }

    /// In `[New York, Boston]` the commas part the items, and the space does not.
    fn with_whole_names(&self, items: Vec<Value<'t>>) -> Vec<Value<'t>> {
        let mut joined: Vec<Value> = Vec::new();
        for item in items {
            if let (Some(Value { text, kind: Kind::Word }), Kind::Word) =
                (joined.last_mut(), &item.kind)
            {
                let both = self.text.span(text, item.text);
                let between = &both[text.len()..both.len() - item.text.len()];
                if pieces(between, |it| it == ' ').is_empty() {
                    *text = both;
                    continue;
                }
            }
            joined.push(item);
        }
        joined
    }

    fn in_rows(&self, items: &[Value<'t>], ends: &[usize]) -> Vec<Value<'t>> {
        let starts = std::iter::once(&0).chain(ends);
        let row = |(&start, &end): (&usize, &usize)| Value {
            text: self.text.span(items[start].text, items[end - 1].text),
            kind: Kind::List(items[start..end].to_vec()),
        };
        starts.zip(ends).map(row).collect()
    }
}
