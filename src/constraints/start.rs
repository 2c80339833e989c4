//! The start of a search by a method.

use super::backjumping::record;
use super::csp::Csp;
use super::method::Method;
use super::moves::Move;
use super::rules::Constraints;
use crate::search::{Effort, Estimator, MOST_RECORDED_STEPS, Plan, Position, Tests};
use std::any::Any;
use std::rc::Rc;

impl Method {
    /// Step 0. `subject` names the problem in a refusal.
    pub fn start(self, rules: Rc<dyn Constraints>, subject: String, source: impl Any) -> Position {
        self.start_after(&[], rules, subject, source)
    }

    /// The same after moves by hand.
    pub fn start_after(
        self,
        moves: &[Move],
        rules: Rc<dyn Constraints>,
        subject: String,
        source: impl Any,
    ) -> Position {
        const PROBES: usize = 4;
        const PROBING_WORK: u64 = 10_000_000;
        let choices = rules.size().1;
        let mut root = Csp::new(rules, self).after(moves);
        root.node_work = Estimator::new(0).sample(&mut root, PROBES, PROBING_WORK);
        // Each is some seconds of work.
        let reach = match self {
            Self { revises_arcs: true, .. } => 5_000_000,
            Self { looks_ahead: true, .. } => 30_000_000,
            _ if root.kernel().is_some() => 2_000_000_000,
            _ => 200_000_000,
        };
        let recorded = self.jumps.then(|| record(root.clone(), MOST_RECORDED_STEPS));
        let effort = match &recorded {
            None => Effort::Unknown { reach },
            Some((_, true)) => Effort::Quick,
            Some((stored, false)) => {
                let steps = stored.recording.visits.len();
                Effort::TooGreat { reach: steps as u64, limit: format!("{steps} steps") }
            }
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
