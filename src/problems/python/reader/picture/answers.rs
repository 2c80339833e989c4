//! The answer that a solution's call handed over, as one line.

use super::super::heap::Change;
use super::super::program::Kind;
use super::super::solutions::Sign;
use super::super::{Labels, NodeId, Run, Tree, Verb, Visit};

const ROOM: usize = 80;
const MOST_CHOICES: usize = 8;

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
        (Sign::Best, _) => {
            let (root, path) = (tree.node(tree.root), tree.path(id));
            let result = heap.plain(root.result, root.end, ROOM);
            if heap.length(root.result, root.end).is_some() || path.len() > MOST_CHOICES + 1 {
                return Some(result);
            }
            // A number alone does not say how it was reached.
            let unbroken = |&id: &NodeId| labels.label(run, tree, id).replace(' ', "\u{a0}");
            let choices: Vec<String> = path[1..].iter().map(unbroken).collect();
            Some(format!("{} → {result}", choices.join(", ")))
        }
        _ => None,
    }
}
