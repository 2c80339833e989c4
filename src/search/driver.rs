use super::work::{Budget, MOST_WORK};
use super::{
    Counts, Deadline, Effort, Estimate, Estimator, Goal, LARGEST_SAFE_STEP, Measuring, Plan,
    Position, Reason, Sizes, no_deadline,
};

/// A search that steps, seeks and measures, and refuses work that would take hours.
#[derive(Debug)]
pub struct Search {
    pub(super) position: Position,
    pub(super) sizes: Sizes,
    /// The last position, once it has been reached by any means.
    end: Option<Position>,
    measuring: Measuring,
    /// The furthest step that it has stood at.
    furthest: u64,
    is_ahead_hidden: bool,
    /// The work that measuring may still do, over all its slices.
    measuring_work: u64,
    /// The same for the goal that the latest slice did not reach.
    pursuit: Option<((u64, u64, usize), u64)>,
}

impl Search {
    pub(crate) fn at(position: Position) -> Self {
        let measuring = match position.plan().effort {
            Effort::Quick => Measuring::Quick,
            Effort::Slow => Measuring::Slow,
            Effort::TooGreat { .. } => Measuring::OutOfReach,
            Effort::Unknown { reach } => guess_measuring(&position, reach),
        };
        Self {
            position,
            sizes: Sizes::default(),
            end: None,
            measuring,
            furthest: 0,
            is_ahead_hidden: false,
            measuring_work: MOST_WORK,
            pursuit: None,
        }
    }

    /// Where the search stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the search stands, and the sizes that let a copy of that position travel.
    pub fn position_and_sizes(&mut self) -> (&Position, &mut Sizes) {
        (&self.position, &mut self.sizes)
    }

    /// The last position, if it is known.
    pub fn end(&self) -> Option<&Position> {
        self.end.as_ref().filter(|_| !self.is_ahead_hidden)
    }

    /// Withholds the end. Every figure about steps still to come is taken from it, from
    /// [`last`](Self::last) or from [`last_told`](Self::last_told).
    pub(crate) fn hide_ahead(&mut self, is_hidden: bool) {
        if is_hidden && !self.is_ahead_hidden {
            self.furthest = self.position.step();
        }
        self.is_ahead_hidden = is_hidden;
    }

    pub(crate) fn is_ahead_hidden(&self) -> bool {
        self.is_ahead_hidden
    }

    pub(crate) fn is_measured(&self) -> bool {
        self.end.is_some()
    }

    /// The last step that is known to exist.
    pub(crate) fn last(&self) -> u64 {
        self.end().map_or(self.furthest, Position::step)
    }

    /// The last step whose event may be shown.
    pub(crate) fn last_told(&self) -> u64 {
        if self.is_ahead_hidden { self.position.step() } else { self.last() }
    }

    /// Whether the whole search can be measured.
    pub fn measuring(&self) -> Measuring {
        self.measuring
    }

    /// The furthest step that the search will go to.
    pub fn reach(&self) -> u64 {
        match self.position.plan().effort {
            Effort::TooGreat { reach, .. } | Effort::Unknown { reach } if self.end.is_none() => {
                reach
            }
            _ => LARGEST_SAFE_STEP,
        }
    }

    /// Takes one step, unless it is at the end.
    pub(crate) fn step_on(&mut self) -> Result<bool, Reason> {
        if self.position.step() >= self.reach() && !self.position.is_done() {
            return Err(self.out_of_reach());
        }
        Ok(self.position.advance().is_some())
    }

    pub(crate) fn step_off(&mut self) {
        self.position.retreat();
    }

    /// Moves to just after a step, or to the end if there are fewer.
    pub(crate) fn go_to_step(&mut self, step: u64) -> Result<(), Reason> {
        self.check_step(step)?;
        self.head_for(Goal { step, ..Goal::END }, &no_deadline).map(drop)
    }

    /// Moves to the next solution, or to the end if there is none, and says which.
    pub(crate) fn find_solution(&mut self) -> Result<bool, Reason> {
        let solution = self.position.counts().solution + 1;
        self.head_for(Goal { solution, ..Goal::END }, &no_deadline)?;
        Ok(self.position.counts().solution == solution)
    }

    /// The steps of the whole search. `figures` names what they are wanted for.
    pub(crate) fn size(&mut self, figures: &str) -> Result<Counts, Reason> {
        self.check_measurable(figures)?;
        if let (Effort::Unknown { reach }, None) = (&self.position.plan().effort, &self.end) {
            let (mut copy, budget) = (self.position.clone(), Budget::of(MOST_WORK));
            let goal = Goal { step: *reach, ..Goal::END };
            if !copy.travel(goal, &mut self.sizes, &|| budget.is_spent()) {
                return Err(self.too_much_work());
            }
            if !copy.is_done() {
                return Err(self.too_long_for(figures, &format!("{reach} steps")));
            }
            self.end = Some(copy);
        }
        Ok(self.measure(&no_deadline).unwrap_or_default())
    }

