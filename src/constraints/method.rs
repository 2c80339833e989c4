//! A strategy with its heuristics.

use crate::search::Refusal;

/// The default comes first.
pub const STRATEGIES: [&str; 5] =
    ["backtracking", "forward-checking", "mrv", "arc-consistency", "backjumping"];

pub const HEURISTICS: [&str; 3] = ["mrv", "degree", "lcv"];

#[derive(Clone, Copy, Debug, Default)]
pub struct Method {
    pub strategy: &'static str,
    pub looks_ahead: bool,
    pub revises_arcs: bool,
    pub jumps: bool,
    /// It passes over a value that is ruled out, without a conflict.
    pub skips_conflicts: bool,
    pub mrv: bool,
    pub degree: bool,
    pub lcv: bool,
}

impl Method {
    /// From one of [`STRATEGIES`] and some of [`HEURISTICS`].
    pub fn new(strategy: &'static str, heuristics: &[&str]) -> Result<Self, Refusal> {
        let plain = Self::named(strategy);
        if !plain.looks_ahead && !heuristics.is_empty() {
            let names = STRATEGIES.into_iter().filter(|name| Self::named(name).looks_ahead);
            let names = names.collect::<Vec<_>>().join(", ");
            return Err(Refusal(format!("heuristics needs one of the strategies {names}")));
        }
        Ok(Self {
            mrv: plain.mrv || heuristics.contains(&"mrv"),
            degree: plain.degree || heuristics.contains(&"degree"),
            lcv: plain.lcv || heuristics.contains(&"lcv"),
            ..plain
        })
    }

    pub(super) fn named(strategy: &'static str) -> Self {
        let backtracking = Self { strategy, ..Self::default() };
        let forward_checking = Self { looks_ahead: true, skips_conflicts: true, ..backtracking };
        match strategy {
            "forward-checking" => forward_checking,
            "mrv" => Self { mrv: true, ..forward_checking },
            "arc-consistency" => Self { revises_arcs: true, ..forward_checking },
            "backjumping" => Self { jumps: true, ..backtracking },
            _ => backtracking,
        }
    }

    /// Whether the variables are filled out of order.
    pub(super) fn picks_variables(self) -> bool {
        self.mrv || self.degree
    }
}
