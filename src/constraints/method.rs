//! A strategy with its heuristics, and the start of a search by it.

use super::backjumping::record;
use super::{Constraints, Csp};
use crate::search::{Effort, MOST_RECORDED_STEPS, Plan, Position, Refusal, Tests};
use std::any::Any;
use std::rc::Rc;

/// The default comes first.
pub const STRATEGIES: [&str; 5] =
    ["backtracking", "forward-checking", "mrv", "arc-consistency", "backjumping"];

pub const HEURISTICS: [&str; 3] = ["mrv", "degree", "lcv"];

#[derive(Clone, Copy, Debug)]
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
        let looks_ahead = STRATEGIES[1..4].contains(&strategy);
        if !looks_ahead && !heuristics.is_empty() {
            let names = STRATEGIES[1..4].join(", ");
            return Err(Refusal(format!("heuristics needs one of the strategies {names}")));
        }
        Ok(Self {
            strategy,
            looks_ahead,
            revises_arcs: strategy == "arc-consistency",
            skips_conflicts: looks_ahead,
            jumps: strategy == "backjumping",
            mrv: strategy == "mrv" || heuristics.contains(&"mrv"),
            degree: heuristics.contains(&"degree"),
            lcv: heuristics.contains(&"lcv"),
        })
    }

    /// Step 0. `subject` names the problem in a refusal.
    pub fn start(self, rules: Rc<dyn Constraints>, subject: String, source: impl Any) -> Position {
        // Each is some seconds of work.
        let reach = match self {
            Self { revises_arcs: true, .. } => 5_000_000,
            Self { looks_ahead: true, .. } => 30_000_000,
            _ if rules.kernel().is_some() => 2_000_000_000,
            _ => 200_000_000,
        };
        let choices = rules.size().1;
        let root = Csp::new(rules, self);
        let recorded = self.jumps.then(|| record(root.clone(), MOST_RECORDED_STEPS));
        let effort = match &recorded {
            None => Effort::Unknown { reach },
            Some((_, true)) => Effort::Quick,
            Some((_, false)) => Effort::TooGreat {
                reach: MOST_RECORDED_STEPS as u64,
                limit: format!("{MOST_RECORDED_STEPS} steps"),
            },
        };
        let plan = Plan {
            strategy: self.strategy,
            subject,
            tests: if self.looks_ahead { Tests::PartialBoards } else { Tests::Squares },
            is_best_first: false,
            picks_variables: self.mrv || self.degree,
            variables: root.open().collect(),
            choices,
            fan_out: None,
            effort,
        };
        Position::start(root, plan, source, recorded.map(|(stored, _)| stored))
    }
}
