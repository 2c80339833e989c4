use super::walker::Walker;
use super::{
    AnyPuzzle, Choice, Counts, Deadline, Effort, Goal, LiveOutline, Measure, Outline, Plan,
    Playhead, Problem, Puzzle, RecordedOutline, Recording, Sizes, Step, Stepper,
};
use std::any::Any;
use std::rc::Rc;

/// A place in a search. Cloning one is cheap, whatever its step.
#[derive(Clone, Debug)]
pub struct Position {
    origin: Rc<Origin>,
    run: Run,
}

#[derive(Debug)]
struct Origin {
    root: AnyPuzzle,
    plan: Plan,
    /// What the problem was made from, for its own code to read back.
    source: Rc<dyn Any>,
    /// See [`Stored`].
    culprit_depths: Vec<u16>,
    knows_choices: bool,
}

/// A search that was run once, because it cannot run backwards.
pub struct Stored {
    pub recording: Recording,
    /// Under backjumping, by node: the depth of the deepest choice that its failure is blamed on.
    pub culprit_depths: Vec<u16>,
    /// Every node has the choices of the plan, so the tree can show those not tried.
    pub knows_choices: bool,
}

impl From<Recording> for Stored {
    fn from(recording: Recording) -> Self {
        Self { recording, culprit_depths: Vec::new(), knows_choices: true }
    }
}

#[derive(Clone, Debug)]
enum Run {
    Live(Box<dyn Walker>),
    Recorded(Playhead),
}

impl Position {
    /// Step 0 of a depth-first search from `root`, or of a recording of a search from it.
    pub(crate) fn start(
        root: impl Puzzle + Measure,
        plan: Plan,
        source: impl Any,
        stored: Option<Stored>,
    ) -> Self {
        Self::of_parts(root, plan, Rc::new(source), stored)
    }

    /// Step 0 of another search of what this one was made from.
    pub(crate) fn with_root(
        &self,
        root: impl Puzzle + Measure,
        plan: Plan,
        stored: Option<Stored>,
    ) -> Self {
        Self::of_parts(root, plan, self.origin.source.clone(), stored)
    }

    fn of_parts(
        root: impl Puzzle + Measure,
        plan: Plan,
        source: Rc<dyn Any>,
        stored: Option<Stored>,
    ) -> Self {
        let knows_choices = stored.as_ref().is_none_or(|it| it.knows_choices);
        let (run, culprit_depths) = match stored {
            Some(it) => (Run::Recorded(Playhead::new(it.recording)), it.culprit_depths),
            None => (Run::Live(Box::new(Stepper::new(root.clone()))), Vec::new()),
        };
        let origin =
            Origin { root: AnyPuzzle::new(root), plan, source, culprit_depths, knows_choices };
        Self { origin: Rc::new(origin), run }
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.origin.plan
    }

    pub(crate) fn root(&self) -> &AnyPuzzle {
        &self.origin.root
    }

    pub(crate) fn source<T: Any>(&self) -> Option<&T> {
        self.origin.source.downcast_ref()
    }

    /// Takes one step without building its event.
    pub fn advance(&mut self) -> Option<Step> {
        match &mut self.run {
            Run::Live(walker) => walker.advance(),
            Run::Recorded(playhead) => Some(playhead.next()?.0),
        }
    }

    /// Undoes one step.
    pub fn retreat(&mut self) -> Option<Step> {
        match &mut self.run {
            Run::Live(walker) => walker.retreat(),
            Run::Recorded(playhead) => Some(playhead.step_back()?.0),
        }
    }

    /// The step that led here.
    pub(crate) fn latest(&self) -> Option<Step> {
        match &self.run {
            Run::Live(walker) => walker.latest(),
            Run::Recorded(playhead) => Some(playhead.latest()?.0),
        }
    }

