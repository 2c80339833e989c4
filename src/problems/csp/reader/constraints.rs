//! The constraints of a statement.

use super::cursor::Reader;
use super::expression::{Expression, Kind, Operand, Operator};
use super::model::Constraint;
use super::sum;
use super::tokens::{Class, Token, piece_of, place_of, stray};
use crate::{Read, words};

const MOST_CONSTRAINTS: usize = 50_000;

pub const IN_WORDS: &str = "is written in words. Write a constraint with signs, as in A < B.";

/// One constraint, or several with commas between them, perhaps in braces or after a label.
pub fn read_constraints<'a>(reader: &mut Reader<'a>, statement: &'a [Token<'a>]) -> Read {
    let text = reader.text;
    reader.start(statement);
    if reader.sees(1, ":") && statement.len() > 2 {
        if !statement[0].piece.contains(char::is_numeric) {
            let why = "is neither a label, such as C1:, nor a variable with its values.";
            return Err(stray(text, &statement[..2], why));
        }
        text.pass_over(statement[0].piece, "a label");
        reader.at = 2;
    }
    let is_prose =
        |it: &Token| it.class == Class::Word && !it.is_any("in and or not") || it.is_any(", : ' ’");
    if statement.len() > 2 && statement.iter().all(is_prose) {
        return Err(stray(text, statement, IN_WORDS));
    }
    if statement.iter().all(|it| reader.model.variable(it.piece).is_none()) {
        sum::check_alone(text, statement, reader.model.variables.is_empty())?;
    }
    let (has_braces, first) = (reader.eat("{"), reader.at);
    loop {
        let constraint = reader.constraint().map_err(|fault| {
            if is_sentence(statement) { stray(text, statement, IN_WORDS) } else { fault }
        })?;
        let has_more = reader.eat(",");
        if constraint.operator == Operator::Implies && (has_more || constraint.tokens.start > first)
        {
            let why =
                "has a comma beside it, which may be part of it. Write “and”, or start a line.";
            return Err(reader.fault(&constraint, why));
        }
        if !has_more || reader.sees(0, "}") {
            break;
        }
        reader.eat("and");
    }
    if has_braces {
        reader.expect("}")?;
    }
    if reader.is_done() { Ok(()) } else { Err(reader.unexpected("the end of the constraint")) }
}

/// Whether a statement that cannot be read has words side by side, as only a sentence does. It takes
/// more of them before a sign, where they could be a name such as `Room A`.
fn is_sentence(statement: &[Token]) -> bool {
    let is_formal = |it: &Token| it.class == Class::Sign && !it.is_any(", : ' ’");
    let is_plain =
        |it: &Token| it.class == Class::Word && !it.is_any("in and or not if then mod div to");
    let sign = statement.iter().position(is_formal);
    let opening = &statement[..sign.unwrap_or(statement.len())];
    opening.windows(2 + usize::from(sign.is_some())).any(|run| run.iter().all(is_plain))
}

impl Reader<'_> {
    /// Reads a constraint. A chain and an `alldifferent` count as their pairs.
    pub fn constraint(&mut self) -> Read<Operand> {
        let whole = self.expression()?;
        if whole.kind != Kind::Truth {
            return Err(match self.is_done() || self.sees(0, ",") {
                true => self.fault(&whole, "is not a constraint. Compare it, as in A < B."),
                false => self.unexpected("a sign such as = or <"),
            });
        }
        match whole.operator {
            Operator::Chain => {
                for pair in &whole.operands {
                    self.add(pair.clone(), self.typed(pair), pair)?;
                }
            }
            Operator::Different => {
                let texts: Vec<_> = whole.operands.iter().map(|it| self.typed(it)).collect();
                for (later, right) in whole.operands.iter().enumerate() {
                    for (earlier, left) in whole.operands[..later].iter().enumerate() {
                        let text = format!("{} != {}", texts[earlier], texts[later]);
                        self.spend(text.len() / 16)?;
                        self.add(Expression::of(Operator::Unequal, &[left, right]), text, &whole)?;
                    }
                }
            }
            _ => self.add(whole.clone(), self.typed(&whole), &whole)?,
        }
        self.model.statements.push(whole.clone());
        Ok(whole)
    }

    fn typed(&self, expression: &Expression) -> String {
        match expression.operator {
            // One in a run, such as `X1..X4`, has no token of its own.
            Operator::Variable(variable) => self.model.variables[variable].name.clone(),
            _ => words(piece_of(self.text, &self.tokens[expression.tokens.clone()])).join(" "),
        }
    }

    fn add(&mut self, expression: Operand, text: String, written: &Expression) -> Read {
        self.spend(expression.size)?;
        if self.model.constraints.len() == MOST_CONSTRAINTS {
            return Err(self.too_many("constraints", MOST_CONSTRAINTS));
        }
        self.model.constraints.push(Constraint {
            scope: expression.variables(),
            text,
            place: place_of(&self.tokens[written.tokens.clone()]),
            statement: self.model.statements.len(),
            expression,
        });
        Ok(())
    }
}