    pub(super) fn check_measurable(&self, figures: &str) -> Result<(), Reason> {
        match &self.position.plan().effort {
            Effort::TooGreat { limit, .. } => Err(self.too_long_for(figures, limit)),
            _ => Ok(()),
        }
    }

    fn too_long_for(&self, figures: &str, limit: &str) -> Reason {
        let message =
            format!("{figures} of {} are limited to {limit}", self.position.plan().strategy);
        Reason::new("unmeasurable", &[("reach", self.reach())], message)
    }

    pub(super) fn too_much_work(&self) -> Reason {
        let Plan { strategy, subject, .. } = self.position.plan();
        let message =
            format!("{strategy} {subject} is limited to about a minute of work in one call");
        Reason::new("work", &[], message)
    }

    /// For a search that has proved too much work to measure.
    pub(crate) fn give_up_measuring(&mut self) {
        (self.measuring, self.measuring_work) = (Measuring::OutOfReach, 0);
    }

    /// Does one slice of measuring, which also ends when all of them have done too much work.
    pub(super) fn measure_slice<T>(
        &mut self,
        deadline: Deadline,
        slice: impl FnOnce(&mut Sizes, Deadline) -> T,
    ) -> T {
        let budget = Budget::of(self.measuring_work);
        let result = slice(&mut self.sizes, &|| budget.is_spent() || deadline());
        self.measuring_work = budget.left();
        if budget.is_spent() {
            self.give_up_measuring();
        }
        result
    }

    /// Works towards the totals until the deadline. Call it again to go on, unless
    /// [`measuring`](Self::measuring) is then out of reach.
    pub fn measure(&mut self, deadline: Deadline) -> Option<Counts> {
        if self.end.is_none() {
            let mut copy = self.position.clone();
            self.measure_slice(deadline, |sizes, deadline| copy.travel(Goal::END, sizes, deadline));
            self.end = copy.is_done().then_some(copy);
        }
        self.end.as_ref().map(Position::counts)
    }

    /// Moves to the goal. If the deadline comes first it stays, and returns the position that a
    /// copy got to; call it again to go on. A goal out of reach is refused, and it stays too.
    pub(crate) fn head_for(
        &mut self,
        goal: Goal,
        deadline: Deadline,
    ) -> Result<Option<Position>, Reason> {
        let mut copy = self.position.clone();
        let within_reach = Goal { step: goal.step.min(self.reach()), ..goal };
        let key = (goal.step, goal.solution, goal.depth);
        let is_for_end = key == (u64::MAX, u64::MAX, 0) && self.end.is_none();
        let budget = Budget::of(match self.pursuit.take() {
            Some((same, left)) if same == key => left,
            _ if is_for_end && self.measuring_work == 0 => 0,
            _ => MOST_WORK,
        });
        if !copy.travel(within_reach, &mut self.sizes, &|| budget.is_spent() || deadline()) {
            if budget.is_spent() {
                self.give_up_measuring();
                return Err(self.too_much_work());
            }
            self.pursuit = Some((key, budget.left()));
            return Ok(Some(copy));
        }
        if copy.is_done() {
            self.end = Some(copy.clone());
        } else if !goal.is_met(copy.counts(), copy.depth()) {
            return Err(self.out_of_reach());
        }
        self.jump_to(copy);
        Ok(None)
    }

    /// Takes over a position of this same search, such as a copy that went ahead.
    pub fn jump_to(&mut self, position: Position) {
        self.furthest = self.furthest.max(position.step());
        (self.position, self.pursuit) = (position, None);
    }

    /// Refuses a step that is known to be too far. A search of unknown length may end before it.
    pub(crate) fn check_step(&self, step: u64) -> Result<(), Reason> {
        let may_end_sooner = matches!(self.position.plan().effort, Effort::Unknown { .. });
        if step <= self.reach() || may_end_sooner { Ok(()) } else { Err(self.out_of_reach()) }
    }

    fn out_of_reach(&self) -> Reason {
        let Plan { strategy, subject, .. } = self.position.plan();
        let message = match self.reach() {
            LARGEST_SAFE_STEP => {
                format!("step is limited to {LARGEST_SAFE_STEP} (Number.MAX_SAFE_INTEGER)")
            }
            reach => format!("{strategy} {subject} is limited to step {reach}"),
        };
        Reason::new("reach", &[("reach", self.reach())], message)
    }
}

/// A wrong guess costs only time: it decides what the page starts unasked, and no figure.
fn guess_measuring(position: &Position, reach: u64) -> Measuring {
    const PROBES: usize = 200;
    const PROBING_WORK: u64 = 50_000_000;
    let (mut estimator, mut root) = (Estimator::new(0), position.root().clone());
    let node_work = estimator.sample(&mut root, PROBES, PROBING_WORK);
    let Estimate { nodes, steps, .. } = estimator.estimate();
    // The limit on steps is reached in seconds, and so leaves more room than that on work.
    match (steps / reach as f64).max(3.0 * nodes * node_work as f64 / MOST_WORK as f64) {
        ..0.1 => Measuring::Quick,
        ..10.0 => Measuring::Slow,
        _ => Measuring::OutOfReach,
    }
}
