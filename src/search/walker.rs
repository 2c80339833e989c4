use super::{
    AnyPuzzle, Choice, Counts, Deadline, Goal, Measure, Puzzle, Sizes, Step, Stepper, travel,
};
use std::any::Any;
use std::fmt::Debug;

/// A [`Stepper`] of any puzzle. Behind this trait it steps and travels in that puzzle's own code.
pub trait Walker: Any + Debug {
    fn advance(&mut self) -> Option<Step>;
    fn retreat(&mut self) -> Option<Step>;
    fn rewind(&mut self);
    fn travel(&mut self, goal: Goal, sizes: &mut Sizes, deadline: Deadline) -> bool;
    fn latest(&self) -> Option<Step>;
    fn is_done(&self) -> bool;
    fn counts(&self) -> Counts;
    fn path(&self) -> &[Choice];
    /// A copy for the code that all puzzles share.
    fn erased(&self) -> Stepper<AnyPuzzle>;
    fn boxed(&self) -> Box<dyn Walker>;
}

impl<P: Puzzle + Measure> Walker for Stepper<P> {
    fn advance(&mut self) -> Option<Step> {
        self.next()
    }
    fn retreat(&mut self) -> Option<Step> {
        self.step_back()
    }
    fn rewind(&mut self) {
        Stepper::rewind(self);
    }
    fn travel(&mut self, goal: Goal, sizes: &mut Sizes, deadline: Deadline) -> bool {
        travel(self, goal, sizes, deadline)
    }
    fn latest(&self) -> Option<Step> {
        Stepper::latest(self)
    }
    fn is_done(&self) -> bool {
        self.peek().is_none()
    }
    fn counts(&self) -> Counts {
        Stepper::counts(self)
    }
    fn path(&self) -> &[Choice] {
        Stepper::path(self)
    }
    fn erased(&self) -> Stepper<AnyPuzzle> {
        self.with_problem(AnyPuzzle::new(self.problem().clone()))
    }
    fn boxed(&self) -> Box<dyn Walker> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Walker> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}
