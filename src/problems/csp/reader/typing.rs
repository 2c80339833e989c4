//! Joins operands by an operator, if they are of the kinds that it takes and nothing can overflow.

use super::cursor::Reader;
use super::expression::{Expression, Kind, Operand, Operator, Operator::*, guarded};
use crate::Read;
use std::rc::Rc;

/// Evaluating an expression recurs this deep.
const DEEPEST: usize = 1000;

impl Reader<'_> {
    /// What has been read since the token `first`.
    pub fn join(
        &mut self,
        operator: Operator,
        operands: &[Operand],
        first: usize,
    ) -> Read<Operand> {
        let kind = match operator {
            Equal | Unequal | Different if operands[0].kind == Kind::Name => Kind::Name,
            _ if operator.is_logic() => Kind::Truth,
            _ => Kind::Number,
        };
        let mut fitted = Vec::new();
        for operand in operands {
            let is_column = matches!(operator, Among(_)) && operand.kind == Kind::Name;
            fitted.push(self.as_kind(operand, if is_column { Kind::Name } else { kind })?);
        }
        let mut joined = Rc::new(Expression::new(operator, fitted));
        // In MiniZinc, dividing by zero makes only the nearest comparison false.
        if self.is_minizinc && joined.kind == Kind::Truth && !joined.operator.is_logic() {
            let guarded = guarded(&joined);
            if joined.may_fail {
                joined = Rc::new(Expression { may_fail: false, ..Rc::unwrap_or_clone(guarded) });
            }
        }
        if joined.bounds[0] <= -i64::MAX || joined.bounds[1] == i64::MAX {
            let why = "could overflow: numbers must stay within about 9 × 10¹⁸ of zero.";
            return Err(self.fault_from(first, why));
        }
        if joined.depth > DEEPEST {
            return Err(self.too_many("operations in a row", DEEPEST));
        }
        self.spend(1)?;
        Ok(self.placed(joined, first))
    }

    /// The same expression, as all that has been read since the token `first`.
    pub fn placed(&self, mut expression: Operand, first: usize) -> Operand {
        Rc::make_mut(&mut expression).tokens = first..self.at;
        expression
    }

    /// The token just read, as a variable.
    pub fn variable(&self, index: usize) -> Operand {
        let variable = &self.model.variables[index];
        let kind = if variable.has_names() { Kind::Name } else { Kind::Number };
        let mut bounds = [i64::MAX, i64::MIN];
        for &number in &variable.numbers {
            bounds = [bounds[0].min(number), bounds[1].max(number)];
        }
        let tokens = self.at - 1..self.at;
        Rc::new(Expression { kind, bounds, tokens, ..Expression::new(Variable(index), Vec::new()) })
    }

    pub fn as_kind(&self, operand: &Operand, kind: Kind) -> Read<Operand> {
        let is_bit = matches!(operand.operator, Variable(_)) && operand.bounds == [0, 1];
        let mut fitted = match (operand.kind, kind) {
            _ if operand.kind == kind => return Ok(operand.clone()),
            (Kind::Truth, Kind::Number) => Expression::of(Count, &[operand]),
            (Kind::Number, Kind::Truth) if is_bit => {
                Expression::of(Equal, &[operand, &Expression::of(Number(1), &[])])
            }
            (found, wanted) => {
                let why = match (found, wanted) {
                    (_, Kind::Truth) => {
                        "is neither true nor false. Compare it, as in A = 1 or A = 2."
                    }
                    (Kind::Name, _) => {
                        "is not a number. Named values can only be compared with each other, by = and !=."
                    }
                    _ => "is compared with a named value, and is not one.",
                };
                return Err(self.fault(operand, why));
            }
        };
        Rc::make_mut(&mut fitted).tokens = operand.tokens.clone();
        Ok(fitted)
    }
}
