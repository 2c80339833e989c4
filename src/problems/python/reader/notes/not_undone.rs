//! A list that keeps a choice after the call for it has returned.

use super::super::heap::Change;
use super::super::program::{Kind, OUTPUT};
use super::super::state::Named;
use super::super::words::NEVER;
use super::super::{NodeId, Shape, Time, Value, Verb};
use super::{Note, ROOM, Search, has_part, is_path_name, uses};

/// Lists that are meant to keep growing.
const RECORD_NAMES: [&str; 12] = [
    "visit", "seen", "explor", "log", "trace", "histor", "memo", "cache", "travers", "tried",
    "closed", "attempt",
];

/// How far the events are searched for answers, and one call's for its base case.
const MOST_EVENTS: usize = 3_000_000;
const MOST_OWN_EVENTS: usize = 2000;

#[derive(Clone, Copy)]
pub(super) struct Element {
    pub added: Time,
    pub removed: Time,
    pub site: usize,
}

/// A time when a list is copied or printed.
pub(super) struct Answer {
    time: Time,
    is_in_case: bool,
    is_copied: bool,
    /// The copy joins other answers.
    is_collected: bool,
    /// Its base case tests how long the list is.
    pub is_measured: bool,
}

impl Search<'_> {
    pub(super) fn not_undone(&self, root: NodeId) -> Option<Note> {
        let (heap, start) = (&self.run.heap, self.tree.node(root).time);
        let state = self.run.state_of_call(start, start);
        // The pegs of Hanoi swap their names.
        let has_one_name = |list: &Named| {
            let (is_argument, name) = (|it: &Named| it.is_argument, &list.name);
            let mut others = state.iter().filter(|it| it.value == list.value && it.name != *name);
            list.is_argument || !others.any(is_argument)
        };
        let shared = self.shared(root);
        let mut lists = shared.iter().filter(|it| {
            heap.shape(it.value) == Shape::List
                && !has_part(&it.name, &RECORD_NAMES)
                && has_one_name(it)
        });
        lists.find_map(|list| self.left_behind(root, list, &shared))
    }

    fn left_behind(&self, root: NodeId, list: &Named, shared: &[Named]) -> Option<Note> {
        let (run, heap, tree) = (self.run, &self.run.heap, self.tree);
        let elements = self.elements(root, list.value)?;
        let is_kept = |it: &Element| {
            let adder = tree.node(self.call_at(it.added));
            // What is added after the last call is added for none.
            it.removed > adder.end
                && (adder.last_child == 0 || tree.node(adder.last_child).time > it.added)
        };
        let first = elements.iter().position(is_kept)?;
        let site = &run.program.sites[elements[first].site];
        let (name, is_searched) = (&list.name[..], heap.item(site.detail, 2) == Some(Value::TRUE));
        // What a base case adds is a result.
        (!self.is_in_case(elements[first].added)).then_some(())?;

        // So is the whole of what a call was handed.
        let call = tree.node(self.call_at(elements[first].added)).time;
        let is_taken = |it: &Named| {
            it.name != name
                && (heap.shape(it.value) == Shape::List
                    || it.is_argument && !self.is_in_loop(&elements[first]))
                && takes_whole(self.line(site.line), &it.name)
                && !self.line(site.line).contains(&format!("[{}", it.name))
        };
        let answers = self.answers(root, list);
        // But nobody collects copies of the results so far.
        let is_collected = answers.iter().filter(|it| it.is_in_case && it.is_collected).count() > 1;
        let is_result = run.state_of_call(call, call).iter().any(is_taken) && !is_collected;
        (is_path_name(name) || !is_result).then_some(())?;

        let has_visited =
            shared.iter().any(|it| it.value != list.value && self.is_visited(root, it));
        let is_plain = !is_searched && !has_visited;
        // A traversal is told where it is. Here the list alone says what is left to choose.
        let is_whole_state = !has_visited && self.passes_on_its_arguments(&elements[first]);
        let proves = |it: &Answer| match is_path_name(name) {
            // An order may be a permutation, or that of a traversal.
            false if has_part(name, &["order"]) => is_plain && it.is_measured,
            true => {
                it.is_in_case || it.is_copied || (is_plain && self.is_in_loop(&elements[first]))
            }
            false if it.is_measured => is_plain || is_whole_state,
            false if it.is_in_case => is_plain && (it.is_collected || answers.len() > 1),
            false => is_plain && it.is_copied && self.is_in_loop(&elements[first]),
        };
        answers.iter().any(proves).then_some(())?;

        let has_pop = self.lines.iter().any(|line| removes_from(line, name));
        let last_removal = elements.iter().map(|it| it.removed).filter(|&it| it != NEVER).max();
        let last_use = answers.last().map(|it| it.time).max(last_removal).unwrap_or(0);
        let shown = elements.iter().enumerate().skip(first).filter(|it| is_kept(it.1)).take(1000);
        let (time, element) = shown
            .filter_map(|(place, it)| {
                let time = self.next_choice(it, &elements[place + 1..], &answers, is_searched)?;
                // A path that is kept on success is neither used nor undone any more.
                (time < it.removed && (!has_pop || time <= last_use)).then_some((time, it))
            })
            .min_by_key(|it| (it.0, !it.1.added))?;

        // That proves it, and an earlier call may already show it.
        let kept = || elements.iter().filter(|it| is_kept(it)).take(1000);
        let strays = kept().take_while(|it| it.added < time);
        let strays = strays.filter_map(|it| Some((self.first_stray_call(it, &elements)?, it)));
        let (time, element) =
            strays.chain([(time, element)]).min_by_key(|it| (it.0, !it.1.added))?;

        let line = run.program.sites[element.site].line;
        let value = Change::of(run.event(element.added)).values.last()?;
        let (value, held) = (heap.repr(value, time, ROOM), heap.repr(list.value, time, ROOM));
        let advice = if has_pop {
            format!(
                "The call that added it returns without taking it out. Make sure that {name}.pop() \
                 runs once for each element that is added, even before an early return."
            )
        } else {
            let alike: Vec<&Element> = kept().filter(|it| it.site == element.site).collect();
            let place = self.place_to_undo(&alike, &elements);
            format!("Nothing takes it out again. Undo the choice with {name}.pop() {place}.")
        };
        let message = format!(
            "{name} gains {value} on this line, and still has it at the next choice, when it is \
             {held}. {advice}"
        );
        Some(Note { kind: "not-undone", line, message, time })
    }

    /// All that a list gains in a search. `None` if its slots are overwritten, or it is used up.
    pub(super) fn elements(&self, root: NodeId, list: Value) -> Option<Vec<Element>> {
        let (heap, root) = (&self.run.heap, self.tree.node(root));
        let first = heap.length(list, root.time)?;
        let (mut all, mut standing) = (Vec::<Element>::new(), Vec::new());
        for mut change in heap.changes(list, root.time, root.end) {
            let length = change.length.checked_sub(first).filter(|_| change.verb != Verb::Put)?;
            let place = (change.verb == Verb::Remove).then(|| change.values.whole());
            while standing.len() > length {
                let place = place.map_or(usize::MAX, |it| it.saturating_sub(first));
                let gone: usize = standing.remove(place.min(standing.len() - 1));
                all[gone].removed = change.time;
            }
            // A length in a damaged recording may be anything.
            (length <= standing.len() + 1000).then_some(())?;
            while standing.len() < length {
                standing.push(all.len());
                all.push(Element { added: change.time, removed: NEVER, site: change.site });
            }
        }
        Some(all)
    }

    /// The first time that the search goes on, after the call that an element was added for.
    fn next_choice(
        &self,
        element: &Element,
        later: &[Element],
        answers: &[Answer],
        is_searched: bool,
    ) -> Option<Time> {
        let (tree, id) = (self.tree, self.call_at(element.added));
        let following = tree.nodes.partition_point(|it| it.time <= element.added);
        let child = tree.nodes[following..].iter().find(|it| !it.is_conflict());
        let end = tree.node(id).end;
        let from = |time: Time| later.get(later.partition_point(|it| it.added <= time));
        let own = child.filter(|it| it.parent == id).and_then(|it| from(it.end));
        let own = own.filter(|it| it.site == element.site && self.call_at(it.added) == id);
        let call_after = |it: &Element| {
            let next = tree.nodes.get(tree.nodes.partition_point(|node| node.time <= it.added));
            let is_its = next.is_some_and(|node| node.parent == self.call_at(it.added));
            next.filter(|_| is_its).map_or(it.added, |node| node.time)
        };
        let added =
            own.or_else(|| from(end)).filter(|it| it.added < element.removed).map(call_after);
        let answer = answers.get(answers.partition_point(|it| it.time <= end)).map(|it| it.time);
        // What is in the path is passed over, so a full one leaves only conflicts.
        let next = tree.nodes.get(tree.nodes.partition_point(|it| it.time <= end));
        let conflict = next.filter(|it| is_searched && it.is_conflict()).map(|it| it.time);
        added.into_iter().chain(answer).min().or(conflict)
    }

    fn own_events(&self, time: Time) -> impl Iterator<Item = (Kind, Value)> {
        let call = self.tree.node(self.call_at(time)).time;
        let events = self.run.events_between(call, time).take(MOST_OWN_EVENTS);
        let sites = events.map(|it| self.run.site(&it));
        sites.filter(|it| self.tree.functions.contains(&it.function)).map(|it| (it.kind, it.detail))
    }

    fn is_in_case(&self, time: Time) -> bool {
        let ends_case = |it: &Kind| matches!(it, Kind::Case | Kind::Recursion | Kind::Leave);
        let id = self.call_at(time);
        let next = self.tree.nodes.partition_point(|it| it.time <= time);
        let goes_on = self.tree.nodes.get(next).is_some_and(|it| it.parent == id);
        !goes_on
            && self.own_events(time).map(|it| it.0).filter(ends_case).last() == Some(Kind::Case)
    }

    fn is_in_loop(&self, element: &Element) -> bool {
        self.own_events(element.added).any(|it| it == (Kind::Loop, Value::TRUE))
    }

    /// It is added in a loop, for a call that has the same arguments as its caller.
    pub(super) fn passes_on_its_arguments(&self, element: &Element) -> bool {
        let (run, id) = (self.run, self.call_at(element.added));
        let arguments = |id| {
            let time = self.tree.node(id).time;
            run.state_of_call(time, time).into_iter().filter(|it| it.is_argument).map(|it| it.value)
        };
        self.is_in_loop(element)
            && self.first_call(id).is_some_and(|it| arguments(it).eq(arguments(id)))
    }

    /// It marks the places that a traversal has been to, for good.
    fn is_visited(&self, root: NodeId, it: &Named) -> bool {
        let (heap, root) = (&self.run.heap, self.tree.node(root));
        let changes = || heap.changes(it.value, root.time, root.end).take(1000);
        let is_searched =
            |it: &Change| heap.item(self.run.program.sites[it.site].detail, 2) == Some(Value::TRUE);
        let is_undone = |it: Change| {
            let is_cleared = matches!(it.values.clone().last(), Some(Value::FALSE | Value::NONE))
                || it.verb == Verb::Put && it.values.last() == Some(Value::of_integer(0));
            is_cleared || matches!(it.verb, Verb::Remove | Verb::Replace)
        };
        let is_marking = changes().next().is_some_and(|it| is_searched(&it))
            || has_part(&it.name, &RECORD_NAMES[..2]);
        is_marking && !changes().any(is_undone)
    }

    pub(super) fn answers(&self, root: NodeId, list: &Named) -> Vec<Answer> {
        let (run, root, name) = (self.run, self.tree.node(root), &list.name[..]);
        let sites = &run.program.sites;
        let takes: Vec<bool> =
            sites.iter().map(|it| takes_whole(self.line(it.line), name)).collect();
        let (mut answers, mut case, mut taken_on) = (Vec::new(), None, None);
        for event in run.events_between(root.time, root.end.min(run.last)).take(MOST_EVENTS) {
            let site = run.site(&event);
            let is_own = self.tree.functions.contains(&site.function);
            let value = || event.values.clone().value();
            let is_given = match site.kind {
                Kind::Case if is_own => {
                    (case, taken_on) = (Some(site.line), None);
                    continue;
                }
                Kind::Call | Kind::Leave | Kind::Recursion | Kind::Reject if is_own => {
                    (case, taken_on) = (None, None);
                    continue;
                }
                Kind::Fixed => event.number == OUTPUT,
                Kind::Change => value() != list.value,
                Kind::Store => site.variables.iter().any(|&it| run.program.variables[it].is_shared),
                Kind::Yield => true,
                Kind::Return => {
                    is_own && case.is_some() && !value().is_bool() && value() != Value::NONE
                }
                _ => false,
            };
            if takes[event.number] && site.kind != Kind::Leave {
                taken_on = Some(site.line);
            } else if case.is_none() && event.starts_line && is_own {
                taken_on = None;
            }
            // To hand over the list itself copies nothing.
            let is_itself = event.values.clone().any(|it| it == list.value);
            if is_given && taken_on.is_some() && !(is_itself && site.kind != Kind::Fixed) {
                let test = case.map_or("", |it| self.line(it));
                answers.push(Answer {
                    time: event.time,
                    is_in_case: case.is_some(),
                    is_copied: site.kind != Kind::Fixed,
                    is_collected: matches!(site.kind, Kind::Change | Kind::Yield),
                    is_measured: uses(test, name).any(|it| it.0.ends_with("len(")),
                });
                taken_on = None;
            }
        }
        answers
    }
}

/// Whether a line could copy or print all of a list.
fn takes_whole(line: &str, name: &str) -> bool {
    const MEASURES: [&str; 5] = ["len(", "sum(", "max(", "min(", "not "];
    let is_test = ["if ", "elif ", "while ", "def "].iter().any(|it| line.starts_with(it));
    let line = if is_test { line.split_once(": ").map_or("", |it| it.1) } else { line };
    uses(line, name).any(|(before, after)| {
        let is_copy = ["[:]", "[::", ".copy"].iter().any(|it| after.starts_with(it));
        let is_part = after.starts_with(['[', '.', '"', '\'']) || after.starts_with(" +=");
        let is_asked = before.ends_with(" in ") && !before.contains("for ");
        is_copy || !(is_part || is_asked || MEASURES.iter().any(|it| before.ends_with(it)))
    })
}

fn removes_from(line: &str, name: &str) -> bool {
    let is_removal = |(before, after): (&str, &str)| {
        before.ends_with("del ") || after.starts_with(".pop(") || after.starts_with(".remove(")
    };
    uses(line.split('#').next().unwrap_or(""), name).any(is_removal)
}
