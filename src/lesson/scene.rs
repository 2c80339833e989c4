use super::event::{AnyCounts, kind_of};
use crate::search::names::node_id;
use crate::search::{AnyPuzzle, Choice, Facts, Labelled, Position, Problem, Status, Step, Verdict};
use serde::Serialize;

/// A choice with what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pick {
    pub variable: usize,
    pub choice: usize,
    pub value: u32,
}

impl Pick {
    pub fn new(puzzle: &AnyPuzzle, choice: Choice) -> Self {
        Self { variable: puzzle.variable_of(choice), choice, value: puzzle.value(choice) }
    }

    /// Each choice of a path, and the puzzle at its end.
    pub fn along(position: &Position, path: &[Choice]) -> (Vec<Self>, AnyPuzzle) {
        let mut puzzle = position.root().clone();
        let make = |&choice: &Choice| {
            let pick = Self::new(&puzzle, choice);
            puzzle.choose(choice);
            pick
        };
        (path.iter().map(make).collect(), puzzle)
    }
}

/// Why a choice was taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum AnyCause {
    /// The variable after it ran out of values.
    Exhausted {
        variable: usize,
    },
    Solution,
    DeadEnd,
}

/// A backjump that is under way, or that has just landed.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Jump {
    /// The node whose variable ran out of values, and that variable.
    from: String,
    exhausted: usize,
    /// The node of the latest choice that is to blame, or the root if none is.
    to: String,
    culprit: Option<Pick>,
    has_landed: bool,
}

impl Jump {
    /// From a conflict to the level that its learned rule leads back to.
    fn after_learning(position: &Position) -> Option<Self> {
        let is_jump = |step| matches!(step, Some(Step::Cut | Step::Backtrack(_)));
        let (mut conflict, mut landing) = (position.clone(), position.clone());
        while is_jump(conflict.latest()) {
            conflict.retreat();
        }
        while is_jump(landing.clone().advance()) {
            landing.advance();
        }
        let (from, to) = ([conflict.path(), vec![child_of(&conflict)?]].concat(), landing.path());
        (is_jump(position.latest()) && conflict.depth() > 0).then(|| Self {
            from: node_id(&from),
            exhausted: 0,
            to: node_id(&to),
            culprit: None,
            has_landed: landing.step() == position.step(),
        })
    }

    fn new(position: &Position) -> Option<Self> {
        if position.log().is_some() {
            return Self::after_learning(position);
        }
        let (depth, has_jumped) = (position.culprit_depth()?, position.has_jumped()?);
        let mut before = position.clone();
        let mut backtracks = 0;
        while backtracks == 0 || before.has_jumped() == Some(true) {
            before.retreat();
            backtracks += 1;
        }
        let path = before.path();
        let (picks, puzzle) = Pick::along(position, &path);
        (has_jumped || backtracks > 1).then(|| Self {
            from: node_id(&path),
            exhausted: puzzle.variable(),
            to: node_id(&path[..depth]),
            culprit: picks[..depth].last().copied(),
            has_landed: !has_jumped,
        })
    }
}

/// What every problem's board and sentence start from. It needs no measuring.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AnyScene {
    pub counts: AnyCounts,
    /// The type of the latest event.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "keyof AnyCounts | null"))]
    pub kind: Option<&'static str>,
    /// The current node's id in the tree.
    pub node: String,
    /// The choices that lead to it.
    pub path: Vec<Pick>,
    pub values: Vec<Option<u32>>,
    /// The choice at that node which the latest step rejected or took back.
    pub child: Option<Pick>,
    /// The variable that the node's choices fill, unless it is a solution or a dead end.
    pub variable: Option<usize>,
    /// The values of its choices so far.
    pub rejected: Vec<usize>,
    pub tried: Vec<usize>,
    pub cause: Option<AnyCause>,
    pub jump: Option<Jump>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number>"))]
    pub facts: Facts,
}

impl AnyScene {
    pub fn new(position: &Position) -> Self {
        let choices = position.path();
        let (path, puzzle) = Pick::along(position, &choices);
        let values = |choices: Vec<Choice>| {
            choices.into_iter().map(|it| puzzle.value(it) as usize).collect()
        };
        let (rejected, tried) = choices_so_far(position, &puzzle);
        Self {
            counts: AnyCounts::of(position.counts(), position),
            kind: kind_of(position),
            node: node_id(&choices),
            path,
            values: position
                .log()
                .map_or_else(|| puzzle.values(), |log| log.values(position.step())),
            child: child_of(position).map(|choice| Pick::new(&puzzle, choice)),
            variable: (puzzle.status() == Status::Partial).then(|| puzzle.variable()),
            rejected: values(rejected),
            tried: values(tried),
            jump: Jump::new(position),
            cause: cause_of_backtrack(position),
            facts: facts(position),
        }
    }
}

fn child_of(position: &Position) -> Option<Choice> {
    match position.latest()? {
        Step::Conflict(choice) | Step::Backtrack(choice) if !position.is_folded() => Some(choice),
        _ => None,
    }
}

/// The puzzle's figures about the latest step.
pub fn facts(position: &Position) -> Facts {
    if let Some(log) = position.log() {
        return log.facts(position.step());
    }
    let rejected = child_of(position).filter(|&it| position.latest() == Some(Step::Conflict(it)));
    position.puzzle().facts(rejected)
}

/// The choices that have been rejected at the current node, and those that have been made.
fn choices_so_far(position: &Position, puzzle: &AnyPuzzle) -> (Vec<Choice>, Vec<Choice>) {
    let (mut rejected, mut tried) = (Vec::new(), Vec::new());
    if let Some(playhead) = position.playhead() {
        let (recording, id) = (playhead.recording(), playhead.node());
        for (now, step, about) in playhead.turn(id) {
            let node = recording.nodes[about];
            match step {
                Step::Conflict(choice) if about == id => rejected.push(choice),
                _ if node.parent == id && recording.lives[about].born == now => {
                    tried.push(node.choice)
                }
                _ => {}
            }
        }
    } else if let Some(latest) = child_of(position) {
        for choice in 0..=latest {
            match puzzle.check(choice) {
                Verdict::Accept => tried.push(choice),
                Verdict::Reject => rejected.push(choice),
                Verdict::Skip => {}
            }
        }
    }
    (rejected, tried)
}

fn cause_of_backtrack(position: &Position) -> Option<AnyCause> {
    let Step::Backtrack(_) = position.latest()? else { return None };
    let mut before = position.clone();
    before.retreat();
    Some(match before.latest()? {
        Step::Solution => AnyCause::Solution,
        Step::DeadEnd => AnyCause::DeadEnd,
        _ => AnyCause::Exhausted { variable: before.puzzle().variable() },
    })
}
