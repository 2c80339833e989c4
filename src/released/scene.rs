//! The shared scene, told in rows and columns.

use super::event::Event;
use crate::lesson::{AnyCause, AnyScene, EventCounts};
use crate::problems::queens::{Placement, Square};
use crate::search::names::node_id;
use crate::search::{Labelled, Outline, Position};
use serde::Serialize;

/// Where a search stands, as the JavaScript API reports it.
#[derive(Debug, Serialize)]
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
            counts: EventCounts::of(position.counts(), position.plan().tests),
            event: position.event(),
        }
    }
}

/// Why a queen was taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
pub struct Child {
    /// Its square.
    pub square: Square,
    /// Its id in the tree.
    pub node: String,
}

/// Everything that the board and the sentence show.
#[derive(Debug, Serialize)]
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
    pub fn new(position: &Position, _outline: &mut dyn Outline) -> Self {
        let AnyScene { node, path, child, rejected, tried, cause, .. } = AnyScene::new(position);
        let is_full = path.len() == position.plan().variables.len();
        Self {
            state: State::new(position),
            child: child.map(|pick| Child {
                square: Square::of(pick),
                node: node.clone() + &node_id(&[pick.choice]),
            }),
            node,
            path: path.into_iter().map(Square::of).collect(),
            row: (!is_full).then(|| position.puzzle().variable()),
            rejected,
            tried,
            free: position.free_squares(),
            ghosts: position.ghosts(),
            cause: cause.map(|cause| match cause {
                AnyCause::Exhausted { variable } => Cause::Exhausted { row: variable },
                AnyCause::Solution => Cause::Solution,
                AnyCause::DeadEnd => Cause::DeadEnd,
            }),
        }
    }
}
