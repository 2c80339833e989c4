//! The start of a search by a method.

use super::backjumping::record;
use super::csp::Csp;
use super::method::Method;
use super::rules::Constraints;
use crate::search::{Effort, MOST_RECORDED_STEPS, Plan, Position, Tests};
use std::any::Any;
use std::rc::Rc;

impl Method {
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
            picks_variables: self.picks_variables(),
            variables: root.open().collect(),
            choices,
            fan_out: None,
            effort,
        };
        Position::start(root, plan, source, recorded.map(|(stored, _)| stored))
    }
}
