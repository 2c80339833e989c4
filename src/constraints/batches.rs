//! Counts plain backtracking with bit masks, where neighbours must have different values.
//!
//! A mask holds the values that are taken, such as the digits in a row of a grid. A variable may
//! have any value that is in none of the masks that it reads, and adds it to those that it writes.
//!
//! Recursion from node to node loses its time to mispredicted branches. So this goes down with a
//! batch of nodes at a time, and has almost no branch that depends on one of them. Batches keep the
//! order of the search, so a walk that stops early has still finished the subtrees on its left.
//!
//! Each `%` on an index only spares a bounds check.

use super::{Assignment, Kernel};
use crate::search::{Choice, Counts, KEPT_SHARE, Levels, Walked};
use std::cell::RefCell;

/// About a millisecond.
const WALKED_NODES: u32 = 200_000;
const FEWEST_KEPT: u32 = WALKED_NODES / KEPT_SHARE;

/// A walk that stops early wastes up to a batch at each level. A place in it must fit a byte.
const BATCH: usize = 256;

/// The masks side by side, as many in a word as fit. Each node has a copy, so there is room for
/// the rows, columns and boxes of a 9 × 9 grid, and little more.
type Words = [u64; 4];
const MOST_VALUES: usize = 9;

/// Children are listed four at a time, so there is room for a few more than a batch can have.
const MOST_CHILDREN: usize = BATCH * MOST_VALUES + 4;

/// A subtree's size has its nodes in the low 32 bits, and its solutions above them.
const SOLUTION: u64 = 1 << 32;

/// For each set of values, its first four, in two bytes each.
static MEMBERS: [u64; 1 << MOST_VALUES] = {
    let mut table = [0; 1 << MOST_VALUES];
    let mut set = 1;
    while set < table.len() {
        table[set] = table[set & (set - 1)] << 16 | set.trailing_zeros() as u64;
        set += 1;
    }
    table
};

thread_local! {
/// One for each level. A seek makes many short walks, so they are made only once.
static BATCHES: RefCell<Vec<Batch>> = const { RefCell::new(Vec::new()) };
}

#[derive(Debug)]
pub struct PackedMasks {
    values: usize,
    variables: Vec<Variable>,
}

/// The word and the lowest bit of three masks, which may all be the same one.
type Reads = [(usize, usize); 3];

#[derive(Debug)]
struct Variable {
    reads: Reads,
    /// The bits that each value sets.
    writes: [Words; 16],
}

impl PackedMasks {
    /// Room for `masks` masks, if they fit.
    pub fn new(values: usize, masks: usize) -> Option<Self> {
        let fits = (1..=MOST_VALUES).contains(&values) && masks <= 4 * (64 / values);
        fits.then(|| Self { values, variables: Vec::new() })
    }

    /// Adds the next variable, by the numbers of its masks.
    pub fn add(&mut self, reads: [usize; 3], writes: &[usize]) {
        let in_word = 64 / self.values;
        let place = |mask: usize| (mask / in_word, mask % in_word * self.values);
        let mut variable = Variable { reads: reads.map(place), writes: [[0; 4]; 16] };
        for &mask in writes {
            let (word, bit) = place(mask);
            for value in 0..self.values {
                variable.writes[value][word] |= 1 << (bit + value);
            }
        }
        self.variables.push(variable);
    }

    pub fn kernel(&self) -> Kernel<'_> {
        Box::new(|assignment, known| (known <= WALKED_NODES.into()).then(|| self.walk(assignment)))
    }

    fn walk(&self, assignment: &Assignment) -> Walked {
        let (mut root, mut open) = ([0; 4], Vec::new());
        for (variable, value) in self.variables.iter().zip(assignment) {
            match *value {
                Some(value) => root = union(&root, &variable.writes[usize::from(value)]),
                None => open.push(Level { variable, children: 0 }),
            }
        }
        let mut batches = BATCHES.take();
        if batches.len() <= open.len() {
            batches.resize_with(open.len() + 1, Batch::new);
        }
        // With no open variable, the root is a solution.
        (batches[0].words[0], batches[0].sizes[0]) = (root, SOLUTION);
        let mut walk =
            Walk { values: self.values, nodes: 0, parts: Vec::new(), has_unfinished: false };
        let is_finished = walk.explore(&mut open, &mut batches, 1) == 1;
        let size = self.counts(batches[0].sizes[0]);
        BATCHES.set(batches);
        let levels = Levels::under_one_node(open.iter().map(|level| level.children.into()));
        let mut walked = Walked {
            whole: is_finished.then_some((size, levels)),
            parts: Vec::new(),
            unfinished: Vec::new(),
            fewest_kept: FEWEST_KEPT.into(),
        };
        for Part { path, size, .. } in walk.parts {
            match size {
                Some(size) => walked.parts.push((path, self.counts(size))),
                None => walked.unfinished = path,
            }
        }
        walked
    }

    /// Each node but a solution tries every value, and each value is a child or a conflict.
    fn counts(&self, size: u64) -> Counts {
        let (choose, solution) = (size % SOLUTION, size / SOLUTION);
        let conflict = (1 + choose - solution) * self.values as u64 - choose;
        Counts { choose, backtrack: choose, conflict, solution, ..Counts::default() }
    }
}

