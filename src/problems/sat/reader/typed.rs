//! A formula as it is written in class, such as `(a or not b) and (b or c)` or `(a + b')(b + c)`.

use super::declaration::{self, Declaration};
use super::formula::{Cnf, Literal, add_literal, check_variables};
use super::labels;
use super::signs::{self, Kind, Token, is_same_name};
use crate::{Read, Text, characters, is_among, lacks, loosely, quoted};

const DEEPEST: usize = 300;

const NOT_CLAUSES: &str = "does not fit here. A formula is clauses of “or”, joined by “and”.";

/// Letters with an overline that are one character, and the same without.
const OVERLINED: [&str; 2] = ["ā ē ḡ ī ō ū ȳ Ā Ē Ḡ Ī Ō Ū Ȳ", "a e g i o u y A E G I O U Y"];

/// Where no other sign for "or" is used, `(pvq)` is `(p v q)`.
fn with_tight_ors<'t>(text: &Text, tokens: Vec<Token<'t>>) -> Vec<Token<'t>> {
    if tokens.iter().any(|it| it.0 == Kind::Or || it.1 == "v")
        || !tokens.iter().any(|it| it.0 == Kind::Open)
    {
        return tokens;
    }
    let mut parted = Vec::new();
    for (kind, name) in tokens {
        let is_short = |it: &str| it.chars().filter(|it| it.is_alphabetic()).count() <= 1;
        if kind != Kind::Name
            || !name.contains('v')
            || name.starts_with('v')
            || !name.split('v').all(is_short)
        {
            parted.push((kind, name));
            continue;
        }
        text.note(name, "has a v that is read as “or”.");
        for piece in name.split_inclusive('v') {
            let (variable, sign) = piece.split_at(piece.trim_end_matches('v').len());
            parted.extend(
                [(Kind::Name, variable), (Kind::Or, sign)]
                    .into_iter()
                    .filter(|it| !it.1.is_empty()),
            );
        }
    }
    parted
}

/// The variables, in the order in which they first appear.
pub struct Names<'t> {
    text: &'t Text,
    all: Vec<&'t str>,
}

impl<'t> Names<'t> {
    pub fn new(text: &'t Text) -> Self {
        Self { text, all: Vec::new() }
    }

    /// From 1.
    pub fn number(&mut self, name: &'t str) -> Read<usize> {
        let index = self.all.iter().position(|it| is_same_name(it, name)).unwrap_or(self.all.len());
        self.all.extend((index == self.all.len()).then_some(name));
        check_variables(self.all.len())?;
        Ok(index + 1)
    }

    /// Warns of names that may be slips.
    pub fn finish(self) -> Vec<String> {
        let plain: Vec<String> = self.all.iter().map(|it| loosely(it)).collect();
        for (index, name) in self.all.iter().enumerate() {
            let is_variable = |letter: &str| self.all.contains(&letter) && letter != *name;
            if let Some(twin) = plain[..index].iter().position(|it| *it == plain[index]) {
                self.text.warn(name, &format!("and {} are two variables.", quoted(self.all[twin])));
            } else if characters(name).all(is_variable) && !name.starts_with(char::is_numeric) {
                self.text.warn(name, "is one variable, and not its letters joined by “and”.");
            } else if is_among(name, "0 1")
                && self.all.iter().any(|it| it.starts_with(char::is_alphabetic))
            {
                self.text.warn(name, "is a variable, and not a truth value.");
            }
        }
        self.all.into_iter().map(String::from).collect()
    }
}

/// A part of a formula, as clauses.
struct Part {
    clauses: Vec<Vec<Literal>>,
    /// Its first token.
    start: usize,
}

impl Part {
    fn literal(&mut self) -> Option<&mut Literal> {
        let [clause] = &mut self.clauses[..] else { return None };
        if let [literal] = &mut clause[..] { Some(literal) } else { None }
    }
}

struct Parser<'t> {
    text: &'t Text,
    tokens: Vec<Token<'t>>,
    next: usize,
    /// How many brackets are open.
    depth: usize,
    names: Names<'t>,
}

