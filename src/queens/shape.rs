//! The shape of a search's tree: a cursor on it, its levels, and an estimate of its size.

use super::{Refusal, Search};
use crate::search::{Climber, Estimator, Levels, LiveClimber, Probe, RecordedClimber, no_deadline};

/// Which tree of a search to climb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// As far as it has grown.
    Now,
    /// All of it, if the end is known.
    End,
    /// As far as it has grown, with room kept for the rest. Only a recorded search can keep it.
    NowWithinEnd,
}

impl Search {
    pub(crate) fn climb<T>(
        &mut self,
        moment: Moment,
        walk: impl FnOnce(&mut dyn Climber) -> T,
    ) -> T {
        let position =
            self.end.as_ref().filter(|_| moment == Moment::End).unwrap_or(&self.position);
        let end = self.end.as_ref().filter(|_| moment == Moment::NowWithinEnd);
        match (position.stepper(), position.playhead()) {
            (Some(now), _) => walk(&mut LiveClimber::new(now, &mut self.sizes, &mut self.levels)),
            (None, Some(now)) => walk(&mut RecordedClimber {
                now: position.recorded_outline(now),
                end: end.and_then(|end| Some(end.recorded_outline(end.playhead()?))),
            }),
            (None, None) => unreachable!("a position is live or recorded"),
        }
    }

    /// The nodes at each depth of the whole search. The position stays.
    pub(crate) fn levels(&mut self) -> Result<Levels, Refusal> {
        self.check_measurable("levels")?;
        // Counting the levels also finds the sizes that measuring needs, so it goes first.
        self.survey_part(&[], &no_deadline);
        self.measure(&no_deadline);
        let levels = self.climb(Moment::End, |climber| {
            let root = climber.root();
            climber.levels(&root, &no_deadline)
        });
        Ok(levels.unwrap_or_else(|| Levels::under_one_node([])))
    }

    /// Sends this many probes down from the root, and returns the last.
    pub(crate) fn probe(&self, estimator: &mut Estimator, probes: u64) -> Result<Probe, Refusal> {
        if self.position.stepper().is_none() {
            let search = match self.position.options().pitfall {
                Some(_) => "a pitfall",
                None => self.position.options().strategy.name,
            };
            let reason = "its tree depends on the steps taken before";
            return Err(Refusal(format!("estimate cannot be used with {search}: {reason}")));
        }
        let mut root = self.position.problem_at(&[]);
        Ok((0..probes).fold(Probe::default(), |_, _| estimator.probe(&mut root)))
    }
}