/// An open variable.
struct Level<'a> {
    variable: &'a Variable,
    /// How often it has been given a value.
    children: u32,
}

/// A large subtree. Its path grows upwards as the recursion returns.
struct Part {
    path: Vec<Choice>,
    /// Where that path starts, in the current batch.
    node: usize,
    /// The deepest that is not finished has none.
    size: Option<u64>,
}

struct Walk {
    values: usize,
    nodes: u32,
    parts: Vec<Part>,
    has_unfinished: bool,
}

impl Walk {
    /// Sizes the first `len` nodes of the first batch, and returns how many of them it finished.
    fn explore(&mut self, levels: &mut [Level], batches: &mut [Batch], len: usize) -> usize {
        let ([level, deeper @ ..], [batch, below @ ..]) = (levels, batches) else { return len };
        let (before, mut finished) = (self.nodes, len);
        let reads = level.variable.reads;
        let list = if reads[0] == reads[1] && reads[0] == reads[2] {
            Batch::list_children::<1>
        } else {
            Batch::list_children::<3>
        };
        let listed = list(batch, len, reads, self.values);
        level.children += listed as u32;
        if deeper.is_empty() {
            batch.sizes[..len].iter_mut().for_each(|size| *size *= 1 + SOLUTION);
            self.nodes += listed as u32;
            return len;
        }
        let mut first = 0;
        while first < listed {
            let (made, old_parts, mut done) = (BATCH.min(listed - first), self.parts.len(), 0);
            if self.nodes <= WALKED_NODES {
                self.nodes += made as u32;
                batch.make(first, made, level.variable, &mut below[0]);
                done = self.explore(deeper, below, made);
                batch.add_sizes(first, made, &below[0]);
            }
            for part in &mut self.parts[old_parts..] {
                let [value, parent] = batch.children[first + part.node];
                part.path.insert(0, value.into());
                part.node = parent.into();
            }
            if done < made {
                finished = batch.children[first + done][1].into();
                break;
            }
            first += made;
        }
        if self.nodes - before >= FEWEST_KEPT {
            self.keep(&batch.sizes[..len], finished);
        }
        finished
    }

    fn keep(&mut self, sizes: &[u64], finished: usize) {
        for (node, &size) in sizes.iter().enumerate() {
            let is_wanted = node < finished || node == finished && !self.has_unfinished;
            if is_wanted && size as u32 >= FEWEST_KEPT {
                self.has_unfinished |= node == finished;
                let size = (node < finished).then_some(size);
                self.parts.push(Part { path: Vec::new(), node, size });
            }
        }
    }
}

/// Nodes of one level, from left to right.
struct Batch {
    words: [Words; BATCH],
    sizes: [u64; BATCH],
    /// A value, and a parent's place in this batch.
    children: [[u8; 2]; MOST_CHILDREN],
}

#[expect(clippy::needless_range_loop, reason = "a build for size may not inline iterators")]
impl Batch {
    fn new() -> Self {
        Self { words: [[0; 4]; BATCH], sizes: [0; BATCH], children: [[0; 2]; MOST_CHILDREN] }
    }

    /// Returns how many there are, and starts each node's size with its own.
    #[inline(never)]
    fn list_children<const READS: usize>(
        &mut self,
        len: usize,
        reads: Reads,
        values: usize,
    ) -> usize {
        let [(one, one_bit), (two, two_bit), (three, three_bit)] = reads;
        let (all, mut listed) = (((1 << values) - 1) % MEMBERS.len(), 0);
        for node in 0..len.min(BATCH) {
            let words = &self.words[node];
            let mut taken = words[one % 4] >> one_bit;
            if READS > 1 {
                taken |= words[two % 4] >> two_bit | words[three % 4] >> three_bit;
            }
            let mut free = all & !(taken as usize);
            self.sizes[node] = free.count_ones().into();
            while free.count_ones() > 4 {
                self.children[listed] = [free.trailing_zeros() as u8, node as u8];
                (listed, free) = (listed + 1, free & (free - 1));
            }
            // What is written past the last child is overwritten.
            let four = MEMBERS[free % MEMBERS.len()] | (node as u64 * 0x0100_0100_0100_0100);
            self.children[listed..listed + 4]
                .as_flattened_mut()
                .copy_from_slice(&four.to_le_bytes());
            listed += free.count_ones() as usize;
        }
        listed
    }

    /// Puts `len` children in the batch below.
    #[inline(never)]
    fn make(&self, first: usize, len: usize, variable: &Variable, below: &mut Self) {
        let children = &self.children[first..][..len];
        for node in 0..len.min(BATCH) {
            let [value, parent] = children[node];
            below.words[node] = union(
                &self.words[usize::from(parent) % BATCH],
                &variable.writes[usize::from(value) % 16],
            );
        }
    }

    #[inline(never)]
    fn add_sizes(&mut self, first: usize, len: usize, below: &Self) {
        let children = &self.children[first..][..len];
        for node in 0..len.min(BATCH) {
            self.sizes[usize::from(children[node][1]) % BATCH] += below.sizes[node];
        }
    }
}

#[inline(always)]
fn union(one: &Words, other: &Words) -> Words {
    [one[0] | other[0], one[1] | other[1], one[2] | other[2], one[3] | other[3]]
}