pub fn read(text: &Text) -> Read<Cnf> {
    let mut lines = text.lines();
    let declared = Declaration::take(text, &mut lines)?;
    let parts = labels::formula_in(text, lines)?;
    if declared.is_none() {
        declaration::check_unheaded(text, &parts)?;
    }
    let tokens: Vec<Token> = parts.iter().flat_map(|part| signs::tokens(text.take(part))).collect();
    if tokens.is_empty() {
        return Err(lacks("formula").with_advice("Type one, such as (a or b) and (not a)."));
    }
    let mut parser = Parser {
        text,
        tokens: with_tight_ors(text, tokens),
        next: 0,
        depth: 0,
        names: Names::new(text),
    };
    let clauses = parser.list()?.clauses;
    if parser.peek().is_some() {
        return parser.refuse(NOT_CLAUSES);
    }
    let cnf = Cnf { clauses, names: parser.names.finish() };
    match declared {
        Some(declared) => declared.apply(text, cnf),
        None => Ok(cnf),
    }
}

impl Parser<'_> {
    fn peek(&self) -> Option<Kind> {
        self.tokens.get(self.next).map(|token| token.0)
    }

    fn take(&mut self, kind: Kind) -> bool {
        let is_there = self.peek() == Some(kind);
        self.next += usize::from(is_there);
        is_there
    }

    fn starts_line(&self) -> bool {
        let line = |at: usize| self.tokens.get(at).map(|token| self.text.line_of(token.1));
        self.depth == 0 && line(self.next) > line(self.next - 1)
    }

    fn refuse<T>(&self, why: &str) -> Read<T> {
        match self.tokens.get(self.next) {
            Some(token) => self.text.refuse(token.1, why),
            None => self
                .text
                .refuse(self.tokens[self.tokens.len() - 1].1, "leaves the formula unfinished."),
        }
    }

    fn refuse_from<T>(&self, start: usize, why: &str) -> Read<T> {
        self.text.refuse(self.text.span(self.tokens[start].1, self.tokens[self.next - 1].1), why)
    }

    /// Parts that lines or commas separate. In brackets, `{a, b}` is one clause.
    fn list(&mut self) -> Read<Part> {
        let mut parts = vec![self.disjunction()?];
        let mut has_commas = false;
        while self.peek().is_some_and(|it| it != Kind::Close) {
            let (mut is_apart, mut commas) = (self.starts_line(), 0);
            while self.take(Kind::Comma) {
                (is_apart, commas) = (is_apart || self.starts_line(), commas + 1);
            }
            if self.peek().is_none_or(|it| it == Kind::Close) && (commas < 2 || self.depth == 0) {
                break;
            } else if !is_apart && commas == 0 || commas > 1 && self.depth > 0 {
                return self.refuse(NOT_CLAUSES);
            }
            has_commas |= !is_apart;
            self.take(Kind::And);
            parts.push(self.disjunction()?);
        }
        let start = parts[0].start;
        let is_bare =
            |part: &mut Part| self.tokens[part.start].0 != Kind::Open && part.literal().is_some();
        let are_literals = has_commas && parts.iter_mut().all(is_bare);
        if are_literals && self.depth == 0 {
            let commas = self.tokens[start..self.next].iter().filter(|it| it.0 == Kind::Comma);
            let reading = |word: &str| {
                let written = format!(" {word} ");
                let edits: Vec<_> = commas.clone().map(|it| (it.1, written.as_str())).collect();
                self.text.reading(
                    &format!("They mean “{word}”"),
                    &format!("write {word} for each"),
                    &edits,
                )
            };
            let line = self.text.line_at(self.tokens[start].1);
            let fault = self.text.fault(line, "has commas that could mean “or” or “and”.");
            return Err(fault.offering(reading("or")).offering(reading("and")));
        }
        let clauses: Vec<_> = parts.into_iter().flat_map(|part| part.clauses).collect();
        Ok(Part { clauses: if are_literals { vec![merged(&clauses)] } else { clauses }, start })
    }

    /// After a variable, `v` is the sign for "or".
    fn take_or(&mut self) -> bool {
        let is_letter =
            self.tokens.get(self.next).is_some_and(|it| is_among(it.1, "v")) && !self.starts_line();
        self.next += usize::from(is_letter);
        is_letter || self.take(Kind::Or)
    }

    fn disjunction(&mut self) -> Read<Part> {
        let mut part = self.conjunction()?;
        while self.take_or() {
            if self.starts_line() {
                let what = "ends its line, so the clause goes on in the next.";
                self.text.warn(self.tokens[self.next - 1].1, what);
            }
            let other = self.conjunction()?;
            if part.clauses.len() > 1 || other.clauses.len() > 1 {
                let why = "has an “and” inside an “or”. Each clause needs brackets around it, and only “or” inside them.";
                return self.refuse_from(part.start, why);
            }
            other.clauses.iter().flatten().for_each(|&it| add_literal(&mut part.clauses[0], it));
        }
        Ok(part)
    }

    /// Two brackets side by side are joined by "and".
    fn conjunction(&mut self) -> Read<Part> {
        let mut part = self.negation()?;
        while !self.starts_line() {
            let is_beside = self.peek() == Some(Kind::Open)
                && self.tokens[self.next - 1].0 != Kind::Name
                || self.peek() == Some(Kind::Name)
                    && self.tokens[self.next - 1].0 == Kind::Close
                    && self.is_tight();
            if !is_beside && !self.take(Kind::And) {
                break;
            }
            part.clauses.extend(self.negation()?.clauses);
        }
        Ok(part)
    }

    /// The next token touches the one before.
    fn is_tight(&self) -> bool {
        let [before, next] =
            [self.next - 1, self.next].map(|at| self.text.range(self.tokens[at].1));
        before.end == next.start
    }

    fn negation(&mut self) -> Read<Part> {
        let (start, mut negations) = (self.next, 0);
        while self.take(Kind::Not) {
            if self.starts_line() {
                return self.refuse_from(start, "ends its line, and needs a variable after it.");
            }
            negations += 1;
        }
        let mut part = self.atom()?;
        while self.take(Kind::Prime) {
            self.text.note(
                self.text.span(self.tokens[part.start].1, self.tokens[self.next - 1].1),
                "has a mark that is read as “not”.",
            );
            negations += 1;
        }
        match part.literal() {
            _ if negations % 2 == 0 => {}
            Some(literal) => *literal = -*literal,
            None => {
                return self.refuse_from(
                    part.start,
                    "stands where a variable should. Only a variable can be negated.",
                );
            }
        }
        Ok(Part { start, ..part })
    }

    fn atom(&mut self) -> Read<Part> {
        let start = self.next;
        if self.take(Kind::Name) {
            let name = self.tokens[start].1;
            let plain =
                OVERLINED[0].split(' ').zip(OVERLINED[1].split(' ')).find(|it| it.0 == name);
            if plain.is_some() {
                self.text.note(name, "has a mark that is read as “not”.");
            }
            let variable = self.names.number(plain.map_or(name, |it| it.1))? as Literal;
            let literal = if plain.is_some() { -variable } else { variable };
            return Ok(Part { clauses: vec![vec![literal]], start });
        } else if !self.take(Kind::Open) {
            return self.refuse("stands where a variable should.");
        } else if self.take(Kind::Close) {
            self.text.warn(
                self.text.span(self.tokens[start].1, self.tokens[start + 1].1),
                "is an empty clause, which nothing satisfies.",
            );
            return Ok(Part { clauses: vec![Vec::new()], start });
        } else if self.depth == DEEPEST {
            return self.refuse(&format!("is inside more than {DEEPEST} brackets."));
        }
        self.depth += 1;
        let part = self.list()?;
        if !self.take(Kind::Close) {
            return self.refuse(NOT_CLAUSES);
        }
        self.depth -= 1;
        Ok(Part { start, ..part })
    }
}

fn merged(clauses: &[Vec<Literal>]) -> Vec<Literal> {
    let mut merged = Vec::new();
    clauses.iter().flatten().for_each(|&literal| add_literal(&mut merged, literal));
    merged
}
