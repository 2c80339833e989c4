//! Searches that cannot run backwards are run once, up to a limit, and played from the record.

use super::{
    BestFirst, Bounded, Choice, Counts, Node, NodeId, Problem, Reason, Step, Stepper, Visit,
};
use std::rc::Rc;

/// The one limit on a recording. This many steps take under a tenth of a second.
pub const MOST_RECORDED_STEPS: usize = 1_000_000;

/// The steps at which things happen to a node.
#[derive(Clone, Copy, Debug, Default)]
pub struct Life {
    /// The step that creates it.
    pub born: usize,
    /// The step at which its turn comes. In a depth-first search, `born`.
    pub start: usize,
    /// The last step of its turn.
    pub end: usize,
}

/// Every step and node of a finished search.
#[derive(Debug)]
pub struct Recording {
    /// Step `k` is at index `k - 1`.
    pub visits: Vec<Visit>,
    /// By id, so in order of birth.
    pub nodes: Vec<Node>,
    /// By node id.
    pub lives: Vec<Life>,
}

impl Recording {
    /// Records a depth-first search, or gives up if it has more than `most_steps`. The problem's
    /// `unchoose` need not undo its `choose`.
    pub(crate) fn depth_first_within(problem: impl Problem, most_steps: usize) -> Option<Self> {
        let (mut nodes, mut visits, mut current) = (vec![Node::default()], Vec::new(), 0);
        for step in Stepper::new(problem) {
            if visits.len() == most_steps {
                return None;
            }
            if let Step::Choose(choice) = step {
                let depth = nodes[current].depth + 1;
                nodes.push(Node { parent: current, choice, depth, bound: None });
                current = nodes.len() - 1;
            }
            visits.push((step, current));
            if let Step::Backtrack(_) = step {
                current = nodes[current].parent;
            }
        }
        Some(Self::new(visits, nodes))
    }

    /// What `record` gives within [`MOST_RECORDED_STEPS`], or the refusal of the search `name`.
    pub(crate) fn limited(
        name: &str,
        record: impl FnOnce(usize) -> Option<Self>,
    ) -> Result<Self, Reason> {
        record(MOST_RECORDED_STEPS).ok_or_else(|| {
            let message = format!(
                "{name} keeps its steps, so it is limited to {MOST_RECORDED_STEPS} steps, and this \
                 search has more"
            );
            Reason::new("recording", &[("limit", MOST_RECORDED_STEPS as u64)], message)
        })
    }

    /// Records a best-first search, or gives up if it has more than `most_steps`.
    pub fn best_first(problem: impl Bounded, most_steps: usize) -> Option<Self> {
        let mut search = BestFirst::new(problem);
        let visits: Vec<Visit> = search.by_ref().take(most_steps).collect();
        search.next().is_none().then(|| Self::new(visits, search.nodes().to_vec()))
    }

    fn new(visits: Vec<Visit>, nodes: Vec<Node>) -> Self {
        let mut lives = vec![Life::default()];
        for (now, &(step, id)) in (1..).zip(&visits) {
            if id == lives.len() {
                lives.push(Life { born: now, start: now, end: now });
                lives[nodes[id].parent].end = now;
            }
            if matches!(step, Step::Expand | Step::Cut) {
                lives[id].start = now;
            }
            lives[id].end = now;
        }
        Self { visits, nodes, lives }
    }

    /// The choices from the root to a node.
    pub fn path(&self, id: NodeId) -> Vec<Choice> {
        Node::path(&self.nodes, id)
    }
}

/// A position in a [`Recording`]. It moves like a [`Stepper`].
#[derive(Clone, Debug)]
pub struct Playhead {
    recording: Rc<Recording>,
    step: usize,
    counts: Counts,
}

impl Iterator for Playhead {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        let visit = *self.recording.visits.get(self.step)?;
        self.step += 1;
        *self.counts.of(visit.0) += 1;
        Some(visit)
    }
}

impl Playhead {
    /// At step 0.
    pub fn new(recording: Recording) -> Self {
        Self { recording: Rc::new(recording), step: 0, counts: Counts::default() }
    }

    /// The step that led here.
    pub fn latest(&self) -> Option<Visit> {
        Some(self.recording.visits[self.step.checked_sub(1)?])
    }

    /// Undoes the latest step and returns it.
    pub fn step_back(&mut self) -> Option<Visit> {
        let visit = self.latest()?;
        self.step -= 1;
        *self.counts.of(visit.0) -= 1;
        Some(visit)
    }

    /// The node that the search stands on.
    pub fn node(&self) -> NodeId {
        match self.latest() {
            Some((Step::Backtrack(_), id)) => self.recording.nodes[id].parent,
            Some((_, id)) => id,
            None => 0,
        }
    }

    /// The ids of the nodes created so far.
    pub fn born(&self) -> std::ops::Range<NodeId> {
        0..self.recording.lives.partition_point(|life| life.born <= self.step)
    }

    /// The nodes that wait for their turn, in the order they will get it.
    pub fn frontier(&self) -> impl Iterator<Item = NodeId> {
        let ahead = self.recording.visits[self.step..].iter();
        let turns = ahead.filter(|(step, _)| matches!(step, Step::Expand | Step::Cut));
        let born = self.born();
        turns.map(|&(_, id)| id).filter(move |id| born.contains(id))
    }

    /// The number of steps taken.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The steps taken so far.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// What is being played.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }
}
