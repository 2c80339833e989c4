//! The tree of Algorithm X, counted without links. The options that are left are a set of bits, so
//! one `&` drops 64 of them, and nothing has to be put back. As they dwindle they are numbered
//! afresh, in the same order, so that deep in the tree a set is only a few words long.

use super::algorithm_x::AlgorithmX;
use super::reader::CoverMatrix;
use crate::search::{Branching, Choice, Walkable, work};

const BITS: usize = u64::BITS as usize;

/// Of reading this many columns, with this many options left.
pub fn node_work(columns: u64, options: u64) -> u64 {
    20 + columns * (2 + options / BITS as u64)
}

/// The matrix, with only some of its options.
#[derive(Default)]
struct Table {
    /// For each bit, its option.
    options: Vec<usize>,
    /// The length of a set of these.
    words: usize,
    /// For each item, the set of its options.
    columns: Vec<u64>,
}

impl Table {
    /// Makes the columns of its options, and puts all of those in `live`.
    fn fill(&mut self, matrix: &CoverMatrix, live: &mut Vec<u64>) {
        let words = self.options.len().div_ceil(BITS).max(1);
        self.words = words;
        clear(&mut self.columns, matrix.items.len() * words);
        clear(live, words);
        let mut ones = 0;
        for (place, &option) in self.options.iter().enumerate() {
            let (word, bit) = (place / BITS, 1 << (place % BITS));
            live[word] |= bit;
            matrix.options[option].iter().for_each(|item| self.columns[item * words + word] |= bit);
            ones += matrix.options[option].len();
        }
        work::spend((2 * ones + self.columns.len() / 4) as u64);
    }

    fn column(&self, item: usize) -> &[u64] {
        &self.columns[item * self.words..][..self.words]
    }
}

/// A node of the path.
#[derive(Default)]
struct Level {
    /// The depth whose table its options are numbered by.
    table: usize,
    /// The options that are left, and the items that are still to cover.
    live: Vec<u64>,
    open: Vec<u64>,
    item: usize,
    choices: u32,
    /// The word of that item's column that is being tried, and its bits that have not been.
    word: usize,
    untried: u64,
}

pub struct BitSets<'a> {
    matrix: &'a CoverMatrix,
    picks_fewest: bool,
    /// By depth. Both outlive their nodes, so that little is allocated.
    levels: Vec<Level>,
    tables: Vec<Table>,
}

impl<'a> BitSets<'a> {
    /// Starts at the node where the links stand.
    pub fn new(matrix: &'a CoverMatrix, search: &AlgorithmX) -> Self {
        let (mut root, mut table, mut options) = (Level::default(), Table::default(), Vec::new());
        clear(&mut root.open, matrix.primary.div_ceil(BITS));
        clear(&mut options, matrix.options.len().div_ceil(BITS));
        for item in search.links.items_left() {
            root.open[item / BITS] |= 1 << (item % BITS);
            for option in search.links.column(item).map(|node| search.links.nodes[node].option) {
                options[option / BITS] |= 1 << (option % BITS);
            }
            work::spend(4 * search.links.counts[item] as u64);
        }
        for_each_member(&options, |option| table.options.push(option));
        table.fill(matrix, &mut root.live);
        Self { matrix, picks_fewest: search.picks_fewest, levels: vec![root], tables: vec![table] }
    }

    /// Gives a node a table of its own, if its children save more than that costs.
    fn renumber(&mut self, depth: usize, columns_read: usize) {
        let level = &mut self.levels[depth];
        let live = level.live.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        let words_saved = level.live.len() - live.div_ceil(BITS);
        let saving = words_saved as u64 * (columns_read as u64 * u64::from(level.choices));
        if saving < (2 * live + self.matrix.items.len() / 8) as u64 {
            return;
        }
        let (above, own) = self.tables.split_at_mut(depth);
        let (old, new) = (&above[level.table], &mut own[0]);
        new.options.clear();
        for_each_member(&level.live, |place| new.options.push(old.options[place]));
        new.fill(self.matrix, &mut level.live);
        level.table = depth;
    }
}

