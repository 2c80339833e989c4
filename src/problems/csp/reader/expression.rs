//! A constraint as a tree, with its names looked up, and its value.

use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operator {
    Number(i64),
    /// A named value, by its place among the model's names.
    Name(usize),
    Variable(usize),
    Negate,
    Add,
    Subtract,
    Multiply,
    /// Python's `//` and `%`, which round down.
    FloorDivide,
    Modulo,
    /// MiniZinc's `div` and `mod`, which round towards zero.
    Quotient,
    Remainder,
    Abs,
    Min,
    Max,
    /// 1 for true, and 0 for false.
    Count,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    /// The operands are one of these rows, which are in order.
    Among(Vec<Vec<i64>>),
    Different,
    Not,
    And,
    /// The comparisons of `A < B < C`.
    Chain,
    Or,
    Implies,
}

use Operator::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Name,
    Truth,
}

pub type Operand = Rc<Expression>;

#[derive(Clone, Debug)]
pub struct Expression {
    pub operator: Operator,
    pub operands: Vec<Operand>,
    pub(super) kind: Kind,
    /// No value is outside these. One that would overflow stops at the end of `i64`.
    pub(super) bounds: [i64; 2],
    /// It may divide by zero.
    pub(super) may_fail: bool,
    /// How many operators it has, and how many of them lie inside each other.
    pub size: usize,
    pub(super) depth: usize,
    /// Where it stands in its statement.
    pub(super) tokens: Range<usize>,
}

impl Operator {
    pub(super) fn divides(&self) -> bool {
        matches!(self, FloorDivide | Modulo | Quotient | Remainder)
    }

    pub(super) fn compares(&self) -> bool {
        matches!(self, Equal | Unequal | Less | AtMost | Greater | AtLeast)
    }

    pub(super) fn is_logic(&self) -> bool {
        matches!(self, Not | And | Chain | Or | Implies)
    }
}

fn bounds_of(operator: &Operator, operands: &[Operand]) -> [i64; 2] {
    let bounds = |index: usize| operands.get(index).map_or([0, 0], |it| it.bounds);
    let ([low, high], [other_low, other_high]) = (bounds(0), bounds(1));
    let largest = |[low, high]: [i64; 2]| high.max(low.saturating_neg());
    let around_zero = |most: i64, is_natural| [if is_natural { 0 } else { -most }, most];
    let hull = |all: &mut dyn Iterator<Item = i64>| {
        all.fold([i64::MAX, i64::MIN], |[low, high], it| [low.min(it), high.max(it)])
    };
    match *operator {
        Number(number) => [number, number],
        Negate => [high.saturating_neg(), low.saturating_neg()],
        Add => [low.saturating_add(other_low), high.saturating_add(other_high)],
        Subtract => [low.saturating_sub(other_high), high.saturating_sub(other_low)],
        Multiply => hull(&mut (0..4).map(|it| bounds(0)[it / 2].saturating_mul(bounds(1)[it % 2]))),
        FloorDivide | Quotient => around_zero(largest(bounds(0)), low >= 0 && other_low >= 0),
        Modulo => around_zero(largest(bounds(1)), other_low >= 0),
        Remainder => around_zero(largest(bounds(1)), low >= 0),
        Abs => [0, largest(bounds(0))],
        Min | Max => hull(&mut (0..2 * operands.len()).map(|it| bounds(it / 2)[it % 2])),
        _ => [0, 1],
    }
}

impl Expression {
    /// The operands must be of the kinds that the operator takes.
    pub(super) fn new(operator: Operator, operands: Vec<Operand>) -> Self {
        let kind = match operator {
            Name(_) => Kind::Name,
            Among(_) | Different => Kind::Truth,
            _ if operator.compares() || operator.is_logic() => Kind::Truth,
            _ => Kind::Number,
        };
        let mut may_fail = operator.divides() && operands[1].may_be_zero();
        let (mut size, mut depth) = (1_usize, 0);
        for operand in &operands {
            may_fail |= operand.may_fail;
            (size, depth) = (size.saturating_add(operand.size), depth.max(operand.depth));
        }
        // `defined` puts each operand's condition inside that of the one before.
        depth += if may_fail && operator.is_logic() { operands.len() } else { 1 };
        let bounds = bounds_of(&operator, &operands);
        Self { operator, operands, kind, bounds, may_fail, size, depth, tokens: 0..0 }
    }

    pub(super) fn of(operator: Operator, operands: &[&Operand]) -> Operand {
        Rc::new(Self::new(operator, operands.iter().map(|&it| it.clone()).collect()))
    }

