//! Variables, and their domains.

use super::cursor::Reader;
use super::expression::{Operand, Operator};
use super::model::{Value, Variable};
use super::sets::Set;
use super::tokens::{Class, Token, fault, piece_of};
use crate::{Fault, MOST_VARIABLES, Read};

const MOST_VALUES: usize = 256;
const MOST_NAMES: usize = 1000;
const LONGEST_NAME: usize = 40;

/// A variable's name, and the token that it is in or that ends its run.
pub type Named<'a> = (String, &'a Token<'a>);

/// Parts `X12` into `X` and 12, with the zero of its digits. A single letter counts as a number.
fn numbered(name: &str) -> Option<(&str, u32, Option<char>)> {
    for zero in ['0', '₀'] {
        let digit = |letter: char| (letter as u32).checked_sub(zero as u32).filter(|&it| it < 10);
        let stem = name.trim_end_matches(|it| digit(it).is_some());
        let digits: Vec<_> = name[stem.len()..].chars().filter_map(digit).collect();
        if let [_] | [1..=9, _] | [1..=9, _, _] = digits[..] {
            return Some((stem, digits.iter().fold(0, |all, it| 10 * all + it), Some(zero)));
        }
    }
    name.parse::<char>().ok().filter(char::is_ascii_alphabetic).map(|it| ("", it.into(), None))
}

/// The names from one to another, as in `X1..X4` or `A..D`.
fn names_between(first: &str, last: &str) -> Option<Vec<String>> {
    let ((stem, from, zero), (its_stem, to, its_zero)) = (numbered(first)?, numbered(last)?);
    let name = |number: u32| {
        let mut name = stem.to_owned();
        match zero {
            Some(zero) => {
                for digit in number.to_string().bytes() {
                    name.push(char::from_u32(zero as u32 + u32::from(digit - b'0'))?);
                }
            }
            None => name.push(char::from_u32(number).filter(char::is_ascii_alphabetic)?),
        }
        Some(name)
    };
    let is_run = (stem, zero) == (its_stem, its_zero) && from < to;
    (from..=to).map(name).collect::<Option<_>>().filter(|_| is_run)
}

impl<'a> Reader<'a> {
    /// Reads `X1..X4` or `X1, ..., X4`, if that comes next.
    pub fn run_of_names(&mut self) -> Read<Option<Vec<String>>> {
        let (first, rest) = (self.at, self.rest());
        let dots = 1 + usize::from(self.sees(1, ","));
        let last = dots + 1 + usize::from(self.sees(dots + 1, ","));
        let is_word = |at: usize| rest.get(at).is_some_and(|it| it.class == Class::Word);
        if !(is_word(0) && self.sees(dots, "..") && is_word(last)) {
            return Ok(None);
        }
        self.at += last + 1;
        let names = names_between(rest[0].piece, rest[last].piece);
        // `X1, X3, ..., X9` may well mean every other one.
        let is_uneven = first > 1 && dots == 2 && self.tokens[first - 1].is(",") && {
            let before = names_between(self.tokens[first - 2].piece, rest[0].piece);
            before.is_some_and(|it| it.len() > 2) && rest[0].piece.len() > 1
        };
        let why = "is not a run of names, as X1..X4 is. Write each name.";
        Ok(Some(names.filter(|_| !is_uneven).ok_or_else(|| self.fault_from(first, why))?))
    }

