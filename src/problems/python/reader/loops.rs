//! The turn of its parent's loop that a node belongs to.

use super::{Kind, NodeId, Run, Shape, Tree, Value};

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

/// What a conflict tried: a text that its loop cut out, or else the loop's variables that it tested.
pub fn tested_values<'a>(run: &'a Run, tree: &Tree, id: NodeId) -> Vec<(&'a str, Value)> {
    let (time, mut values) = (tree.node(id).time, loop_values(run, tree, id));
    let test = run.test_result(time).map(|it| it.test).unwrap_or_default();
    let names = || test.split(|it: char| !it.is_alphanumeric() && it != '_');
    let (function, variables) = (run.site(&run.event(time)).function, &run.program.variables);
    let call = run.stack(time).next().map_or(0, |it| it.call);
    let stored = |name: &str| {
        let variable =
            variables.iter().position(|it| it.function == function && it.name == name)?;
        Some((variable, run.last_store(variable, call, time)?))
    };
    let text = |name| {
        let turn = stored(values.first()?.0)?.1;
        let (variable, _) = stored(name).filter(|it| it.1 > turn)?;
        let value = run.value_in(variable, call, time)?;
        (run.heap.shape(value) == Shape::Text).then_some((&variables[variable].name[..], value))
    };
    if values.iter().all(|it| it.1.integer().is_some())
        && let Some(text) = names().find_map(text)
    {
        return vec![text];
    }
    let is_tested = |it: &(&str, Value)| names().any(|name| name == it.0);
    if values.iter().any(is_tested) {
        values.retain(is_tested);
    }
    values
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
