//! Which layout suits a search, and what it may show.

use super::Pick;
use crate::search::{
    AnyPuzzle, Choice, Deadline, NodeState, Position, Problem, Search, Step, TreeCursor,
};
use crate::view::close_up::{CloseUp, Conflicts, Request};
use crate::view::{Mark, NodeCard, Places, Room, Timeline, Window, textbook};
use serde::Serialize;

/// The tree so far in the places of the finished one, if that is known and fits the room. It is so
/// short that measuring any part of it needs no deadline.
pub fn textbook(search: &mut Search, room: &Room, letters: u32) -> Option<(Vec<Mark>, Places)> {
    let end = search.end().filter(|end| textbook::may_fit(end.step()))?.clone();
    let (position, sizes) = search.position_and_sizes();
    let places = Places::new(&mut *end.outline(sizes), room, letters)?;
    Some((places.marks(&mut *position.outline(sizes), room)?, places))
}

/// The conflict of the latest step, if it was one.
pub fn latest_conflict(position: &Position) -> Conflicts {
    match position.latest() {
        Some(Step::Conflict(choice)) => Conflicts::One([position.path(), vec![choice]].concat()),
        _ => Conflicts::None,
    }
}

/// A target that is not drawn gives way to the nearest node above it.
pub fn close_up(tree: &mut dyn TreeCursor, mut request: Request) -> CloseUp {
    loop {
        if let Some(close_up) = CloseUp::new(tree, &request) {
            return close_up;
        }
        if request.target.pop().is_none() {
            return CloseUp::default();
        }
    }
}

/// For each mark, the variable and the value of its choice, and the puzzle's label for it.
pub fn tags(position: &Position, marks: &[Mark]) -> Vec<(usize, u32, Option<u64>)> {
    let root = position.root();
    if !root.tags_choices() {
        return marks
            .iter()
            .map(|mark| (mark.node.variable, root.value(mark.node.choice), None))
            .collect();
    }
    let mut puzzles: Vec<AnyPuzzle> = Vec::with_capacity(marks.len());
    let tag = |&Mark { node, parent, .. }: &Mark| {
        let mut puzzle = parent.map_or(root, |parent| &puzzles[parent]).clone();
        let tag = parent.map(|_| {
            (puzzle.variable_of(node.choice), puzzle.value(node.choice), puzzle.label(node.choice))
        });
        if parent.is_some() && node.state.is_chosen() {
            puzzle.choose(node.choice);
        }
        puzzles.push(puzzle);
        tag.unwrap_or_default()
    };
    marks.iter().map(tag).collect()
}

/// What there is to say of one mark.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NodeDetails {
    card: NodeCard,
    /// The choices on the way to it, without its own if it is a conflict.
    path: Vec<Pick>,
    /// The partial solution after those, and its figures.
    values: Vec<Option<u32>>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number>"))]
    facts: crate::search::Facts,
    rejected: Option<Pick>,
    /// The step that shows it best: for a solution the one that reports it, and otherwise the one
    /// that made it. Depth first, those are two steps.
    step: Option<u64>,
}

impl NodeDetails {
    /// With the marks from the root to the end of `path`, if the tree has grown that far.
    pub fn new(
        tree: &mut dyn TreeCursor,
        position: &Position,
        path: &[Choice],
    ) -> Option<(Vec<Mark>, Self)> {
        let (mut choices, mut child_solutions) = (path.iter(), Vec::new());
        let lineage = tree.follow(|children| {
            let Some(&choice) = choices.next() else {
                let chosen = children.iter().filter(|node| node.state.is_chosen());
                child_solutions.extend(chosen.map(|node| node.solutions));
                return None;
            };
            children.iter().find(|node| node.choice == choice).copied()
        });
        let node = *lineage.get(path.len())?;
        if node.state == NodeState::Solution && !child_solutions.is_empty() {
            child_solutions.insert(0, 1);
        }
        let rejected = (node.state == NodeState::Conflict).then_some(node.choice);
        let (picks, puzzle) =
            Pick::along(position, &path[..path.len() - usize::from(rejected.is_some())]);
        let is_reported_later = node.state == NodeState::Solution && !position.plan().is_best_first;
        let details = Self {
            card: NodeCard {
                fate: node.state,
                step: node.step,
                nodes: node.nodes,
                solutions: node.solutions,
                child_solutions,
                bound: node.bound,
            },
            path: picks,
            values: puzzle.values(),
            facts: puzzle.facts(rejected),
            rejected: rejected.map(|choice| Pick::new(&puzzle, choice)),
            step: (node.state != NodeState::Untried)
                .then_some(node.step + u64::from(is_reported_later)),
        };
        let mark = |(depth, node)| Mark { node, parent: usize::checked_sub(depth, 1), x: 0.0 };
        Some((lineage.into_iter().enumerate().map(mark).collect(), details))
    }
}

/// The spans of a window, which must have been searched or measured.
pub fn timeline(search: &mut Search, window: Window, deadline: Deadline) -> Timeline {
    let (position, sizes) = search.position_and_sizes();
    let live = position.walker().map(|it| Timeline::live(&it.erased(), window, sizes, deadline));
    let recorded = || position.playhead().map(|it| Timeline::recorded(it.recording(), window));
    live.or_else(recorded).unwrap_or_default()
}
