//! A model as MiniZinc, with the same solutions.

use super::super::expression::{Operator::*, guarded};
use super::super::model::Model;
use super::infix::Infix;
use super::{identifiers, is_in, joined};

/// MiniZinc's own `div` and `mod` round towards zero.
pub const FLOORED_FUNCTIONS: [&str; 2] = [
    "function var int: floor_mod(var int: a, var int: b) = (a mod b + b) mod b",
    "function var int: floor_div(var int: a, var int: b) = (a - floor_mod(a, b)) div b",
];

/// Its keywords, and the annotations of its library that have no `_`.
const RESERVED: &str = "ann annotation any array bool case constraint default diff div else elseif \
    endif enum false float function if in include infinity int intersect let list maximize minimize \
    mod not of op opt output par predicate record satisfy set solve string subset superset symdiff \
    test then true tuple type union var variant_record where xor bounds complete domain impact \
    indomain largest occurrence smallest Named";

fn is_reserved(name: &str) -> bool {
    // The library has many more, such as `first_fail`.
    let is_like_annotation = name.len() > 5
        && name.contains('_')
        && name.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
    is_in(name, RESERVED) || is_like_annotation
}

pub fn as_minizinc(model: &Model) -> String {
    let all: Vec<_> = model.variables.iter().map(|it| &it.name).chain(&model.names).collect();
    let all = identifiers(&all, |it| it.is_ascii_alphabetic(), is_reserved);
    let (variables, names) = all.split_at(model.variables.len());
    let (mut has_different, mut is_floored) = (false, false);
    for statement in &model.statements {
        statement.walk(&mut |it| {
            has_different |= it.operator == Different;
            is_floored |= matches!(it.operator, FloorDivide | Modulo) && it.has_negative_operand();
        });
    }
    let mut items = Vec::new();
    items.extend(has_different.then(|| "include \"alldifferent.mzn\"".to_owned()));
    items.extend(FLOORED_FUNCTIONS.map(String::from).into_iter().filter(|_| is_floored));
    items.extend((!names.is_empty()).then(|| format!("enum Named = {{{}}}", names.join(", "))));
    for (variable, name) in model.variables.iter().zip(variables) {
        let value = |&it: &i64| match variable.has_names() {
            true => names[it as usize].clone(),
            false => it.to_string(),
        };
        let is_range =
            !variable.has_names() && variable.numbers.is_sorted_by(|it, next| it + 1 == *next);
        items.push(match variable.numbers[..] {
            [first, .., last] if is_range => format!("var {first}..{last}: {name}"),
            _ => format!("var {{{}}}: {name}", joined(&variable.numbers, ", ", &value)),
        });
    }
    let infix = Infix { is_minizinc: true, variables, names };
    for statement in &model.statements {
        // Pairs stay apart, so that the copy is read back as the same constraints.
        let is_chain = statement.operator == Chain;
        for truth in if is_chain { &statement.operands } else { std::slice::from_ref(statement) } {
            items.push(format!("constraint {}", infix.write(&guarded(truth))));
        }
    }
    items.push("solve satisfy;\n".to_owned());
    items.join(";\n")
}
