//! A search as it was released: of queens, and with refusals as plain sentences.

use crate::problems::queens::{Event, EventCounts, Options, Strategy};
use crate::search::{
    Choice, Counts, Deadline, Goal, Position, Problem, Recording, Refusal, Search, Sizes,
};

impl Position {
    /// Step 0, if the options make sense together.
    pub fn new(options: Options) -> Result<Self, Refusal> {
        Ok(options.start()?)
    }
}

impl Iterator for Position {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.advance().and_then(|_| self.event())
    }
}

impl Search {
    /// A search at step 0.
    pub fn new(options: Options) -> Result<Self, Refusal> {
        Position::new(options).map(Self::at)
    }

    /// The next event, or `None` at the end.
    pub fn step(&mut self) -> Result<Option<Event>, Refusal> {
        Ok(if self.step_on()? { self.position().event() } else { None })
    }

    /// Undoes the latest event and returns it, or `None` at step 0.
    pub fn step_back(&mut self) -> Option<Event> {
        let event = self.position().event();
        self.step_off();
        event
    }

    /// Moves to just after a step, or to the end if there are fewer.
    pub fn seek(&mut self, step: u64) -> Result<(), Refusal> {
        Ok(self.go_to_step(step)?)
    }

    /// The next solution, or `None` with the search at its end.
    pub fn next_solution(&mut self) -> Result<Option<Event>, Refusal> {
        Ok(if self.find_solution()? { self.position().event() } else { None })
    }

    /// The steps of the whole search. The position stays.
    pub fn totals(&mut self) -> Result<Counts, Refusal> {
        Ok(self.size("totals")?)
    }

    /// Moves to the goal. If the deadline comes first it stays, and returns the position that a
    /// copy got to; call it again to go on. A goal out of reach is refused, and it stays too.
    pub fn go(&mut self, goal: Goal, deadline: Deadline) -> Result<Option<Position>, Refusal> {
        Ok(self.head_for(goal, deadline)?)
    }

    /// Hands over what has been measured, for [`add_size`](Self::add_size) in another thread.
    pub fn take_sizes(&mut self) -> impl Iterator<Item = (Vec<Choice>, Counts)> {
        self.take_measured().map(|(path, subtree)| (path, subtree.size))
    }

    /// Accepts a size that an equal search has measured.
    pub fn add_size(&mut self, path: Vec<Choice>, size: Counts) {
        self.position_and_sizes().1.insert(path, size);
    }

    /// Refuses a step that is too far to go to.
    pub fn check_reach(&self, step: u64) -> Result<(), Refusal> {
        Ok(self.check_step(step)?)
    }
}

impl EventCounts {
    /// A dead end is a wipeout under look-ahead, and otherwise the conflict of a full board.
    pub fn new(counts: Counts, strategy: &Strategy) -> Self {
        Self::of(counts, strategy.tests)
    }
}

impl Sizes {
    /// Empties the table and yields what it held.
    pub fn drain(&mut self) -> impl Iterator<Item = (Vec<Choice>, Counts)> + use<> {
        self.take().into_iter().map(|(path, subtree)| (path, subtree.size))
    }
}

impl Recording {
    /// Records a depth-first search, however long. Its `unchoose` need not undo its `choose`.
    pub fn depth_first(problem: impl Problem) -> Self {
        Self::depth_first_within(problem, usize::MAX).expect("memory ends before that many steps")
    }
}
