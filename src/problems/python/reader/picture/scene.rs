//! The picture at one moment.

use super::super::holder::Holder;
use super::super::loops::loop_values;
use super::super::solutions::Sign;
use super::super::state::Named;
use super::super::{Labels, NodeId, Run, Time, Tree, Value, Verb, Visit};
use super::answers::answer;
use super::leftovers::Leftovers;
use super::marks::Tables;
use super::parts::{Cell, Form, Part, Picture, Pointer, State};
use super::sample::{call_at, latest_node, named, state_at};
use super::subjects::{ARGUMENTS, SQUARES, Subject, Subjects};
use super::table::{ROOM, Table};

const MOST_ANSWERS: usize = 16;
const MOST_CELLS: usize = 100;

#[derive(Debug)]
pub struct Scene<'a> {
    pub run: &'a Run,
    pub tree: &'a Tree,
    pub labels: &'a Labels,
    pub holder: Option<&'a Holder>,
    pub subjects: &'a Subjects,
    pub rule: usize,
    /// Those that have been found.
    pub solutions: &'a [NodeId],
}

#[derive(Clone, Copy, Debug)]
pub struct Instant {
    pub time: Time,
    /// Changes since then are marked.
    pub earlier: Time,
    /// `None` at a line between two steps, and before the first.
    pub step: Option<Visit>,
}

/// The variables at the outermost call, a moment ago and now, each with its time.
type States = [(Vec<Named>, Time); 3];

