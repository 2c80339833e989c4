use super::costs::Priced;
use super::leaky::Leaky;
use super::{Board, Event, Options, Queens, Refusal, STRATEGIES, bits};
use crate::search::{
    Choice, Counts, Deadline, Goal, LiveOutline, Outline, Playhead, Problem, RecordedOutline,
    Recording, Sizes, Step, Stepper, travel,
};
use std::rc::Rc;

/// Branch and bound keeps its nodes, so it is recorded when it is created. This many steps take
/// under a tenth of a second, and hold any costs up to N = 10.
pub const MOST_RECORDED_STEPS: usize = 1_000_000;

/// A place in an N-Queens search. Cloning one is cheap, whatever its step.
#[derive(Clone, Debug)]
pub struct Position {
    options: Rc<Options>,
    /// The problem at step 0.
    root: Queens,
    run: Run,
}

#[derive(Clone, Debug)]
enum Run {
    Live(Stepper<Queens>),
    Recorded(Playhead),
}

impl Iterator for Position {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.advance().and_then(|_| self.event())
    }
}

impl Position {
    /// Step 0, if the options make sense together.
    pub fn new(options: Options) -> Result<Self, Refusal> {
        let board = options.board()?;
        let refuse = |reason: &str| Err(Refusal(reason.to_owned()));
        if options.costs.as_ref().is_some_and(|costs| costs.rows().len() != options.n) {
            return refuse(&format!("costs must have {0} rows of {0} costs", options.n));
        }
        if options.pitfall.is_some() && options.strategy.name != STRATEGIES[0].name {
            return refuse("pitfall needs the strategy backtracking");
        }
        let root = Queens::with_strategy(board.clone(), options.strategy);
        let recorded = |recording| Run::Recorded(Playhead::new(recording));
        let run = match (&options.strategy.rules, &options.costs) {
            _ if options.pitfall.is_some() => recorded(Recording::depth_first(Leaky(root.clone()))),
            (Some(_), _) => Run::Live(Stepper::new(root.clone())),
            _ if !options.given.is_empty() => return refuse("given needs a depth-first strategy"),
            (None, None) => return refuse("branch-and-bound needs costs"),
            (None, Some(costs)) => {
                match Recording::best_first(Priced::new(board, costs), MOST_RECORDED_STEPS) {
                    Some(recording) => recorded(recording),
                    None => {
                        return refuse(&format!(
                            "branch-and-bound is limited to {MOST_RECORDED_STEPS} steps, and these \
                             costs at n = {} need more; any costs fit up to n = 10",
                            options.n
                        ));
                    }
                }
            }
        };
        Ok(Self { options: Rc::new(options), root, run })
    }

    /// What is being searched.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The board at step 0.
    pub fn first_board(&self) -> &Board {
        self.root.board()
    }

    /// Takes one step without building its event.
    pub fn advance(&mut self) -> Option<Step> {
        match &mut self.run {
            Run::Live(stepper) => stepper.next(),
            Run::Recorded(playhead) => Some(playhead.next()?.0),
        }
    }

    /// Undoes one step.
    pub fn retreat(&mut self) -> Option<Step> {
        match &mut self.run {
            Run::Live(stepper) => stepper.step_back(),
            Run::Recorded(playhead) => Some(playhead.step_back()?.0),
        }
    }

    /// Moves forwards or backwards to the goal, and returns `false` if the deadline came first.
    pub fn travel(&mut self, goal: Goal, sizes: &mut Sizes, deadline: Deadline) -> bool {
        /// Walking this far costs less than coming down from the root.
        const NEARBY: u64 = 64;
        let is_behind = goal.is_met(self.counts(), usize::MAX);
        let is_far = goal.step.abs_diff(self.step()) > NEARBY;
        if let Run::Live(stepper) = &mut self.run
            && is_far
        {
            // From the root, known sizes carry it down; from here it would measure its way out.
            if is_behind || (goal.solution == u64::MAX && goal.depth == 0) {
                stepper.rewind();
            }
            return travel(stepper, goal, sizes, deadline);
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

    /// The problem at the node `path`.
    pub fn problem_at(&self, path: &[Choice]) -> Queens {
        let mut problem = self.root.clone();
        path.iter().for_each(|&col| problem.choose(col));
        problem
    }

    /// The board at the current node.
    pub fn board(&self) -> Board {
        self.problem_at(&self.path()).board().clone()
    }

    /// The tree as far as it has grown.
    pub fn outline<'a>(&self, sizes: &'a mut Sizes) -> Box<dyn Outline + 'a> {
        match &self.run {
            Run::Live(stepper) => Box::new(LiveOutline { now: stepper.clone(), sizes }),
            Run::Recorded(playhead) => Box::new(self.recorded_outline(playhead)),
        }
    }

    pub(super) fn recorded_outline(&self, playhead: &Playhead) -> RecordedOutline {
        let rows = bits(self.first_board().empty_rows()).collect();
        RecordedOutline::new(playhead.clone(), rows, self.options.n)
    }

    /// The stepper, unless this search is recorded.
    pub fn stepper(&self) -> Option<&Stepper<Queens>> {
        if let Run::Live(stepper) = &self.run { Some(stepper) } else { None }
    }

    /// The playhead, if this search is recorded.
    pub fn playhead(&self) -> Option<&Playhead> {
        if let Run::Recorded(playhead) = &self.run { Some(playhead) } else { None }
    }
}
