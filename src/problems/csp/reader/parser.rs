//! Expressions, from the loosest operator to the tightest.

use super::cursor::Reader;
use super::expression::{Expression, Kind, Operand, Operator, Operator::*};
use super::tokens::{Class, Token, piece_of};
use crate::{Read, until, whole_number};

/// JavaScript holds no larger whole number exactly.
const LARGEST: u64 = (1 << 53) - 1;

pub const COMPARISONS: &str = "= != < <= > >=";
pub const ALL_DIFFERENT: &str = "alldifferent alldiff all_different all_diff alldistinct distinct";
/// The copy as MiniZinc defines these two.
const FLOORED: &str = "floor_div floor_mod";

impl Reader<'_> {
    pub fn expression(&mut self) -> Read<Operand> {
        let first = self.at;
        let left = self.implication()?;
        if !self.eat("<-> iff") {
            return Ok(left);
        }
        let sides = [left, self.implication()?];
        let [left, right] = sides.map(|it| self.as_kind(&it, Kind::Truth));
        self.join(Equal, &[left?, right?], first)
    }

    /// `->` groups to the right, as in logic, and in MiniZinc to the left.
    fn implication(&mut self) -> Read<Operand> {
        let first = self.at;
        let has_if = !self.is_minizinc && self.sees_word("if") && self.eat("if");
        let mut left = self.disjunction()?;
        if has_if {
            self.eat(",");
            if !self.sees(0, "then") {
                return Err(self.unexpected("“then”"));
            }
        }
        while self.eat("-> implies") || has_if && self.eat("then") {
            let right = if self.is_minizinc { Self::disjunction } else { Self::implication };
            let sides = [left, self.nested(self.is_between_bars, right)?];
            left = self.join(Implies, &sides, first)?;
        }
        Ok(left)
    }

    fn disjunction(&mut self) -> Read<Operand> {
        let (first, mut operands) = (self.at, vec![self.conjunction()?]);
        while self.eat("or") || !self.is_between_bars && self.eat_bars() {
            operands.push(self.conjunction()?);
        }
        self.join_several(Or, operands, first)
    }

    /// `|` or `||`.
    fn eat_bars(&mut self) -> bool {
        let is_double = matches!(self.rest(), [one, next, ..]
            if next.is("|") && one.place.end_column == next.place.column);
        self.eat("|") && (!is_double || self.eat("|"))
    }

    fn conjunction(&mut self) -> Read<Operand> {
        let (first, mut operands) = (self.at, vec![self.negation()?]);
        while self.eat("and") {
            operands.push(self.negation()?);
        }
        self.join_several(And, operands, first)
    }

    fn join_several(&mut self, by: Operator, mut all: Vec<Operand>, first: usize) -> Read<Operand> {
        if all.len() == 1 { Ok(all.remove(0)) } else { self.join(by, &all, first) }
    }

    /// Whether this word of the language comes next, and not a variable that has its name.
    pub fn sees_word(&self, word: &str) -> bool {
        self.sees(0, word) && self.model.variable(self.rest()[0].piece).is_none()
    }

    fn negation(&mut self) -> Read<Operand> {
        let first = self.at;
        if !self.sees_word("not") {
            return self.chain();
        }
        self.at += 1;
        let operand = self.nested(self.is_between_bars, Self::negation)?;
        self.join(Not, &[operand], first)
    }

    fn chain(&mut self) -> Read<Operand> {
        let first = self.at;
        if self.sees_tuple() {
            let subjects = self.tuple()?;
            return self.membership(&subjects, first);
        }
        let (mut left, mut pairs) = (self.sum()?, Vec::new());
        while self.eat(COMPARISONS) {
            let sign = self.tokens[self.at - 1];
            let operator = match sign.plain {
                "=" => Equal,
                "!=" => Unequal,
                "<" => Less,
                "<=" => AtMost,
                ">" => Greater,
                _ => AtLeast,
            };
            if self.is_minizinc
                && self.text.code()[self.text.range(sign.piece).start..].starts_with("<-")
            {
                return Err(
                    sign.fault(self.text, "starts “<-”, which cannot be read here. Use ->.")
                );
            }
            if operator == Unequal
                && pairs.last().is_some_and(|it: &Operand| it.operator == Unequal)
            {
                let what = "lets its two ends be equal. To keep all apart, use alldifferent.";
                self.text.warn(piece_of(self.text, &self.tokens[first..]), what);
            }
            let right = self.sum()?;
            pairs.push(self.join(operator, &[left.clone(), right.clone()], left.tokens.start)?);
            left = right;
        }
        if self.sees(0, "in ∉") || self.sees(0, "not") && self.sees(1, "in") {
            pairs.push(self.membership(&[left.clone()], left.tokens.start)?);
        }
        if pairs.is_empty() { Ok(left) } else { self.join_several(Chain, pairs, first) }
    }

    pub fn sum(&mut self) -> Read<Operand> {
        let first = self.at;
        let mut left = self.product()?;
        while self.eat("+ -") {
            let operator = if self.tokens[self.at - 1].is("+") { Add } else { Subtract };
            let sides = [left, self.product()?];
            left = self.join(operator, &sides, first)?;
        }
        Ok(left)
    }

    fn product(&mut self) -> Read<Operand> {
        let first = self.at;
        let mut left = self.signed()?;
        while self.eat("* // % div mod / ÷") {
            let sign = self.tokens[self.at - 1];
            let operator = match sign.plain {
                "*" => Multiply,
                "//" => FloorDivide,
                "%" => Modulo,
                _ if sign.is("div") => Quotient,
                _ if sign.is("mod") => Remainder,
                _ => {
                    let rounded = if self.is_minizinc { " div " } else { "//" };
                    let why =
                        "can give a fraction. Multiply the other side instead, or round down.";
                    let reading = self.text.written_as(sign.piece, rounded, "It rounds down");
                    return Err(sign.fault(self.text, why).offering(reading));
                }
            };
            let sides = [left, self.signed()?];
            left = self.join(operator, &sides, first)?;
            if sign.class == Class::Word && !self.is_minizinc && left.has_negative_operand() {
                let python = if sign.is("div") { "//" } else { "%" };
                let why = "has two meanings for a negative number.";
                let reading = self.text.written_as(sign.piece, python, "It is as in Python");
                return Err(sign.fault(self.text, why).offering(reading));
            }
        }
        Ok(left)
    }

    fn signed(&mut self) -> Read<Operand> {
        let first = self.at;
        if !self.eat("+ -") {
            return self.power();
        }
        let operand = self.nested(self.is_between_bars, Self::signed)?;
        match operand.operator {
            _ if self.tokens[first].is("+") => Ok(self.placed(operand, first)),
            Number(number) => self.join(Number(-number), &[], first),
            _ => self.join(Negate, &[operand], first),
        }
    }

    /// A small power is a product. A number before a name or a bracket, as in `2X`, multiplies it.
    fn power(&mut self) -> Read<Operand> {
        let first = self.at;
        let (factor, base) = self.atom()?;
        let mut power = base.clone();
        if !self.is_minizinc && self.eat("^ ² ³") {
            let sign = self.tokens[self.at - 1];
            let times = match sign.plain {
                "²" => 2,
                "³" => 3,
                _ if self.eat("1 2 3 4 5 6 7 8 9") => {
                    self.tokens[self.at - 1].plain.as_bytes()[0] - b'0'
                }
                _ => return Err(self.unexpected("a power from 1 to 9")),
            };
            for _ in 1..times {
                power = self.join(Multiply, &[power, base.clone()], first)?;
            }
        }
        let Some(factor) = factor else { return Ok(self.placed(power, first)) };
        if first > 0 && self.tokens[first - 1].is_any("// % div mod") {
            return Err(self.fault_from(first, "needs brackets, to say what is divided by what."));
        }
        self.join(Multiply, &[factor, power], first)
    }

    /// With the number that is written before it, if there is one.
    fn atom(&mut self) -> Read<(Option<Operand>, Operand)> {
        let first = self.at;
        let Some(token) =
            self.rest().first().filter(|it| it.class != Class::Sign || it.is_any("( |"))
        else {
            return Err(self.unexpected("a name or a number"));
        };
        // As in `all different(A, B)`.
        let second = 1 + usize::from(self.sees(1, "-"));
        if self.sees_word("all")
            && self.sees(second, "diff different")
            && self.sees(second + 1, "( [ {")
        {
            self.at += second + 1;
            let different = self.call(&Token { plain: "alldifferent", ..*token })?;
            return Ok((None, self.placed(different, first)));
        }
        self.at += 1;
        let atom = match token.class {
            Class::Sign => {
                let is_bar = token.is("|");
                let inside = self.nested(is_bar, Self::expression)?;
                self.expect(if is_bar { "|" } else { ")" })?;
                if is_bar { self.join(Abs, &[inside], first)? } else { inside }
            }
            Class::Number => return self.number(token),
            Class::Word
                if self.sees(0, "( [") || token.is_any(ALL_DIFFERENT) && self.sees(0, "{") =>
            {
                self.call(token)?
            }
            _ => self.named(token)?,
        };
        Ok((None, self.placed(atom, first)))
    }

    fn number(&mut self, token: &Token) -> Read<(Option<Operand>, Operand)> {
        let digits = until(token.plain, &|it| !it.is_ascii_digit());
        let (first, name) = (self.at - 1, &token.plain[digits.len()..]);
        let why = match whole_number(digits) {
            _ if name.starts_with('.') => "is not a whole number.",
            _ if !name.is_empty()
                && (self.is_in_domain || self.model.name(token.plain).is_some()) =>
            {
                return Ok((None, self.named(token)?));
            }
            _ if digits.len() > 2 && digits.starts_with('0') => {
                "starts with 0. Write a large number without commas or spaces."
            }
            Some(number @ ..=LARGEST) => {
                let number = self.join(Number(number as i64), &[], first)?;
                if name.is_empty() {
                    let is_factor = !self.is_in_domain
                        && self.sees(0, "(")
                        && self.rest()[0].place.column == token.place.end_column;
                    return Ok(if is_factor {
                        (Some(number), self.atom()?.1)
                    } else {
                        (None, number)
                    });
                }
                let name = Token { piece: name, plain: name, class: Class::Word, ..*token };
                return Ok((Some(number), self.named(&name)?));
            }
            _ => "would overflow: the largest number that can be written is 9,007,199,254,740,991.",
        };
        Err(token.fault(self.text, why))
    }

    /// The token just read, as a variable or a named value.
    fn named(&mut self, token: &Token) -> Read<Operand> {
        let may_be_variable = token.class == Class::Word && !self.is_in_domain;
        if let Some(variable) = self.model.variable(token.plain).filter(|_| may_be_variable) {
            return Ok(self.variable(variable));
        }
        let name = match self.model.name(token.plain) {
            _ if self.is_in_domain && !self.is_minizinc => self.declare_name(token)?,
            Some(name) => name,
            None if self.is_minizinc && token.is_any("if let true false") => {
                return Err(self.unsupported(token));
            }
            None => return Err(self.unknown(token)),
        };
        Ok(self.placed(Expression::of(Name(name), &[]), self.at - 1))
    }

    fn call(&mut self, function: &Token) -> Read<Operand> {
        let first = self.at - 1;
        let (operator, least, most) = match () {
            _ if function.is("abs") => (Abs, 1, 1),
            _ if function.is("min") => (Min, 1, usize::MAX),
            _ if function.is("max") => (Max, 1, usize::MAX),
            _ if function.is_any(ALL_DIFFERENT) => (Different, 2, usize::MAX),
            _ if !self.is_minizinc => {
                let why = "is not one of the functions abs, min, max and alldifferent.";
                return Err(function.fault(self.text, why));
            }
            _ if function.is("bool2int") => (Count, 1, 1),
            _ if function.is_any(FLOORED) => {
                (if function.is("floor_div") { FloorDivide } else { Modulo }, 2, 2)
            }
            _ => return Err(self.unsupported(function)),
        };
        let operands = self.nested(false, Self::arguments)?;
        if !(least..=most).contains(&operands.len()) {
            let more = if least == most { "" } else { " or more" };
            let why = format!("needs {}{more} in its brackets.", crate::count(least, "value"));
            return Err(self.fault_from(first, &why));
        }
        if operator == Count {
            self.as_kind(&operands[0], Kind::Number)
        } else {
            self.join(operator, &operands, first)
        }
    }

    /// As in `(A, B)`, `([A, B])` or `(X1, ..., X4)`.
    fn arguments(&mut self) -> Read<Vec<Operand>> {
        let has_two_brackets = self.sees(0, "(") && self.sees(1, "[ {");
        self.at += usize::from(has_two_brackets);
        let (closing, mut operands) = (self.open(), Vec::new());
        loop {
            match self.run_of_names()? {
                Some(names) => {
                    for name in &names {
                        operands
                            .push(self.named(&Token { plain: name, ..self.tokens[self.at - 1] })?);
                    }
                    self.spend(names.len())?;
                }
                None => operands.push(self.expression()?),
            }
            if !self.eat(",") || self.sees(0, closing) {
                break;
            }
        }
        self.expect(closing)?;
        if has_two_brackets {
            self.expect(")")?;
        }
        Ok(operands)
    }

    /// Reads an opening bracket, and returns the one that closes it.
    pub fn open(&mut self) -> &'static str {
        self.at += 1;
        match self.tokens[self.at - 1].plain {
            "(" => ")",
            "[" => "]",
            _ => "}",
        }
    }
}
