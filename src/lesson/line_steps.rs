//! The lines of the recursive function that run between one step and the next.

use super::Pick;
use crate::search::{Position, Problem, Status, Step, Tests};
use serde::Serialize;

/// One line at work. A listing that has no such line passes over it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LineStep {
    pub line: LineKind,
    /// How many calls are open.
    pub calls: usize,
    /// Where the loop of the newest call stands, if it has begun and not ended.
    pub pick: Option<Pick>,
    /// For a line that tests something: whether the call goes on to a choice.
    pub passes: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LineKind {
    Call,
    Base,
    /// A test of the whole node.
    Guard,
    Loop,
    /// A test of one choice.
    Test,
    /// The loop has no choice left.
    Exhausted,
    Return,
    /// Under backjumping: whether this choice had a part in the failure, and noting the others.
    Blame,
    Gather,
    /// A return that cuts the loop short.
    Jump,
    /// The caller goes on.
    Resume,
}

/// A search that is best first, or that infers, is no recursion, so it has none.
pub fn line_steps(position: &Position) -> Vec<LineStep> {
    let (plan, latest, next) = (position.plan(), position.latest(), position.clone().advance());
    let (path, puzzle) = Pick::along(position, &position.path());
    let (depth, status) = (path.len(), puzzle.status());
    let in_caller =
        |line| LineStep { line, calls: depth, pick: path.last().copied(), passes: true };
    let here = |line, pick, passes| LineStep { line, calls: depth + 1, pick, passes };
    let tests_leaves = plan.tests == Tests::FullBoards;

    let mut line_steps = Vec::new();
    if plan.is_best_first || position.log().is_some() {
        return line_steps;
    }
    if matches!(latest, None | Some(Step::Choose(_))) {
        line_steps.extend(latest.map(|_| in_caller(LineKind::Call)));
        let is_complete =
            next == Some(Step::Solution) || (tests_leaves && status != Status::Partial);
        line_steps.push(here(LineKind::Base, None, !is_complete));
        if is_complete == tests_leaves {
            line_steps.push(here(LineKind::Guard, None, status != Status::DeadEnd));
        }
    }
    if latest == Some(Step::Solution) && plan.tests == Tests::Squares {
        line_steps.push(here(LineKind::Guard, None, status == Status::Partial));
    }
    if let (Some(has_jumped), Some(Step::Backtrack(choice))) = (position.has_jumped(), latest) {
        let pick = Some(Pick::new(&puzzle, choice));
        line_steps.push(here(LineKind::Blame, pick, !has_jumped));
        line_steps.extend((!has_jumped).then(|| here(LineKind::Gather, pick, true)));
    }
    match next {
        Some(step @ (Step::Choose(choice) | Step::Conflict(choice))) => {
            let pick = Some(Pick::new(&puzzle, choice));
            line_steps.push(here(LineKind::Loop, pick, true));
            if plan.tests == Tests::Squares {
                line_steps.push(here(LineKind::Test, pick, step == Step::Choose(choice)));
            }
        }
        Some(Step::Backtrack(_)) | None => {
            let exit = match status {
                _ if position.has_jumped() == Some(true) => Some(LineKind::Jump),
                Status::Partial => Some(LineKind::Exhausted),
                // A wipeout is itself the return.
                Status::DeadEnd if !tests_leaves => None,
                _ => Some(LineKind::Return),
            };
            line_steps.extend(exit.map(|line| here(line, None, false)));
            line_steps.extend(next.map(|_| in_caller(LineKind::Resume)));
        }
        _ => {}
    }
    line_steps
}
