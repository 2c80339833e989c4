//! What is known of a search before its first step.

use serde::Serialize;

/// JavaScript's `Number.MAX_SAFE_INTEGER`: the last step that a page can name exactly.
pub const LARGEST_SAFE_STEP: u64 = (1 << 53) - 1;

/// What a strategy tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tests {
    /// Each choice, before making it. A failure is a conflict.
    Squares,
    /// Each partial solution, once it is full. A failure is a conflict.
    FullBoards,
    /// Each partial solution, for an open variable with no value left. A failure is a wipeout.
    PartialBoards,
}

/// Whether a whole search can be measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Measuring {
    /// In about a second or less.
    Quick,
    /// In up to about a minute.
    Slow,
    /// Not at all.
    OutOfReach,
}

/// How long a whole search takes.
#[derive(Clone, Debug)]
pub enum Effort {
    Quick,
    Slow,
    /// Too long. It is followed as far as step `reach`; `limit` says what could be measured.
    TooGreat {
        reach: u64,
        limit: String,
    },
    /// Only running it would tell, so a call gives up when it comes to step `reach`.
    Unknown {
        reach: u64,
    },
}

#[derive(Clone, Debug)]
pub struct Plan {
    /// These name the search in a refusal: "mrv" and "at n = 20".
    pub strategy: &'static str,
    pub subject: String,
    pub tests: Tests,
    pub is_best_first: bool,
    /// The variables are not filled in a fixed order.
    pub picks_variables: bool,
    /// The variables that are open at the root, in the order of the levels if that is fixed.
    /// Where one choice fills several, there is one for each level that the tree can have.
    pub variables: Vec<usize>,
    /// The most choices that a node has.
    pub choices: usize,
    /// For a strategy that prunes nothing: the children of each node, by level.
    pub fan_out: Option<Vec<usize>>,
    pub effort: Effort,
}
