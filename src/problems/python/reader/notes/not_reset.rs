//! A mark, such as `used[i]`, that stays set after the choice that it was set with is undone.

use super::super::heap::Change;
use super::super::program::Kind;
use super::super::state::Named;
use super::super::words::NEVER;
use super::super::{NodeId, Shape, Time, Value, Verb};
use super::not_undone::Element;
use super::{Note, ROOM, Search, uses};

/// How many rows of a grid, marks, events and tests are looked at.
const MOST_ROWS: usize = 64;
const MOST_MARKS: usize = 200;
const MOST_EVENTS: usize = 200_000;
const MOST_TESTS: usize = 2000;

struct Mark {
    /// As a test would find it: `used[2]`, or `'a' in seen`.
    text: String,
    line: u32,
    /// What the path gained with it.
    choice: Element,
}

impl Search<'_> {
    /// `Ok` if that is proved to be a bug. A traversal does the same on purpose, and `Err` only states it.
    pub(super) fn not_reset(&self, root: NodeId) -> Option<Result<Note, Note>> {
        let shared = self.shared(root);
        shared.iter().find_map(|marks| {
            let set = self.marks_set(root, marks).filter(|it| !it.is_empty())?;
            let mut paths = shared.iter().filter(|it| {
                it.value != marks.value && self.run.heap.shape(it.value) == Shape::List
            });
            paths.find_map(|path| self.outlasting(root, &set, marks, path))
        })
    }

    /// When each was set. `None` if it changes in any other way.
    fn marks_set(&self, root: NodeId, marks: &Named) -> Option<Vec<(Time, String)>> {
        let (heap, root) = (&self.run.heap, self.tree.node(root));
        let items = heap.contents(marks.value, root.time).entries().into_iter().take(MOST_ROWS);
        let rows = items.filter(|it| heap.shape(it.1) == Shape::List).map(|(key, row)| {
            (row, format!("{}[{}]", marks.name, heap.repr(key, root.time, ROOM)))
        });
        let mut set = Vec::new();
        for (object, name) in rows.chain([(marks.value, marks.name.clone())]) {
            let changes = heap.changes(object, root.time, root.end);
            for (count, Change { time, verb, mut values, .. }) in changes.enumerate() {
                let (key, value) = (values.value(), values.value());
                let is_member = verb == Verb::Add && heap.shape(object) == Shape::Set;
                let is_flag =
                    verb == Verb::Put && [Value::TRUE, Value::of_integer(1)].contains(&value);
                (is_member || is_flag).then_some(())?;
                if count < MOST_MARKS {
                    let key = heap.repr(key, time, ROOM);
                    let text =
                        if is_flag { format!("{name}[{key}]") } else { format!("{key} in {name}") };
                    set.push((time, text));
                }
            }
        }
        Some(set)
    }

    fn outlasting(
        &self,
        root: NodeId,
        set: &[(Time, String)],
        marks: &Named,
        path: &Named,
    ) -> Option<Result<Note, Note>> {
        let (run, tree, elements) = (self.run, self.tree, self.elements(root, path.value)?);
        let line_at = |time| run.site(&run.event(time)).line;
        // No call begins or ends between the two.
        let place = |time| (self.call_at(time), tree.nodes.partition_point(|it| it.time <= time));
        let paired = set.iter().filter_map(|(time, text)| {
            let next = elements.partition_point(|it| it.added < *time);
            let mut near = elements.iter().skip(next.saturating_sub(1)).take(2);
            let choice = *near.find(|it| place(it.added) == place(*time) && it.removed != NEVER)?;
            Some(Mark { text: text.clone(), line: line_at(*time), choice })
        });
        let paired: Vec<Mark> = paired.collect();
        let first = paired.iter().map(|it| it.choice.removed).min()?;
        let events = run.events_between(first, tree.node(root).end.min(run.last));
        let tests = events.take(MOST_EVENTS).filter(|it| {
            let site = run.site(it);
            matches!(site.kind, Kind::Reject | Kind::Case)
                && uses(self.line(site.line), &marks.name).next().is_some()
        });
        let (time, mark) = tests.take(MOST_TESTS).find_map(|test| {
            let fact = self.found_set(test.time)?;
            let mark = paired.iter().find(|it| it.choice.removed < test.time && it.text == fact)?;
            Some((test.time, mark))
        })?;

        let (undo, test, name) = (line_at(mark.choice.removed), line_at(time), &path.name);
        let state = if mark.text.ends_with(']') { "set" } else { "true" };
        let fact = format!(
            "{} is {state} from this line on, even after line {undo} undoes that choice in {name}. \
             Line {test} then finds it still {state}.",
            mark.text
        );
        let fix = clearing(self.line(mark.line));
        let note = |message| Note { kind: "not-reset", line: mark.line, message, time };
        Some(if self.arranges(root, path, mark) {
            Ok(note(format!("{fact} So it is never chosen again. Add {fix} beside line {undo}.")))
        } else {
            Err(note(format!(
                "{fact} That is right if nothing is to be visited twice. To let other branches \
                 choose it, add {fix} beside line {undo}."
            )))
        })
    }

    /// The mark that a test found to be set, spelled as a `Mark` is.
    fn found_set(&self, time: Time) -> Option<String> {
        let (heap, fact) = (&self.run.heap, self.run.test_result(time)?.fact);
        let Some((member, set)) = fact.rsplit_once(" in ") else {
            let endings = [" is true", " is True", " == True", " == 1", " != False", " != 0"];
            return endings.iter().find_map(|it| fact.strip_suffix(it)).map(str::to_owned);
        };
        // As in `items[2] in seen`.
        let item = member.strip_suffix(']').and_then(|it| {
            let (name, index) = it.split_once('[')?;
            let items = self.run.named_at(name, self.run.stack(time).next()?.start)?;
            let item = heap.contents(items, time).get(Value::of_integer(index.parse().ok()?), heap);
            Some(heap.repr(item?, time, ROOM))
        });
        Some(format!("{} in {set}", item.as_deref().unwrap_or(member)))
    }

    /// It fills the path to a length from the same choices at each level. A traversal must know where it is.
    fn arranges(&self, root: NodeId, path: &Named, mark: &Mark) -> bool {
        let (run, start) = (self.run, self.tree.node(root).time);
        let is_read = |line: &&str| {
            let is_peek = |it: (_, &str)| it.1.starts_with('[') && !it.1.starts_with("[:]");
            uses(line, &path.name).any(is_peek)
        };
        let adder = self.tree.node(self.call_at(mark.choice.added));
        let callee =
            &self.tree.nodes[self.tree.nodes.partition_point(|it| it.time <= adder.time)..];
        let state = |time| run.state_of_call(time, time).into_iter().map(|it| it.value);
        let mut calls = callee.iter().filter(|it| !it.is_conflict() && it.time < adder.end);
        let changed = self.shared(root).into_iter().filter(|it| {
            run.heap.changes(it.value, start, calls.clone().next().map_or(0, |it| it.time)).len()
                > 0
        });
        changed.count() == 2
            && self.passes_on_its_arguments(&mark.choice)
            && calls.next().is_some_and(|it| state(it.time).eq(state(adder.time)))
            && !self.lines.iter().any(is_read)
            && self.answers(root, path).iter().any(|it| it.is_measured)
    }
}

/// The statement that takes back what a line sets.
fn clearing(line: &str) -> String {
    let opposites = [("= True", "= False"), ("= 1", "= 0"), (".add(", ".remove(")];
    let opposite = opposites.iter().find(|it| line.contains(it.0) && !line.contains([';', ':']));
    let opposite = opposite.filter(|_| !line.contains("+=") && !line.contains("|="));
    opposite.map_or("a line that clears it".to_owned(), |it| line.replacen(it.0, it.1, 1))
}
