//! Steps told as variables and values.

use crate::search::{AnyPuzzle, Counts, Data, Position, Puzzle, Step, Tests, Values};
use serde::Serialize;

/// Steps count from 1, variables from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum AnyEvent {
    Choose {
        step: u64,
        variable: usize,
        value: u32,
        /// In a best-first search, that of the new node.
        #[serde(skip_serializing_if = "Option::is_none")]
        bound: Option<u32>,
    },
    Conflict {
        step: u64,
        variable: usize,
        value: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        culprits: Option<Vec<usize>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<&'static str>,
    },
    Backtrack {
        step: u64,
        variable: usize,
        value: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        jumped: Option<bool>,
    },
    Wipeout {
        step: u64,
        variable: usize,
    },
    Solution {
        step: u64,
        number: u64,
        values: Vec<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        word: Option<String>,
    },
    Expand {
        step: u64,
        bound: u32,
    },
    Cut {
        step: u64,
        bound: u32,
    },
}

impl AnyEvent {
    /// The latest event, or `None` at step 0.
    pub fn new(position: &Position) -> Option<Self> {
        Self::at(position, &*puzzle_of_latest(position))
    }

    /// The same, with the data that its puzzle adds.
    pub fn with_data(position: &Position) -> Option<EventWithData> {
        if let Some(log) = position.log() {
            let (r#type, step) = (kind_of(position)?, position.step());
            return Some(EventWithData::Logged { r#type, step, data: log.event(step) });
        }
        let puzzle = puzzle_of_latest(position);
        let event = Self::at(position, &*puzzle)?;
        Some(match puzzle.data(position.latest()?, position.step()) {
            data if data.0.is_empty() => EventWithData::Bare(event),
            data => EventWithData::Extended { event, data },
        })
    }

    /// The same, given the puzzle at the current node, or after a choose at its parent.
    pub fn at(position: &Position, puzzle: &dyn Puzzle) -> Option<Self> {
        let (step, latest) = (position.step(), position.latest()?);
        let bound = position.playhead().and_then(|it| it.recording().nodes[it.node()].bound);
        let conflict = |variable, value, objection: crate::search::Objection| Self::Conflict {
            step,
            variable,
            value,
            culprits: objection.culprits,
            reason: objection.reason,
        };
        Some(match latest {
            Step::Choose(choice) => Self::Choose {
                step,
                variable: puzzle.variable_of(choice),
                value: puzzle.value(choice),
                bound,
            },
            Step::Backtrack(choice) => Self::Backtrack {
                step,
                variable: puzzle.variable_of(choice),
                value: puzzle.value(choice),
                jumped: position.has_jumped(),
            },
            Step::Conflict(choice) => {
                conflict(puzzle.variable_of(choice), puzzle.value(choice), puzzle.objection(choice))
            }
            Step::DeadEnd => {
                let (variable, objection) = puzzle.failure();
                match puzzle.values()[variable] {
                    Some(value) => conflict(variable, value, objection),
                    None => Self::Wipeout { step, variable },
                }
            }
            Step::Solution => {
                let (values, word) = puzzle.answer();
                Self::Solution { step, number: position.counts().solution, values, word }
            }
            Step::Expand => Self::Expand { step, bound: bound? },
            Step::Cut => Self::Cut { step, bound: bound? },
        })
    }
}

/// The puzzle at the current node, or after a choose at its parent.
fn puzzle_of_latest(position: &Position) -> AnyPuzzle {
    let mut path = position.path();
    path.pop_if(|_| matches!(position.latest(), Some(Step::Choose(_))));
    position.puzzle_at(&path)
}

/// An event with the [`Data`] of its step as more fields.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum EventWithData {
    /// Fixed fields are quicker to convert.
    Bare(AnyEvent),
    Extended {
        #[serde(flatten)]
        event: AnyEvent,
        #[serde(flatten)]
        data: Data,
    },
    Logged {
        r#type: &'static str,
        step: u64,
        #[serde(flatten)]
        data: Data,
    },
}

/// The type of the latest event.
pub fn kind_of(position: &Position) -> Option<&'static str> {
    Some(match position.latest()? {
        Step::Choose(_) => "choose",
        Step::DeadEnd if position.plan().tests == Tests::PartialBoards => "wipeout",
        Step::Conflict(_) | Step::DeadEnd => "conflict",
        Step::Backtrack(_) => "backtrack",
        Step::Solution => "solution",
        Step::Expand => "expand",
        Step::Cut if position.log().is_some() => "learn",
        Step::Cut => "cut",
    })
}

/// Where a search stands, as the JavaScript API reports it.
#[derive(Debug, Serialize)]
pub struct AnyState {
    step: u64,
    done: bool,
    values: Values,
    counts: AnyCounts,
    event: Option<EventWithData>,
}

impl AnyState {
    pub fn new(position: &Position) -> Self {
        Self {
            step: position.step(),
            done: position.is_done(),
            values: position.values(),
            counts: AnyCounts::of(position.counts(), position),
            event: AnyEvent::with_data(position),
        }
    }
}

/// The released counts, and `learn` for a search that learns.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AnyCounts {
    #[serde(flatten)]
    pub events: EventCounts,
    #[serde(skip_serializing_if = "Option::is_none")]
    learn: Option<u64>,
}

impl AnyCounts {
    /// For a stretch of the search that `position` is in.
    pub fn of(mut counts: Counts, position: &Position) -> Self {
        let learn = position.log().map(|_| std::mem::take(&mut counts.cut));
        Self { events: EventCounts::of(counts, position.plan().tests), learn }
    }
}

/// How many events there are of each type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs, reason = "one field for each type of `Event`")]
pub struct EventCounts {
    pub choose: u64,
    pub conflict: u64,
    pub backtrack: u64,
    pub solution: u64,
    pub wipeout: u64,
    pub expand: u64,
    pub cut: u64,
}

impl EventCounts {
    /// A dead end is a wipeout under look-ahead, and otherwise the conflict of a full partial solution.
    pub(crate) fn of(counts: Counts, tests: Tests) -> Self {
        let Counts { choose, conflict, backtrack, solution, dead_end, expand, cut } = counts;
        let wipeout = if tests == Tests::PartialBoards { dead_end } else { 0 };
        let conflict = conflict + dead_end - wipeout;
        Self { choose, conflict, backtrack, solution, wipeout, expand, cut }
    }
}
