//! Answers that are all one object, since nothing copied it.

use super::super::program::Kind;
use super::super::state::Named;
use super::super::{NodeId, Shape, Time, Value, Verb};
use super::{Note, ROOM, Search, is_path_name};

/// How many events after a search are looked at, for what is done with its answers.
const MOST_EVENTS: usize = 500;
const MOST_CHANGES: usize = 1000;

/// How an answer holds the object.
#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Itself,
    /// It is a new list of the same rows.
    Rows,
}

impl Search<'_> {
    pub(super) fn same_object(&self, root: NodeId) -> Option<Note> {
        let shared = self.shared(root);
        self.collections(root).into_iter().find_map(|(name, collection, time)| {
            let others = || shared.iter().filter(|it| it.value != collection);
            others().find_map(|it| self.held_twice(root, (&name, collection, time), it))
        })
    }

    /// What could hold the answers, each with a name and a time when it is complete.
    fn collections(&self, root: NodeId) -> Vec<(String, Value, Time)> {
        let (run, root) = (self.run, self.tree.node(root));
        let end = self.tree.node(self.tree.node(0).last_child).end.min(run.last);
        let state = run.state_of_call(root.time, root.time);
        let mut all: Vec<_> = state.into_iter().map(|it| (it.name, it.value, end)).collect();
        let unnamed = || "The list of answers".to_owned();
        for event in run.events_between(root.end.min(run.last), run.last).take(MOST_EVENTS) {
            let site = run.site(&event);
            let name = site.variables.first().map(|&it| run.program.variables[it].name.clone());
            if matches!(site.kind, Kind::Store | Kind::Return) {
                let value = event.values.clone().value();
                all.push((name.unwrap_or_else(unnamed), value, event.time));
            }
        }
        // A generator's caller may fill a list of its own.
        for frame in run.stack(root.time).skip(1).take(3) {
            let variables = run.program.variables.iter().enumerate();
            for (index, it) in variables.filter(|it| it.1.function == usize::from(frame.function)) {
                let value = run.value_in(index, frame.call, root.time);
                all.extend(value.map(|value| (it.name.clone(), value, end)));
            }
        }
        all.push((unnamed(), root.result, root.end.min(run.last)));
        all.extend(self.tree.solutions.rules.iter().map(|it| (unnamed(), it.collection, end)));
        all.retain(|it| matches!(run.heap.shape(it.1), Shape::List | Shape::Dict));
        all
    }

    fn held_twice(
        &self,
        root: NodeId,
        (holder, collection, end): (&str, Value, Time),
        Named { name, value: object, .. }: &Named,
    ) -> Option<Note> {
        let (run, heap, object) = (self.run, &self.run.heap, *object);
        let rows: Vec<Value> = heap.contents(object, end).entries().iter().map(|it| it.1).collect();
        let is_grid = rows.len() > 1 && rows.iter().all(|&it| heap.shape(it) == Shape::List);
        let hold = |answer: Value| {
            let parts = || heap.as_defined(answer).entries().into_iter().map(|it| it.1);
            match () {
                () if answer == object || parts().any(|it| it == object) => Some(Hold::Itself),
                () => (is_grid && parts().eq(rows.iter().copied())).then_some(Hold::Rows),
            }
        };
        let contents = heap.contents(collection, end);
        let holds: Vec<Hold> = contents.entries().iter().filter_map(|it| hold(it.1)).collect();
        let how = *holds.get(1)?;
        let changes = || heap.changes(collection, 0, end).take(MOST_CHANGES);
        // A stack is no collection of answers.
        (!changes().any(|it| it.verb == Verb::Remove)).then_some(())?;

        // Where a built-in function has made the collection, the search handed the answers over.
        let adds = changes().filter(|it| it.values.clone().last().and_then(hold).is_some());
        let start = self.tree.node(root).time;
        let mut times: Vec<Time> = adds.map(|it| it.time).take(2).collect();
        if times.len() < 2 || times[0] > self.tree.node(root).end {
            let events = run.events_between(start, end).filter(|it| {
                matches!(run.site(it).kind, Kind::Yield | Kind::Return | Kind::Change)
                    && self.tree.node(self.call_at(it.time)).last_child == 0
                    && it
                        .values
                        .clone()
                        .skip(usize::from(run.site(it).kind == Kind::Change))
                        .any(|it| hold(it).is_some() || heap.as_defined(it).items.contains(&object))
            });
            times = events.map(|it| it.time).take(2).collect();
        }
        let &[first, second] = &times[..] else { return None };
        let parts = rows.iter().copied().take(100).chain((how == Hold::Itself).then_some(object));
        let later =
            || parts.clone().flat_map(|it| heap.changes(it, first, run.last).take(MOST_CHANGES));
        let changed = later().map(|it| it.time).min()?;
        // A group that only grows may be shared on purpose.
        (later().any(|it| it.verb != Verb::Add) || is_path_name(name)).then_some(())?;

        let was = heap.repr(object, first, ROOM);
        let texts = [run.last, second, changed].map(|it| heap.repr(object, it, ROOM));
        let became = match texts.iter().find(|it| **it != was) {
            Some(text) => format!("It was {was} when it was first added, and later became {text}"),
            None => "It changed after it was added".to_owned(),
        };
        let line = run.site(&run.event(first)).line;
        let count = if contents.is_whole() { holds.len().to_string() } else { "many".to_owned() };
        let (kind, has_rows) = (heap.name(object), is_grid && heap.shape(object) == Shape::List);
        let fault = match how {
            Hold::Itself => format!(
                "{holder} holds the same {kind} {count} times, because line {line} hands over {name} \
                 itself and not a copy"
            ),
            Hold::Rows => format!(
                "{holder} holds the same rows {count} times, because line {line} copies {name} but \
                 not the lists inside it"
            ),
        };
        let copy = match () {
            () if has_rows => format!("[row[:] for row in {name}]"),
            () if is_grid => format!("copy.deepcopy({name})"),
            () => format!("{name}.copy()"),
        };
        let message = format!("{fault}. {became}. Use a copy there: {copy}.");
        Some(Note { kind: "same-object", line, message, time: second.max(changed) })
    }
}
