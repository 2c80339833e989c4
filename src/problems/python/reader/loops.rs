//! The turn of its parent's loop that a node belongs to.

use super::{Kind, NodeId, Run, Tree, Value};

/// The variables of the loop that made a call, or ruled one out.
pub fn loop_values<'a>(run: &'a Run, tree: &Tree, id: NodeId) -> Vec<(&'a str, Value)> {
    let node = tree.node(id);
    let (parent, time) = (tree.node(node.parent).time, node.time);
    let function = run.site(&run.event(parent)).function;
    let Some(call) = run.stack(parent).next().map(|it| it.call) else { return Vec::new() };
    let loops =
        run.program.sites.iter().filter(|it| {
            it.function == function && it.kind == Kind::Loop && it.detail == Value::TRUE
        });
    let latest = loops
        .filter_map(|site| Some((run.last_store(*site.variables.first()?, call, time)?, site)))
        .max_by_key(|it| it.0);
    // A loop that has not turned since the sibling before has ended, unless it makes two calls a turn.
    let Some((_, site)) =
        latest.filter(|it| node.previous == 0 || it.0 > tree.node(node.previous).time)
    else {
        return Vec::new();
    };
    let value = |&variable: &usize| {
        let name = &run.program.variables[variable].name;
        Some((&name[..], run.value_in(variable, call, time)?)).filter(|_| name != "_")
    };
    site.variables.iter().filter_map(value).collect()
}

/// Where a loop over steps such as `(dr, dc)` leads, from two arguments of the parent.
pub fn stepped(run: &Run, tree: &Tree, id: NodeId, names: &[String; 2]) -> Option<[Value; 2]> {
    let &[(_, down), (_, across)] = &loop_values(run, tree, id)[..] else { return None };
    let parent = tree.node(tree.node(id).parent).time;
    let state = run.state_of_call(parent, parent);
    let moved = |name: &String, step: Value| {
        let start = state.iter().find(|it| it.name == *name)?.value.integer()?;
        Some(Value::of_integer(start + step.integer()?))
    };
    Some([moved(&names[0], down)?, moved(&names[1], across)?])
}
