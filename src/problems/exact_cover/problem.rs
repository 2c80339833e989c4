//! Algorithm X as a puzzle for the page. A puzzle is copied for every event and picture, and the
//! links can fill megabytes. So a copy is only a path, and all copies share one set of links, which
//! dances to the path of whichever is asked.

use super::algorithm_x::AlgorithmX;
use super::bit_sets::{self, BitSets};
use super::links::Links;
use super::reader::CoverMatrix;
use crate::search::{
    Choice, Effort, Facts, Labelled, Measure, Plain, Plan, Position, Problem, Puzzle, Status,
    Tests, Values, Verdict, Walked, walk, work,
};
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// The default comes first.
pub const STRATEGIES: [&str; 2] = ["mrv", "backtracking"];

/// A call gives up at this step, unless it has done too much work before.
const REACH: u64 = 500_000_000;

/// The work of following or changing one link.
const LINK_WORK: u64 = 4;

/// A subtree is measured in one go if it takes no more work than this, even were every node as slow
/// as its first.
const WALK_WORK: u64 = 20_000_000;

#[derive(Clone, Debug)]
pub struct ExactCover {
    pub matrix: Rc<CoverMatrix>,
    /// With the path at which it stands.
    shared: Rc<RefCell<(AlgorithmX, Vec<Choice>)>>,
    path: Vec<Choice>,
}

impl ExactCover {
    /// Step 0 of a search by one of [`STRATEGIES`].
    pub fn start(matrix: CoverMatrix, strategy: &'static str) -> Position {
        let links = Links::new(matrix.items.len(), matrix.primary, &matrix.options);
        let plan = Plan {
            strategy,
            subject: "for exact-cover".to_owned(),
            tests: Tests::PartialBoards,
            is_best_first: false,
            picks_variables: true,
            variables: (0..greatest_depth(&matrix)).collect(),
            choices: links.items_left().map(|item| links.counts[item]).fold(1, usize::max),
            fan_out: None,
            effort: Effort::Unknown { reach: REACH },
        };
        let search = AlgorithmX::new(links, strategy == STRATEGIES[0]);
        let shared = Rc::new(RefCell::new((search, Vec::new())));
        Position::start(Self { matrix: Rc::new(matrix), shared, path: Vec::new() }, plan, (), None)
    }

    /// The search, brought to this node.
    pub fn here(&self) -> Ref<'_, AlgorithmX> {
        let common =
            self.shared.borrow().1.iter().zip(&self.path).take_while(|(a, b)| a == b).count();
        if common < self.shared.borrow().1.len().max(self.path.len()) {
            let (search, path) = &mut *self.shared.borrow_mut();
            let before = search.links.updates;
            path.drain(common..).rev().for_each(|choice| search.unchoose(choice));
            for &choice in &self.path[common..] {
                search.choose(choice);
                path.push(choice);
                let looked_at = if search.picks_fewest { self.matrix.primary } else { 1 };
                work::spend(LINK_WORK * (choice + looked_at) as u64);
            }
            work::spend(LINK_WORK * (search.links.updates - before));
        }
        work::spend(LINK_WORK + common as u64);
        Ref::map(self.shared.borrow(), |it| &it.0)
    }
}

/// An option with k primary items gives each a share of 1/k, so the shares of a path add up to its
/// depth. No item has more than its shortest option would give it.
fn greatest_depth(matrix: &CoverMatrix) -> usize {
    let mut shares = vec![0.0_f64; matrix.primary];
    for option in &matrix.options {
        let primary = &option[..option.partition_point(|&item| item < matrix.primary)];
        primary.iter().for_each(|&it| shares[it] = shares[it].max(1.0 / primary.len() as f64));
    }
    ((shares.iter().sum::<f64>() + 1e-6) as usize).max(1)
}

impl Problem for ExactCover {
    fn status(&self) -> Status {
        self.here().status()
    }

    fn choices(&self) -> usize {
        self.here().choices()
    }

    fn check(&self, _choice: Choice) -> Verdict {
        Verdict::Accept
    }

    fn choose(&mut self, choice: Choice) {
        self.path.push(choice);
    }

    fn unchoose(&mut self, _choice: Choice) {
        self.path.pop();
    }
}

impl Labelled for ExactCover {
    fn variable(&self) -> usize {
        self.here().item.unwrap_or(0)
    }
}

impl Measure for ExactCover {
    /// Bit sets are quicker, unless the matrix that is left is large and almost empty.
    fn walk(&self, known: u64) -> Option<Walked> {
        let search = self.here();
        let (mut items, mut ones) = (0, 0);
        for item in search.links.items_left() {
            (items, ones) = (items + 1, ones + search.links.counts[item] as u64);
        }
        let width = (search.links.nodes.len() / self.matrix.options.len().max(1)).max(1) as u64;
        let looked_at = if search.picks_fewest { items } else { 1 };
        // Each item of an option takes its column's rows out, and later puts them back.
        let updates = 2 * ones.min(width * width * ones / items.max(1));
        let by_links = LINK_WORK * (updates + looked_at) + 4 * self.path.len() as u64;
        let by_bits = bit_sets::node_work(looked_at + width, ones.div_ceil(width));
        let is_leaf = search.status() != Status::Partial;
        drop(search);
        work::spend(LINK_WORK * items);
        let most_nodes = (WALK_WORK / by_links.min(by_bits).max(1)).clamp(24, 50_000) as u32;
        if is_leaf || by_links < by_bits {
            walk(|| Plain::new(self.clone()), most_nodes, known)
        } else {
            walk(|| BitSets::new(&self.matrix, &self.here()), most_nodes, known)
        }
    }
}

impl Puzzle for ExactCover {
    /// For each item, the option that covers it.
    fn values(&self) -> Values {
        let mut values = vec![None; self.matrix.items.len()];
        for option in self.here().options() {
            self.matrix.options[option].iter().for_each(|&item| values[item] = Some(option as u32));
        }
        values
    }

    fn is_optional(&self, item: usize) -> bool {
        item >= self.matrix.primary
    }

    fn value(&self, choice: Choice) -> u32 {
        let search = self.here();
        search.links.nodes[search.node_of(choice)].option as u32
    }

    fn answer(&self) -> (Vec<u32>, Option<String>) {
        (self.here().options().map(|option| option as u32).collect(), None)
    }

    /// The items left, the options of the one that is picked, and how many others have as many.
    fn facts(&self, _choice: Option<Choice>) -> Facts {
        let search = self.here();
        let (links, options) = (&search.links, search.choices());
        let alike = links.items_left().filter(|&item| links.counts[item] == options).count();
        Facts(vec![
            ("items", links.items_left().count() as u64),
            ("options", options as u64),
            ("ties", alike.saturating_sub(1) as u64),
        ])
    }
}
