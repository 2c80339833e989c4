//! A route at one moment.

use super::super::Visit;
use super::super::loops::loop_values;
use super::answers::answer;
use super::parts::{Cell, Form, Part, State};
use super::route::Route;
use super::sample::named;
use super::scene::{Instant, Scene};
use super::table::ROOM;

impl Scene<'_> {
    /// Its cells are the edges, from a row to a column.
    pub(super) fn graph(&self, route: &Route, Instant { time, earlier, step }: Instant) -> Part {
        let &Scene { run, tree, labels, rule, .. } = self;
        let [mut now, before] = [time, earlier.min(time)].map(|time| {
            let path = named(&self.state(time), &route.path);
            path.map(|it| route.walked(&run.heap, it, time)).unwrap_or_default()
        });
        let mut tried = None;
        match step {
            Some(Visit::Conflict(id)) => {
                let value = loop_values(run, tree, id).first().map(|it| it.1);
                tried = value.and_then(|it| route.vertex(&run.heap.plain(it, time, ROOM)));
            }
            // A round trip is often closed only in the answer.
            Some(Visit::Solution(id)) if now.len() > 2 => {
                let text = answer(run, tree, labels, rule, id).unwrap_or_default();
                let words = text.split(|it: char| !it.is_alphanumeric());
                let told: Vec<usize> = words.filter_map(|it| route.vertex(it)).collect();
                let closed = [&now[..], &now[..1]].concat();
                if told.starts_with(&closed) {
                    now = closed;
                }
            }
            _ => {}
        }
        let cell = |&(row, col, ref length): &(usize, usize, String)| {
            let has = |path: &[usize]| path.windows(2).any(|it| it == [row, col]);
            let state = match () {
                () if has(&now) => State::Chosen,
                () if (now.last(), tried) == (Some(&row), Some(col)) => State::Rejected,
                () => State::Plain,
            };
            let is_undone = matches!(step, Some(Visit::Backtrack(_))) && has(&before) && !has(&now);
            let key = format!("{} to {}", route.vertices[row], route.vertices[col]);
            let was = is_undone.then(|| key.clone());
            Cell { row, col, key, text: length.clone(), state, is_new: false, was }
        };
        Part {
            name: route.graph.clone(),
            form: Form::Graph,
            cells: route.edges.iter().map(cell).collect(),
            rows: route.vertices.clone(),
            visited: now,
            ..Part::default()
        }
    }
}
