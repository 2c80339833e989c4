//! A model as it is written in class. The declarations are read first, so they may stand anywhere.

use super::constraints::{IN_WORDS, read_constraints};
use super::cursor::Reader;
use super::declarations::Named;
use super::labels::{
    Section, heading, is_about_variables, is_title, starts_with_dash, without_marks,
};
use super::model::Model;
use super::tokens::{Class, RULE, Token, first_line, next_statement, piece_of, stray};
use crate::{MOST_VARIABLES, Read, Text};

struct Lines<'a> {
    reader: Reader<'a>,
    all: &'a [Token<'a>],
    section: Option<Section>,
    /// The variables that were named before their domains, as under `Variables:`.
    listed: Vec<Named<'a>>,
    /// Variables whose declaration could be a constraint with a slip in its name, or a set's name.
    doubtful: Vec<(usize, &'a Token<'a>)>,
    constraints: Vec<&'a [Token<'a>]>,
}

pub fn read<'a>(text: &'a Text, all: &'a [Token<'a>]) -> Read<Model> {
    let mut lines = Lines {
        reader: Reader::new(text, false),
        all,
        section: None,
        listed: Vec::new(),

        doubtful: Vec::new(),
        constraints: Vec::new(),
    };
    let starts_line = |at: usize| at == 0 || all[at - 1].place.line < all[at].place.line;
    let dashes =
        (0..all.len()).filter(|&at| starts_line(at) && starts_with_dash(&all[at..])).count();
    let (mut rest, mut titles, mut has_begun) = (all, Vec::new(), false);
    while !rest.is_empty() {
        if starts_line(all.len() - rest.len()) {
            let line = first_line(rest);
            let is_comment = line[0].is_any("// %");
            if is_comment || !has_begun && is_title(text, line, titles.is_empty()) {
                let what = if is_comment { "a comment" } else { "a title" };
                text.pass_over(piece_of(text, line), what);
                titles.extend((!is_comment).then_some(line));
                rest = &rest[line.len()..];
                continue;
            }
            rest = without_marks(text, rest, dashes);
        }
        has_begun = true;
        lines.statement(next_statement(text, &mut rest, true)?)?;
    }
    lines.finish(&titles)
}

