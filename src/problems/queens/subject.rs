//! N-Queens as a student's trace speaks of it: a square is a row and then a column.

use super::constraints::Rows;
use super::{Board, Line, Square};
use crate::constraints::Constraints;
use crate::lab::{Change, Convention, Given, Numbers, Subject, Terms};
use std::rc::Rc;

const BY_ROW: Terms = Terms {
    labels: &[&["row", "r", "i", "rank"], &["column", "col", "c", "j", "file"]],
    place: 2,
    example: "row, col",
    choice: "square",
    piece: "queen",
    variable: "row",
    input: None,
    free: "no queen attacks it",
    rules: &[
        "in a taken column",
        "on a diagonal that runs down to the right",
        "on an antidiagonal",
    ],
};
const BY_COLUMN: Terms = Terms {
    variable: "column",
    rules: &["in a taken row", BY_ROW.rules[1], BY_ROW.rules[2]],
    ..BY_ROW
};

pub(super) struct Squares {
    board: Board,
    constraints: Rc<Rows>,
    convention: Convention,
}

impl Squares {
    pub(super) fn new(board: Board, convention: Convention) -> Self {
        Self { constraints: Rc::new(Rows::new(board.clone())), board, convention }
    }

    /// From a row and a column to a level and a choice, or back.
    fn turn<T>(&self, [one, other]: [T; 2]) -> [T; 2] {
        if self.convention.by_column { [other, one] } else { [one, other] }
    }

    fn counted(&self, kind: usize, index: usize) -> String {
        format!("{} {}", self.turn(["row", "column"])[kind], index as i32 + self.convention.from)
    }
}

impl Subject for Squares {
    fn constraints(&self) -> Rc<dyn Constraints> {
        self.constraints.clone()
    }

    fn terms(&self) -> &'static Terms {
        if self.convention.by_column { &BY_COLUMN } else { &BY_ROW }
    }

    fn locate(&self, [row, col, _]: Numbers) -> (Option<usize>, Option<usize>) {
        let index = |number: i32| {
            usize::try_from(number.saturating_sub(self.convention.from))
                .ok()
                .filter(|&it| it < self.board.n())
        };
        let [level, choice] = self.turn([row, col]).map(index);
        (level.filter(|_| choice.is_some()), choice)
    }

    fn numbers_of(&self, level: usize, choice: usize) -> Numbers {
        let [row, col] =
            self.turn([level, choice]).map(|index| index as i32 + self.convention.from);
        [row, col, 0]
    }

    fn name(&self, [row, col, _]: Numbers, _values: &[String]) -> String {
        format!("row {row}, column {col}")
    }

    fn action(&self, numbers: Numbers, values: &[String]) -> String {
        format!("puts a queen on {}", self.name(numbers, values))
    }

    fn variable_name(&self, level: usize) -> String {
        self.counted(0, level)
    }

    fn value_name(&self, choice: usize, _values: &[String]) -> String {
        self.counted(1, choice)
    }

    fn broken_rules(&self, (row, col): (usize, usize), other: (usize, usize)) -> u8 {
        match (Square { row, col }).attack_on(Square { row: other.0, col: other.1 }) {
            _ if (row, col) == other => 0b111,
            Some(attacker) => match attacker.line {
                Line::Column => 0b001,
                Line::Diagonal => 0b010,
                Line::Antidiagonal => 0b100,
            },
            None => 0,
        }
    }

    fn how_it_clashes(&self, (level, _): (usize, usize), rule: usize) -> String {
        let line = [self.turn(["a row", "a column"])[1], "a diagonal", "an antidiagonal"][rule];
        format!("the queen in {} attacks along {line}", self.variable_name(level))
    }

    fn readings(&self, highest: i32) -> Vec<(Change, Box<dyn Subject>)> {
        let (own, mut all) = (self.convention, Vec::<(Change, Box<dyn Subject>)>::new());
        for changes in 1..8 {
            let [recounts, turns, resizes] = [1, 2, 4].map(|bit| changes & bit != 0);
            let convention = Convention {
                from: own.from ^ i32::from(recounts),
                by_column: own.by_column ^ turns,
            };
            let n = usize::try_from(highest + 1 - convention.from).unwrap_or(0);
            let has_givens = self.board.squares().next().is_some();
            if resizes && (n < 2 || n == self.board.n() || has_givens) {
                continue;
            }
            let Ok(mut board) = Board::new(if resizes { n } else { self.board.n() }) else {
                continue;
            };
            // The board is kept by level, and the given queens must stay on their squares.
            for Square { row, col } in self.board.squares() {
                board.place(if turns {
                    Square { row: col, col: row }
                } else {
                    Square { row, col }
                });
            }
            let given = board.squares().map(|Square { row, col }| Given { row, col });
            let change = Change {
                n: resizes.then_some(n),
                from: recounts.then_some(convention.from),
                levels: turns.then_some(if convention.by_column { "column" } else { "row" }),
                strategy: None,
                given: (turns && has_givens).then(|| given.collect()),
            };
            all.push((change, Box::new(Self::new(board, convention))));
        }
        all
    }
}
