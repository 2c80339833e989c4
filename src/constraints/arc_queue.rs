//! AC-3's queue between two revisions.

use super::agenda::Agenda;
use super::csp::Csp;
use super::scopes::Scopes;
use crate::search::{Choice, Problem};
use serde::Serialize;

/// Revising `[x, y]` removes the values of `x` that no value of `y` supports. Under [`Scopes`], `y`
/// is a constraint.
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
    /// Under [`Scopes`]: the constraints that stay out of it for their many combinations.
    postponed: Option<Vec<usize>>,
}

impl ArcQueue {
    /// At the node `path`, once this many revisions have removed something. `None` if no arcs are
    /// revised there.
    pub fn new(mut csp: Csp, path: &[Choice], revisions: usize) -> Option<Self> {
        path.iter().for_each(|&choice| csp.choose(choice));
        // Back to where forward checking ended, to watch the same revisions again.
        csp.trail.drain(csp.node.first_revision..).for_each(|it| csp.domains.restore(it));
        let is_wiped_out = csp.open().any(|it| csp.domains.size(it) == 0);
        if !csp.method.revises_arcs || is_wiped_out {
            return None;
        }
        let (rules, assignment) = (csp.rules.clone(), csp.assignment.clone());
        if let Some(scopes) = rules.scopes() {
            return Some(Self::of_scopes(csp, scopes, revisions));
        }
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

    fn of_scopes(mut csp: Csp, scopes: &Scopes, revisions: usize) -> Self {
        let (mut agenda, mut queue) = (Agenda::new(&csp, scopes), Self::default());
        (1..revisions).for_each(|_| _ = agenda.revise_next(&mut csp));
        let before: Vec<_> = agenda.arcs().collect();
        if revisions > 0
            && let Some(arc) = agenda.revise_next(&mut csp)
        {
            queue.passed = before.iter().copied().take_while(|&it| it != arc).collect();
            queue.added = agenda.arcs().len() + queue.passed.len() + 1 - before.len();
        }
        let postponed = Some(csp.postponed());
        Self { waiting: agenda.arcs().collect(), postponed, ..queue }
    }
}