    /// Reads as many names as commas join. There may be none.
    pub fn names(&mut self) -> Read<Vec<Named<'a>>> {
        let mut names = Vec::new();
        while let Some(token) = self.rest().first().filter(|it| it.class == Class::Word) {
            match self.run_of_names()? {
                Some(run) => names.extend(run.into_iter().map(|name| (name, token))),
                None => {
                    names.push((token.piece.to_owned(), token));
                    self.at += 1;
                }
            }
            if names.len() > MOST_VARIABLES {
                return Err(self.too_many("variables", MOST_VARIABLES));
            }
            let has_comma = self.eat(",");
            if !self.eat("and") && !has_comma {
                break;
            }
        }
        Ok(names)
    }

    fn check_name(&self, name: &str, token: &Token) -> Read {
        let why = match name {
            "and" | "or" | "not" | "in" => "is a word of the language, so it cannot be a name.",
            _ if !(1..=LONGEST_NAME).contains(&name.chars().count()) => {
                &format!("must have from 1 to {LONGEST_NAME} letters, to be a name.")
            }
            _ => return self.text.check_decoded(name, token.piece),
        };
        Err(token.fault(self.text, why))
    }

    /// A variable that has no values yet.
    pub fn declare(&mut self, (name, token): &Named) -> Read<usize> {
        self.check_name(name, token)?;
        if let Some(earlier) = self.model.variable(name) {
            return Err(self.declared_twice(earlier, token));
        }
        if self.model.variables.len() == MOST_VARIABLES {
            return Err(self.too_many("variables", MOST_VARIABLES));
        }
        let (name, place) = (name.clone(), token.place);
        self.model.variables.push(Variable { name, values: vec![], place, numbers: vec![] });
        Ok(self.model.variables.len() - 1)
    }

    pub fn declared_twice(&self, earlier: usize, token: &Token) -> Fault {
        let Variable { name, place, .. } = &self.model.variables[earlier];
        token.fault(self.text, &format!("declares {name} again, after line {}.", place.line))
    }

    pub fn declare_name(&mut self, token: &Token) -> Read<usize> {
        self.check_name(token.plain, token)?;
        if token.class == Class::Word {
            self.unquoted.push(self.tokens[self.at - 1]);
        }
        if self.model.name(token.plain).is_none() {
            self.model.names.push(token.plain.to_owned());
        }
        let name = self.model.name(token.plain).filter(|&it| it < MOST_NAMES);
        name.ok_or_else(|| self.too_many("named values", MOST_NAMES))
    }

    /// Refuses a word that is both a variable and a value, since a constraint could mean either.
    pub fn check_names_differ(&self) -> Read {
        let Some(token) = self.unquoted.iter().find(|it| self.model.variable(it.plain).is_some())
        else {
            return Ok(());
        };
        let why = "is both a variable and a value. Rename one, or put the value in quotes.";
        let quoted = format!("\"{}\"", token.plain);
        let reading = self.text.written_as(token.piece, &quoted, "It is a value here");
        Err(token.fault(self.text, why).offering(reading))
    }

    pub fn too_many_values(&self) -> Fault {
        self.too_many("values for a variable", MOST_VALUES)
    }

    /// The fault of values such as `Dr Lee` or `9:30`, in the domain that starts at the token `first`.
    pub fn needs_quotes(&self, first: usize) -> Option<Fault> {
        let rest = self.tokens.get(first..).filter(|_| !self.is_minizinc)?;
        let rest = &rest[usize::from(rest.first()?.is_any("{ [ ("))..];
        let inside = rest.split(|it| it.is_any("} ] )")).next()?;
        let is_part = |it: &Token| match it.class {
            Class::Sign => it.is_any(". - : ' ’ and"),
            class => class != Class::Quoted && !it.is_any("to in"),
        };
        let is_name = |member: &&[Token]| {
            member.len() > 1
                && member.iter().all(is_part)
                && member[0].class != Class::Sign
                && member[0].place.line == member[member.len() - 1].place.line
                && member.iter().any(|it| it.class == Class::Word || it.is(":"))
        };
        let names: Vec<_> = inside.split(|it| it.is(",")).filter(is_name).collect();
        let why = "needs quotes if it is one value, or commas if it is several.";
        let fault = fault(self.text, names.first()?, why);
        let pieces = names.iter().map(|it| piece_of(self.text, it));
        let edits: Vec<_> =
            pieces.flat_map(|it| [(&it[..0], "\""), (&it[it.len()..], "\"")]).collect();
        Some(fault.offering(self.text.reading("It is one value", "put it in quotes", &edits)))
    }

    /// Each value once, as written.
    pub fn domain(&mut self) -> Read<Vec<Operand>> {
        let first = self.at;
        self.is_in_domain = true;
        let members = match self.set().map_err(|it| self.needs_quotes(first).unwrap_or(it))? {
            Set::Range(ends) => self.expand(&ends, 1)?,
            Set::Members(members) => members,
        };
        self.is_in_domain = false;
        let mut values: Vec<Operand> = Vec::new();
        for member in &members {
            if member.constant().is_none() {
                let why = "is not a value. Write a number, a word, or a name in quotes.";
                return Err(self.fault(member, why));
            } else if member.kind != members[0].kind {
                return Err(self.fault(member, "mixes numbers with names. Use one or the other."));
            } else if values.iter().any(|it| it.operator == member.operator) {
                let piece = piece_of(self.text, &self.tokens[first..self.at]);
                self.text.warn(piece, "has a value twice. It is tried once.");
            } else if values.len() == MOST_VALUES {
                return Err(self.too_many_values());
            } else {
                values.push(member.clone());
            }
        }
        if values.is_empty() {
            return Err(self.fault_from(first, "has no value. A variable needs at least one."));
        }
        Ok(values)
    }

    pub fn give(&mut self, variable: usize, domain: &[Operand]) {
        let variable = &mut self.model.variables[variable];
        for value in domain {
            variable.numbers.extend(value.constant());
            variable.values.push(match value.operator {
                Operator::Name(name) => Value::Name(self.model.names[name].clone()),
                _ => Value::Number(value.bounds[0]),
            });
        }
    }
}
