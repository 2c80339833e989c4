//! The shape of a search's tree: a cursor on it, its levels, and an estimate of its size.

use super::work::{Budget, MOST_WORK};
use super::{
    Deadline, Estimator, Levels, LiveCursor, Position, Probe, Reason, Search, TreeCursor,
    no_deadline,
};

/// Which tree of a search to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeAt {
    /// As far as it has grown.
    Now,
    /// All of it, if the end is known.
    End,
    /// As far as it has grown, with room kept for the rest. Only a recorded search can keep it.
    NowWithinEnd,
}

impl Search {
    /// `None` if a subtree could not be measured by the deadline. Each call gets further.
    pub(crate) fn with_tree<T>(
        &mut self,
        at: TreeAt,
        deadline: Deadline,
        walk: impl FnOnce(&mut dyn TreeCursor) -> T,
    ) -> Option<T> {
        let position = self.end().filter(|_| at == TreeAt::End).unwrap_or(&self.position);
        if let Some(mut tree) = position.recorded_cursor() {
            let end = self.end().filter(|_| at == TreeAt::NowWithinEnd);
            tree.end = end.and_then(Position::recorded_cursor).map(Box::new);
            return Some(walk(&mut tree));
        }
        let now = position.live()?.clone();
        let mut tree = LiveCursor::new(&now, &mut self.sizes, deadline);
        let result = walk(&mut tree);
        (!tree.is_late).then_some(result)
    }

    /// The nodes at each depth of the whole search. The position stays.
    pub(crate) fn levels(&mut self) -> Result<Levels, Reason> {
        // Counting the levels also finds the sizes, so it goes first where it is sure to end.
        self.check_measurable("levels")?;
        let budget = Budget::of(MOST_WORK);
        if self.reach() == super::LARGEST_SAFE_STEP {
            self.measure_part(&[], &no_deadline);
        }
        self.size("levels")?;
        let levels = self.with_tree(TreeAt::End, &no_deadline, |tree| {
            let root = tree.root();
            tree.levels(&root, &|| budget.is_spent())
        });
        match levels.flatten() {
            None if budget.is_spent() => Err(self.too_much_work()),
            levels => Ok(levels.unwrap_or_else(|| Levels::under_one_node([]))),
        }
    }

    /// Why no estimate can be given, if none can.
    pub(crate) fn check_estimable(&self) -> Result<(), Reason> {
        let (kind, cause) = match self.position.playhead() {
            _ if self.is_ahead_hidden() => ("hidden", "what is ahead is hidden"),
            Some(_) => ("history", "its tree depends on the steps taken before"),
            None => return Ok(()),
        };
        let name = self.position.plan().strategy;
        Err(Reason::new(kind, &[], format!("estimate cannot be used with {name}: {cause}")))
    }

    /// Sends this many probes down from the root, or as many as `work` allows. Returns the last, and
    /// how many were sent.
    pub(crate) fn probe_within(
        &self,
        estimator: &mut Estimator,
        probes: u64,
        work: u64,
    ) -> Result<(Probe, u64), Reason> {
        self.check_estimable()?;
        let (mut root, budget) = (self.position.root().clone(), Budget::of(work));
        let allowed = (1..=probes).take_while(|_| !budget.is_spent());
        Ok(allowed.fold(Default::default(), |_, sent| (estimator.probe(&mut root), sent)))
    }

    /// Sends this many probes down from the root, and returns the last.
    pub(crate) fn probe(&self, estimator: &mut Estimator, probes: u64) -> Result<Probe, Reason> {
        let (latest, sent) = self.probe_within(estimator, probes, MOST_WORK)?;
        if sent == probes { Ok(latest) } else { Err(self.too_much_work()) }
    }
}
