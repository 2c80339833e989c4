/// One of the options at a node, numbered from 0 in the order they are tried.
pub type Choice = usize;

/// What the choices made so far amount to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is more to choose.
    Partial,
    /// Complete and valid.
    Solution,
    /// Known to lead to no solution, without trying another choice.
    DeadEnd,
}

/// What a search should do with a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Choose it and explore what follows.
    Accept,
    /// Report a conflict and move on.
    Reject,
    /// Move on without a step.
    Skip,
}

/// A partial solution that can be extended by one choice and taken back again.
///
/// Every backtracking search is this function, which [`Stepper`](super::Stepper) runs one step
/// at a time:
///
/// ```
/// use unchoose::queens::{Board, Queens};
/// use unchoose::search::{Problem, Status, Verdict};
///
/// fn count_solutions(problem: &mut impl Problem) -> u64 {
///     match problem.status() {
///         Status::Solution => return 1,
///         Status::DeadEnd => return 0,
///         Status::Partial => {}
///     }
///     let mut found = 0;
///     for choice in 0..problem.choices() {
///         if problem.check(choice) == Verdict::Accept {
///             problem.choose(choice);
///             found += count_solutions(problem); // explore
///             problem.unchoose(choice);
///         }
///     }
///     found
/// }
///
/// assert_eq!(count_solutions(&mut Queens::new(Board::new(8)?)), 92);
/// # Ok::<(), unchoose::queens::Refusal>(())
/// ```
pub trait Problem {
    /// Whether the search goes on from here.
    fn status(&self) -> Status;

    /// How many choices there are to try. Asked only of a [`Status::Partial`].
    fn choices(&self) -> usize;

    /// Tests a choice without making it.
    fn check(&self, choice: Choice) -> Verdict;

    /// Extends the partial solution by an accepted choice.
    fn choose(&mut self, choice: Choice);

    /// Takes back the latest choice, and leaves everything as it was before that `choose`.
    fn unchoose(&mut self, choice: Choice);

    /// Whether a [`Status::Partial`] is a solution as it stands, as a word that begins a longer one
    /// is. It is reported before its choices are tried. Few problems need this.
    fn is_also_solution(&self) -> bool {
        false
    }
}
