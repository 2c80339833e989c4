use super::Queens;
use crate::search::{Choice, Problem, Status, Verdict};

/// The missing-unchoose pitfall. Each column is used at most once, so the search is short.
pub(super) struct MissingUnchoose(pub Queens);

impl Problem for MissingUnchoose {
    fn status(&self) -> Status {
        self.0.status()
    }

    fn choices(&self) -> usize {
        self.0.choices()
    }

    fn check(&self, col: Choice) -> Verdict {
        self.0.check(col)
    }

    fn choose(&mut self, col: Choice) {
        self.0.choose(col);
    }

    fn unchoose(&mut self, col: Choice) {
        self.0.unchoose_leaving_masks(col);
    }
}
