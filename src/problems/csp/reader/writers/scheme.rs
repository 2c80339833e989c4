//! A model as Scheme with `amb` and `require`. It tries values as plain backtracking does.

use super::super::expression::{Expression, Kind, Operand, Operator::*, guarded};
use super::super::model::Model;
use super::{identifiers, is_in, joined};
use serde::Serialize;

/// What the listing itself calls, which a variable would hide.
const RESERVED: &str = "amb require let list quote if and or not abs min max floor modulo quotient \
    remainder member lambda begin define else set";

const DISTINCT: [&str; 5] = [
    "(define (distinct? items)",
    "  (or (null? items)",
    "      (and (not (member (car items) (cdr items)))",
    "           (distinct? (cdr items)))))",
    "",
];

/// Deeper lines are not indented further.
const DEEPEST_INDENT: usize = 12;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SchemeLine {
    text: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'' | 'amb' | 'require' | 'solution'"))]
    role: &'static str,
    /// The one that an `amb` chooses, or that a `require` follows.
    variable: Option<usize>,
    /// Those that a `require` tests.
    constraints: Vec<usize>,
}

struct Prefix {
    variables: Vec<String>,
    names: Vec<String>,
}

impl Prefix {
    fn constant(&self, number: i64, is_name: bool) -> String {
        if is_name { self.names[number as usize].clone() } else { number.to_string() }
    }

    fn write(&self, expression: &Expression) -> String {
        let operands = &expression.operands[..];
        let all = joined(operands, " ", &|it| self.write(it));
        let equal = if operands.iter().any(|it| it.kind == Kind::Name) { "eq?" } else { "=" };
        let function = match &expression.operator {
            Number(number) => return number.to_string(),
            &Name(name) => return format!("'{}", self.names[name]),
            &Variable(variable) => return self.variables[variable].clone(),
            FloorDivide => return format!("(floor (/ {all}))"),
            Count => return format!("(if {all} 1 0)"),
            Unequal => return format!("(not ({equal} {all}))"),
            Different => return format!("(distinct? (list {all}))"),
            Implies => return format!("(if {all} #t)"),
            Among(rows) => return self.table(operands, &all, rows),
            Negate | Subtract => "-",
            Add => "+",
            Multiply => "*",
            Modulo => "modulo",
            Quotient => "quotient",
            Remainder => "remainder",
            Abs => "abs",
            Min => "min",
            Max => "max",
            Equal => equal,
            Less => "<",
            AtMost => "<=",
            Greater => ">",
            AtLeast => ">=",
            Not => "not",
            And | Chain => "and",
            Or => "or",
        };
        format!("({function} {all})")
    }

    fn table(&self, subjects: &[Operand], written: &str, rows: &[Vec<i64>]) -> String {
        let row = |row: &Vec<i64>| {
            let cells = row.iter().zip(subjects);
            let cells = cells.map(|(&number, it)| self.constant(number, it.kind == Kind::Name));
            cells.collect::<Vec<_>>().join(" ")
        };
        match subjects {
            [_] => format!("(member {written} '({}))", joined(rows, " ", &row)),
            _ => {
                let rows = joined(rows, " ", &|it| format!("({})", row(it)));
                format!("(member (list {written}) '({rows}))")
            }
        }
    }
}

/// Defines `solve`, which returns each variable with its value.
pub fn as_scheme(model: &Model) -> Vec<SchemeLine> {
    let variables: Vec<_> = model.variables.iter().map(|it| &it.name).collect();
    let prefix = Prefix {
        variables: identifiers(&variables, char::is_alphabetic, |name| is_in(name, RESERVED)),
        names: identifiers(&model.names.iter().collect::<Vec<_>>(), char::is_alphabetic, |_| false),
    };
    let last_of = |scope: &[usize]| scope.iter().copied().max();
    // For the start, and then for each variable, the constraints that can be tested from there on.
    let mut due = vec![Vec::new(); variables.len() + 1];
    for (index, constraint) in model.constraints.iter().enumerate() {
        due[last_of(&constraint.scope).map_or(0, |it| it + 1)].push(index);
    }
    let mut lines = Vec::new();
    let mut add = |depth: usize, text: String, role, variable, constraints: &[usize]| {
        let text = "  ".repeat(depth.min(DEEPEST_INDENT)) + &text;
        lines.push(SchemeLine { text, role, variable, constraints: constraints.to_vec() });
    };
    let mut has_different = false;
    model
        .statements
        .iter()
        .for_each(|all| all.walk(&mut |it| has_different |= it.operator == Different));
    DISTINCT.iter().filter(|_| has_different).for_each(|&it| add(0, it.to_owned(), "", None, &[]));
    add(0, "(define (solve)".to_owned(), "", None, &[]);
    for (depth, due) in due.iter().enumerate() {
        let latest = depth.checked_sub(1);
        if let Some(index) = latest {
            let variable = &model.variables[index];
            let value = |&it: &i64| prefix.constant(it, variable.has_names());
            let (name, values) = (&prefix.variables[index], joined(&variable.numbers, " ", &value));
            add(depth, format!("(let (({name} (amb '({values}))))"), "amb", latest, &[]);
        }
        let statement_of = |&index: &usize| &model.statements[model.constraints[index].statement];
        let are_pairs = |one: &usize, next: &usize| {
            statement_of(one).operator == Different
                && Operand::ptr_eq(statement_of(one), statement_of(next))
        };
        for tested in due.chunk_by(are_pairs) {
            let mut truth = model.constraints[tested[0]].expression.clone();
            if tested.len() > 1 {
                let operands = statement_of(&tested[0]).operands.iter();
                let known: Vec<_> =
                    operands.filter(|it| last_of(&it.variables()) <= latest).collect();
                truth = Expression::of(Different, &known);
            }
            let text = format!("(require {})", prefix.write(&guarded(&truth)));
            add(depth + 1, text, "require", latest, tested);
        }
    }
    let answer = joined(&prefix.variables, " ", &|name| format!("(list '{name} {name})"));
    let text = format!("(list {answer}){}", ")".repeat(due.len()));
    add(due.len(), text, "solution", None, &[]);
    lines
}
