//! AC-3's queue between two revisions.

use super::csp::Csp;
use crate::search::{Choice, Problem};
use serde::Serialize;

/// Revising `[x, y]` removes the values of `x` that no value of `y` supports.
type Arc = [usize; 2];

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ArcQueue {
    /// Those revised since the removal before this one, which removed nothing.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[][]"))]
    passed: Vec<Arc>,
    /// The front comes first.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[][]"))]
    waiting: Vec<Arc>,
    /// How many at its end this removal added.
    added: usize,
}

impl ArcQueue {
    /// At the node `path`, once this many revisions have removed something. `None` if no arcs are
    /// revised there.
    pub fn new(mut csp: Csp, path: &[Choice], revisions: usize) -> Option<Self> {
        path.iter().for_each(|&choice| csp.choose(choice));
        // Back to where forward checking ended, to watch the same revisions again.
        csp.trail.drain(csp.node.first_revision..).for_each(|it| csp.domains.restore(it));
        let is_wiped_out = csp.open().any(|it| csp.domains.size(it) == 0);
        if !csp.method.revises_arcs || csp.rules.scopes().is_some() || is_wiped_out {
            return None;
        }
        let (rules, assignment) = (csp.rules.clone(), csp.assignment.clone());
        let arcs_to = |by: usize| {
            let open = rules.neighbours(by).iter().filter(|&&it| assignment[it].is_none());
            open.map(move |&it| [it, by])
        };
        let changed = csp.changed();
        let waiting = changed.iter().flat_map(|&it| arcs_to(it)).collect();
        let (mut queue, mut left) = (Self { waiting, ..Self::default() }, revisions);
        csp.revise_arcs(changed, |arc, is_queued| {
            if left == 0 {
                return;
            }
            left -= 1;
            let place = queue.waiting.iter().position(|&it| it == arc).unwrap_or(0);
            queue.passed = queue.waiting.drain(..=place).take(place).collect();
            let before = queue.waiting.len();
            queue.waiting.extend(arcs_to(arc[0]).filter(|_| is_queued));
            queue.added = queue.waiting.len() - before;
        });
        Some(queue)
    }
}
