//! What a person sees of the program at a step, or at a line between two steps.

use super::facts::TestResult;
use super::heap::Change;
use super::program::{Kind, MODULE};
use super::run::Frame;
use super::{Labels, NodeId, Run, Time, Tree, Value, Visit};
use serde::Serialize;

/// The innermost frames, beside the module's.
const MOST_FRAMES: usize = 40;
const MOST_OUTPUT: usize = 6000;
const VALUE_ROOM: usize = 400;
const ARGUMENT_ROOM: usize = 30;
const WHOLE_ARGUMENT: usize = 50;
const SHORT_ARGUMENT: usize = 12;

/// How far a call's own events are searched.
const MOST_EVENTS: usize = 100_000;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// The line that is lit. Before the first line there is none.
    pub line: Option<u32>,
    /// The module first, and the innermost call last.
    pub stack: Vec<ShownFrame>,
    /// The calls that are left out after the module.
    pub hidden_frames: usize,
    /// The end of what it had printed by the moment before, and what it has printed since.
    pub output: String,
    pub new_output: String,
    pub is_output_cut: bool,
    /// False past the limit on lines.
    pub has_lines: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShownFrame {
    /// With its arguments as they were given. `None` for the module.
    pub call: Option<String>,
    /// The same with an ellipsis for each long argument but the one that holds the choices.
    pub short: Option<String>,
    pub line: Option<u32>,
    pub is_search: bool,
    pub variables: Vec<ShownVariable>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShownVariable {
    pub name: String,
    pub value: String,
    /// Since the moment before.
    pub is_changed: bool,
    /// A parameter that nothing has been stored in since the call.
    pub is_argument: bool,
}

/// What can be said of a node, whatever the step.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NodeText {
    /// On the edge above it.
    pub label: String,
    /// Without its variable's name, the label could be taken for another.
    pub needs_name: bool,
    /// The arguments that the label leaves unsaid, if they are few.
    pub standing: Option<String>,
    /// `None` for a conflict, and for the root above several calls.
    pub call: Option<String>,
    /// The same with an ellipsis for each long argument but the one that holds the choices.
    pub short: Option<String>,
    /// The line that made the call, or that ruled it out.
    pub line: Option<u32>,
    /// What it returns, if it does.
    pub result: Option<String>,
    /// The test of a conflict, or the one that ended a call with no child, unless that is `passed`.
    pub reason: Option<TestResult>,
    /// The test that led to a solution's answer.
    pub passed: Option<TestResult>,
    /// What a solution printed, recorded, kept, yielded or returned.
    pub answer: Option<String>,
    /// Where the program has a variable for it.
    pub bound: Option<String>,
}

impl Tree {
    /// When the program is at a step. Before the first, it is at the root.
    pub fn time_of(&self, run: &Run, labels: &Labels, rule: usize, step: Option<Visit>) -> Time {
        match step {
            None => self.node(self.root).time,
            Some(Visit::Choose(id) | Visit::Conflict(id)) => self.node(id).time,
            Some(Visit::Solution(id)) => {
                let rule = &self.solutions.rules[rule];
                let own = self.before_children(run, id).filter(|it| rule.is_shown_by(run, it));
                own.last().map_or(self.node(id).time, |it| it.time)
            }
            Some(Visit::Backtrack(id)) => self.undone(run, labels, id),
        }
    }

