//! Graphviz's DOT language, by its published grammar. Attributes and ports are passed over.

use super::builder::{Builder, Format, Mention, name_of};
use super::settings;
use crate::{Read, has_content, inside, is_among, until};

const DEEPEST: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Name,
    /// In double quotes or angle brackets, so that it is never a keyword.
    Quoted,
    Sign,
    End,
}

type Token<'t> = (Kind, &'t str);

/// The token that follows any space and comments, and the rest.
fn token(mut rest: &str) -> (Token<'_>, &str) {
    loop {
        rest = rest.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        if rest.starts_with('#') || rest.starts_with("//") {
            rest = &rest[until(rest, &|it| it == '\n' || it == '\r').len()..];
        } else if let Some((_, after)) = rest.strip_prefix("/*").and_then(|it| it.split_once("*/"))
        {
            rest = after;
        } else {
            break;
        }
    }
    let is_in_name = |it: char| {
        it.is_alphanumeric()
            || "_.".contains(it)
            || !it.is_ascii() && !it.is_whitespace() && !"“”–—→".contains(it)
    };
    let (kind, length) = match rest.chars().next() {
        None => (Kind::End, 0),
        Some(opening @ ('"' | '<' | '“')) => {
            quoted_length(rest).map_or((Kind::Sign, opening.len_utf8()), |it| (Kind::Quoted, it))
        }
        _ if rest.starts_with("--") || rest.starts_with("->") => (Kind::Sign, 2),
        Some('-') if rest[1..].starts_with(|it: char| it.is_ascii_digit() || it == '.') => {
            (Kind::Name, 1 + until(&rest[1..], &|it| !is_in_name(it)).len())
        }
        Some(letter) if is_in_name(letter) => {
            (Kind::Name, until(rest, &|it| !is_in_name(it)).len())
        }
        Some(letter) => (Kind::Sign, letter.len_utf8()),
    };
    ((kind, &rest[..length]), &rest[length..])
}

fn quoted_length(rest: &str) -> Option<usize> {
    let (mut depth, mut is_escaped, is_html) = (0, false, rest.starts_with('<'));
    let closing = rest.char_indices().find(|&(at, letter)| {
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        let is_quote =
            at > 0 && (letter == '"' || letter == '”' && !rest.starts_with('"')) && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        if is_html { depth == 0 } else { is_quote }
    });
    closing.map(|(at, letter)| at + letter.len_utf8())
}

/// What follows the `{` of `strict graph name {`.
fn after_opening(rest: &str) -> Option<&str> {
    let ((_, first), after) = token(rest);
    let ((_, keyword), rest) = if is_among(first, "strict") { token(after) } else { token(rest) };
    let ((kind, next), rest) = is_among(keyword, "graph digraph").then(|| token(rest))?;
    let ((_, brace), rest) = if kind == Kind::Sign { ((kind, next), rest) } else { token(rest) };
    (brace == "{").then_some(rest)
}

/// Returns `false` if the text is in another format.
pub fn read<'t>(builder: &mut Builder<'t>) -> Read<bool> {
    let text = builder.text;
    let from = |line: &str| &text.raw()[text.range(line).start..];
    let lines = text.lines();
    let is_keyword =
        |line: &str| is_among(until(line, &|it| !it.is_alphabetic()), "strict graph digraph");
    let opening = |(at, line): (usize, &&str)| {
        Some((at, after_opening(is_keyword(line).then(|| from(line))?)?))
    };
    let Some((first, body)) = lines.iter().enumerate().find_map(opening) else { return Ok(false) };

    let mut parser = Parser { builder, rest: body, link: "--" };
    let closing = parser.statements(&mut Vec::new(), 0)?;
    let (end, link) = (text.range(closing).end, parser.link);
    text.take(text.span(lines[first], closing));
    builder.format = Format::Dot(closing, link);
    for &line in &lines[..first] {
        if has_content(line) && !settings::take_line(builder, line)? {
            text.pass_over(line, "a title");
        }
    }
    for line in text.code()[end..].split('\n').map(str::trim).filter(|it| has_content(it)) {
        if !settings::take_line(builder, line)? {
            return Err(text.stray(line, "stands after the brace that ends the graph."));
        }
    }
    Ok(true)
}

struct Parser<'a, 't> {
    builder: &'a mut Builder<'t>,
    rest: &'t str,
    /// The sign of the latest edge.
    link: &'static str,
}

