//! Which layout suits a search, and what it may show.

use super::Pick;
use crate::search::{AnyPuzzle, Choice, Climber, Deadline, Fate, Position, Problem, Search, Step};
use crate::view::close_up::{CloseUp, Conflicts, Shot};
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
pub fn close_up(climber: &mut dyn Climber, mut shot: Shot) -> CloseUp {
    loop {
        if let Some(close_up) = CloseUp::new(climber, &shot) {
            return close_up;
        }
        if shot.target.pop().is_none() {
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
            .map(|mark| (mark.twig.variable, root.value(mark.twig.choice), None))
            .collect();
    }
    let mut puzzles: Vec<AnyPuzzle> = Vec::with_capacity(marks.len());
    let tag = |&Mark { twig, parent, .. }: &Mark| {
        let mut puzzle = parent.map_or(root, |parent| &puzzles[parent]).clone();
        let tag = parent.map(|_| {
            (puzzle.variable_of(twig.choice), puzzle.value(twig.choice), puzzle.label(twig.choice))
        });
        if parent.is_some() && twig.fate.is_chosen() {
            puzzle.choose(twig.choice);
        }
        puzzles.push(puzzle);
        tag.unwrap_or_default()
    };
    marks.iter().map(tag).collect()
}

/// What there is to say of one mark.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Glance {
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

impl Glance {
    /// With the marks from the root to the end of `path`, if the tree has grown that far.
    pub fn new(
        climber: &mut dyn Climber,
        position: &Position,
        path: &[Choice],
    ) -> Option<(Vec<Mark>, Self)> {
        let (mut choices, mut child_solutions) = (path.iter(), Vec::new());
        let lineage = climber.follow(|twigs| {
            let Some(&choice) = choices.next() else {
                let chosen = twigs.iter().filter(|twig| twig.fate.is_chosen());
                child_solutions.extend(chosen.map(|twig| twig.solutions));
                return None;
            };
            twigs.iter().find(|twig| twig.choice == choice).copied()
        });
        let twig = *lineage.get(path.len())?;
        if twig.fate == Fate::Solution && !child_solutions.is_empty() {
            child_solutions.insert(0, 1);
        }
        let rejected = (twig.fate == Fate::Conflict).then_some(twig.choice);
        let (picks, puzzle) =
            Pick::along(position, &path[..path.len() - usize::from(rejected.is_some())]);
        let is_reported_later = twig.fate == Fate::Solution && !position.plan().is_best_first;
        let glance = Self {
            card: NodeCard {
                fate: twig.fate,
                step: twig.step,
                nodes: twig.nodes,
                solutions: twig.solutions,
                child_solutions,
                bound: twig.bound,
            },
            path: picks,
            values: puzzle.values(),
            facts: puzzle.facts(rejected),
            rejected: rejected.map(|choice| Pick::new(&puzzle, choice)),
            step: (twig.fate != Fate::Untried).then_some(twig.step + u64::from(is_reported_later)),
        };
        let mark = |(depth, twig)| Mark { twig, parent: usize::checked_sub(depth, 1), x: 0.0 };
        Some((lineage.into_iter().enumerate().map(mark).collect(), glance))
    }
}

/// The spans of a window, which must have been searched or measured.
pub fn timeline(search: &mut Search, window: Window, deadline: Deadline) -> Timeline {
    let (position, sizes) = search.position_and_sizes();
    let live = position.walker().map(|it| Timeline::live(&it.erased(), window, sizes, deadline));
    let recorded = || position.playhead().map(|it| Timeline::recorded(it.recording(), window));
    live.or_else(recorded).unwrap_or_default()
}