    pub(super) fn before_children<'a>(
        &self,
        run: &'a Run,
        id: NodeId,
    ) -> impl Iterator<Item = super::Event<'a>> {
        let node = self.node(id);
        let next = self.nodes.get(id as usize + 1).map_or(Time::MAX, |it| it.time - 1);
        run.events_between(node.time, node.end.min(next).min(run.last)).take(MOST_EVENTS)
    }

    /// After a call has returned, the last change before its parent turns to something else.
    fn undone(&self, run: &Run, labels: &Labels, id: NodeId) -> Time {
        let end = self.node(id).end.min(run.last);
        let mut undone = end;
        for event in run.events_between(end, run.last).take(MOST_EVENTS) {
            let site = run.site(&event);
            let is_own = self.functions.contains(&site.function);
            match site.kind {
                Kind::Change if labels.choosing_sites().contains(&event.number) => break,
                Kind::Change if self.adds_choice(run, Change::of(event.clone()), id) => break,
                Kind::Change => undone = event.time,
                Kind::Loop if site.detail != Value::TRUE => {}
                Kind::Line | Kind::Store | Kind::Fixed => {}
                _ if is_own || self.node(id).parent == 0 => break,
                _ => {}
            }
        }
        undone
    }

    /// It makes a collection longer than the parent found it.
    fn adds_choice(&self, run: &Run, change: Change, id: NodeId) -> bool {
        let found = run.heap.length(change.object, self.node(self.node(id).parent).time);
        change.verb == super::Verb::Add && found < Some(change.length)
    }

    /// The same as `text_of`, with the call and its result at greater length.
    pub fn text_for_file(&self, run: &Run, labels: &Labels, rule: usize, id: NodeId) -> NodeText {
        let (text, node) = (self.text_of(run, labels, rule, id), self.node(id));
        NodeText {
            call: text.call.and(run.stack(node.time).next()).map(|it| run.call_for_file(it)),
            result: text.result.map(|_| run.heap.repr(node.result, node.end, VALUE_ROOM)),
            ..text
        }
    }

    pub fn text_of(&self, run: &Run, labels: &Labels, rule: usize, id: NodeId) -> NodeText {
        let node = self.node(id);
        let label =
            if id == self.root || id == 0 { String::new() } else { labels.label(run, self, id) };
        let frame = run.stack(node.time).next().filter(|_| id > 0 && !node.is_conflict());
        let is_case = |it: &super::Event| {
            run.site(it).kind == Kind::Case && self.functions.contains(&run.site(it).function)
        };
        let case_by = |time| {
            let events = self.before_children(run, id).take_while(|it| it.time <= time);
            events.filter(is_case).last().map(|it| it.time)
        };
        let solved = self.is_solution(id, rule).then_some(Visit::Solution(id));
        let passed = solved.and_then(|it| case_by(self.time_of(run, labels, rule, Some(it))));
        let test = match node.last_child {
            _ if node.is_conflict() => Some(node.time),
            0 if id > 0 => case_by(Time::MAX).filter(|&it| Some(it) != passed),
            _ => None,
        };
        let reason = test.and_then(|time| run.test_result(time));
        let line = frame.map(|it| u32::from(it.from_line)).or(reason.as_ref().map(|it| it.line));
        NodeText {
            label,
            needs_name: labels.needs_names,
            standing: frame.and_then(|_| labels.standing(run, node.time)),
            call: frame.map(|it| run.call_text(it)),
            short: frame.map(|it| run.short_call(it, labels)),
            line: line.filter(|&it| it > 0),
            result: node.has_returned.then(|| run.heap.repr(node.result, node.end, 80)),
            reason,
            passed: passed.and_then(|time| run.test_result(time)),
            answer: self.answer_of(run, rule, id),
            bound: frame.and_then(|_| self.bound_of(run, id)),
        }
    }
}

impl Run {
    pub fn call_text(&self, frame: Frame) -> String {
        self.call_with(frame, &|_, value, time| {
            self.whole(value, time).unwrap_or_else(|| self.heap.repr(value, time, ARGUMENT_ROOM))
        })
    }

    /// A file has room for more than the screen.
    pub fn call_for_file(&self, frame: Frame) -> String {
        self.call_with(frame, &|_, value, time| self.heap.repr(value, time, VALUE_ROOM))
    }

    fn short_call(&self, frame: Frame, labels: &Labels) -> String {
        self.call_with(frame, &|name, value, time| {
            let holds_choices = labels.choice_variable() == Some(name);
            let text = self.whole(value, time);
            text.filter(|it| holds_choices || it.len() <= SHORT_ARGUMENT).unwrap_or("…".to_owned())
        })
    }

    /// An argument, unless it is too long to be written in full.
    fn whole(&self, value: Value, time: Time) -> Option<String> {
        Some(self.heap.repr(value, time, WHOLE_ARGUMENT)).filter(|it| !it.contains('…'))
    }

    fn call_with(&self, frame: Frame, write: &dyn Fn(&str, Value, Time) -> String) -> String {
        let time = self.frames[frame.call as usize].start;
        let texts: Vec<String> = (self.arguments(frame.call).iter())
            .map(|it| (&self.program.variables[it.0].name[..], it.1))
            .filter(|it| !matches!(it.0, "self" | "cls"))
            .map(|(name, value)| write(name, value, time))
            .collect();
        format!(
            "{}({})",
            self.program.functions[usize::from(frame.function)].name,
            texts.join(", ")
        )
    }