impl Scene<'_> {
    /// Of the variable that is named, or else of the most telling.
    pub fn picture(&self, name: &str, instant: Instant) -> Picture {
        let Subjects { all, beside, values, .. } = self.subjects;
        if all.is_empty() {
            return Picture::default();
        }
        let main = all.iter().position(|it| it.name == name).unwrap_or(0);
        let outermost = self.tree.path(self.call_near(instant.time))[0];
        let times =
            [self.tree.node(outermost).time, instant.earlier.min(instant.time), instant.time];
        let states = times.map(|time| (self.state(time), time));
        let shown = std::iter::once(&main).chain(beside.iter().filter(|_| main == 0));
        let mut parts: Vec<Part> = shown.map(|&at| self.part(&all[at], &states, instant)).collect();
        if let Some(route) = self.subjects.route.as_ref().filter(|_| main == 0) {
            parts.retain(|it| it.name != route.graph);
            parts.insert(1, self.graph(route, instant));
        }
        if !matches!(parts[0].form, Form::Values | Form::Queens | Form::Sudoku) {
            let mut others = values.clone();
            let squares = self.subjects.walk.as_ref().filter(|_| all[main].is_walked);
            let pointers = || parts.iter().flat_map(|it| &it.pointers).map(|it| &it.name);
            let drawn = || pointers().chain(squares.iter().flat_map(|it| &it.names));
            others.retain(|name| drawn().all(|it| it != name));
            parts.extend((!others.is_empty()).then(|| self.values(ARGUMENTS, &others, &states)));
        }
        let latest = &self.solutions[self.solutions.len().saturating_sub(MOST_ANSWERS)..];
        let is_listed =
            matches!(all[0].form, Form::Row | Form::Set | Form::Pairs) && !all[0].shrinks;
        let text = |&id: &NodeId| {
            answer(self.run, self.tree, self.labels, self.rule, id).or_else(|| {
                let time = self.tree.node(id).time;
                let is_choices = is_listed && self.labels.choice_variable() == Some(&all[0].name);
                let value = named(&self.state(time), &all[0].name).filter(|_| is_choices)?;
                Some(self.run.heap.plain(value, time, 5 * ROOM))
            })
        };
        let mut answers: Vec<String> =
            latest.iter().map(text).collect::<Option<_>>().unwrap_or_default();
        let is_board = matches!(parts[0].form, Form::Queens | Form::Sudoku);
        // A whole board cannot be read on one line.
        if is_board && answers.iter().any(|it| it.len() > 2 * ROOM) {
            answers.clear();
        }
        // The best result is known only when the first call returns.
        let is_best = self.tree.solutions.rules[self.rule].sign == Sign::Best;
        if is_best && instant.time < self.tree.node(self.tree.root).end {
            return Picture { parts, ..Picture::default() };
        }
        Picture { parts, answers, answers_so_far: self.solutions.len() }
    }

    /// Between two outermost calls, the one before.
    fn call_near(&self, time: Time) -> NodeId {
        match call_at(self.tree, time) {
            0 => self.tree.path(latest_node(self.tree, time).max(1))[0],
            id => id,
        }
    }

    pub(super) fn state(&self, time: Time) -> Vec<Named> {
        let id = self.call_near(time);
        state_at(self.run, self.tree, id, time.max(self.tree.node(id).time))
    }

    fn part(&self, subject: &Subject, states: &States, instant: Instant) -> Part {
        let name = &subject.name;
        if let Some(part) = self.board(name, instant) {
            return Part { name: name.clone(), ..part };
        }
        if subject.form == Form::Values {
            let names =
                if name == ARGUMENTS { &self.subjects.values } else { std::slice::from_ref(name) };
            return self.values(name, names, states);
        }
        let pointer = |name: &String| {
            Some(Pointer { name: name.clone(), index: named(&states[2].0, name)?.integer()? })
        };
        let mut part = Part {
            name: name.clone(),
            form: subject.form,
            room: subject.room,
            longest: subject.longest.clone(),
            is_indexed: subject.form == Form::Row
                && !(subject.is_resized && subject.pointers.is_empty()),
            pointers: subject.pointers.iter().filter_map(pointer).collect(),
            ..Part::default()
        };
        let corner =
            if subject.is_walked { self.add_trail(&mut part, subject, instant) } else { [0; 2] };
        if name == SQUARES {
            return part.with_blank_squares(corner);
        }
        let tables = self.tables(subject, states, corner, instant);
        part.cells = tables.cells(subject);
        // A call's own square is marked, and it mostly stores there only after its step.
        if subject.is_walked && instant.step.is_some() {
            part.cells.iter_mut().for_each(|it| it.is_new = false);
        }
        if let Some(Visit::Conflict(id)) = instant.step {
            self.mark_rejected(&mut part, subject, id);
        }
        let Tables { now, before, .. } = tables;
        let larger = if before.rows.len() > now.rows.len() { before } else { Table::default() };
        let longer = |one: Vec<String>, other: Vec<String>| {
            if other.len() > one.len() { other } else { one }
        };
        (part.rows, part.columns) =
            (longer(now.rows, larger.rows), longer(now.columns, larger.columns));
        part.size = now.size;
        if part.form != Form::Grid {
            keep_near_change(&mut part);
        }
        part
    }

    /// A choice that is added first and tested next is still there at its conflict.
    fn mark_rejected(&self, part: &mut Part, subject: &Subject, id: NodeId) {
        let node = self.tree.node(id);
        let is_stack = subject.is_resized && subject.leftovers == Leftovers::None;
        let is_ordered = matches!(part.form, Form::Row | Form::Grid);
        if !is_stack || !is_ordered || self.labels.choice_variable() != Some(&subject.name) {
            return;
        }
        let items = |time| {
            let list = named(&self.state(time), &subject.name);
            list.map(|it| self.run.heap.contents(it, time).items).unwrap_or_default()
        };
        let kept = items(self.tree.node(node.parent).time).len();
        let added = items(node.time).get(kept).copied();
        let is_tried = loop_values(self.run, self.tree, id).iter().any(|it| Some(it.1) == added);
        for cell in part.cells.iter_mut().filter(|it| is_tried && it.state != State::Gone) {
            if kept == if part.form == Form::Grid { cell.row } else { cell.col } {
                (cell.state, cell.is_new) = (State::Rejected, false);
            }
        }
    }

    fn tables(
        &self,
        subject: &Subject,
        states: &States,
        corner: [usize; 2],
        instant: Instant,
    ) -> Tables {
        let (heap, leftovers) = (&self.run.heap, subject.leftovers);
        let table = |(state, time): &(Vec<Named>, Time)| {
            let value = named(state, &subject.name);
            value.map(|it| Table::new(heap, it, *time, subject.form, corner)).unwrap_or_default()
        };
        let [first, mut before, mut now] = states.each_ref().map(table);
        let mut is_left = leftovers.in_table(heap, self.tree, &now, instant.time);
        if let Leftovers::Stale { .. } = leftovers {
            let was_left = leftovers.in_table(heap, self.tree, &before, states[1].1);
            for (table, is_left) in [(&mut before, &was_left), (&mut now, &is_left)] {
                let mut places = is_left.iter().enumerate();
                table.slots.retain_mut(|slot| match places.next() {
                    Some((at, Some(true))) => first
                        .text_of(&slot.key, at)
                        .map(|it| it.clone_into(&mut slot.text))
                        .is_some(),
                    _ => true,
                });
            }
            // A slot that was there from the start is empty again, and any other has gone.
            if is_left.len() == now.slots.len() {
                is_left.iter_mut().for_each(|it| _ = it.take_if(|it| *it));
            } else {
                is_left = vec![None; now.slots.len()];
            }
        }
        // A store counts even if the value is the same as before.
        let is_stored = |&(owner, key): &(Value, Value)| {
            let mut changes = heap.changes(owner, states[1].1, instant.time).rev().take(8);
            changes.any(|mut it| it.verb == Verb::Put && heap.is_equal(it.values.value(), key))
        };
        let is_stored = now.slots.iter().map(|it| is_stored(&it.place)).collect();
        let is_undoing = matches!(instant.step, Some(Visit::Backtrack(_)));
        Tables { first, before, now, is_left, is_stored, is_undoing }
    }

    fn values(&self, title: &str, names: &[String], [_, before, now]: &States) -> Part {
        let text = |(state, time): &(Vec<Named>, Time), name| {
            Some(self.run.heap.plain(named(state, name)?, *time, ROOM))
        };
        let mut cells = Vec::new();
        for name in names {
            let Some(own) = text(now, name) else { continue };
            let is_new = text(before, name).as_ref() != Some(&own);
            cells.push(Cell {
                col: cells.len(),
                key: name.clone(),
                text: own,
                is_new,
                ..Cell::default()
            });
        }
        let (size, room) = ([1, cells.len()], [1, names.len()]);
        let own = self.subjects.all.iter().filter(|it| names.contains(&it.name));
        let longest = own.map(|it| format!("{} = {}", it.name, it.longest)).max_by_key(String::len);
        let longest = longest.unwrap_or_default();
        Part {
            name: title.to_owned(),
            form: Form::Values,
            cells,
            size,
            room,
            longest,
            ..Part::default()
        }
    }
}

/// Of a long row, only the stretch with the latest change, the pointer or the last choice.
fn keep_near_change(part: &mut Part) {
    let cells = &mut part.cells;
    let changed = cells.iter().rposition(|it| it.is_new || it.was.is_some());
    let pointed = part.pointers.first().map(|it| it.index.max(0) as usize);
    let chosen = || cells.iter().rposition(|it| it.state == State::Chosen);
    let focus = pointed.or(changed).or_else(chosen).unwrap_or(0);
    let half = MOST_CELLS / 2;
    let first =
        (focus.saturating_sub(half / 2) / half * half).min(cells.len().saturating_sub(MOST_CELLS));
    cells.drain(..first);
    cells.truncate(MOST_CELLS);
}
