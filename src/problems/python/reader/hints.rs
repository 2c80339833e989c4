//! What a program's own words and data say about its puzzle.

use super::holder::{Holder, Problem, Puzzle, loop_choice};
use super::program::MODULE;
use super::{NodeId, Run, Shape, Time, Tree, Value, Verb};

/// These have boards of the same look, and other rules.
const OTHER_PIECES: [&str; 6] = ["rook", "knight", "bishop", "super", "amazon", "toroid"];
const OTHER_GRIDS: [&str; 6] = ["latin", "jigsaw", "magic", "kenken", "futoshiki", "irregular"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    /// It goes by the name of another puzzle.
    Against,
    None,
    /// Some word of the file suits the puzzle.
    Suggests,
    /// The search itself goes by the puzzle's name, and by no other.
    Names,
}

/// Each vertex's name, and its neighbours.
pub type Graph = Vec<(String, Vec<usize>)>;

impl Problem {
    pub fn hint(self, run: &Run, tree: &Tree) -> Hint {
        let program = &run.program;
        let source = program.source.to_ascii_lowercase();
        let time = tree.nodes.get(1).map_or(0, |it| it.time);
        let mut functions: Vec<usize> = run.stack(time).map(|it| it.function.into()).collect();
        functions.retain(|&it| it != MODULE);
        let is_near = |&it: &usize| {
            let variable = &program.variables[it];
            let uses = |&own: &usize| program.functions[own].outer.contains(&it);
            functions.contains(&variable.function) || functions.iter().any(uses)
        };
        let variables = (0..program.variables.len()).filter(is_near);
        let names = (functions.iter().map(|&it| &program.functions[it].name))
            .chain(variables.map(|it| &program.variables[it].name))
            .chain(&program.call);
        let mut names: Vec<String> = names.map(|it| it.to_ascii_lowercase()).collect();
        names.extend(source.lines().filter(|it| it.starts_with("class ")).map(str::to_owned));
        let (name, others, words): (_, &[&str], &[&str]) = match self {
            Self::Queens => ("queen", &OTHER_PIECES, &["queen", "diag", "abs(", "safe"]),
            Self::Sudoku => {
                ("sudoku", &OTHER_GRIDS, &["sudoku", "box", "// 3", "//3", "% 3", "%3"])
            }
            Self::Colouring => ("colo", &[], &[]),
        };
        let has_name = |word: &&str| names.iter().any(|it| it.contains(word));
        match () {
            () if others.iter().any(has_name) => Hint::Against,
            () if has_name(&name) => Hint::Names,
            () if words.iter().any(|it| source.contains(it)) => Hint::Suggests,
            () => Hint::None,
        }
    }
}

impl Holder {
    /// It is a grid, on which nothing but Q is written.
    pub fn has_letter(&self) -> bool {
        self.has_letter
    }

    /// Whether a call's choice is a turn of a loop over choices.
    pub fn is_looped(&self, run: &Run, tree: &Tree, id: NodeId) -> bool {
        self.timing == super::holder::Timing::BeforeCall && loop_choice(run, tree, id).is_some()
    }

    /// Whether choices are appended to some that it had before the search. `first` makes one.
    pub fn starts_with_choices(
        &self,
        run: &Run,
        tree: &Tree,
        first: NodeId,
        puzzle: &Puzzle,
    ) -> bool {
        let time = tree.node(puzzle.root).time;
        let is_added = self.choices(run, tree, first).iter().any(|it| it.verb == Verb::Add);
        let held =
            (puzzle.root > 0 && is_added).then(|| run.named_at(&self.variable, time)).flatten();
        let items = held.map(|it| run.heap.contents(it, time).items).unwrap_or_default();
        items.iter().any(|&it| it != Value::NONE && it.integer() != Some(-1))
    }

    /// Where only one number is kept for each queen, it may be her row or her column.
    pub fn fill_by_column(&mut self, is_by_column: bool) {
        if !self.has_squares && self.is_by_column != is_by_column {
            (self.is_by_column, self.is_turned) = (is_by_column, !self.is_turned);
        }
    }
}

impl Run {
    /// The one undirected graph that a call can reach, as a matrix or as lists of neighbours.
    pub fn graph_at(&self, call: Time) -> Option<Graph> {
        let state = self.state_of_call(call, call);
        let mut graphs = state.iter().filter_map(|it| self.graph(it.value, call));
        let first = graphs.next()?;
        graphs.all(|it| it == first).then_some(first)
    }

    fn graph(&self, value: Value, time: Time) -> Option<Graph> {
        let heap = &self.heap;
        let contents = heap.contents(value, time);
        let entries = contents.entries();
        (contents.is_whole() && entries.len() <= crate::MOST_VARIABLES).then_some(())?;
        let names: Vec<String> = entries.iter().map(|it| heap.plain(it.0, time, 40)).collect();
        let row = |&(_, row): &(Value, Value)| match heap.shape(row) {
            Shape::Text => Some(heap.string(row).chars().map(String::from).collect()),
            Shape::List | Shape::Tuple | Shape::Set => Some(
                heap.contents(row, time).items.iter().map(|&it| heap.plain(it, time, 40)).collect(),
            ),
            _ => None,
        };
        let rows: Vec<Vec<String>> = entries.iter().map(row).collect::<Option<_>>()?;
        let is_bit = |it: &String| matches!(&it[..], "0" | "1" | "True" | "False");
        let is_matrix = rows.iter().all(|it| it.len() == rows.len() && it.iter().all(is_bit));
        let neighbours = |row: &Vec<String>| -> Option<Vec<usize>> {
            if is_matrix {
                return Some(
                    (0..row.len()).filter(|&it| row[it].starts_with(['1', 'T'])).collect(),
                );
            }
            row.iter().map(|name| names.iter().position(|it| it == name)).collect()
        };
        let lists: Vec<Vec<usize>> = rows.iter().map(neighbours).collect::<Option<_>>()?;
        let is_mutual = |(vertex, list): (usize, &Vec<usize>)| {
            list.iter().all(|&it| it != vertex && lists[it].contains(&vertex))
        };
        let is_graph =
            lists.iter().any(|it| !it.is_empty()) && lists.iter().enumerate().all(is_mutual);
        is_graph.then(|| names.into_iter().zip(lists).collect())
    }
}
