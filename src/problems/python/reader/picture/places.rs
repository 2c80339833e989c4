//! Arguments that are places: an index into a sequence, or a square of a grid.

use super::super::state::Named;
use super::super::{Heap, NodeId, Run, Shape, Tree, Value};
use super::sample::{Sample, named};

/// A knight's.
const LONGEST_MOVE: i32 = 2;

/// The program's text without its spaces. How it uses a number is the evidence for what that is.
pub struct Source(String);

impl Source {
    pub fn new(run: &Run) -> Self {
        let (mut text, mut is_apart) = (String::new(), false);
        for letter in run.program.source.chars() {
            if is_apart && is_of_name(letter) && text.ends_with(is_of_name) {
                text.push(' ');
            }
            is_apart = letter == ' ';
            text.extend(Some(letter).filter(|_| !is_apart));
        }
        Self(text)
    }

    fn has(&self, part: &str) -> bool {
        let is_name = part.starts_with(is_of_name);
        self.0.match_indices(part).any(|(at, _)| !(is_name && self.0[..at].ends_with(is_of_name)))
    }

    pub fn indexes(&self, sequence: &str, index: &str) -> bool {
        let uses = ["@[#]", "@[#:", "@[:#]", "#==len(@)", "#>=len(@)", "range(#,len(@)"];
        uses.iter().any(|it| self.has(&it.replace('#', index).replace('@', sequence)))
    }
}

fn is_of_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The arguments that tell a call's square: its row and its column, or one pair.
#[derive(Clone, Debug)]
pub struct Walk {
    pub names: Vec<String>,
    /// The rows and columns that the sampled calls have got past.
    pub reach: [usize; 2],
    /// The program reads a grid by it, or it moves as only squares do.
    pub is_index: bool,
    pub goes_every_way: bool,
    /// The caller's variables that hold the next square, and whether they hold only the move to it.
    next: Option<(Vec<usize>, bool)>,
}

/// Two numbers, or one pair of them.
fn pair_of(heap: &Heap, values: &[Value]) -> Option<[i32; 2]> {
    let [row, col] = match *values {
        [pair] if heap.shape(pair) == Shape::Tuple => {
            heap.as_defined(pair).items.try_into().ok()?
        }
        [row, col] => [row, col],
        _ => return None,
    };
    Some([row.integer()?, col.integer()?])
}

/// Where some variables of a node's parent lead from its square, if it has set them for that node.
fn target(
    run: &Run,
    tree: &Tree,
    id: NodeId,
    next: &(Vec<usize>, bool),
    here: [i32; 2],
) -> Option<[i32; 2]> {
    let node = tree.node(id);
    let call = run.stack(tree.node(node.parent).time).next()?.call;
    let since = tree.node(node.previous.max(node.parent)).time;
    let value = |&it: &usize| {
        run.last_store(it, call, node.time).filter(|&time| time > since)?;
        run.value_in(it, call, node.time)
    };
    let pair = pair_of(&run.heap, &next.0.iter().map(value).collect::<Option<Vec<_>>>()?)?;
    Some(if next.1 { [here[0] + pair[0], here[1] + pair[1]] } else { pair })
}

impl Walk {
    pub fn square(&self, heap: &Heap, state: &[Named]) -> Option<[i32; 2]> {
        pair_of(heap, &self.names.iter().map(|it| named(state, it)).collect::<Option<Vec<_>>>()?)
    }

    /// The square that a conflict tried.
    pub fn tried(&self, run: &Run, tree: &Tree, id: NodeId, here: [i32; 2]) -> Option<[i32; 2]> {
        target(run, tree, id, self.next.as_ref()?, here)
    }

    /// Variables that have led to the square of every call will lead to that of a conflict too.
    pub fn with_next(mut self, run: &Run, tree: &Tree, samples: &[Sample]) -> Self {
        let variables = run.program.variables.iter().enumerate();
        let own = variables.filter(|it| tree.functions.first() == Some(&it.1.function));
        let own: Vec<usize> = own.map(|it| it.0).collect();
        let turned = own.windows(2).map(|it| vec![it[1], it[0]]);
        let groups = own.windows(2).chain(own.windows(1)).map(<[usize]>::to_vec).chain(turned);
        let leads_there = |next: &(Vec<usize>, bool)| {
            samples.iter().all(|it| match self.square(&run.heap, &it.above) {
                Some(here) => {
                    target(run, tree, it.id, next, here) == self.square(&run.heap, &it.state)
                }
                None => true,
            })
        };
        self.next = groups.flat_map(|it| [(it.clone(), false), (it, true)]).find(leads_there);
        self
    }

    /// Two arguments side by side, or a pair, that move a little from each call to the next.
    pub fn find(heap: &Heap, samples: &[Sample], source: &Source) -> Option<Self> {
        let arguments = samples.first()?.state.iter().filter(|it| it.is_argument);
        let names: Vec<&String> = arguments.map(|it| &it.name).collect();
        let candidates = names.windows(2).chain(names.windows(1));
        candidates
            .filter_map(|it| Self::by(heap, samples, source, it))
            .find(|it| it.is_index || it.goes_every_way)
    }

    fn by(heap: &Heap, samples: &[Sample], source: &Source, names: &[&String]) -> Option<Self> {
        let mut names: Vec<String> = names.iter().map(|&it| it.clone()).collect();
        let reads = |names: &[String]| source.has(&format!("[{}]", names.join("][")));
        let turned: Vec<String> = names.iter().rev().cloned().collect();
        if !reads(&names) && reads(&turned) {
            names = turned;
        }
        let is_index = names.len() == 1 || reads(&names);
        let mut walk = Self { names, reach: [0; 2], is_index, goes_every_way: false, next: None };
        let mut ways = [[false; 2]; 2];
        for sample in samples {
            let square = walk.square(heap, &sample.state)?;
            let above = walk.square(heap, &sample.above).unwrap_or(square);
            for axis in 0..2 {
                let step = square[axis] - above[axis];
                (step.abs() <= LONGEST_MOVE).then_some(())?;
                ways[axis][usize::from(step > 0)] |= step != 0;
                if sample.is_inner {
                    walk.reach[axis] =
                        walk.reach[axis].max(usize::try_from(square[axis]).ok()? + 1);
                }
            }
        }
        walk.goes_every_way = ways == [[true; 2]; 2] && walk.reach[0].min(walk.reach[1]) > 1;
        ways.iter().all(|it| it.contains(&true)).then_some(walk)
    }
}