impl Walkable for BitSets<'_> {
    fn branching(&mut self, depth: usize) -> Branching {
        let level = &mut self.levels[depth];
        let (table, is_first) = (&self.tables[level.table], !self.picks_fewest);
        // A known length lets the compiler unroll the count.
        let (item, choices, read) = match table.words {
            1 => pick(table, &level.live[..1], &level.open, is_first),
            2 => pick(table, &level.live[..2], &level.open, is_first),
            3 => pick(table, &level.live[..3], &level.open, is_first),
            4 => pick(table, &level.live[..4], &level.open, is_first),
            _ => pick(table, &level.live, &level.open, is_first),
        };
        work::spend(node_work(read as u64, (table.words * BITS) as u64));
        if read == 0 {
            return Branching::SOLUTION;
        }
        if choices == 0 {
            return Branching { dead_ends: 1, ..Branching::default() };
        }
        (level.item, level.choices) = (item, choices);
        if depth > 0 && table.words > 1 {
            // Under either strategy, choosing an option reads about eight columns more.
            self.renumber(depth, read + 8);
        }
        let level = &mut self.levels[depth];
        (level.word, level.untried) = (0, level.live[0] & self.tables[level.table].column(item)[0]);
        Branching { children: choices, waiting: choices, ..Branching::default() }
    }

    fn enter(&mut self, depth: usize, waiting: &mut u32) -> Choice {
        if self.levels.len() == depth + 1 {
            self.levels.push(Level::default());
            self.tables.push(Table::default());
        }
        let [parent, child, ..] = &mut self.levels[depth..] else { unreachable!() };
        let table = &self.tables[parent.table];
        while parent.untried == 0 {
            parent.word += 1;
            parent.untried = parent.live[parent.word] & table.column(parent.item)[parent.word];
        }
        let place = parent.word * BITS + parent.untried.trailing_zeros() as usize;
        parent.untried &= parent.untried - 1;

        child.table = parent.table;
        child.live.clone_from(&parent.live);
        child.open.clone_from(&parent.open);
        let items = &self.matrix.options[table.options[place]];
        for &item in items {
            child.live.iter_mut().zip(table.column(item)).for_each(|(live, it)| *live &= !it);
            if let Some(open) = child.open.get_mut(item / BITS) {
                *open &= !(1 << (item % BITS));
            }
        }
        work::spend(node_work(items.len() as u64, (table.words * BITS) as u64));
        *waiting -= 1;
        (parent.choices - *waiting - 1) as Choice
    }

    fn leave(&mut self, _depth: usize, _choice: Choice) {}
}

/// The first of the open items with the fewest options, their number, and how many items were read.
#[inline(always)]
fn pick(table: &Table, live: &[u64], open: &[u64], is_first: bool) -> (usize, u32, usize) {
    // The count stands above the item, so that one `min` finds both.
    let (mut least, mut read) = (u32::MAX, 0);
    'items: for (word, &bits) in open.iter().enumerate() {
        let mut bits = bits;
        while bits != 0 {
            let item = word * BITS + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            let column = &table.columns[item * live.len()..][..live.len()];
            let count: u32 = column.iter().zip(live).map(|(a, b)| (a & b).count_ones()).sum();
            (least, read) = (least.min(count << 16 | item as u32), read + 1);
            if count == 0 || is_first {
                break 'items;
            }
        }
    }
    ((least & 0xffff) as usize, least >> 16, read)
}

fn clear(set: &mut Vec<u64>, words: usize) {
    set.clear();
    set.resize(words, 0);
}

fn for_each_member(set: &[u64], mut visit: impl FnMut(usize)) {
    for (word, &bits) in set.iter().enumerate() {
        let mut bits = bits;
        while bits != 0 {
            visit(word * BITS + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}
