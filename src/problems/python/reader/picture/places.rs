//! Arguments that are places: an index into a sequence, or a square of a grid.

use super::super::labels::Named;
use super::super::{Heap, Run, Shape};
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
}

impl Walk {
    pub fn square(&self, heap: &Heap, state: &[Named]) -> Option<[i32; 2]> {
        let first = named(state, &self.names[0])?;
        let [row, col] = match self.names.get(1) {
            Some(name) => [first, named(state, name)?],
            None if heap.shape(first) == Shape::Tuple => {
                heap.as_defined(first).items.try_into().ok()?
            }
            None => return None,
        };
        Some([row.integer()?, col.integer()?])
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
        let mut walk = Self { names, reach: [0; 2], is_index, goes_every_way: false };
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
