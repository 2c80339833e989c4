//! A formula as it is written in class, such as `(a or not b) and (b or c)`.

use super::formula::{Cnf, Literal, add_literal, check_variables};
use crate::reading::{self, is_one_of, refuse, uncommented};
use crate::search::Reason;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Name,
    Not,
    Or,
    And,
    Open,
    Close,
    Other,
}

/// With its line and its text.
type Token<'a> = (Kind, u64, &'a str);

const SIGNS: [(Kind, &[&str]); 5] = [
    (Kind::Not, &["not", "¬", "!", "~", "-"]),
    (Kind::Or, &["or", "∨", "||", "|", "\\/", "+"]),
    (Kind::And, &["and", "∧", "&&", "&", "/\\", "^"]),
    (Kind::Open, &["(", "["]),
    (Kind::Close, &[")", "]"]),
];

fn tokens<'a>(lines: &[(u64, &'a str)]) -> Vec<Token<'a>> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || "_'".contains(letter);
    let mut tokens = Vec::new();
    for &(line, content) in lines {
        let content = uncommented(content);
        let named = content
            .split_once('=')
            .filter(|it| it.0.trim().chars().all(is_in_name) && !it.1.starts_with('>'));
        let mut rest = named.map_or(content, |it| it.1).trim();
        while let Some(letter) = rest.chars().next() {
            let name = &rest[..rest.find(|it| !is_in_name(it)).unwrap_or(rest.len())];
            let is_sign = |sign: &&&str| {
                if name.is_empty() { rest.starts_with(**sign) } else { is_one_of(name, &[sign]) }
            };
            let sign = SIGNS
                .iter()
                .find_map(|(kind, signs)| Some((*kind, signs.iter().find(is_sign)?.len())));
            let other = if name.is_empty() {
                (Kind::Other, letter.len_utf8())
            } else {
                (Kind::Name, name.len())
            };
            let (kind, length) =
                if rest.starts_with("->") { (Kind::Other, 2) } else { sign.unwrap_or(other) };
            tokens.push((kind, line, &rest[..length]));
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
    cnf: Cnf,
}

pub fn read(lines: &[(u64, &str)]) -> Result<Cnf, Reason> {
    let mut parser = Parser { tokens: tokens(lines), next: 0, cnf: Cnf::default() };
    if parser.tokens.is_empty() {
        return Err(reading::lacks("formula"));
    }
    // One pair of brackets may stand around it all.
    let mut depth = 0;
    let closing = parser.tokens.iter().position(|&(kind, ..)| {
        depth += i32::from(kind == Kind::Open) - i32::from(kind == Kind::Close);
        depth == 0
    });
    if parser.tokens.len() > 2
        && closing == Some(parser.tokens.len() - 1)
        && parser.tokens.iter().any(|it| it.0 == Kind::And)
    {
        parser.tokens.pop();
        parser.next = 1;
    }
    parser.formula()?;
    Ok(parser.cnf)
}

impl Parser<'_> {
    fn take(&mut self, kind: Kind) -> bool {
        let is_there = self.tokens.get(self.next).is_some_and(|token| token.0 == kind);
        self.next += usize::from(is_there);
        is_there
    }

    fn fault(&self, kind: &'static str, cause: &str) -> Reason {
        let Some(&(_, line, text)) = self.tokens.get(self.next) else {
            let (_, line, text) = self.tokens[self.tokens.len() - 1];
            return refuse("unfinished", (line, text), &[], "leaves the formula unfinished");
        };
        refuse(kind, (line, text), &[], cause)
    }

    /// Clauses are parted by `and`, by their brackets, or by the end of a line.
    fn formula(&mut self) -> Result<(), Reason> {
        loop {
            let (first, is_bracketed) = (self.next, self.take(Kind::Open));
            let length = self.clause(is_bracketed)?;
            let is_line_end =
                self.tokens.get(self.next).is_none_or(|it| it.1 > self.tokens[self.next - 1].1);
            let follows_and = first > 0
                && self.tokens[first - 1].0 == Kind::And
                && self.tokens[first - 1].1 == self.tokens[first].1;
            let is_and_next = !is_line_end && self.tokens[self.next].0 == Kind::And;
            if !is_bracketed && length > 1 && (follows_and || is_and_next) {
                self.next = first;
                return Err(self.fault("brackets", "starts a clause that needs brackets around it"));
            }
            if self.next == self.tokens.len() {
                return Ok(());
            }
            let is_bracket_next = is_bracketed && self.tokens[self.next].0 == Kind::Open;
            if !(self.take(Kind::And) || is_line_end || is_bracket_next) {
                return Err(self.fault("form", "does not fit clauses of \"or\" joined by \"and\""));
            }
        }
    }

    /// Returns its length.
    fn clause(&mut self, is_bracketed: bool) -> Result<usize, Reason> {
        let mut clause = Vec::new();
        if !(is_bracketed && self.take(Kind::Close)) {
            add_literal(&mut clause, self.literal()?);
            while self.take(Kind::Or) {
                add_literal(&mut clause, self.literal()?);
            }
            if is_bracketed && !self.take(Kind::Close) {
                return Err(self.fault("form", "does not fit clauses of \"or\" joined by \"and\""));
            }
        }
        let length = clause.len();
        self.cnf.clauses.push(clause);
        Ok(length)
    }

    fn literal(&mut self) -> Result<Literal, Reason> {
        let mut sign = 1;
        while self.take(Kind::Not) {
            sign = -sign;
        }
        let name = self.tokens.get(self.next).map_or("", |token| token.2);
        if is_one_of(name, &["true", "false", "xor", "implies"]) || !self.take(Kind::Name) {
            return Err(self.fault("variable", "stands where a variable should"));
        }
        let names = &mut self.cnf.names;
        let index = names.iter().position(|it| it == name).unwrap_or(names.len());
        names.extend((index == names.len()).then(|| name.to_owned()));
        check_variables(names.len())?;
        Ok(sign * (index as Literal + 1))
    }
}
