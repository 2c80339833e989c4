//! Matches a program's vertices and colours with those of the graph that it is judged by.

use crate::lab::{Numbers, Subject};
use reading::python::{Gain, Graph, Heap, Holder, Puzzle, Run, Shape, Tree, Value};

const MOST_COLOURS: usize = 64;
const MOST_MATCHES: usize = 200_000;

pub struct Vertices<'a> {
    names: &'a [String],
    /// For a program that numbers them: the vertex of each number, from its `first`.
    numbered: Vec<usize>,
    first: i32,
    /// The program's names, in its own order, if the graph has only numbers.
    aliases: Vec<String>,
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
        let first = i32::from(lowest == Some(1));
        let is_named = !names.iter().all(|it| is_number(it));
        let has_names = !graph.iter().all(|it| is_number(&it.0));
        let in_order: Vec<usize> = (0..names.len()).collect();
        let mut vertices = Self { names, numbered, first, aliases: Vec::new() };
        if has_names && !is_named {
            vertices.aliases = graph.iter().map(|it| it.0.clone()).collect();
        }
        // Numbers may stand for names in the order of the alphabet, or of the graph's text.
        if is_named && !has_names && vertices.numbered != in_order {
            if graph.is_empty() {
                vertices.numbered.clear();
            } else if vertices.difference(&graph, subject).is_some() {
                vertices.numbered = in_order;
            }
        }
        if is_named != has_names && vertices.difference(&graph, subject).is_some() {
            vertices.match_by_edges(&graph, subject);
        }
        if let Some(difference) = vertices.difference(&graph, subject) {
            // With no names in common, the sizes say more than one edge can.
            let constraints = subject.constraints();
            let own = graph.iter().map(|it| it.1.len()).sum::<usize>() / 2;
            let ends = (0..names.len()).map(|it| constraints.neighbours(it).len());
            let edges = ends.sum::<usize>() / 2;
            if is_named != has_names && own != edges {
                let own = reading::count(own, "edge");
                return Err(format!(
                    "it colours another graph: it has {own}, and yours has {edges}"
                ));
            }
            let order =
                if is_named == has_names { "" } else { "with the vertices taken in order, " };
            return Err(format!("it colours another graph: {order}{difference}"));
        }
        if has_names && is_named {
            vertices.numbered = graph.iter().filter_map(|it| vertices.find(&it.0)).collect();
        }
        Ok(vertices)
    }

    /// A text may mention a vertex as a neighbour before its turn, and so lose the order. This
    /// backtracks to the first numbering under which the edges agree, and gives up if that is slow.
    fn match_by_edges(&mut self, graph: &Graph, subject: &dyn Subject) -> Option<()> {
        let (constraints, count) = (subject.constraints(), self.names.len());
        (graph.len() == count && constraints.givens().is_empty()).then_some(())?;
        let (mut matched, mut vertex) = (Vec::<usize>::new(), 0);
        for _ in 0..MOST_MATCHES {
            let Some((_, own)) = graph.get(matched.len()) else { break };
            if vertex == count {
                vertex = matched.pop()? + 1;
                continue;
            }
            let known = constraints.neighbours(vertex);
            let agrees = |&it: &usize| matched.get(it).is_none_or(|it| known.contains(it));
            if own.len() == known.len() && own.iter().all(agrees) && !matched.contains(&vertex) {
                matched.push(std::mem::take(&mut vertex));
            } else {
                vertex += 1;
            }
        }
        let mut numbered = vec![0; count];
        for (index, (name, _)) in graph.iter().enumerate() {
            *numbered.get_mut(self.place(name)?)? = *matched.get(index)?;
        }
        self.numbered = numbered;
        Some(())
    }

    /// The first way in which the program's graph is not the subject's.
    fn difference(&self, graph: &Graph, subject: &dyn Subject) -> Option<String> {
        let own: Vec<_> = graph.iter().map(|it| self.find(&it.0)).collect();
        let mut all = own.iter().zip(graph);
        if let Some((_, (name, _))) = all.clone().find(|it| it.0.is_none() && !it.1.1.is_empty()) {
            return Some(format!("it has a vertex {name}, which yours lacks"));
        }
        let constraints = subject.constraints();
        all.find_map(|(vertex, (_, others))| {
            let (vertex, names) = ((*vertex)?, self.names);
            let (known, mut others) =
                (constraints.neighbours(vertex), others.iter().filter_map(|&it| own[it]));
            let edge = |other: usize| format!("{} and {}", names[vertex], names[other]);
            if let Some(&other) = known.iter().find(|&&it| others.clone().all(|own| own != it)) {
                return Some(format!("yours joins {}, and the program's does not", edge(other)));
            }
            let other = others.find(|it| !known.contains(it))?;
            Some(format!("the program's joins {}, and yours does not", edge(other)))
        })
    }

    /// In `numbered`.
    fn place(&self, name: &str) -> Option<usize> {
        let counted = || usize::try_from(name.parse::<i32>().ok()?.checked_sub(self.first)?).ok();
        self.aliases.iter().position(|it| it == name).or_else(counted)
    }

    fn find(&self, name: &str) -> Option<usize> {
        match self.place(name) {
            Some(place) => self.numbered.get(place).copied(),
            None => self.names.iter().position(|it| it == name),
        }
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
            self.find(&name).ok_or_else(|| match self.numbered.is_empty() && is_number(&name) {
                true => {
                    "it numbers its vertices, and nothing shows which name has which number".into()
                }
                false => format!("it colours {name}, which this graph lacks"),
            })?;
        let known = colours.iter().position(|it| *it == colour);
        let index = known.unwrap_or(colours.len());
        colours.extend(known.is_none().then_some(colour));
        (index < MOST_COLOURS)
            .then_some([vertex as i32, index as i32, 0])
            .ok_or("it has too many colours".into())
    }
}

fn is_number(name: &str) -> bool {
    name.parse::<i32>().is_ok()
}
