//! A place in a statement, and the model so far.

use super::expression::{Expression, Operand};
use super::model::Model;
use super::tokens::{Token, fault};
use crate::{Fault, Read, Text, edits_between, grouped, lacks, loosely, quoted};

/// Of operators and members of sets, in the whole model.
const MOST_PARTS: usize = 1_000_000;
const MOST_BRACKETS: usize = 100;

pub struct Reader<'a> {
    pub text: &'a Text,
    pub is_minizinc: bool,
    pub model: Model,
    /// Sets that have a name, as in `Colours = {red, green}`.
    pub sets: Vec<(&'a str, Vec<Operand>)>,
    /// Each named value that a domain has without quotes.
    pub unquoted: Vec<Token<'a>>,
    /// The statement, and how much of it has been read.
    pub tokens: &'a [Token<'a>],
    pub at: usize,
    /// In a domain, a word is a named value.
    pub is_in_domain: bool,
    /// Between bars, the next bar closes them.
    pub is_between_bars: bool,
    brackets: usize,
    parts: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a Text, is_minizinc: bool) -> Self {
        Self {
            text,
            is_minizinc,
            model: Model::default(),
            sets: Vec::new(),
            unquoted: Vec::new(),
            tokens: &[],
            at: 0,
            is_in_domain: false,
            is_between_bars: false,
            brackets: 0,
            parts: 0,
        }
    }

    /// Whoever starts a statement reads it to its end, or refuses it.
    pub fn start(&mut self, statement: &'a [Token<'a>]) {
        statement.iter().for_each(|it| _ = self.text.take(it.piece));
        (self.tokens, self.at) = (statement, 0);
    }

    pub fn rest(&self) -> &'a [Token<'a>] {
        &self.tokens[self.at..]
    }

    pub fn is_done(&self) -> bool {
        self.at == self.tokens.len()
    }

    /// Whether the token this far ahead is one of these signs or words.
    pub fn sees(&self, ahead: usize, signs: &str) -> bool {
        self.rest().get(ahead).is_some_and(|it| it.is_any(signs))
    }

    pub fn eat(&mut self, signs: &str) -> bool {
        let is_next = self.sees(0, signs);
        self.at += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, sign: &str) -> Read {
        if self.eat(sign) { Ok(()) } else { Err(self.unexpected(&quoted(sign))) }
    }

    /// The next token is not what is `wanted`.
    pub fn unexpected(&self, wanted: &str) -> Fault {
        let Some(token) = self.rest().first() else {
            return self.tokens[self.at - 1].fault(self.text, &format!("needs {wanted} after it."));
        };
        token.fault(self.text, &format!("stands where {wanted} should be."))
    }

    pub fn fault(&self, expression: &Expression, why: &str) -> Fault {
        fault(self.text, &self.tokens[expression.tokens.clone()], why)
    }

    /// A fault of all that has been read since the token `first`.
    pub fn fault_from(&self, first: usize, why: &str) -> Fault {
        fault(self.text, &self.tokens[first..self.at.max(first + 1)], why)
    }

    pub fn unsupported(&self, token: &Token) -> Fault {
        let why = "is more of MiniZinc than can be read here. There are single var integers, \
            constraint, alldifferent and solve satisfy.";
        token.fault(self.text, why)
    }

    /// The fault of a name that is not declared, with the nearest that is.
    pub fn unknown(&self, token: &Token) -> Fault {
        let onwards = &self.text.code()[self.text.range(token.piece).start..];
        let is_longer = |it: &&String| it.len() > token.piece.len() && onwards.starts_with(*it);
        if let Some(name) = self.model.names.iter().filter(is_longer).max_by_key(|it| it.len()) {
            let (piece, written) = (&onwards[..name.len()], format!("\"{name}\""));
            let reading = self.text.written_as(piece, &written, &format!("It is {name}"));
            let why = format!("starts the value {name}, which needs quotes here too.");
            return token.fault(self.text, &why).offering(reading);
        }
        let variables = self.model.variables.iter().map(|it| &it.name);
        let (mut nearest, mut fewest) = ("", usize::MAX);
        for name in variables.chain(&self.model.names) {
            let edits = edits_between(&loosely(token.plain), &loosely(name));
            if edits < fewest {
                (nearest, fewest) = (name, edits);
            }
        }
        if nearest.is_empty() {
            return token
                .fault(self.text, "is not declared. Declare variables first, as in A, B in 1..4.");
        }
        let why = format!("is not declared. The nearest name is {nearest}.");
        if 2 * fewest > nearest.len() + 1 {
            return token.fault(self.text, &why);
        }
        let written = if nearest.contains(' ') { format!("\"{nearest}\"") } else { nearest.into() };
        let reading = self.text.written_as(token.piece, &written, &format!("It is {nearest}"));
        token.fault(self.text, &why).offering(reading)
    }

    /// Reads something that lies inside what is being read.
    pub fn nested<T>(&mut self, is_between_bars: bool, read: fn(&mut Self) -> Read<T>) -> Read<T> {
        if self.brackets == MOST_BRACKETS {
            let why = format!("is nested too deeply. The limit is {MOST_BRACKETS} levels.");
            return Err(self.fault_from(self.at - 1, &why));
        }
        let outside = std::mem::replace(&mut self.is_between_bars, is_between_bars);
        self.brackets += 1;
        let inside = read(self);
        self.brackets -= 1;
        self.is_between_bars = outside;
        inside
    }

    pub fn spend(&mut self, parts: usize) -> Read {
        self.parts = self.parts.saturating_add(parts);
        if self.parts > MOST_PARTS {
            return Err(self.too_many("operations and members of sets", MOST_PARTS));
        }
        Ok(())
    }

    pub fn too_many(&self, things: &str, most: usize) -> Fault {
        self.fault_from(0, &format!("passes the limit of {} {things}.", grouped(most)))
    }

    pub fn finish(self) -> Read<Model> {
        if self.model.variables.is_empty() {
            return Err(lacks("variable").with_advice("Declare some, as in A, B in 1..4."));
        }
        Ok(self.model)
    }
}