    /// Moves forwards or backwards to the goal, and returns `false` if the deadline came first.
    pub fn travel(&mut self, goal: Goal, sizes: &mut Sizes, deadline: Deadline) -> bool {
        /// Walking this far costs less than coming down from the root.
        const NEARBY: u64 = 64;
        let is_behind = goal.is_met(self.counts(), usize::MAX);
        let is_far = goal.step.abs_diff(self.step()) > NEARBY;
        if let Run::Live(walker) = &mut self.run
            && is_far
        {
            // From the root, known sizes carry it down; from here it would measure its way out.
            if is_behind || (goal.solution == u64::MAX && goal.depth == 0) {
                walker.rewind();
            }
            return walker.travel(goal, sizes, deadline);
        }
        while goal.is_met(self.counts(), usize::MAX) && self.retreat().is_some() {}
        while !goal.is_met(self.counts(), self.depth()) && self.advance().is_some() {}
        true
    }

    /// The steps taken so far, by kind.
    pub fn counts(&self) -> Counts {
        match &self.run {
            Run::Live(walker) => walker.counts(),
            Run::Recorded(playhead) => playhead.counts(),
        }
    }

    /// The number of steps taken.
    pub fn step(&self) -> u64 {
        self.counts().steps()
    }

    /// Whether the last event is out.
    pub fn is_done(&self) -> bool {
        match &self.run {
            Run::Live(walker) => walker.is_done(),
            // A recording that was cut short has no last event.
            Run::Recorded(_) if matches!(self.plan().effort, Effort::TooGreat { .. }) => false,
            Run::Recorded(playhead) => playhead.step() == playhead.recording().visits.len(),
        }
    }

    /// The choices from the root to the current node.
    pub fn path(&self) -> Vec<Choice> {
        match &self.run {
            Run::Live(walker) => walker.path().to_vec(),
            Run::Recorded(playhead) => playhead.recording().path(playhead.node()),
        }
    }

    /// The length of the path.
    pub fn depth(&self) -> usize {
        match &self.run {
            Run::Live(walker) => walker.path().len(),
            Run::Recorded(playhead) => playhead.recording().nodes[playhead.node()].depth,
        }
    }

    /// Under backjumping, for a backtrack: the depth of the choice that is to blame.
    pub(crate) fn culprit_depth(&self) -> Option<usize> {
        let (Step::Backtrack(_), id) = self.playhead()?.latest()? else { return None };
        self.origin.culprit_depths.get(id).map(|&depth| depth.into())
    }

    /// Under backjumping, for a backtrack: whether the node's other choices are passed over.
    pub(crate) fn has_jumped(&self) -> Option<bool> {
        self.culprit_depth().map(|depth| depth <= self.depth())
    }

    /// The puzzle at the node `path`.
    pub(crate) fn puzzle_at(&self, path: &[Choice]) -> AnyPuzzle {
        let mut puzzle = self.root().clone();
        path.iter().for_each(|&choice| puzzle.choose(choice));
        puzzle
    }

    /// The puzzle at the current node.
    pub(crate) fn puzzle(&self) -> AnyPuzzle {
        self.puzzle_at(&self.path())
    }

    /// The tree as far as it has grown.
    pub fn outline<'a>(&self, sizes: &'a mut Sizes) -> Box<dyn Outline + 'a> {
        match &self.run {
            Run::Live(walker) => Box::new(LiveOutline { now: walker.erased(), sizes }),
            Run::Recorded(playhead) => Box::new(self.recorded_outline(playhead)),
        }
    }

    pub(super) fn recorded_outline(&self, playhead: &Playhead) -> RecordedOutline {
        let choices = if self.origin.knows_choices { self.plan().choices } else { 0 };
        RecordedOutline::new(playhead.clone(), self.plan().variables.clone(), choices)
    }

    /// The stepper, unless this search is recorded.
    pub(crate) fn walker(&self) -> Option<&dyn Walker> {
        if let Run::Live(walker) = &self.run { Some(&**walker) } else { None }
    }

    /// The playhead, if this search is recorded.
    pub fn playhead(&self) -> Option<&Playhead> {
        if let Run::Recorded(playhead) = &self.run { Some(playhead) } else { None }
    }
}
