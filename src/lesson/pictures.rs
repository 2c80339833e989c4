//! Which layout suits a search, and what it may show.

use crate::queens::{Moment, Search};
use crate::search::{Choice, Deadline, Fate, Step};
use crate::view::close_up::{CloseUp, Conflicts, Shot};
use crate::view::{Mark, NodeCard, Places, Room, Timeline, Window, textbook};

/// The tree so far in the places of the finished one, if that is known and fits the room.
pub(crate) fn textbook(search: &mut Search, room: &Room) -> Option<(Vec<Mark>, Places)> {
    let end = search.end().filter(|end| textbook::may_fit(end.step()))?.clone();
    let (position, sizes) = search.position_and_sizes();
    let places = Places::new(&mut *end.outline(sizes), room)?;
    Some((places.marks(&mut *position.outline(sizes), room)?, places))
}

/// The conflict of the latest step, if it was one.
pub(crate) fn latest_conflict(search: &Search) -> Conflicts {
    match search.position().clone().retreat() {
        Some(Step::Conflict(col)) => Conflicts::One([search.position().path(), vec![col]].concat()),
        _ => Conflicts::None,
    }
}

/// Nothing in a close up depends on steps still to come. A target that is not drawn gives way to
/// the nearest node above it.
pub(crate) fn close_up(search: &mut Search, mut shot: Shot) -> CloseUp {
    search.climb(Moment::Now, |climber| {
        loop {
            if let Some(close_up) = CloseUp::new(climber, &shot) {
                return close_up;
            }
            if shot.target.pop().is_none() {
                return CloseUp::default();
            }
        }
    })
}

/// The step that shows a node best: for a solution the one that reports it, and otherwise the one
/// that made it. Depth first, those are two steps.
pub(crate) fn step_of(search: &Search, card: &NodeCard) -> u64 {
    let is_depth_first = search.position().options().strategy.rules.is_some();
    card.step + u64::from(is_depth_first && card.fate == Fate::Solution)
}

/// A node's figures at the end of the search if `at_end` and that is known, otherwise so far.
pub fn card(search: &mut Search, path: &[Choice], at_end: bool) -> Option<NodeCard> {
    let end = search.end().filter(|_| at_end).cloned();
    let (position, sizes) = search.position_and_sizes();
    NodeCard::new(&mut *end.as_ref().unwrap_or(position).outline(sizes), path)
}

/// The spans of a window, which must have been searched or measured.
pub fn timeline(search: &mut Search, window: Window, deadline: Deadline) -> Timeline {
    let (position, sizes) = search.position_and_sizes();
    let live = position.stepper().map(|stepper| Timeline::live(stepper, window, sizes, deadline));
    let recorded = || position.playhead().map(|it| Timeline::recorded(it.recording(), window));
    live.or_else(recorded).unwrap_or_default()
}
