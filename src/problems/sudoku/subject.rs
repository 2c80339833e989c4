//! Sudoku as a student's trace speaks of it: a row, a column and a digit.

use super::reader::{SHAPES, units_of};
use crate::constraints::Constraints;
use crate::lab::{ABSENT, Change, Numbers, Subject, Terms};
use std::rc::Rc;

const TERMS: Terms = Terms {
    labels: &[
        &["row", "r", "i"],
        &["column", "col", "c", "j"],
        &["digit", "value", "val", "number", "num", "d", "v", "with"],
    ],
    place: 2,
    example: "row, col, digit",
    choice: "digit",
    piece: "digit",
    variable: "cell",
    input: Some("puzzle"),
    free: "its row, its column and its box all lack it",
    rules: &["that its row has", "that its column has", "that its box has"],
};

pub struct Cells {
    pub constraints: Rc<dyn Constraints>,
    pub from: i32,
}

impl Cells {
    fn side(&self) -> usize {
        self.constraints.size().1
    }
}

impl Subject for Cells {
    fn constraints(&self) -> Rc<dyn Constraints> {
        self.constraints.clone()
    }

    fn terms(&self) -> &'static Terms {
        &TERMS
    }

    fn locate(&self, [row, col, digit]: Numbers) -> (Option<usize>, Option<usize>) {
        let index = |number: i32, from| {
            usize::try_from(number.saturating_sub(from)).ok().filter(|&it| it < self.side())
        };
        let cell = index(row, self.from)
            .zip(index(col, self.from))
            .map(|(row, col)| row * self.side() + col);
        (cell, index(digit, 1))
    }

    fn numbers_of(&self, cell: usize, value: usize) -> Numbers {
        [
            (cell / self.side()) as i32 + self.from,
            (cell % self.side()) as i32 + self.from,
            value as i32 + 1,
        ]
    }

    fn name(&self, [row, col, digit]: Numbers, _values: &[String]) -> String {
        let digit = if digit == ABSENT { "the digit".to_owned() } else { digit.to_string() };
        format!("{digit} in row {row}, column {col}")
    }

    fn action(&self, numbers: Numbers, values: &[String]) -> String {
        format!("writes {}", self.name(numbers, values))
    }

    fn variable_name(&self, cell: usize) -> String {
        let [row, col, _] = self.numbers_of(cell, 0);
        format!("row {row}, column {col}")
    }

    fn value_name(&self, value: usize, _values: &[String]) -> String {
        format!("the digit {}", value + 1)
    }

    fn broken_rules(&self, (cell, value): (usize, usize), (other, its): (usize, usize)) -> u8 {
        let (side, box_height) =
            SHAPES.into_iter().find(|shape| shape.0 == self.side()).unwrap_or_default();
        let [one, two] = [cell, other].map(|it| units_of(it, side, box_height));
        (0..3)
            .filter(|&unit| value == its && one[unit] == two[unit])
            .fold(0, |rules, unit| rules | 1 << unit)
    }

    fn how_it_clashes(&self, (cell, _): (usize, usize), rule: usize) -> String {
        format!(
            "its {} already has, in {}",
            ["row", "column", "box"][rule],
            self.variable_name(cell)
        )
    }

    /// The page writes a cell as `r2c3`, from 1.
    fn reprint(&self, [cell, digit]: [&str; 2]) -> String {
        let numbers = cell.split(['r', 'c']).filter_map(|number| number.parse::<i16>().ok());
        numbers
            .map(|number| format!("{} ", i32::from(number) - 1 + self.from))
            .chain([digit.to_owned()])
            .collect()
    }

    fn readings(&self, _highest: i32) -> Vec<(Change, Box<dyn Subject>)> {
        let from = 1 - self.from;
        vec![(
            Change { from: Some(from), ..Change::default() },
            Box::new(Self { constraints: self.constraints(), from }),
        )]
    }
}