impl<'t> Parser<'_, 't> {
    fn peek(&self) -> Token<'t> {
        token(self.rest).0
    }

    fn next(&mut self) -> Token<'t> {
        let (token, rest) = token(self.rest);
        self.rest = rest;
        token
    }

    fn skip(&mut self, sign: &str) -> bool {
        self.peek() == (Kind::Sign, sign) && self.next().0 == Kind::Sign
    }

    fn unexpected<T>(&self, wanted: &str) -> Read<T> {
        let text = self.builder.text;
        match self.peek() {
            (Kind::End, _) => {
                let last = text.lines().pop().unwrap_or(self.rest);
                text.refuse(last, &format!("ends the text, where a DOT file needs {wanted}."))
            }
            (_, piece) => {
                let line = until(&text.raw()[text.range(piece).start..], &|it| it == '\n');
                text.refuse(line, &format!("stands where a DOT file needs {wanted}."))
            }
        }
    }

    /// The name, and where it stands.
    fn id(&mut self) -> Read<(String, &'t str)> {
        let (kind, piece) = self.peek();
        if !matches!(kind, Kind::Name | Kind::Quoted) {
            return self.unexpected("a name");
        }
        self.next();
        if kind == Kind::Name {
            return Ok((piece.to_owned(), piece));
        }
        let mut name = inside(piece).to_owned();
        while self.skip("+") && self.peek().0 == Kind::Quoted {
            name += inside(self.next().1);
        }
        Ok((name_of(&name.replace("\\\r\n", "").replace("\\\n", "")), inside(piece)))
    }

    /// Up to the closing brace, which it returns. Adds each vertex that it meets to `members`.
    fn statements(&mut self, members: &mut Vec<usize>, depth: usize) -> Read<&'t str> {
        loop {
            match self.peek() {
                (Kind::Sign, "}") => return Ok(self.next().1),
                (Kind::Sign, ";") => _ = self.next(),
                (Kind::End, _) => return self.unexpected("a closing brace"),
                (Kind::Name, word) if is_among(word, "graph node edge") => {
                    self.next();
                    if self.peek().1 != "[" {
                        return self
                            .builder
                            .text
                            .refuse(word, "is a keyword of DOT. As a name it needs quotes.");
                    }
                    self.attributes()?;
                }
                (_, name) if token(token(self.rest).1).0 == (Kind::Sign, "=") => {
                    self.id()?;
                    self.next();
                    self.id()?;
                    self.pass_over(name, "attributes");
                }
                _ => self.edges(members, depth)?,
            }
        }
    }

    fn pass_over(&self, first: &str, what: &str) {
        let text = self.builder.text;
        text.pass_over(&text.raw()[text.range(first).start..text.range(self.rest).start], what);
    }

    fn attributes(&mut self) -> Read {
        while let (Kind::Sign, opening @ "[") = self.peek() {
            self.next();
            while !self.skip("]") {
                self.id()?;
                if self.skip("=") {
                    self.id()?;
                }
                let _ = self.skip(",") || self.skip(";");
            }
            self.pass_over(opening, "attributes");
        }
        Ok(())
    }

    fn edges(&mut self, members: &mut Vec<usize>, depth: usize) -> Read {
        let mut tails = self.operand(members, depth)?;
        while let (Kind::Sign, link @ ("--" | "->" | "–" | "—" | "→")) = self.peek() {
            self.next();
            self.link = if link == "->" { "->" } else { "--" };
            let piece = self.peek().1;
            let heads = self.operand(members, depth)?;
            for ends in tails.iter().flat_map(|&tail| heads.iter().map(move |&head| [tail, head])) {
                self.builder.join_vertices(
                    ends,
                    piece,
                    Mention { ends, piece: link, replacement: ";" },
                )?;
            }
            tails = heads;
        }
        self.attributes()
    }

    /// The vertices of a subgraph, or of a list such as `a, b`.
    fn operand(&mut self, members: &mut Vec<usize>, depth: usize) -> Read<Vec<usize>> {
        let mut own = Vec::new();
        let is_subgraph = matches!(self.peek(), (Kind::Name, word) if is_among(word, "subgraph"));
        if is_subgraph && self.next().0 == Kind::Name && self.peek().0 != Kind::Sign {
            self.id()?;
        }
        if depth < DEEPEST && self.skip("{") {
            self.statements(&mut own, depth + 1)?;
        } else if is_subgraph {
            return self.unexpected("an opening brace");
        } else {
            loop {
                let (name, piece) = self.id()?;
                own.push(self.builder.vertex_named(&name, piece)?);
                while let (Kind::Sign, colon @ ":") = self.peek() {
                    self.next();
                    self.id()?;
                    self.pass_over(colon, "a port");
                }
                if !self.skip(",") || self.peek().0 == Kind::Sign {
                    break;
                }
            }
        }
        let new: Vec<usize> = own.iter().copied().filter(|it| !members.contains(it)).collect();
        members.extend(new);
        Ok(own)
    }
}
