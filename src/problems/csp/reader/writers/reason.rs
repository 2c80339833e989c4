//! Why a value breaks a constraint, with the arithmetic.

use super::super::expression::{Expression, Kind, Operator::*};
use super::super::model::{Constraint, Model, Value};
use super::infix::Infix;

/// A long table would fill the page.
const LONGEST: usize = 100;

fn shortened(text: &str) -> String {
    text.char_indices().nth(LONGEST).map_or(text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}

/// Follows "B cannot be 2: ". `values` has the place in its domain of each variable's value.
pub fn why_broken(
    model: &Model,
    constraint: &Constraint,
    values: &[usize],
    tried: usize,
) -> String {
    let label = |(variable, &value): (usize, &usize)| match &model.variables[variable].values[value]
    {
        Value::Number(number) => number.to_string(),
        Value::Name(name) => name.clone(),
    };
    let labels: Vec<String> = values.iter().enumerate().map(label).collect();
    let infix = Infix { is_minizinc: false, variables: &labels, names: &model.names };
    let number = |variable: usize| model.variables[variable].numbers[values[variable]];
    let text = shortened(&constraint.text);
    if let Some(arithmetic) = arithmetic(&constraint.expression, &infix, &number) {
        return format!("{text}, and {arithmetic}");
    }
    let others = constraint.scope.iter().filter(|&&it| it != tried);
    let mut facts: Vec<_> =
        others.map(|&it| format!("{} is {}", model.variables[it].name, labels[it])).collect();
    if constraint.expression.value(&number).is_none() {
        facts.push("that divides by zero".to_owned());
    }
    match &facts[..] {
        [] => text,
        [only] => format!("{text}, and {only}"),
        [before @ .., last] => format!("{text}, and {} and {last}", shortened(&before.join(", "))),
    }
}

/// For a comparison with something to work out on a side.
fn arithmetic(broken: &Expression, infix: &Infix, number: &dyn Fn(usize) -> i64) -> Option<String> {
    let [left, right] = &broken.operands[..] else { return None };
    let mut is_numeric = broken.operator.compares();
    broken
        .operands
        .iter()
        .for_each(|side| side.walk(&mut |it| is_numeric &= it.kind == Kind::Number));
    let is_turned = left.operands.is_empty();
    let (worked, other) = if is_turned { (right, left) } else { (left, right) };
    if !is_numeric || worked.operands.is_empty() {
        return None;
    }
    let result = |side: &Expression| {
        let value = side.value(&number)?;
        Some(match side.operands.is_empty() {
            true => value.to_string(),
            false => format!("{} = {value}", shortened(&infix.write(side))),
        })
    };
    let is_plain = other.operands.is_empty();
    let link = match (&broken.operator, is_turned) {
        (Unequal, _) if is_plain => return result(worked),
        (Unequal, _) => ", and so is",
        (Equal, _) if is_plain => ", not",
        (Equal, _) => ", but",
        (Less, false) | (Greater, true) => ", which is not less than",
        (Greater, false) | (Less, true) => ", which is not more than",
        (AtMost, false) | (AtLeast, true) => ", which is more than",
        _ => ", which is less than",
    };
    let other =
        if broken.operator == Unequal { shortened(&infix.write(other)) } else { result(other)? };
    Some(format!("{}{link} {other}", result(worked)?))
}
