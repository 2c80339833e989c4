//! An expression with its signs between its operands.

use super::super::expression::{Expression, Kind, Operand, Operator::*};
use super::joined;

pub struct Infix<'a> {
    pub is_minizinc: bool,
    /// What stands for each variable, and for each named value.
    pub variables: &'a [String],
    pub names: &'a [String],
}

/// How tightly each kind of operator binds.
const LOGIC: u8 = 1;
const COMPARISON: u8 = 2;
const SUM: u8 = 3;
const PRODUCT: u8 = 4;
const ATOM: u8 = 5;

impl Infix<'_> {
    pub fn write(&self, expression: &Expression) -> String {
        self.bound(expression).0
    }

    /// In brackets, if it binds less tightly than `least`.
    fn operand(&self, expression: &Expression, least: u8) -> String {
        let (text, binding) = self.bound(expression);
        let is_negative = text.starts_with('-') && least > SUM;
        if binding < least || is_negative { format!("({text})") } else { text }
    }

    fn call(&self, function: &str, operands: &[Operand], is_list: bool) -> (String, u8) {
        let operands = joined(operands, ", ", &|it| self.write(it));
        match is_list && self.is_minizinc {
            true => (format!("{function}([{operands}])"), ATOM),
            false => (format!("{function}({operands})"), ATOM),
        }
    }

    fn bound(&self, expression: &Expression) -> (String, u8) {
        let operands = &expression.operands[..];
        let is_floored = self.is_minizinc && expression.has_negative_operand();
        let (sign, binding) = match &expression.operator {
            Number(number) => return (number.to_string(), ATOM),
            &Name(name) => return (self.names[name].clone(), ATOM),
            &Variable(variable) => return (self.variables[variable].clone(), ATOM),
            Negate => return (format!("-{}", self.operand(&operands[0], ATOM)), PRODUCT),
            Not => return (format!("not ({})", self.write(&operands[0])), COMPARISON),
            Abs => return self.call("abs", operands, false),
            Min => return self.call("min", operands, true),
            Max => return self.call("max", operands, true),
            Count => return self.call("bool2int", operands, false),
            Different => return self.call("alldifferent", operands, true),
            FloorDivide if is_floored => return self.call("floor_div", operands, false),
            Modulo if is_floored => return self.call("floor_mod", operands, false),
            Among(rows) => return self.table(operands, rows),
            Add => (" + ", SUM),
            Subtract => (" - ", SUM),
            Multiply => (" * ", PRODUCT),
            FloorDivide if !self.is_minizinc => (" // ", PRODUCT),
            Modulo if !self.is_minizinc => (" % ", PRODUCT),
            FloorDivide | Quotient => (" div ", PRODUCT),
            Modulo | Remainder => (" mod ", PRODUCT),
            Equal => (" = ", COMPARISON),
            Unequal => (" != ", COMPARISON),
            Less => (" < ", COMPARISON),
            AtMost => (" <= ", COMPARISON),
            Greater => (" > ", COMPARISON),
            AtLeast => (" >= ", COMPARISON),
            And | Chain => (" /\\ ", LOGIC),
            Or => (" \\/ ", LOGIC),
            Implies => (" -> ", LOGIC),
        };
        // Only arithmetic groups to the left without brackets.
        let mut text = self.operand(&operands[0], binding + u8::from(binding < SUM));
        for operand in &operands[1..] {
            text += sign;
            text += &self.operand(operand, binding + 1);
        }
        (text, binding)
    }

    fn table(&self, subjects: &[Operand], rows: &[Vec<i64>]) -> (String, u8) {
        let value = |column: usize, row: &[i64]| match subjects[column].kind {
            Kind::Name => self.names[row[column] as usize].clone(),
            _ => row[column].to_string(),
        };
        if rows.is_empty() {
            return ("0 = 1".to_owned(), COMPARISON);
        }
        let written: Vec<_> = subjects.iter().map(|it| self.operand(it, SUM)).enumerate().collect();
        if let [(_, subject)] = &written[..] {
            let members = joined(rows, ", ", &|row| value(0, row));
            return (format!("{subject} in {{{members}}}"), COMPARISON);
        }
        let case = |row: &Vec<i64>| {
            let equality =
                |(column, it): &(usize, String)| format!("{it} = {}", value(*column, row));
            format!("({})", joined(&written, " /\\ ", &equality))
        };
        (joined(rows, " \\/ ", &case), LOGIC)
    }
}
