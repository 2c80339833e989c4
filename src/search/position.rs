use super::{
    AnyPuzzle, Choice, Counts, Deadline, Effort, Goal, Measure, Plan, Playhead, Problem, Puzzle,
    RecordedCursor, Recording, Sizes, Step, Stepper, Untried, travel,
};
use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

/// A place in a search. Cloning one is cheap, whatever its step.
#[derive(Clone, Debug)]
pub struct Position {
    origin: Rc<Origin>,
    run: Run,
    /// See [`typed_stepper`](Self::typed_stepper). Every move empties it.
    typed: OnceCell<Rc<dyn Any>>,
}

#[derive(Debug)]
struct Origin {
    root: AnyPuzzle,
    plan: Plan,
    /// What the problem was made from, for its own code to read back.
    source: Rc<dyn Any>,
    /// See [`Stored`].
    blame: super::Blame,
    untried: Untried,
}

/// A search that was run once, because it cannot run backwards.
pub struct Stored {
    pub recording: Recording,
    /// Empty except under backjumping.
    pub blame: super::Blame,
    /// `None` if every node has the choices of the plan.
    pub untried: Option<Untried>,
}

impl From<Recording> for Stored {
    fn from(recording: Recording) -> Self {
        Self { recording, blame: Default::default(), untried: None }
    }
}

#[derive(Clone, Debug)]
enum Run {
    Live(Stepper<AnyPuzzle>),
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
        Self::of_parts(AnyPuzzle::new(root), plan, Rc::new(source), stored)
    }

    /// Step 0 of another search of what this one was made from.
    pub(crate) fn with_root(
        &self,
        root: impl Puzzle + Measure,
        plan: Plan,
        stored: Option<Stored>,
    ) -> Self {
        Self::of_parts(AnyPuzzle::new(root), plan, self.origin.source.clone(), stored)
    }

    fn of_parts(root: AnyPuzzle, plan: Plan, source: Rc<dyn Any>, stored: Option<Stored>) -> Self {
        assert!(plan.choices <= super::names::MOST_CHOICES, "a choice would have no id");
        let (run, blame, untried) = match stored {
            Some(it) => (Run::Recorded(Playhead::new(it.recording)), it.blame, it.untried),
            None => (
                Run::Live(Stepper::new(root.clone())),
                Default::default(),
                Some(Untried::default()),
            ),
        };
        let untried =
            untried.unwrap_or_else(|| Untried::uniform(plan.choices, plan.variables.len()));
        let origin = Origin { root, plan, source, blame, untried };
        Self { origin: Rc::new(origin), run, typed: OnceCell::new() }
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

    fn run_mut(&mut self) -> &mut Run {
        self.typed.take();
        &mut self.run
    }

    /// Takes one step without building its event.
    pub fn advance(&mut self) -> Option<Step> {
        match self.run_mut() {
            Run::Live(stepper) => stepper.next(),
            Run::Recorded(playhead) => Some(playhead.next()?.0),
        }
    }

    /// Undoes one step.
    pub fn retreat(&mut self) -> Option<Step> {
        match self.run_mut() {
            Run::Live(stepper) => stepper.step_back(),
            Run::Recorded(playhead) => Some(playhead.step_back()?.0),
        }
    }

    /// The step that led here.
    pub(crate) fn latest(&self) -> Option<Step> {
        match &self.run {
            Run::Live(stepper) => stepper.latest(),
            Run::Recorded(playhead) => Some(playhead.latest()?.0),
        }
    }

    /// Moves forwards or backwards to the goal, and returns `false` if the deadline came first.
    pub fn travel(&mut self, goal: Goal, sizes: &mut Sizes, deadline: Deadline) -> bool {
        /// Walking this far costs less than coming down from the root.
        const NEARBY: u64 = 64;
        let is_behind = goal.is_met(self.counts(), usize::MAX);
        let is_far = goal.step.abs_diff(self.step()) > NEARBY;
        if let Run::Live(stepper) = self.run_mut()
            && is_far
        {
            // From the root, known sizes carry it down; from here it would measure its way out.
            if is_behind || (goal.solution == u64::MAX && goal.depth == 0) {
                stepper.rewind();
            }
            return travel(stepper, goal, sizes, deadline);
        }
        if let Run::Recorded(playhead) = self.run_mut() {
            playhead.approach(goal);
        }
        while goal.is_met(self.counts(), usize::MAX) && self.retreat().is_some() {}
        while !goal.is_met(self.counts(), self.depth()) && self.advance().is_some() {}
        true
    }

    /// The steps taken so far, by kind.
    pub fn counts(&self) -> Counts {
        match &self.run {
            Run::Live(stepper) => stepper.counts(),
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
            Run::Live(stepper) => stepper.peek().is_none(),
            // A recording that was cut short has no last event.
            Run::Recorded(_) if matches!(self.plan().effort, Effort::TooGreat { .. }) => false,
            Run::Recorded(playhead) => playhead.step() == playhead.recording().visits.len(),
        }
    }

    /// The choices from the root to the current node.
    pub fn path(&self) -> Vec<Choice> {
        match &self.run {
            Run::Live(stepper) => stepper.path().to_vec(),
            Run::Recorded(playhead) => playhead.recording().path(playhead.node()),
        }
    }

    /// The length of the path.
    pub fn depth(&self) -> usize {
        match &self.run {
            Run::Live(stepper) => stepper.path().len(),
            Run::Recorded(playhead) => playhead.recording().nodes[playhead.node()].depth,
        }
    }

    /// Under backjumping, for a backtrack: the depth of the choice that is to blame.
    pub(crate) fn culprit_depth(&self) -> Option<usize> {
        let (Step::Backtrack(_), id) = self.playhead()?.latest()? else { return None };
        Some(self.blame().depths(id)?.next_back().unwrap_or(0))
    }

    pub(crate) fn blame(&self) -> &super::Blame {
        &self.origin.blame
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

    pub(crate) fn log(&self) -> Option<&dyn super::Log> {
        self.root().log()
    }

    /// See [`Playhead::is_folded`].
    pub(crate) fn is_folded(&self) -> bool {
        self.playhead().is_some_and(Playhead::is_folded)
    }

    /// The partial solution after the latest step.
    pub(crate) fn values(&self) -> super::Values {
        self.log().map_or_else(|| self.puzzle().values(), |log| log.values(self.step()))
    }

    /// A cursor on the tree so far, if this search is recorded.
    pub(crate) fn recorded_cursor(&self) -> Option<RecordedCursor> {
        Some(RecordedCursor::new(self.playhead()?.clone(), self.origin.untried.clone()))
    }

    /// The stepper, unless this search is recorded.
    pub(crate) fn live(&self) -> Option<&Stepper<AnyPuzzle>> {
        if let Run::Live(stepper) = &self.run { Some(stepper) } else { None }
    }

    /// A copy of that stepper with the puzzle's own type, which the crate's users can borrow.
    pub(crate) fn typed_stepper<P: Puzzle + Clone>(&self) -> Option<&Stepper<P>> {
        let stepper = self.live()?;
        let puzzle: &P = stepper.problem().downcast()?;
        self.typed.get_or_init(|| Rc::new(stepper.with_problem(puzzle.clone()))).downcast_ref()
    }

    /// The playhead, if this search is recorded.
    pub fn playhead(&self) -> Option<&Playhead> {
        if let Run::Recorded(playhead) = &self.run { Some(playhead) } else { None }
    }
}
