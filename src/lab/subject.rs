use crate::constraints::Constraints;
use serde::Serialize;
use std::rc::Rc;

/// What a line says of one choice, in the program's own counting. A name has become its index.
pub type Numbers = [i32; 3];
pub const ABSENT: i32 = i32::MIN;

/// How a program counts, and what its levels fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    pub from: i32,
    pub by_column: bool,
}

/// Other options than those given. Each that is there differs.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Change {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub levels: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strategy: Option<&'static str>,
    /// The same squares, where `levels` turns the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<Vec<Given>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Given {
    pub row: usize,
    pub col: usize,
}

/// A problem's words.
pub struct Terms {
    /// For each number that names a choice, the words that may label it.
    pub labels: &'static [&'static [&'static str]],
    /// How many of them name the variable, which is all that a backtrack needs.
    pub place: usize,
    /// The variables of a line to print, such as `row, col`.
    pub example: &'static str,
    /// What a search chooses, such as "square", and the same as it is taken back.
    pub choice: &'static str,
    pub piece: &'static str,
    /// What holds a piece, such as "cell".
    pub variable: &'static str,
    /// What a student must enter so that it is the program's own, such as "graph".
    pub input: Option<&'static str>,
    /// Why a choice is allowed.
    pub free: &'static str,
    /// Up to three ways in which choices clash, each to follow "never rejects a square".
    pub rules: &'static [&'static str],
}

impl Terms {
    /// Whether a choice is a square and no more.
    pub fn is_square(&self) -> bool {
        self.place == self.labels.len()
    }
}

/// A puzzle as the lines of a program speak of it.
pub trait Subject {
    fn constraints(&self) -> Rc<dyn Constraints>;
    fn terms(&self) -> &'static Terms;

    /// If the variables have names. The values are then named by the program, in any words.
    fn names(&self) -> &[String] {
        &[]
    }

    /// The variable and the number of the value, each unless it is off the board.
    fn locate(&self, numbers: Numbers) -> (Option<usize>, Option<usize>);
    fn numbers_of(&self, variable: usize, value: usize) -> Numbers;

    /// A choice, such as "row 2, column 1". `values` are the program's names for them.
    fn name(&self, numbers: Numbers, values: &[String]) -> String;
    /// What making it does, after "Line 14".
    fn action(&self, numbers: Numbers, values: &[String]) -> String;
    fn variable_name(&self, variable: usize) -> String;
    /// A value alone, such as "column 3".
    fn value_name(&self, value: usize, values: &[String]) -> String;

    /// A bit for each of the `rules` by which two choices clash.
    fn broken_rules(&self, one: (usize, usize), other: (usize, usize)) -> u8;
    /// How a culprit breaks that rule, after "which".
    fn how_it_clashes(&self, culprit: (usize, usize), rule: usize) -> String;

    /// The two fields of a row that the page has exported, as a program would print them.
    fn reprint(&self, [one, other]: [&str; 2]) -> String {
        format!("{one} {other}")
    }

    /// The same puzzle in other conventions or on a board that ends at this number, the least
    /// changed first.
    fn readings(&self, _highest_number: i32) -> Vec<(Change, Box<dyn Subject>)> {
        Vec::new()
    }
}
