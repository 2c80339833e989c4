use super::{Choice, Counts, Problem, Status, Step, Verdict};

/// A depth-first search that moves one [`Step`] at a time, in either direction.
///
/// It keeps no trace. The next step and the latest one both follow from the path and the cursor.
///
/// ```
/// use unchoose::queens::{Board, Queens};
/// use unchoose::search::{Step, Stepper};
///
/// let mut stepper = Stepper::new(Queens::new(Board::new(4)?));
/// assert_eq!(stepper.next(), Some(Step::Choose(0)));
/// assert_eq!(stepper.next(), Some(Step::Conflict(0)));
/// assert_eq!(stepper.step_back(), Some(Step::Conflict(0)));
/// assert_eq!(stepper.filter(|step| *step == Step::Solution).count(), 2);
/// # Ok::<(), unchoose::queens::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stepper<P> {
    /// Has exactly the choices of `path` made.
    problem: P,
    /// The choices from the root to the current node: the call stack of the recursive version.
    path: Vec<Choice>,
    /// One past the latest choice tried at this node, so 0 on arrival. A solution or dead end has
    /// no choices; its cursor becomes 1 once it has been reported.
    cursor: usize,
    /// The node has been reported as [also a solution](Problem::is_also_solution).
    is_reported: bool,
    /// The steps from the start to here.
    counts: Counts,
}

impl<P: Problem> Iterator for Stepper<P> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.peek()?;
        self.take_step(step);
        Some(step)
    }
}

impl<P: Problem> Stepper<P> {
    /// A search at step 0.
    pub fn new(problem: P) -> Self {
        Self { problem, path: Vec::new(), cursor: 0, is_reported: false, counts: Counts::default() }
    }

    /// The step that comes next, or `None` at the end.
    pub fn peek(&self) -> Option<Step> {
        let attempt = |choice| match self.problem.check(choice) {
            Verdict::Accept => Some(Step::Choose(choice)),
            Verdict::Reject => Some(Step::Conflict(choice)),
            Verdict::Skip => None,
        };
        let here = match self.problem.status() {
            Status::Partial if self.just_arrived() && self.problem.is_also_solution() => {
                Some(Step::Solution)
            }
            Status::Partial => (self.cursor..self.problem.choices()).find_map(attempt),
            Status::Solution => self.just_arrived().then_some(Step::Solution),
            Status::DeadEnd => self.just_arrived().then_some(Step::DeadEnd),
        };
        here.or_else(|| self.path.last().copied().map(Step::Backtrack))
    }

    /// Takes the step that [`peek`](Self::peek) gave.
    pub(super) fn take_step(&mut self, step: Step) {
        match step {
            Step::Choose(choice) => self.descend(choice),
            Step::Conflict(choice) => self.cursor = choice + 1,
            Step::Backtrack(choice) => {
                self.ascend(choice);
                self.cursor = choice + 1;
            }
            _ if self.problem.status() == Status::Partial => self.is_reported = true,
            _ => self.cursor = 1,
        }
        *self.counts.of(step) += 1;
    }

    /// The step that led here, or `None` at the start.
    pub fn latest(&self) -> Option<Step> {
        let Some(choice) = self.cursor.checked_sub(1) else {
            let chosen = self.path.last().copied().map(Step::Choose);
            return if self.is_reported { Some(Step::Solution) } else { chosen };
        };
        Some(match self.problem.status() {
            Status::Solution => Step::Solution,
            Status::DeadEnd => Step::DeadEnd,
            Status::Partial if self.problem.check(choice) == Verdict::Accept => {
                Step::Backtrack(choice)
            }
            Status::Partial => Step::Conflict(choice),
        })
    }

    /// Undoes the latest step and returns it, or `None` at the start.
    pub fn step_back(&mut self) -> Option<Step> {
        let step = self.latest()?;
        match step {
            Step::Choose(choice) => {
                self.ascend(choice);
                self.cursor = self.cursor_before(choice);
            }
            Step::Conflict(choice) => self.cursor = self.cursor_before(choice),
            Step::Backtrack(choice) => {
                self.descend(choice);
                self.cursor = self.final_cursor();
            }
            _ => self.cursor = 0,
        }
        self.is_reported = step != Step::Solution && self.problem.is_also_solution();
        *self.counts.of(step) -= 1;
        Some(step)
    }

    /// Passes over everything below the node just arrived at, given the steps that it holds.
    pub fn skip_subtree(&mut self, size: Counts) {
        debug_assert!(self.just_arrived());
        self.cursor = self.final_cursor();
        self.is_reported = self.problem.is_also_solution();
        self.counts = self.counts + size;
    }

    /// Returns to step 0.
    pub fn rewind(&mut self) {
        while let Some(&choice) = self.path.last() {
            self.ascend(choice);
        }
        (self.cursor, self.is_reported) = (0, false);
        self.counts = Counts::default();
    }

    /// A search that has just arrived at the node `path`, with its counts at zero.
    pub fn at_node(&self, path: &[Choice]) -> Self
    where
        P: Clone,
    {
        let mut stepper = self.clone();
        stepper.rewind();
        path.iter().for_each(|&choice| stepper.descend(choice));
        stepper
    }

    /// Whether nothing has been tried at the current node yet.
    pub fn just_arrived(&self) -> bool {
        self.cursor == 0 && !self.is_reported
    }

    /// The problem, with the choices of the current path made.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// The choices from the root to the current node.
    pub fn path(&self) -> &[Choice] {
        &self.path
    }

    /// The choices below this one have been tried at the current node.
    pub fn cursor(&self) -> Choice {
        self.cursor
    }

    /// The steps taken so far.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The same place in an equal problem.
    pub(super) fn with_problem<Q>(&self, problem: Q) -> Stepper<Q> {
        let Self { cursor, is_reported, counts, .. } = *self;
        Stepper { problem, path: self.path.clone(), cursor, is_reported, counts }
    }

    pub(super) fn descend(&mut self, choice: Choice) {
        self.problem.choose(choice);
        self.path.push(choice);
        (self.cursor, self.is_reported) = (0, false);
    }

    pub(super) fn ascend(&mut self, choice: Choice) {
        self.path.pop();
        self.problem.unchoose(choice);
    }

    fn cursor_before(&self, choice: Choice) -> usize {
        let tried = (0..choice).rfind(|&earlier| self.problem.check(earlier) != Verdict::Skip);
        tried.map_or(0, |earlier| earlier + 1)
    }

    fn final_cursor(&self) -> usize {
        match self.problem.status() {
            Status::Partial => self.cursor_before(self.problem.choices()),
            _ => 1,
        }
    }
}
