//! What a line that a program printed says.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    Choose,
    Conflict,
    Backtrack,
    Solution,
    Ignore,
}

impl Meaning {
    pub const NAMES: [&str; 5] = ["choose", "conflict", "backtrack", "solution", "ignore"];
    pub const ALL: [Self; 5] =
        [Self::Choose, Self::Conflict, Self::Backtrack, Self::Solution, Self::Ignore];
}
