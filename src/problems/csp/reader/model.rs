//! What a text is read as.

use super::expression::Operand;
use serde::Serialize;

/// Lines and columns count from 1, columns in UTF-16 units. The end is just past the last letter.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ModelPlace"))]
#[serde(rename_all = "camelCase")]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    Name(String),
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ModelVariable"))]
pub struct Variable {
    pub name: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(number | string)[]"))]
    pub values: Vec<Value>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ModelPlace"))]
    pub place: Place,
    /// What each value is in an expression.
    #[serde(skip)]
    pub numbers: Vec<i64>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ModelConstraint"))]
pub struct Constraint {
    /// Its variables, each once, in order of appearance.
    pub scope: Vec<usize>,
    pub text: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ModelPlace"))]
    pub place: Place,
    /// The pairs of one chain, or of one `alldifferent`, share this.
    pub statement: usize,
    #[serde(skip)]
    pub expression: Operand,
}

/// A sum of words, each as the variables of its letters.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WordSum {
    pub addends: Vec<Vec<usize>>,
    pub total: Vec<usize>,
    /// The units come first.
    pub columns: Vec<SumColumn>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SumColumn {
    /// The variable that is carried out of it.
    pub carry: Option<usize>,
    pub constraint: usize,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Model {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ModelVariable[]"))]
    pub variables: Vec<Variable>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ModelConstraint[]"))]
    pub constraints: Vec<Constraint>,
    pub sum: Option<WordSum>,
    /// The text that a sum of words became. Every place is then in this text.
    pub generated: Option<String>,
    /// The named values of all the variables.
    #[serde(skip)]
    pub(super) names: Vec<String>,
    /// The constraints as they were written, before any became pairs.
    #[serde(skip)]
    pub(super) statements: Vec<Operand>,
}

impl Variable {
    pub(super) fn has_names(&self) -> bool {
        matches!(self.values.first(), Some(Value::Name(_)))
    }
}

impl Model {
    pub(super) fn variable(&self, name: &str) -> Option<usize> {
        self.variables.iter().position(|it| it.name == name)
    }

    pub(super) fn name(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|it| it == name)
    }
}