    /// The lines that start after one time and before another.
    pub fn lines_between(&self, after: Time, before: Time) -> impl Iterator<Item = Time> {
        let events = self.events_between(after, before.saturating_sub(1).min(self.last));
        events.filter(|it| it.starts_line).map(|it| it.time)
    }

    /// `earlier` is the time of the moment before, against which changes are marked. With
    /// `begins_line`, the line of the next event is lit.
    pub fn moment(
        &self,
        tree: &Tree,
        labels: &Labels,
        time: Time,
        earlier: Time,
        begins_line: bool,
    ) -> Moment {
        let earlier = earlier.min(time);
        let mut line = self.line_at(time + Time::from(begins_line));
        let (mut stack, mut hidden_frames) = (Vec::new(), 0);
        let lit = line;
        for frame in self.stack(time).filter(|_| !self.program.functions.is_empty()) {
            let function = usize::from(frame.function);
            if stack.len() < MOST_FRAMES || function == MODULE {
                stack.push(ShownFrame {
                    call: (function != MODULE).then(|| self.call_text(frame)),
                    short: (function != MODULE).then(|| self.short_call(frame, labels)),
                    line,
                    is_search: tree.functions.contains(&function),
                    variables: self.variables_of(frame, time, earlier),
                });
            } else {
                hidden_frames += 1;
            }
            line = Some(frame.from_line.into()).filter(|&it| it > 0);
        }
        stack.reverse();
        let (old, new) = (self.printed_by(earlier), self.printed_by(time));
        let mut first = new.saturating_sub(MOST_OUTPUT);
        // Not from the middle of a character.
        while first < new && self.output[first] & 0xc0 == 0x80 {
            first += 1;
        }
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let middle = old.clamp(first, new);
        Moment {
            line: lit,
            stack,
            hidden_frames,
            output: text(&self.output[first..middle]),
            new_output: text(&self.output[middle..new]),
            is_output_cut: first > 0,
            has_lines: time < self.brief_from,
        }
    }

    fn line_at(&self, time: Time) -> Option<u32> {
        let site = self.site(&self.event(time));
        let line = match site.kind {
            // The call is gone, so its caller's line is the one that runs.
            Kind::Leave => self.stack(time - 1).next()?.from_line.into(),
            // Output has no line of its own.
            Kind::Fixed => {
                let start = self.stack(time).next()?.start;
                let function = self.site(&self.event(start)).function;
                let lines =
                    self.events_between(start, time).take(MOST_EVENTS).filter(|it| it.starts_line);
                lines.map(|it| self.site(&it)).filter(|it| it.function == function).last()?.line
            }
            _ => site.line,
        };
        (line > 0).then_some(line)
    }

    fn variables_of(&self, frame: Frame, time: Time, earlier: Time) -> Vec<ShownVariable> {
        let function = usize::from(frame.function);
        let parameters = &self.program.functions[function].parameters;
        let all = self.program.variables.iter().enumerate();
        let locals =
            all.filter(|(index, it)| it.function == function && !parameters.contains(index));
        let is_new = self.frames[frame.call as usize].start > earlier;
        let mut shown = Vec::new();
        for variable in parameters.iter().copied().chain(locals.map(|it| it.0)) {
            let Some(value) = self.value_in(variable, frame.call, time) else { continue };
            let name = &self.program.variables[variable].name;
            let was = self.value_in(variable, frame.call, earlier).filter(|_| !is_new);
            let stored = self.last_store(variable, frame.call, time);
            let is_stored = stored.is_some_and(|it| it > earlier);
            let is_argument = name != "self"
                && parameters.contains(&variable)
                && stored.is_none_or(|it| it == self.frames[frame.call as usize].start);
            let mut add = |name: String, value, was: Option<Value>| {
                let text = self.heap.repr(value, time, VALUE_ROOM);
                let is_changed = is_stored
                    || was.is_none_or(|it| self.heap.repr(it, earlier, VALUE_ROOM) != text);
                shown.push(ShownVariable { name, value: text, is_changed, is_argument });
            };
            if name != "self" {
                add(name.clone(), value, was);
                continue;
            }
            let before = self.heap.contents(value, earlier);
            for (key, item) in self.heap.contents(value, time).entries().into_iter().take(30) {
                add(format!("self.{}", self.heap.string(key)), item, before.get(key, &self.heap));
            }
        }
        shown
    }
}