    fn may_be_zero(&self) -> bool {
        self.bounds[0] <= 0 && self.bounds[1] >= 0
    }

    /// Whether it is a division that Python and MiniZinc may round differently.
    pub(super) fn has_negative_operand(&self) -> bool {
        self.operands.iter().any(|it| it.bounds[0] < 0)
    }

    /// The number that stands for a number or a named value.
    pub(super) fn constant(&self) -> Option<i64> {
        match self.operator {
            Number(number) => Some(number),
            Name(index) => Some(index as i64),
            _ => None,
        }
    }

    /// Calls `visit` with each operator, from left to right.
    pub(super) fn walk(&self, visit: &mut dyn FnMut(&Self)) {
        visit(self);
        self.operands.iter().for_each(|it| it.walk(visit));
    }

    /// Each once, in order of appearance.
    pub(super) fn variables(&self) -> Vec<usize> {
        let mut found = Vec::new();
        self.walk(&mut |it| match it.operator {
            Variable(variable) if !found.contains(&variable) => found.push(variable),
            _ => {}
        });
        found
    }

    /// `None` if it divides by zero. As in Python, `and` and `or` stop once their answer is known.
    pub fn value(&self, of: &impl Fn(usize) -> i64) -> Option<i64> {
        let value = |operand: &Operand| match operand.operator {
            Variable(variable) => Some(of(variable)),
            Number(number) => Some(number),
            _ => operand.value(of),
        };
        let operands = &self.operands[..];
        let all = || operands.iter().map(value).collect::<Option<Vec<_>>>();
        Some(match &self.operator {
            &Variable(variable) => of(variable),
            Number(_) | Name(_) => self.constant()?,
            Negate => -value(&operands[0])?,
            Abs => value(&operands[0])?.abs(),
            Count => value(&operands[0])?,
            Not => 1 - value(&operands[0])?,
            Min => all()?.into_iter().min()?,
            Max => all()?.into_iter().max()?,
            Among(rows) => rows.binary_search(&all()?).is_ok().into(),
            Different => {
                let all = all()?;
                (1..all.len()).all(|it| !all[..it].contains(&all[it])).into()
            }
            And | Chain => {
                operands.iter().map(value).find(|&it| it != Some(1)).unwrap_or(Some(1))?
            }
            Or => operands.iter().map(value).find(|&it| it != Some(0)).unwrap_or(Some(0))?,
            Implies if value(&operands[0])? == 0 => 1,
            Implies => value(&operands[1])?,
            operator => apply(operator, value(&operands[0])?, value(&operands[1])?)?,
        })
    }
}

/// The bounds have shown that nothing overflows.
#[inline]
fn apply(operator: &Operator, left: i64, right: i64) -> Option<i64> {
    let is_rounded_up = || left % right != 0 && (left < 0) != (right < 0);
    Some(match operator {
        Add => left + right,
        Subtract => left - right,
        Multiply => left * right,
        Quotient => left.checked_div(right)?,
        Remainder => left.checked_rem(right)?,
        FloorDivide => left.checked_div(right)? - i64::from(is_rounded_up()),
        Modulo => left.checked_rem(right)? + right * i64::from(is_rounded_up()),
        Equal => (left == right).into(),
        Unequal => (left != right).into(),
        Less => (left < right).into(),
        AtMost => (left <= right).into(),
        Greater => (left > right).into(),
        _ => (left >= right).into(),
    })
}

/// The condition under which it does not divide by zero, unless it never does.
fn defined(expression: &Expression) -> Option<Operand> {
    if !expression.may_fail {
        return None;
    }
    let Expression { operator, operands, .. } = expression;
    let mut later = (operator.divides() && operands[1].may_be_zero())
        .then(|| Expression::of(Unequal, &[&operands[1], &Expression::of(Number(0), &[])]));
    for operand in operands.iter().rev() {
        if operator.is_logic() {
            let unless_settled = if *operator == Or { Or } else { Implies };
            later = later.map(|it| Expression::of(unless_settled, &[operand, &it]));
        }
        later = match (defined(operand), later) {
            (Some(own), Some(later)) => Some(Expression::of(And, &[&own, &later])),
            (own, later) => own.or(later),
        };
    }
    later
}

/// The same, but false where it would divide by zero.
pub fn guarded(truth: &Operand) -> Operand {
    defined(truth).map_or(truth.clone(), |it| Expression::of(And, &[&it, truth]))
}
