use super::{Choice, Counts, Levels, Problem, Walked};

/// Shortcuts that let a search pass over a subtree without walking it. Both are optional.
pub trait Measure: Problem + Clone {
    /// The steps below the current node, if they can be had in about a millisecond.
    fn measure(&self) -> Option<Counts> {
        None
    }

    /// If reflecting every choice of a path gives a subtree of the same size: this choice's image.
    fn mirror(&self, _choice: Choice) -> Option<Choice> {
        None
    }

    /// A shortcut like [`measure`](Self::measure) that also counts the nodes of each level.
    #[doc(hidden)]
    fn measure_levels(&self) -> Option<(Counts, Levels)> {
        None
    }

    /// The crate's own problems walk where they have no shortcut. `known` is the nodes below, or 0.
    #[doc(hidden)]
    fn walk(&self, _known: u64) -> Option<Walked> {
        None
    }
}
