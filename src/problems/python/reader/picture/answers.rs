//! The answer that a solution's call handed over, as one line.

use super::super::heap::Change;
use super::super::program::Kind;
use super::super::solutions::Sign;
use super::super::{Labels, NodeId, Run, Tree, Verb, Visit};

const ROOM: usize = 80;

/// `None` where it only counts or succeeds, or prints a whole board.
pub fn answer(run: &Run, tree: &Tree, labels: &Labels, rule: usize, id: NodeId) -> Option<String> {
    let (heap, time) = (&run.heap, tree.time_of(run, labels, rule, Some(Visit::Solution(id))));
    let mut event = run.event(time);
    match (tree.solutions.rules[rule].sign, run.site(&event).kind) {
        (Sign::Prints, _) => {
            let printed =
                run.output.get(run.printed_by(tree.node(id).time)..run.printed_by(time))?;
            let text = str::from_utf8(printed).ok()?.trim_end();
            (text.len() <= 4 * ROOM && !text.contains('\n')).then(|| text.to_owned())
        }
        (Sign::Records, Kind::Change) => {
            let Change { verb, mut values, .. } = Change::of(event);
            (verb == Verb::Add).then(|| heap.plain(values.value(), time, ROOM))
        }
        (Sign::Yields, Kind::Yield) => Some(heap.plain(event.values.value(), time, ROOM)),
        _ => None,
    }
}
