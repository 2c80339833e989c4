//! Sets of values, tables of tuples, and `in`.

use super::cursor::Reader;
use super::expression::{Expression, Kind, Operand, Operator::*};
use super::tokens::piece_of;
use crate::Read;

const MOST_MEMBERS: usize = 20_000;

pub enum Set {
    /// From one to the other, both included.
    Range([Operand; 2]),
    Members(Vec<Operand>),
}

impl Reader<'_> {
    /// Whether a bracket comes next that has a comma of its own.
    pub fn sees_tuple(&self) -> bool {
        self.rest().first().is_some_and(|it| it.opens_tuple)
    }

    pub fn tuple(&mut self) -> Read<Vec<Operand>> {
        if !self.sees(0, "( [") {
            return Err(self.unexpected("a tuple such as (1, 2)"));
        }
        let (closing, mut items) = (self.open(), Vec::new());
        while items.is_empty() || self.eat(",") {
            items.push(self.nested(false, Self::sum)?);
        }
        self.expect(closing)?;
        Ok(items)
    }

    /// Reads on from the subjects of `A in {1, 2}` or `(A, B) not in {(1, 2)}`.
    pub fn membership(&mut self, subjects: &[Operand], first: usize) -> Read<Operand> {
        let is_one_tuple = subjects.len() > 1 && self.sees(0, "= !=");
        let is_negated = self.sees(0, "not ∉ !=");
        if !(self.eat("∉ = !=") || (self.eat("not"), self.eat("in")).1) {
            return Err(self.unexpected("“in”"));
        }
        let member = if is_one_tuple {
            let row = self.row(subjects.len())?;
            self.among(subjects, vec![row], first)?
        } else if subjects.len() > 1 {
            let rows = self.table(subjects.len())?;
            self.among(subjects, rows, first)?
        } else {
            match self.nested(false, Self::set)? {
                Set::Range([low, high]) => {
                    let from = self.join(AtLeast, &[subjects[0].clone(), low], first)?;
                    let to = self.join(AtMost, &[subjects[0].clone(), high], first)?;
                    self.join(And, &[from, to], first)?
                }
                Set::Members(all) => {
                    self.among(subjects, all.into_iter().map(|it| vec![it]).collect(), first)?
                }
            }
        };
        if is_negated { self.join(Not, &[member], first) } else { Ok(member) }
    }

    fn row(&mut self, width: usize) -> Read<Vec<Operand>> {
        let (first, row) = (self.at, self.tuple()?);
        if row.len() != width {
            return Err(self.fault_from(first, &format!("needs {width} values, one for each.")));
        }
        Ok(row)
    }

    fn table(&mut self, width: usize) -> Read<Vec<Vec<Operand>>> {
        if !self.sees(0, "{ [") {
            return Err(self.unexpected("a set such as {(1, 2), (2, 3)}"));
        }
        let (closing, mut rows) = (self.open(), Vec::new());
        while !self.eat(closing) {
            rows.push(self.row(width)?);
            self.eat(",");
        }
        Ok(rows)
    }

    fn among(
        &mut self,
        subjects: &[Operand],
        rows: Vec<Vec<Operand>>,
        first: usize,
    ) -> Read<Operand> {
        if rows.len() > MOST_MEMBERS {
            return Err(self.too_many("members in a set", MOST_MEMBERS));
        }
        let (mut constants, mut cases) = (Vec::new(), Vec::new());
        let is_constant = rows.iter().flatten().all(|it| it.constant().is_some());
        for row in &rows {
            let mut equalities = Vec::new();
            for (subject, member) in subjects.iter().zip(row) {
                // The copy as MiniZinc repeats the subject.
                self.spend(subject.size)?;
                equalities.push(self.join(Equal, &[subject.clone(), member.clone()], first)?);
            }
            let numbers: Vec<_> = row.iter().filter_map(|it| it.constant()).collect();
            if !is_constant {
                cases.push(self.join(And, &equalities, first)?);
            } else if let Err(place) = constants.binary_search(&numbers) {
                constants.insert(place, numbers);
            }
        }
        if is_constant {
            self.join(Among(constants), subjects, first)
        } else {
            self.join(Or, &cases, first)
        }
    }

    /// As in `1..4`, `{1, 2}`, `{2, 4, ..., 10}`, or the name of a set.
    pub fn set(&mut self) -> Read<Set> {
        let first = self.at;
        let name = self.rest().first().map(|it| it.piece);
        if let Some((_, members)) = self.sets.iter().find(|it| Some(it.0) == name) {
            self.at += 1;
            let members: Vec<_> = members.iter().map(|it| self.placed(it.clone(), first)).collect();
            self.spend(members.len())?;
            return Ok(Set::Members(members));
        }
        if self.sees(0, "{ [") || self.sees_tuple() {
            let (closing, mut members) = (self.open(), Vec::new());
            if !self.eat(closing) {
                members = self.members()?;
                self.expect(closing)?;
            }
            if let ("]" | ")", [low, high]) = (closing, &members[..])
                && let (Number(low), Number(high)) = (&low.operator, &high.operator)
                && high - low > 1
            {
                let piece = piece_of(self.text, &self.tokens[first..self.at]);
                let as_range =
                    self.text.written_as(piece, &format!("{low}..{high}"), "It is a range");
                let as_pair = format!("{{{low}, {high}}}");
                let as_pair = self.text.written_as(piece, &as_pair, "It is two values");
                let fault = self.fault_from(first, "can be read in two ways.");
                return Err(fault.offering(as_range).offering(as_pair));
            }
            return Ok(Set::Members(members));
        }
        if self.is_in_domain && self.sees_bare_list() {
            return Ok(Set::Members(self.members()?));
        }
        let low = self.sum()?;
        let is_in_domain = self.is_in_domain && !self.is_minizinc;
        match &low.operands[..] {
            _ if self.eat(".. to") => Ok(Set::Range([low, self.sum()?])),
            [from, to] if is_in_domain && low.operator == Subtract => {
                Ok(Set::Range([from.clone(), to.clone()]))
            }
            _ => Err(self.fault(&low, "is not a set of values. Write one as {1, 2, 3} or 1..3.")),
        }
    }

    /// As in `A: 1, 2, 3`, to the end of the statement.
    fn sees_bare_list(&self) -> bool {
        let is_listed = |it: &super::tokens::Token| !it.is_any("in : = != < <= > >= { [ (");
        self.sees(1 + usize::from(self.sees(0, "-")), ",") && self.rest().iter().all(is_listed)
    }

    fn members(&mut self) -> Read<Vec<Operand>> {
        let mut members: Vec<Operand> = Vec::new();
        loop {
            // `1, 3, ..., 9` goes on by the step before it, and `1, 3..9` by ones.
            let mut step = match &members[..] {
                [.., before, last] if self.sees(0, "..") => {
                    self.whole(last)? - self.whole(before)?
                }
                _ => 1,
            };
            if members.is_empty() || !self.sees(0, "..") {
                members.push(self.sum()?);
                step = 1;
            }
            if self.eat("..") {
                self.eat(",");
                let ends = [members.remove(members.len() - 1), self.sum()?];
                members.extend(self.expand(&ends, step)?);
            }
            if members.len() > MOST_MEMBERS {
                return Err(self.too_many("members in a set", MOST_MEMBERS));
            }
            if !self.eat(",") || self.sees(0, "} ] )") {
                return Ok(members);
            }
        }
    }

    fn whole(&self, end: &Expression) -> Read<i64> {
        let number = end.constant().filter(|_| end.kind == Kind::Number);
        number.ok_or_else(|| self.fault(end, "must be a whole number, to be the end of a range."))
    }

    pub fn expand(&mut self, [from, to]: &[Operand; 2], step: i64) -> Read<Vec<Operand>> {
        let (first, low, high) = (from.tokens.start, self.whole(from)?, self.whole(to)?);
        let steps = (high - low).checked_div(step).filter(|&it| it >= 0 && low + it * step == high);
        let Some(steps) = steps else {
            let why = format!("never reaches {high}, going from {low} in steps of {step}.");
            return Err(self.fault_from(first, &why));
        };
        if steps >= MOST_MEMBERS as i64 {
            return Err(match self.is_in_domain {
                true => self.too_many_values(),
                false => self.too_many("members in a set", MOST_MEMBERS),
            });
        }
        (0..=steps).map(|it| self.join(Number(low + it * step), &[], first)).collect()
    }
}
