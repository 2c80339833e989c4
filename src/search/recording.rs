//! Searches that cannot run backwards are run once, up to a limit, and played from the record.

use super::{
    BestFirst, Bounded, Choice, Counts, Goal, Node, NodeId, Problem, Reason, Step, Stepper, Visit,
};
use std::rc::Rc;

/// The one limit on a recording. This many steps take under a tenth of a second.
pub const MOST_RECORDED_STEPS: usize = 1_000_000;

/// A seek walks at most this far.
const STRIDE: usize = 1024;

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
        let mut stepper = Stepper::new(problem);
        let recording = Self::of_steps(stepper.by_ref().take(most_steps), 1);
        stepper.next().is_none().then_some(recording)
    }

    /// Records the steps of a depth-first search, or its first so many. It has at least `nodes`.
    pub(crate) fn of_steps(steps: impl Iterator<Item = Step>, nodes: usize) -> Self {
        Self::folding(steps.map(|step| (step, false)), nodes)
    }

    /// The same where each step says whether it is folded: see [`Log`](super::Log).
    pub(crate) fn folding(steps: impl Iterator<Item = (Step, bool)>, nodes: usize) -> Self {
        let (mut nodes, mut current) = (Vec::with_capacity(nodes), 0);
        let mut visits = Vec::with_capacity(steps.size_hint().0);
        nodes.push(Node::default());
        for (step, is_folded) in steps {
            if let (Step::Choose(choice), false) = (step, is_folded) {
                let depth = nodes[current].depth + 1;
                nodes.push(Node { parent: current, choice, depth, bound: None });
                current = nodes.len() - 1;
            }
            visits.push((step, current));
            if let (Step::Backtrack(_), false) = (step, is_folded) {
                current = nodes[current].parent;
            }
        }
        let mut recording = Self::new(visits, nodes);
        // The nodes that are still open last to the end.
        while current > 0 {
            recording.lives[current].end = recording.visits.len();
            current = recording.nodes[current].parent;
        }
        recording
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

    fn new(mut visits: Vec<Visit>, mut nodes: Vec<Node>) -> Self {
        let mut lives = Vec::with_capacity(nodes.len());
        lives.push(Life::default());
        for (now, &(step, id)) in (1..).zip(&visits) {
            if id == lives.len() {
                lives.push(Life { born: now, start: now, end: now });
                lives[nodes[id].parent].end = now;
            }
            if matches!(step, Step::Expand | Step::Cut) && nodes[id].bound.is_some() {
                lives[id].start = now;
            }
            lives[id].end = now;
        }
        visits.shrink_to_fit();
        nodes.shrink_to_fit();
        lives.shrink_to_fit();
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
    /// The steps of a depth-first search's solutions. With them no figure needs a pass over it.
    solution_steps: Option<Rc<[usize]>>,
    /// The counts at every [`STRIDE`]th step.
    milestones: Rc<[Counts]>,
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
        let is_depth_first = recording.nodes[0].bound.is_none();
        let (counts, mut total) = (Counts::default(), Counts::default());
        let before = |stretch: &[Visit]| {
            let before = total;
            stretch.iter().for_each(|visit| *total.of(visit.0) += 1);
            before
        };
        let milestones = recording.visits.chunks(STRIDE).map(before).collect();
        let all = (1..).zip(&recording.visits);
        let mut solutions = all.filter(|(_, visit)| visit.0 == Step::Solution).map(|it| it.0);
        // Told its length, the list is made once and not copied.
        let known = (0..total.solution as usize).map(|_| solutions.next().unwrap_or(0));
        let solution_steps = is_depth_first.then(|| known.collect());
        Self { recording: Rc::new(recording), solution_steps, milestones, step: 0, counts }
    }

    /// Jumps to a little before a goal, unless it is that near already.
    pub(super) fn approach(&mut self, mut goal: Goal) {
        if goal.depth > 0 {
            let (nodes, mut id) = (&self.recording.nodes, self.node());
            if !self.is_depth_first() || nodes[id].depth < goal.depth {
                return;
            }
            while nodes[id].depth > goal.depth {
                id = nodes[id].parent;
            }
            goal.step = goal.step.min(self.recording.lives[id].end as u64);
        }
        let before = self.milestones.partition_point(|&it| !goal.is_met(it, usize::MAX));
        let step = before.saturating_sub(1) * STRIDE;
        if before > 0 && !(step..step + 2 * STRIDE).contains(&self.step) {
            (self.step, self.counts) = (step, self.milestones[before - 1]);
        } else if before == 0 {
            (self.step, self.counts) = (0, Counts::default());
        }
    }

    /// The steps of a node's turn so far, with their numbers. A child's own turn is passed over.
    pub(crate) fn turn(&self, id: NodeId) -> impl Iterator<Item = (usize, Step, NodeId)> {
        let Recording { visits, lives, .. } = &*self.recording;
        let (mut next, last) = (lives[id].start.max(1), lives[id].end.min(self.step));
        std::iter::from_fn(move || {
            let now = (next <= last).then_some(next)?;
            let (step, about) = visits[now - 1];
            let is_childs = about != id && lives[about].start == now;
            next = if is_childs { lives[about].end } else { now } + 1;
            Some((now, step, about))
        })
    }

    pub(super) fn is_depth_first(&self) -> bool {
        self.solution_steps.is_some()
    }

    /// In a depth-first search: the nodes below a node so far, its solutions, and its latest step.
    pub(crate) fn below(&self, id: NodeId) -> Option<(usize, usize, usize)> {
        let (solutions, lives) = (self.solution_steps.as_ref()?, &self.recording.lives);
        let last = if id == 0 { self.step } else { lives[id].end.min(self.step) };
        let nodes = lives.partition_point(|life| life.born <= last) - 1 - id;
        let found_by = |step: usize| solutions.partition_point(|&it| it <= step);
        Some((nodes, found_by(last) - found_by(lives[id].born), last))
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

    /// Whether the latest step is a choose that made no node, or a backtrack that left none.
    pub(crate) fn is_folded(&self) -> bool {
        match self.latest() {
            Some((Step::Choose(_), id)) => self.recording.lives[id].born != self.step,
            Some((Step::Backtrack(_), id)) => self.recording.lives[id].end != self.step,
            _ => false,
        }
    }

    /// How many choices the current node of a depth-first search has tried.
    pub(crate) fn tried(&self) -> usize {
        let id = self.node();
        self.turn(id).filter(|it| it.2 != id || matches!(it.1, Step::Conflict(_))).count()
    }

    /// The node that the search stands on.
    pub fn node(&self) -> NodeId {
        match self.latest() {
            Some((Step::Backtrack(_), id)) if !self.is_folded() => self.recording.nodes[id].parent,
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
