//! Which layout suits a search, and what it may show.

use super::Pick;
use crate::search::{
    Choice, Deadline, NodeState, Objection, Position, Problem, Recording, Search, Status, Step,
    TreeAt, TreeCursor, no_deadline,
};
use crate::view::close_up::{CloseUp, Conflicts, Request};
use crate::view::{Mark, NodeLabel, Timeline, Window, listing, textbook};
use serde::Serialize;

/// Every mark of the tree, if it is small enough for the textbook layout. It is then so short that
/// measuring any part of it needs no deadline.
pub fn small_tree(search: &mut Search, at: TreeAt) -> Option<Vec<Mark>> {
    let position = if matches!(at, TreeAt::Now) { search.position() } else { search.end()? };
    if !textbook::may_fit(position.step()) {
        return None;
    }
    search.with_tree(at, &no_deadline, |tree| listing(tree, &|_| true, &|_, _| Some(0.0)))
}

/// Why the search goes no further at a conflict, a dead end or a node that is cut.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Failure {
    /// The variable that fails.
    variable: usize,
    objection: Objection,
    /// The partial solution, without a choice that is rejected, and the figures with it.
    values: Vec<Option<u32>>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number>"))]
    facts: crate::search::Facts,
    /// For a node that is cut, the cost of the best solution at that time.
    best: Option<u32>,
}

impl Failure {
    /// `path` must lead to a mark of the tree.
    pub fn new(position: &Position, path: &[Choice], is_conflict: bool) -> Self {
        let rejected = path.last().copied().filter(|_| is_conflict);
        let (_, puzzle) = Pick::along(position, &path[..path.len() - usize::from(is_conflict)]);
        let (variable, objection) = match rejected {
            Some(choice) => (puzzle.variable_of(choice), puzzle.objection(choice)),
            None if puzzle.status() == Status::DeadEnd => puzzle.failure(),
            None => Default::default(),
        };
        let may_be_cut = position.plan().is_best_first && !is_conflict;
        let playhead = position.playhead().filter(|_| may_be_cut);
        let best = playhead.and_then(|it| best_when_cut(it.recording(), path));
        Self { variable, objection, values: puzzle.values(), facts: puzzle.facts(rejected), best }
    }
}

fn best_when_cut(Recording { visits, nodes, .. }: &Recording, path: &[Choice]) -> Option<u32> {
    let is_own = |id| {
        let upwards = |id: usize, &choice| (nodes[id].choice == choice).then(|| nodes[id].parent);
        path.iter().rev().try_fold(id, upwards).is_some() && nodes[id].depth == path.len()
    };
    let cut = visits.iter().position(|&(step, id)| step == Step::Cut && is_own(id))?;
    let &(_, best) = visits[..cut].iter().rfind(|&&(step, _)| step == Step::Solution)?;
    nodes[best].bound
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

/// Asks the puzzle what the choice of each mark means.
pub fn label_marks(position: &Position, marks: &mut [Mark]) {
    let mut puzzle = position.root().clone();
    // The marks whose choices the puzzle has made, after the root.
    let mut entered = vec![0];
    for index in 0..marks.len() {
        let Some(parent) = marks[index].parent else { continue };
        if parent + 1 == index && parent > 0 {
            puzzle.choose(marks[parent].node.choice);
            entered.push(parent);
        }
        while let Some(left) = entered.pop_if(|it| *it != parent) {
            puzzle.unchoose(marks[left].node.choice);
        }
        let choice = marks[index].node.choice;
        marks[index].label = NodeLabel {
            variable: puzzle.variable_of(choice),
            value: puzzle.value(choice),
            text: puzzle.label(choice),
        };
    }
}

/// What there is to say of one mark.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NodeDetails {
    /// In its subtree, itself included.
    nodes: u64,
    solutions: u64,
    /// Its own, and then those under each child that was chosen. They add up to `solutions`.
    child_solutions: Vec<u64>,
    /// The step that chose or rejected it.
    tried_at: u64,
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
    /// Only what a board shows, which needs no tree. Its counts are 0.
    pub(crate) fn unmeasured(
        position: &Position,
        chosen: &[Choice],
        rejected: Option<Choice>,
    ) -> Self {
        let (path, puzzle) = Pick::along(position, chosen);
        Self {
            nodes: 0,
            solutions: 0,
            child_solutions: Vec::new(),
            tried_at: 0,
            path,
            values: puzzle.values(),
            facts: puzzle.facts(rejected),
            rejected: rejected.map(|choice| Pick::new(&puzzle, choice)),
            step: None,
        }
    }

    /// With the marks from the root to the end of `path`, if the tree has grown that far.
    pub fn new(
        tree: &mut dyn TreeCursor,
        position: &Position,
        path: &[Choice],
    ) -> Option<(Vec<Mark>, Self)> {
        let (lineage, children) = tree.find(path)?;
        let node = lineage[path.len()];
        let chosen = children.iter().filter(|child| child.state.is_chosen());
        let mut child_solutions: Vec<u64> = chosen.map(|child| child.solutions).collect();
        if node.state == NodeState::Solution && !child_solutions.is_empty() {
            child_solutions.insert(0, 1);
        }
        let rejected = (node.state == NodeState::Conflict).then_some(node.choice);
        let chosen = &path[..path.len() - usize::from(rejected.is_some())];
        let is_reported_later = node.state == NodeState::Solution && !position.plan().is_best_first;
        let later = if position.log().is_some() { node.steps } else { 1 };
        let details = Self {
            nodes: node.nodes,
            solutions: node.solutions,
            child_solutions,
            tried_at: node.step,
            step: (node.state != NodeState::Untried)
                .then_some(node.step + later * u64::from(is_reported_later)),
            ..Self::unmeasured(position, chosen, rejected)
        };
        let mark = |(depth, node)| Mark::new(node, usize::checked_sub(depth, 1), 0.0);
        Some((lineage.into_iter().enumerate().map(mark).collect(), details))
    }
}

/// The spans of a window, which must have been searched or measured.
pub fn timeline(search: &mut Search, window: Window, deadline: Deadline) -> Timeline {
    let (position, sizes) = search.position_and_sizes();
    let live = position.live().map(|it| Timeline::live(it, window, sizes, deadline));
    let recorded = || position.playhead().map(|it| Timeline::recorded(it.recording(), window));
    live.or_else(recorded).unwrap_or_default()
}
