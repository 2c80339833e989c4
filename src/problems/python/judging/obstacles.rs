//! Why a program has no choices to judge.

use reading::python::{Kind, Note, Run, Shape, Tree};

/// How many events are searched for the line that makes a grid.
const MOST_EVENTS: usize = 100_000;

/// To follow "because". `None` if some function did call itself.
pub fn no_search(run: &Run, tree: &Tree) -> Option<&'static str> {
    if tree.nodes.iter().any(|it| it.parent > 0 && !it.is_conflict()) {
        return None;
    }
    let program = &run.program;
    let is_blank = |line: &str| matches!(line.trim().chars().next(), None | Some('#'));
    Some(match run.error.as_ref().and_then(|it| it.message.split([':', ' ']).next()) {
        Some("SyntaxError" | "IndentationError" | "TabError") => "it has a syntax error",
        Some("EOFError") => "it asked for input that it did not get",
        Some(_) => "it raised an error before any recursive call",
        None if run.stopped.is_some() => "it was stopped before any recursive call",
        None if program.source.lines().all(is_blank) => "the file has no code",
        None if !tree.functions.is_empty() => "its search ends without a recursive call",
        None if program.functions.iter().any(|it| it.is_in_circle) => {
            "its recursive function is never called"
        }
        None => "no function in this file calls itself, and only recursion is recorded",
    })
}

/// A grid that the search writes on, though it has just one row, with the grid's name.
pub fn same_rows(run: &Run, tree: &Tree) -> Option<(String, Note)> {
    let (heap, start) = (&run.heap, tree.nodes.get(1)?.time);
    run.state_of_call(start, start).into_iter().find_map(|grid| {
        let rows = heap.contents(grid.value, start).items;
        let row = *rows.get(1).filter(|&&it| heap.shape(it) == Shape::List)?;
        let change = heap.changes(row, start, run.last).next()?;
        let is_shared = heap.contents(grid.value, change.time).items.iter().all(|&it| it == row);
        is_shared.then_some(())?;
        let made = run.events_between(0, start).take(MOST_EVENTS).find(|it| {
            matches!(run.site(it).kind, Kind::Store | Kind::Change)
                && it.values.clone().last() == Some(grid.value)
        });
        let stored = run.program.sites[change.site].line;
        let line = made.map(|it| run.site(&it).line).filter(|&it| it > 0).unwrap_or(stored);
        let message = format!(
            "The rows of {} are all one list, so line {stored} writes in every row at once. Make each \
             row anew, as in [[0] * n for _ in range(n)].",
            grid.name
        );
        let time = tree.nodes.iter().map(|it| it.time).find(|&it| it > change.time);
        Some((grid.name, Note { kind: "same-rows", line, message, time: time.unwrap_or(start) }))
    })
}
