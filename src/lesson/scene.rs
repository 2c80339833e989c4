use crate::queens::{Event, EventCounts, Placement, Position, Square};
use crate::search::{Fate, Labelled, Outline, Step};
use crate::view::node_id;
use serde::Serialize;

/// Where a search stands, as the JavaScript API reports it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs)]
pub struct State {
    pub n: usize,
    pub step: u64,
    /// The last event is out.
    pub done: bool,
    pub queens: Placement,
    pub counts: EventCounts,
    /// The latest event.
    pub event: Option<Event>,
}

impl State {
    /// The state at a position.
    pub fn new(position: &Position) -> Self {
        Self {
            n: position.options().n,
            step: position.step(),
            done: position.is_done(),
            queens: position.board().queens(),
            counts: EventCounts::new(position.counts(), position.options().strategy),
            event: position.event(),
        }
    }
}

/// Why a queen was taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Cause {
    /// The row after hers ran out of squares.
    Exhausted {
        /// That row.
        row: usize,
    },
    /// She completed a solution, which has been recorded.
    Solution,
    /// She completed a board that failed its test, or left a row with no free square.
    DeadEnd,
}

/// A choice at the current node.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Child {
    /// Its square.
    pub square: Square,
    /// Its id in the tree.
    pub node: String,
}

/// Everything that the board and the sentence show.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Scene {
    /// What the API reports.
    pub state: State,
    /// The current node's id in the tree.
    pub node: String,
    /// The choice at that node which the latest step rejected or took back.
    pub child: Option<Child>,
    /// The queens that the search has placed, oldest first.
    pub path: Vec<Square>,
    /// The row being filled, unless the board is full.
    pub row: Option<usize>,
    /// The columns of that row that were rejected.
    pub rejected: Vec<usize>,
    /// The columns of that row that were chosen before.
    pub tried: Vec<usize>,
    /// For each row, a bit for each square that nothing attacks.
    pub free: Vec<u32>,
    /// Queens that have left the board and still attack.
    pub ghosts: Vec<Square>,
    /// Present for a backtrack.
    pub cause: Option<Cause>,
}

impl Scene {
    /// The scene at a position, whose outline this is.
    pub fn new(position: &Position, outline: &mut dyn Outline) -> Self {
        let path = position.path();
        let problem = position.problem_at(&path);
        let children = outline.find(&path).map(|node| outline.branches(&node)).unwrap_or_default();
        let columns = |is_wanted: fn(Fate) -> bool| {
            let wanted = children.iter().filter(|child| is_wanted(child.fate));
            wanted.filter_map(|child| child.path.last().copied()).collect()
        };
        let mut before = position.clone();
        let latest = before.retreat();
        let child = match latest {
            Some(Step::Conflict(col) | Step::Backtrack(col)) => Some(Child {
                square: Square { row: problem.variable(), col },
                node: node_id(&[path.as_slice(), &[col]].concat()),
            }),
            _ => None,
        };
        Self {
            state: State::new(position),
            node: node_id(&path),
            child,
            path: problem.chosen().collect(),
            row: (problem.board().rows_left() > 0).then(|| problem.variable()),
            rejected: columns(|fate| fate == Fate::Conflict),
            tried: columns(Fate::is_chosen),
            free: position.free_squares(),
            ghosts: position.ghosts(),
            cause: match latest {
                Some(Step::Backtrack(_)) => cause_of_backtrack(before),
                _ => None,
            },
        }
    }
}

fn cause_of_backtrack(mut before: Position) -> Option<Cause> {
    let row = before.problem_at(&before.path()).variable();
    Some(match before.retreat()? {
        Step::Solution => Cause::Solution,
        Step::DeadEnd => Cause::DeadEnd,
        _ => Cause::Exhausted { row },
    })
}