impl<'a> Lines<'a> {
    fn statement(&mut self, mut statement: &'a [Token<'a>]) -> Read {
        while let [before @ .., last] = statement
            && (last.is_any(". ,") || last.is(RULE))
        {
            statement = before;
        }
        self.reader.start(statement);
        if let Some((length, section)) = heading(statement) {
            self.reader.at = length;
            self.section = section.or(self.section);
            while self.reader.eat("* ^") {}
        }

        while !self.reader.is_done() {
            let first = self.reader.at;
            if !self.declaration()? {
                self.constraints.push(&statement[first..]);
                break;
            }
            while self.reader.eat("for all each every variable variables") {}
            if !self.reader.is_done() && !self.reader.eat(", and") {
                // A list without braces stops in the middle of a value such as `Dr Lee`.
                let comma = statement[..self.reader.at].iter().rposition(|it| it.is(","));
                let fault = comma.and_then(|it| self.reader.needs_quotes(it));
                return Err(fault.unwrap_or(self.reader.unexpected("the end of the declaration")));
            }
        }
        Ok(())
    }

    /// How often a word stands in the text, after one of these signs if any are given.
    fn uses(&self, word: &str, signs: &str) -> usize {
        let is_use =
            |it: &&[Token]| it[1].piece == word && (signs.is_empty() || it[0].is_any(signs));
        self.all.windows(2).filter(is_use).count()
            + usize::from(signs.is_empty() && self.all[0].piece == word)
    }

    /// Reads a declaration, if one comes next.
    fn declaration(&mut self) -> Read<bool> {
        let is_bare = self.section == Some(Section::Variables);
        let reader = &mut self.reader;
        let has_list = !self.listed.is_empty();
        if self.section == Some(Section::Domains) && has_list && !sees_name(reader) {
            return self.read_common_domain();
        }
        if is_bare && reader.sees(0, "{") {
            return self.list();
        }
        // `Domain(A) = ...` and `Domain of A: ...`
        let is_wrapped = reader.sees(0, "domain domains dom d") && reader.sees(1, "( [ of");
        let closing = match () {
            _ if !is_wrapped => "",
            _ if reader.eat("domain domains dom d") && reader.eat("of") => "",
            _ => reader.open(),
        };
        let is_name = |it: &Token| it.class == Class::Word && !it.is_any("in and or not");
        if reader.sees(0, "let var") && reader.rest().get(1).is_some_and(is_name) {
            reader.at += 1;
        }
        let first = reader.at;
        let mut names = reader.names()?;
        if is_bare && reader.is_done() {
            reader.at = first;
            return self.list();
        }
        reader.eat(closing);
        let [(name, token), others @ ..] = &names[..] else { return Ok(false) };
        let (token, is_alone) = (*token, others.is_empty());
        let known = reader.model.variable(name);
        let has_values = known.is_some_and(|it| !reader.model.variables[it].values.is_empty());
        let is_in = reader.sees(0, "in");
        let is_declaration = match () {
            _ if is_wrapped => true,
            // A constraint, perhaps with a slip in its name.
            _ if is_in
                && is_alone
                && known.is_none()
                && self.section == Some(Section::Constraints) =>
            {
                reader.model.variables.is_empty()
            }
            _ if is_in => !(is_alone && has_values),
            _ => reader.sees(0, ": = ::") && sees_domain(reader, known.is_some() && !has_values),
        };
        if !is_declaration {
            if is_in && has_values && self.constraints.is_empty() && self.section.is_none() {
                reader
                    .text
                    .note(token.piece, "has its values already, so this is read as a constraint.");
            }
            return Ok(false);
        }
        if !reader.eat("in : = :: is are") {
            return Err(reader.unexpected("“=”"));
        }
        if is_alone && known.is_none() && !is_in && !is_wrapped {
            let is_of_words = reader.sees(0, "{") && reader.rest()[1].class == Class::Word;
            let is_fresh = reader.model.variables.is_empty();
            let own = name.strip_prefix('D').map(|it| it.trim_start_matches('_').to_owned());
            if let Some(own) = own.filter(|it| has_list && reader.model.variable(it).is_some()) {
                names[0].0 = own;
            } else if has_list && token.is("c") && reader.sees(0, "{") {
                self.constraints.push(reader.rest());
                reader.at = reader.tokens.len();
                return Ok(true);
            } else if self.uses(name, "in") > 0 {
                return self.name_set(token);
            } else if has_list && token.is_any("d di d_i dᵢ") {
                return self.read_common_domain();
            } else if is_fresh
                && is_of_words
                && token.is_any("x v variables")
                && self.uses(name, "") == 1
            {
                return self.list();
            }
        }
        self.give_domain(&names, is_alone && !has_list && !is_wrapped)
    }

    fn give_domain(&mut self, names: &[Named<'a>], is_doubtful: bool) -> Read<bool> {
        let reader = &mut self.reader;
        let domain = reader.domain()?;
        for named @ (name, token) in names {
            let variable = match reader.model.variable(name) {
                Some(listed) if reader.model.variables[listed].values.is_empty() => listed,
                None if !self.listed.is_empty() => {
                    return Err(reader.unknown(&Token { plain: name, ..**token }));
                }
                _ => reader.declare(named)?,
            };
            reader.give(variable, &domain);
            self.doubtful.extend(is_doubtful.then_some((variable, *token)));
        }
        Ok(true)
    }

    /// As in `A, B, C` or `{A, B, C}`.
    fn list(&mut self) -> Read<bool> {
        let has_braces = self.reader.eat("{");
        for named in self.reader.names()? {
            self.reader.declare(&named)?;
            self.listed.push(named);
        }
        if has_braces {
            self.reader.expect("}")?;
        }
        Ok(true)
    }

    /// For each listed variable that has no values yet.
    fn read_common_domain(&mut self) -> Read<bool> {
        let reader = &mut self.reader;
        let (first, domain) = (reader.at, reader.domain()?);
        let mut lacking = Vec::from_iter(0..reader.model.variables.len());
        lacking.retain(|&it| reader.model.variables[it].values.is_empty());
        if lacking.is_empty() {
            return Err(
                reader.fault_from(first, "is for no variable, since all have their values.")
            );
        }
        lacking.into_iter().for_each(|it| reader.give(it, &domain));
        Ok(true)
    }

    fn name_set(&mut self, name: &'a Token<'a>) -> Read<bool> {
        let (members, reader) = (self.reader.domain()?, &mut self.reader);
        if reader.sets.iter().any(|it| it.0 == name.piece) {
            return Err(name.fault(reader.text, "names a second set."));
        }
        if reader.sets.len() == MOST_VARIABLES {
            return Err(reader.too_many("named sets", MOST_VARIABLES));
        }
        reader.sets.push((name.piece, members));
        Ok(true)
    }

    fn finish(mut self, titles: &[&[Token]]) -> Read<Model> {
        let (text, reader) = (self.reader.text, &mut self.reader);
        let lacking = reader.model.variables.iter().find(|it| it.values.is_empty());
        if let Some((name, token)) =
            self.listed.iter().find(|it| Some(&it.0) == lacking.map(|it| &it.name))
        {
            return Err(
                token.fault(text, &format!("has no values. Add a line such as {name} in 1..4."))
            );
        }
        reader.check_names_differ()?;
        if let Some(title) = titles.iter().find(|it| is_about_variables(text, it, &reader.model)) {
            return Err(stray(text, title, IN_WORDS));
        }
        for statement in self.constraints {
            read_constraints(reader, statement)?;
        }
        for (variable, token) in self.doubtful {
            let all = &reader.model.constraints;
            if !all.is_empty() && !all.iter().any(|it| it.scope.contains(&variable)) {
                text.warn(token.piece, "is read as a variable, and is in no constraint.");
            }
        }
        self.reader.finish()
    }
}

/// Whether a variable comes next, and not a value.
fn sees_name(reader: &Reader) -> bool {
    let is_sign = |it: &Token| it.is_any("in : = != < <= > >= ( is are");
    reader.rest()[0].class == Class::Word && reader.rest().iter().any(is_sign)
}

/// Whether values follow the next sign. Words without braces do only for a listed variable.
fn sees_domain(reader: &Reader, is_listed: bool) -> bool {
    let value = 1 + usize::from(reader.sees(1, "-"));
    let Some(first) = reader.rest().get(value) else { return false };
    let is_colon = !reader.sees(0, "=");
    let is_dashed = reader.sees(value + 1, "-") && reader.rest().len() == value + 3;
    match first.class {
        Class::Sign => first.is_any("{ ["),
        Class::Number if reader.sees(value + 1, ".. to") => true,
        Class::Number => is_colon && (reader.sees(value + 1, ",") || is_dashed),
        _ if reader.sets.iter().any(|it| it.0 == first.piece) => true,
        _ => is_colon && is_listed && reader.sees(2, ","),
    }
}
