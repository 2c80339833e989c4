//! Where a choice should have been undone: the step that first shows it, and the line to add.

use super::super::program::Kind;
use super::super::{NodeId, Time, Value};
use super::not_undone::Element;
use super::{Search, uses};

/// How many calls, and events before the first, are looked at after an element is added.
const MOST_CALLS: usize = 50;
const MOST_EVENTS: usize = 2000;

/// The calls that an element is added for, and the one that its adder makes next.
struct Span {
    calls: Vec<NodeId>,
    next: Option<NodeId>,
}

impl Search<'_> {
    /// The first call that has an element which was not meant for it. `all` are the list's.
    pub(super) fn first_stray_call(&self, element: &Element, all: &[Element]) -> Option<Time> {
        let tree = self.tree;
        let end = tree.node(self.call_at(element.added)).end;
        let later = &tree.nodes[tree.nodes.partition_point(|it| it.time <= end)..];
        let next = self.span(element, all).next.map(|it| tree.node(it));
        let next = next.or_else(|| later.iter().find(|it| !it.is_conflict()))?;
        Some(next.time).filter(|&it| it < element.removed)
    }

    /// To follow "undo it". `alike` are added by one line.
    pub(super) fn place_to_undo(&self, alike: &[&Element], all: &[Element]) -> String {
        let spans: Vec<Span> = alike.iter().map(|it| self.span(it, all)).collect();
        let calls = alike.iter().zip(&spans).filter_map(|it| Some((it.0, *it.1.calls.last()?)));
        let Some((element, call)) = calls.max_by_key(|it| self.line_of(it.1)) else {
            return "before this call returns".to_owned();
        };
        let (line, adder) = (self.line_of(call), self.call_at(element.added));
        let events = self.run.events_between(element.added, self.tree.node(call).time);
        let is_looped = events.take(MOST_EVENTS).any(|it| {
            let site = self.run.site(&it);
            (site.kind, site.detail) == (Kind::Loop, Value::TRUE) && self.call_at(it.time) == adder
        });
        let place =
            if is_looped { "after the loop that makes the call" } else { "right after the call" };
        let may_return = spans.iter().any(|it| it.calls.is_empty());
        format!(
            "{place} on line {line}{}",
            if may_return { ", and before any earlier return" } else { "" }
        )
    }

    fn span(&self, element: &Element, all: &[Element]) -> Span {
        let (tree, adder) = (self.tree, self.call_at(element.added));
        let from = |time: Time| {
            let id = tree.nodes.partition_point(|it| it.time <= time) as NodeId;
            tree.nodes.get(id as usize).filter(|it| it.parent == adder).map(|_| id)
        };
        let children = std::iter::successors(from(element.added), |&it| from(tree.node(it).end));
        let mut calls: Vec<NodeId> = Vec::new();
        for id in children.filter(|&it| !tree.node(it).is_conflict()).take(MOST_CALLS) {
            let is_another_choice = |&before: &NodeId| {
                let added = all.get(all.partition_point(|it| it.added <= tree.node(before).end));
                added.is_some_and(|it| it.added < tree.node(id).time)
                    || self.leaves_out(element, before, id)
            };
            if calls.last().is_some_and(is_another_choice) {
                return Span { calls, next: Some(id) };
            }
            calls.push(id);
        }
        Span { calls, next: None }
    }

    fn line_of(&self, call: NodeId) -> u32 {
        self.run.line_of_call(self.tree.node(call).time)
    }

    /// One call takes the element and the other goes without. In a walk of a tree, both take it.
    fn leaves_out(&self, element: &Element, one: NodeId, other: NodeId) -> bool {
        let lines =
            [self.run.program.sites[element.site].line, self.line_of(one), self.line_of(other)];
        let [added, with, without] = lines.map(|it| bracketed(self.line(it)));
        let parts =
            |text: &'_ str| text.split(',').map(|it| it.replace(' ', "")).collect::<Vec<_>>();
        let (these, those) = (parts(with), parts(without));
        let is_name = |text: &str| text.chars().all(|it| it.is_alphanumeric() || it == '_');
        let is_counted = |text| !added.is_empty() && uses(text, added).next().is_some();
        // `go(i)` may take `xs[i]` again, and `go(i + 1)` passes it by.
        let index = added.split_once('[').and_then(|it| it.1.strip_suffix(']'));
        let stays = |parts: &[String]| parts.iter().any(|it| Some(&it[..]) == index);
        let does_less = these.len() == those.len()
            && these.iter().zip(&those).all(|(this, that)| {
                this == that || is_name(that) && uses(this, that).next().is_some()
            });
        lines[1] != lines[2]
            && (does_less
                || is_counted(with) && !is_counted(without)
                || stays(&these) && !stays(&those))
    }
}

/// What is between the outermost brackets of a line.
fn bracketed(line: &str) -> &str {
    line.split_once('(').and_then(|it| it.1.rsplit_once(')')).map_or("", |it| it.0)
}
