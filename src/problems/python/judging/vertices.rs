//! Matches a program's vertices and colours with those of the graph that it is judged by.

use crate::lab::{Numbers, Subject};
use reading::python::{Gain, Heap, Holder, Puzzle, Run, Shape, Tree, Value};

const MOST_COLOURS: usize = 64;

pub struct Vertices<'a> {
    names: &'a [String],
    /// For a program that numbers them: the vertex of each number, from its `first`.
    numbered: Vec<usize>,
    first: i32,
}

impl<'a> Vertices<'a> {
    /// Or else why they do not match, to follow "because".
    pub fn new(
        run: &Run,
        tree: &Tree,
        holder: &Holder,
        puzzle: &Puzzle,
        subject: &'a dyn Subject,
    ) -> Result<Self, String> {
        let (heap, names, time) = (&run.heap, subject.names(), tree.node(puzzle.root.max(1)).time);
        let mut numbered: Vec<usize> = Vec::new();
        for (vertex, name) in names.iter().enumerate() {
            let key = |name: &'a String| (name.parse::<i32>().ok(), name);
            numbered.insert(numbered.partition_point(|&it| key(&names[it]) < key(name)), vertex);
        }
        let graph = run.graph_at(time).unwrap_or_default();
        let held = run.named_at(&holder.variable, time).unwrap_or(Value::NONE);
        let lowest = match heap.shape(held) {
            Shape::List => Some(i32::from(heap.length(held, time) == Some(names.len() + 1))),
            _ if !graph.is_empty() => graph.iter().filter_map(|it| it.0.parse().ok()).min(),
            _ => {
                let keys =
                    heap.changes(held, 0, run.last).take(2000).map(|mut it| it.values.value());
                let known = heap.contents(held, time).entries().into_iter().map(|it| it.0);
                keys.chain(known).filter_map(Value::integer).min()
            }
        };
        let mut vertices = Self { names, numbered, first: i32::from(lowest == Some(1)) };
        let own: Vec<_> = graph.iter().map(|it| vertices.find(&it.0)).collect();
        let constraints = subject.constraints();
        let is_same = |(vertex, (_, others)): (&Option<usize>, &(String, Vec<usize>))| {
            let known = vertex.map_or(&[][..], |it| constraints.neighbours(it));
            let others = || others.iter().map(|&it| own[it]);
            others().all(|it| it.is_some_and(|it| known.contains(&it)))
                && known.iter().all(|&it| others().any(|own| own == Some(it)))
        };
        if !own.iter().zip(&graph).all(is_same) {
            return Err("it colours another graph".to_owned());
        }
        if graph.iter().any(|it| it.0.parse::<i32>().is_err()) {
            vertices.numbered = own.into_iter().flatten().collect();
        }
        Ok(vertices)
    }

    fn find(&self, name: &str) -> Option<usize> {
        let Ok(number) = name.parse::<i32>() else {
            return self.names.iter().position(|it| it == name);
        };
        self.numbered.get(usize::try_from(number - self.first).ok()?).copied()
    }

    /// Of a choice that has so many before it. A new colour is added to the `colours`.
    pub fn numbers(
        &self,
        heap: &Heap,
        gain: &Gain,
        depth: usize,
        colours: &mut Vec<String>,
    ) -> Result<Numbers, String> {
        let key = gain.keys[0].unwrap_or(Value::of_integer(depth as i32 + self.first));
        let [name, colour] = [key, gain.value].map(|it| heap.plain(it, gain.time, 40));
        let vertex =
            self.find(&name).ok_or_else(|| format!("it colours {name}, which this graph lacks"))?;
        let known = colours.iter().position(|it| *it == colour);
        let index = known.unwrap_or(colours.len());
        colours.extend(known.is_none().then_some(colour));
        (index < MOST_COLOURS)
            .then_some([vertex as i32, index as i32, 0])
            .ok_or("it has too many colours".into())
    }
}
