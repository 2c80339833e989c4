//! Moving far through a search by passing over whole subtrees.

use super::{Counts, Deadline, Measure, Sizes, Step, Stepper};

/// Where a seek stops: at the first of these conditions, or at the end of the search.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// Just after this step.
    pub step: u64,
    /// Just after this solution, counting from 1.
    pub solution: u64,
    /// As soon as the path is shorter than this.
    pub depth: usize,
}

impl Goal {
    /// The end of the search.
    pub const END: Self = Self { step: u64::MAX, solution: u64::MAX, depth: 0 };

    /// Whether a search with these counts, at this depth, has arrived.
    pub fn is_met(&self, counts: Counts, depth: usize) -> bool {
        counts.steps() >= self.step || counts.solution >= self.solution || depth < self.depth
    }
}

/// Moves forward to the goal, and returns `false` if the deadline came first.
///
/// Each subtree that it finishes goes into `sizes`. It stops early only after adding one, so
/// repeating the call, even from step 0, gets further each time.
pub fn travel<P: Measure>(
    stepper: &mut Stepper<P>,
    goal: Goal,
    sizes: &mut Sizes,
    deadline: Deadline,
) -> bool {
    let mut counts_on_arrival = Vec::new();
    while !goal.is_met(stepper.counts(), stepper.path().len()) {
        let insertions = sizes.insertions();
        if stepper.just_arrived() {
            match sizes.quick(stepper) {
                Some(size) if !goal.is_met(stepper.counts() + size, stepper.path().len()) => {
                    stepper.skip_subtree(size);
                    counts_on_arrival.push(None);
                }
                Some(_) => counts_on_arrival.push(None),
                None => counts_on_arrival.push(Some(stepper.counts())),
            }
        }
        let next = stepper.peek();
        if matches!(next, None | Some(Step::Backtrack(_)))
            && let Some(Some(on_arrival)) = counts_on_arrival.pop()
        {
            let key = Sizes::key(stepper.problem(), stepper.path());
            sizes.insert(key, stepper.counts() - on_arrival);
        }
        let Some(next) = next else { break };
        stepper.take_step(next);
        if sizes.insertions() > insertions && deadline() {
            return goal.is_met(stepper.counts(), stepper.path().len());
        }
    }
    true
}

/// The steps below the node that `node` has just arrived at, or `None` if the deadline came first.
pub fn subtree_size<P: Measure>(
    mut node: Stepper<P>,
    sizes: &mut Sizes,
    deadline: Deadline,
) -> Option<Counts> {
    let (on_arrival, depth) = (node.counts(), node.path().len());
    travel(&mut node, Goal { depth, ..Goal::END }, sizes, deadline).then(|| {
        let size = node.counts() - on_arrival;
        // The seek ends with the node's own backtrack, which is not below it.
        Counts { backtrack: size.choose, ..size }
    })
}
