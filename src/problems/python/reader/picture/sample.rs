//! The variables of a call, and a few calls from which to judge them all.

use super::super::nodes::children_backwards;
use super::super::state::Named;
use super::super::{NodeId, Run, Time, Tree, Value};

const FIRST_CALLS: usize = 100;
const SPREAD_CALLS: usize = 40;

#[derive(Debug)]
pub struct Sample {
    pub id: NodeId,
    /// It makes a call itself, so its arguments have passed its tests.
    pub is_inner: bool,
    pub state: Vec<Named>,
    /// Of its parent, if that is a call.
    pub above: Vec<Named>,
}

pub fn named(state: &[Named], name: &str) -> Option<Value> {
    state.iter().find(|it| it.name == name).map(|it| it.value)
}

/// What a call can reach at a time. An argument that it has stored to has its new value.
pub fn state_at(run: &Run, tree: &Tree, id: NodeId, time: Time) -> Vec<Named> {
    let start = tree.node(id).time;
    let mut state = run.state_of_call(start, time);
    let call = run.stack(start).next().map_or(0, |it| it.call);
    for (variable, _) in run.arguments(call) {
        let name = &run.program.variables[variable].name;
        if let Some(known) = state.iter_mut().find(|it| it.name == *name) {
            known.value = run.value_in(variable, call, time).unwrap_or(known.value);
        }
    }
    state
}

/// The innermost call that is open at a time, or 0.
pub fn call_at(tree: &Tree, time: Time) -> NodeId {
    let mut id = latest_node(tree, time);
    while id > 0 && tree.node(id).end <= time {
        id = tree.node(id).parent;
    }
    id
}

pub fn latest_node(tree: &Tree, time: Time) -> NodeId {
    (tree.nodes.partition_point(|it| it.time <= time) - 1) as NodeId
}

pub fn has_calls(tree: &Tree, id: NodeId) -> bool {
    children_backwards(&tree.nodes, id).any(|it| !tree.node(it).is_conflict())
}

/// The first calls, the deepest, and some from all over the run.
pub fn samples(run: &Run, tree: &Tree) -> Vec<Sample> {
    let count = tree.nodes.len() as NodeId;
    let calls_from =
        |first: NodeId| (first.max(1)..count).filter(|&id| !tree.node(id).is_conflict());
    let deepest = tree.depths().min_by_key(|it| !it.1).map_or(0, |it| it.0);
    let mut ids: Vec<NodeId> = calls_from(1).take(FIRST_CALLS).collect();
    let spread = (0..count).step_by(count as usize / SPREAD_CALLS + 1);
    for id in spread.filter_map(|it| calls_from(it).next()) {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    if deepest > 1 {
        ids.insert(1, deepest);
    }
    let state = |id: NodeId| match tree.node(id).time {
        _ if id == 0 => Vec::new(),
        time => run.state_of_call(time, time),
    };
    let sample = |id| Sample {
        id,
        is_inner: has_calls(tree, id),
        state: state(id),
        above: state(tree.node(id).parent),
    };
    ids.into_iter().map(sample).collect()
}
