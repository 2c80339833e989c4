use super::{Event, Options, Position, Refusal};
use crate::search::{Counts, Deadline, Goal, LevelTable, Sizes, no_deadline};
use serde::Serialize;

/// JavaScript's `Number.MAX_SAFE_INTEGER`: the last step that a page can name exactly.
pub const LARGEST_SAFE_STEP: u64 = (1 << 53) - 1;

/// Whether a whole search can be measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Measuring {
    /// In about a second or less.
    Quick,
    /// In up to a minute.
    Slow,
    /// Not at all.
    OutOfReach,
}

/// An N-Queens search that steps, seeks and measures, and refuses work that would take hours.
#[derive(Debug)]
pub struct Search {
    pub(super) position: Position,
    pub(super) sizes: Sizes,
    pub(super) levels: LevelTable,
    /// The last position, once it has been reached by any means.
    pub(super) end: Option<Position>,
    measuring: Measuring,
    reach: u64,
}

impl Search {
    /// A search at step 0.
    pub fn new(options: Options) -> Result<Self, Refusal> {
        let position = Position::new(options)?;
        let (board, strategy) = (position.first_board(), position.options().strategy);
        let (measuring, reach) =
            match strategy.rules.as_ref().filter(|_| position.stepper().is_some()) {
                Some(rules)
                    if board.rows_left() > rules.most_rows
                        || rules
                            .unpruned_size(board)
                            .is_some_and(|size| size.steps() > LARGEST_SAFE_STEP) =>
                {
                    (Measuring::OutOfReach, rules.reach)
                }
                Some(rules) if board.rows_left() > rules.quick_rows => {
                    (Measuring::Slow, LARGEST_SAFE_STEP)
                }
                _ => (Measuring::Quick, LARGEST_SAFE_STEP),
            };
        let (sizes, levels) = Default::default();
        Ok(Self { position, sizes, levels, end: None, measuring, reach })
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
        self.end.as_ref()
    }

    /// Whether the whole search can be measured.
    pub fn measuring(&self) -> Measuring {
        self.measuring
    }

    /// The furthest step that the search will go to.
    pub fn reach(&self) -> u64 {
        self.reach
    }

    /// The next event, or `None` at the end.
    pub fn step(&mut self) -> Result<Option<Event>, Refusal> {
        self.check_reach(self.position.step() + 1)?;
        Ok(self.position.next())
    }

    /// Undoes the latest event and returns it, or `None` at step 0.
    pub fn step_back(&mut self) -> Option<Event> {
        let event = self.position.event();
        self.position.retreat();
        event
    }

    /// Moves to just after a step, or to the end if there are fewer.
    pub fn seek(&mut self, step: u64) -> Result<(), Refusal> {
        self.check_reach(step)?;
        self.go(Goal { step, ..Goal::END }, &no_deadline).map(drop)
    }

    /// The next solution, or `None` with the search at its end.
    pub fn next_solution(&mut self) -> Result<Option<Event>, Refusal> {
        let solution = self.position.counts().solution + 1;
        self.go(Goal { solution, ..Goal::END }, &no_deadline)?;
        Ok(self.position.event().filter(|_| self.position.counts().solution == solution))
    }

    /// The steps of the whole search. The position stays.
    pub fn totals(&mut self) -> Result<Counts, Refusal> {
        self.check_measurable("totals")?;
        Ok(self.measure(&no_deadline).unwrap_or_default())
    }

    pub(super) fn check_measurable(&self, figures: &str) -> Result<(), Refusal> {
        if self.measuring == Measuring::OutOfReach {
            let strategy = self.position.options().strategy;
            let limit = match &strategy.rules {
                Some(rules) if rules.fan_out.is_none() => format!("n = {}", rules.most_rows),
                _ => format!("{LARGEST_SAFE_STEP} steps (Number.MAX_SAFE_INTEGER)"),
            };
            return Err(Refusal(format!("{figures} of {} are limited to {limit}", strategy.name)));
        }
        Ok(())
    }

    /// Works towards the totals until the deadline. Call it again to go on.
    pub fn measure(&mut self, deadline: Deadline) -> Option<Counts> {
        if self.end.is_none() {
            let mut scout = self.position.clone();
            self.end = scout.travel(Goal::END, &mut self.sizes, deadline).then_some(scout);
        }
        self.end.as_ref().map(Position::counts)
    }

    /// Moves to the goal. If the deadline comes first it stays, and returns the position that its
    /// scout got to; call it again to go on. A goal out of reach is refused, and it stays too.
    pub fn go(&mut self, goal: Goal, deadline: Deadline) -> Result<Option<Position>, Refusal> {
        let mut scout = self.position.clone();
        let within_reach = Goal { step: goal.step.min(self.reach), ..goal };
        if !scout.travel(within_reach, &mut self.sizes, deadline) {
            return Ok(Some(scout));
        }
        if scout.is_done() {
            self.end = Some(scout.clone());
        } else if !goal.is_met(scout.counts(), scout.depth()) {
            self.check_reach(u64::MAX)?;
        }
        self.position = scout;
        Ok(None)
    }

    /// Takes over a position of this same search, such as a scout's.
    pub fn jump_to(&mut self, position: Position) {
        self.position = position;
    }

    /// Refuses a step that is too far to go to.
    pub fn check_reach(&self, step: u64) -> Result<(), Refusal> {
        let Options { n, strategy, .. } = self.position.options();
        match self.reach {
            reach if step <= reach => Ok(()),
            LARGEST_SAFE_STEP => Err(Refusal(format!(
                "step is limited to {LARGEST_SAFE_STEP} (Number.MAX_SAFE_INTEGER)"
            ))),
            reach => {
                Err(Refusal(format!("{} at n = {n} is limited to step {reach}", strategy.name)))
            }
        }
    }
}
