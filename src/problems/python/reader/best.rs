//! A search that returns the best of its calls' results has one answer: where that result began.

use super::nodes::{Node, children_backwards};
use super::{Kind, NodeId, Run, Value};

/// A result is stored within this many events of its return, if at all.
const STORED_WITHIN: usize = 3;

/// `None` unless each call hands up the result of one child, and some result loses to another.
pub(super) fn best_call(run: &Run, nodes: &[Node]) -> Option<NodeId> {
    let (heap, source) = (&run.heap, &run.program.source);
    let root = nodes.get(1).filter(|it| it.has_returned && nodes[0].last_child == 1)?;
    let function = |node: &Node| run.site(&run.event(node.time)).function;
    let lines: Vec<&str> = source.lines().collect();
    let compares = source.contains("max(") || source.contains("min(");
    // In `take = 1 + longest(rest)`, it is the sum that competes.
    let score = |child: &Node| {
        let mut events = run.events_between(child.end, run.last).take(STORED_WITHIN);
        let next = events.find(|it| it.starts_line || run.site(it).kind != Kind::Leave)?;
        let site = run.site(&next);
        let adds_up = lines.get((site.line as usize).wrapping_sub(1))?.contains("+=");
        let is_stored = site.kind == Kind::Store && !next.starts_line && site.variables.len() == 1;
        let value = next.values.clone().value();
        (is_stored && !adds_up && value.integer().is_some()).then_some(value)
    };
    let scores = |id: usize| {
        let calls = children_backwards(nodes, id as NodeId).map(|it| (it, &nodes[it as usize]));
        calls.filter(|it| !it.1.is_conflict()).map(|(id, child)| {
            let is_number = compares && child.result.integer().is_some();
            (id, is_number.then(|| score(child)).flatten().unwrap_or(child.result))
        })
    };
    let winner = |id: usize| scores(id).filter(|it| heap.is_equal(it.1, nodes[id].result)).last();
    let mut has_loser = false;
    for (id, node) in nodes.iter().enumerate().skip(1) {
        if scores(id).next().is_none() || function(node) != function(root) {
            continue;
        }
        winner(id)?;
        // To add 0 or an empty list is not to compare.
        has_loser = has_loser
            || scores(id).any(|(_, it)| {
                let is_nothing = it == Value::NONE
                    || it.is_bool()
                    || (it.integer() == Some(0) && !compares)
                    || heap.length(it, node.end) == Some(0);
                !is_nothing && !heap.is_equal(it, node.result)
            });
    }
    let path = std::iter::successors(Some(1), |&id| Some(winner(id as usize)?.0));
    path.last().filter(|_| has_loser)
}
