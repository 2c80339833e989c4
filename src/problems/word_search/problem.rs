use super::reader::{Letters, folded};
use super::trie::Trie;
use crate::search::{
    Branching, Choice, Effort, Facts, Labelled, Measure, Objection, Plan, Position, Problem,
    Puzzle, Status, Tests, Values, Verdict, Walkable, Walked, take_lowest, walk,
};
use std::rc::Rc;

/// A call gives up at this step, after a few seconds.
const REACH: u64 = 500_000_000;

/// About a millisecond.
const WALKED_NODES: u32 = 20_000;

#[derive(Debug)]
struct Rules {
    letters: Vec<char>,
    /// For each cell, those that it touches, in reading order.
    touching: Vec<Vec<usize>>,
    words: Vec<String>,
    trie: Trie,
    /// The longest path that could spell a word.
    places: usize,
}

/// A choice is the cell of the next letter.
#[derive(Clone, Debug)]
pub struct WordSearch {
    rules: Rc<Rules>,
    /// Each cell of the path, with the prefix that it completes.
    path: Vec<(usize, usize)>,
    is_used: Vec<bool>,
}

impl Problem for WordSearch {
    fn status(&self) -> Status {
        let goes_on = self.rules.trie.children(self.prefix()).next().is_some();
        if goes_on || self.path.is_empty() { Status::Partial } else { Status::Solution }
    }

    fn choices(&self) -> usize {
        self.rules.letters.len()
    }

    fn check(&self, cell: Choice) -> Verdict {
        match self.path.last() {
            Some(&(last, _)) if !self.rules.touching[last].contains(&cell) => Verdict::Skip,
            _ if self.extension(cell).is_some() => Verdict::Accept,
            _ => Verdict::Reject,
        }
    }

    fn choose(&mut self, cell: Choice) {
        self.path.push((cell, self.extension(cell).unwrap_or_default()));
        self.is_used[cell] = true;
    }

    fn unchoose(&mut self, cell: Choice) {
        self.path.pop();
        self.is_used[cell] = false;
    }

    fn is_also_solution(&self) -> bool {
        self.word().is_some() && self.status() == Status::Partial
    }
}

impl WordSearch {
    /// Step 0. A cell touches 4 others, or with `has_diagonals` 8.
    pub fn start(Letters { cells, columns, words }: Letters, has_diagonals: bool) -> Position {
        let touches = |one: usize, other: usize| {
            let (down, across) = (
                (one / columns).abs_diff(other / columns),
                (one % columns).abs_diff(other % columns),
            );
            down + across == 1 || (has_diagonals && down == 1 && across == 1)
        };
        let count = cells.len();
        let touching = (0..count)
            .map(|one| (0..count).filter(|&other| touches(one, other)).collect())
            .collect();
        let places = words.iter().map(|word| word.chars().count()).max().unwrap_or(0).min(count);
        let plan = Plan {
            strategy: "backtracking",
            subject: "for word-search".to_owned(),
            tests: Tests::Squares,
            is_best_first: false,
            picks_variables: false,
            // A path that fills the grid still has its neighbours rejected, one level further down.
            variables: (0..places + usize::from(places == count)).collect(),
            choices: count,
            fan_out: None,
            effort: Effort::Unknown { reach: REACH },
        };
        let letters = cells.into_iter().map(folded).collect();
        let rules = Rc::new(Rules { letters, touching, trie: Trie::new(&words), words, places });
        Position::start(
            Self { rules, path: Vec::new(), is_used: vec![false; count] },
            plan,
            (),
            None,
        )
    }

    pub fn trie(&self) -> &Trie {
        &self.rules.trie
    }

    /// The prefixes that the path has spelt, the empty one first.
    pub fn prefixes(&self) -> impl Iterator<Item = usize> {
        std::iter::once(0).chain(self.path.iter().map(|&(_, prefix)| prefix))
    }

    fn prefix(&self) -> usize {
        self.path.last().map_or(0, |&(_, prefix)| prefix)
    }

    fn word(&self) -> Option<&String> {
        Some(&self.rules.words[self.rules.trie.0[self.prefix()].word? as usize])
    }

    /// The prefix that a cell would make, if it is free and some word starts that way.
    fn extension(&self, cell: usize) -> Option<usize> {
        self.rules
            .trie
            .child(self.prefix(), self.rules.letters[cell])
            .filter(|_| !self.is_used[cell])
    }

    fn next_cells(&self) -> &[usize] {
        self.path.last().map_or(&[], |&(last, _)| &self.rules.touching[last])
    }
}

impl Labelled for WordSearch {
    fn variable(&self) -> usize {
        self.path.len()
    }
}

impl Walkable for WordSearch {
    fn branching(&mut self, _depth: usize) -> Branching {
        let cells = if self.status() == Status::Partial { self.next_cells() } else { &[] };
        let accepted =
            (0..).zip(cells).map(|(bit, &cell)| u32::from(self.extension(cell).is_some()) << bit);
        Branching {
            solutions: self.word().is_some().into(),
            ..Branching::among(cells.len() as u32, accepted.sum())
        }
    }

    fn enter(&mut self, _depth: usize, waiting: &mut u32) -> Choice {
        let cell = self.next_cells()[take_lowest(waiting) as usize];
        self.choose(cell);
        cell
    }

    fn leave(&mut self, _depth: usize, cell: Choice) {
        self.unchoose(cell);
    }
}

impl Measure for WordSearch {
    /// The root has more choices than a mask has bits.
    fn walk(&self, known: u64) -> Option<Walked> {
        self.path.first().and_then(|_| walk(|| self.clone(), WALKED_NODES, known))
    }
}

impl Puzzle for WordSearch {
    fn values(&self) -> Values {
        (0..self.rules.places).map(|place| Some(self.path.get(place)?.0 as u32)).collect()
    }

    fn answer(&self) -> (Vec<u32>, Option<String>) {
        (self.path.iter().map(|&(cell, _)| cell as u32).collect(), self.word().cloned())
    }

    fn objection(&self, cell: Choice) -> Objection {
        let place = self.path.iter().position(|&(used, _)| used == cell);
        Objection {
            culprits: Some(place.into_iter().collect()),
            reason: Some(if place.is_some() { "used" } else { "prefix" }),
        }
    }

    /// How many words start with the path.
    fn facts(&self, _cell: Option<Choice>) -> Facts {
        Facts(vec![("words", self.rules.trie.0[self.prefix()].words.into())])
    }
}
