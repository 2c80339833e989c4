//! A set that any search has: stretches of it that share no step, each starting at a new node.

use super::Progress;
use super::fit::{rows_of, turns_back};
use crate::search::{Data, Position, Random, Step};

/// Stretches are drawn from the first so many, within the first so many steps.
const MOST_STRETCHES: usize = 200;
const MOST_STEPS: u64 = 50_000;

/// A stretch undoes no more of the choices that led to it, so its sheet need name no others.
pub const REACH: usize = 8;

pub struct Stretches {
    /// How far the listing has come. `None` once it is over.
    position: Option<Position>,
    /// The step before each stretch that is not handed out yet.
    starts: Vec<usize>,
    random: Random,
}

impl Stretches {
    /// Of the search that `start` is step 0 of. A best-first one has none: a sheet shows no frontier.
    /// Nor has one that learns: a sheet could not list all that it knows by then.
    pub fn new(start: Position, number: u32) -> Self {
        let position = (!start.plan().is_best_first && start.log().is_none()).then_some(start);
        Self { position, starts: Vec::new(), random: Random(number.into()) }
    }

    /// Looks at one more place, or hands out the step before a stretch.
    pub fn try_one(&mut self) -> Progress {
        let Some(position) = &mut self.position else {
            if self.starts.is_empty() {
                return Progress::Exhausted;
            }
            let step = self.starts.swap_remove(self.random.below(self.starts.len()));
            return Progress::Sheet(Data(vec![("step", step.into())]));
        };
        if matches!(position.latest(), None | Some(Step::Choose(_)))
            && let Some(end) = end_of_stretch(position.clone())
        {
            self.starts.push(position.step() as usize);
            *position = end;
        } else if position.advance().is_none() || position.step() > MOST_STEPS {
            self.position = None;
        }
        self.position.take_if(|_| self.starts.len() == MOST_STRETCHES);
        Progress::Working
    }
}

/// Where the stretch after `position` ends, if it turns back and also makes a choice.
fn end_of_stretch(mut position: Position) -> Option<Position> {
    // What a recorded search does above its first node may depend on steps that the sheet lacks.
    let top =
        position.depth().saturating_sub(if position.playhead().is_some() { 0 } else { REACH });
    let (chosen, mut has_turned) = (position.counts().choose, false);
    for _ in 0..*rows_of(position.plan()).end() {
        position.advance().filter(|_| position.depth() >= top)?;
        has_turned |= turns_back(&position);
    }
    (has_turned && position.counts().choose > chosen).then_some(position)
}
