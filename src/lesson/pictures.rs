//! Which layout suits a search, and what it may show.

use crate::queens::{Search, Tests};
use crate::search::{Choice, Deadline};
use crate::view::{NodeCard, Room, Timeline, Tree, Window};

/// The tree so far. Unless it `shows_future`, nothing in it depends on steps still to come.
pub fn tree(search: &mut Search, mut room: Room, shows_future: bool) -> Tree {
    // Look-ahead lists only the squares that it will choose, which would give its next step away.
    let looks_ahead = search.position().options().strategy.tests == Tests::PartialBoards;
    room.shows_untried &= shows_future || !looks_ahead;
    let end = search.end().filter(|end| shows_future && Tree::may_be_whole(end.step())).cloned();
    let (position, sizes) = search.position_and_sizes();
    let places = end.and_then(|end| Tree::places(&mut *end.outline(sizes), &room));
    let outline = &mut *position.outline(sizes);
    let whole = places.and_then(|places| Tree::whole(outline, &places, &room));
    whole.unwrap_or_else(|| Tree::follow(outline, &position.path(), &room))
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
