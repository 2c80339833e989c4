//! A graph among a program's data, and the path through it that its choices are.

use super::super::{Heap, Run, Shape, Time, Tree, Value};
use super::parts::Form;
use super::sample::{Sample, named};
use super::table::{ROOM, Table};

/// More could not be read beside the tree.
const MOST_VERTICES: usize = 16;

#[derive(Debug)]
pub struct Route {
    /// The variables that hold the graph and the path.
    pub graph: String,
    pub path: String,
    pub vertices: Vec<String>,
    /// From, to, and the length if it has one.
    pub edges: Vec<(usize, usize, String)>,
}

impl Route {
    /// `graph` never changes. In every call, `path` must follow its edges and visit no vertex twice.
    pub fn new(
        run: &Run,
        tree: &Tree,
        samples: &[Sample],
        graph: &str,
        path: &str,
    ) -> Option<Self> {
        let (heap, first) = (&run.heap, samples.first()?);
        let (value, time) = (named(&first.state, graph)?, tree.node(first.id).time);
        let rows = heap.contents(value, time).entries();
        (3..=MOST_VERTICES).contains(&rows.len()).then_some(())?;
        let vertices: Vec<String> = rows.iter().map(|it| heap.plain(it.0, time, ROOM)).collect();
        let mut route =
            Self { graph: graph.to_owned(), path: path.to_owned(), vertices, edges: Vec::new() };
        let slots = |row| Table::new(heap, row, time, Form::Row, [0; 2]).slots;
        let is_none = |text: &str| matches!(text, "0" | "0.0" | "inf" | "None" | "False");
        let is_matrix = rows.iter().enumerate().all(|(at, it)| {
            let row = slots(it.1);
            heap.shape(it.1) != Shape::Text && row.len() == rows.len() && is_none(&row[at].text)
        });
        for (from, &(_, row)) in rows.iter().enumerate() {
            heap.length(row, time)?;
            for slot in slots(row) {
                let (to, length) = match heap.shape(row) {
                    _ if is_matrix && is_none(&slot.text) => continue,
                    Shape::Dict => (route.vertex(&slot.key)?, slot.text),
                    _ if is_matrix => (slot.col, slot.text),
                    _ => (route.vertex(&slot.text)?, String::new()),
                };
                route.edges.push((from, to, length));
            }
        }
        if route.edges.iter().all(|it| it.2 == "1" || it.2 == "True") {
            route.edges.iter_mut().for_each(|it| it.2.clear());
        }
        let mut longest = 0;
        for sample in samples {
            let walked = route.walked(heap, named(&sample.state, path)?, tree.node(sample.id).time);
            let is_step = |at: usize| {
                let is_new = !walked[1..at].contains(&walked[at]);
                let is_last = at + 1 == walked.len();
                is_new
                    && (walked[at] != walked[0] || is_last)
                    && route.joins(walked[at - 1], walked[at])
            };
            // A call may be made first, and then find that its step is wrong.
            (1..walked.len().saturating_sub(usize::from(!sample.is_inner)))
                .all(is_step)
                .then_some(())?;
            longest = longest.max(walked.len());
        }
        (longest > 2).then_some(route)
    }

    pub fn vertex(&self, name: &str) -> Option<usize> {
        self.vertices.iter().position(|it| it == name)
    }

    fn joins(&self, from: usize, to: usize) -> bool {
        self.edges.iter().any(|it| (it.0, it.1) == (from, to))
    }

    /// Up to the first slot that holds no vertex.
    pub fn walked(&self, heap: &Heap, path: Value, time: Time) -> Vec<usize> {
        let slots = Table::new(heap, path, time, Form::Row, [0; 2]).slots;
        slots.iter().map_while(|it| self.vertex(&it.text)).collect()
    }
}
