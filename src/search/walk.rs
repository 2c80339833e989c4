//! Measuring for a problem that has no formula: plain recursion, for a short while. A walk that
//! runs out of nodes hands over the subtrees that it finished, so little of it is done twice.

use super::{Choice, Counts, Levels, Problem, Status, Verdict};

/// What happens at one node.
#[derive(Clone, Copy, Default)]
pub struct Branching {
    /// A bit for each choice that is made.
    pub accepted: u32,
    pub conflicts: u32,
    pub solutions: u32,
    pub dead_ends: u32,
}

impl Branching {
    pub const SOLUTION: Self = Self { accepted: 0, conflicts: 0, solutions: 1, dead_ends: 0 };

    /// Of `choices` that are each made or rejected.
    pub fn among(choices: u32, accepted: u32) -> Self {
        Self { accepted, conflicts: choices - accepted.count_ones(), ..Self::default() }
    }
}

/// A problem in the form that is quickest to count. Depths count from where the walk starts.
pub trait Walkable {
    fn branching(&self, depth: usize) -> Branching;
    /// Makes the choice of one bit of the branching, and returns that choice.
    fn enter(&mut self, depth: usize, bit: u32) -> Choice;
    fn leave(&mut self, depth: usize, choice: Choice);
}

/// Any problem with at most 32 choices at a node.
pub struct Plain<P>(pub P);

impl<P: Problem> Walkable for Plain<P> {
    fn branching(&self, _depth: usize) -> Branching {
        let mut branching = Branching::default();
        match self.0.status() {
            Status::Solution => branching.solutions = 1,
            Status::DeadEnd => branching.dead_ends = 1,
            Status::Partial => {
                (0..self.0.choices()).for_each(|choice| match self.0.check(choice) {
                    Verdict::Accept => branching.accepted |= 1 << choice,
                    Verdict::Reject => branching.conflicts += 1,
                    Verdict::Skip => {}
                })
            }
        }
        branching
    }

    fn enter(&mut self, _depth: usize, bit: u32) -> Choice {
        self.0.choose(bit as Choice);
        bit as Choice
    }

    fn leave(&mut self, _depth: usize, choice: Choice) {
        self.0.unchoose(choice);
    }
}

/// No problem is deeper.
pub const MOST_LEVELS: usize = 256;

/// A subtree of this share of a walk's nodes is worth keeping.
const KEPT_SHARE: u32 = 12;

/// Paths start where the walk did.
pub struct Walked {
    /// All that lies below, if the walk got to its end.
    pub whole: Option<(Counts, Levels)>,
    pub parts: Vec<(Vec<Choice>, Counts)>,
    /// Otherwise, the path of the nodes that have proved large.
    pub unfinished: Vec<Choice>,
    pub fewest_kept: u64,
}

/// Nodes, conflicts, solutions and dead ends.
type Totals = [u32; 4];

struct Counter {
    totals: Totals,
    levels: [u32; MOST_LEVELS],
    path: [u8; MOST_LEVELS],
    most_nodes: u32,
    fewest_kept: u32,
    parts: Vec<(Vec<Choice>, Counts)>,
    large_depth: usize,
}

/// Walks below the current node, unless it is `known` to have more than `most_nodes`.
pub fn walk<W: Walkable>(start: impl FnOnce() -> W, most_nodes: u32, known: u64) -> Option<Walked> {
    if known > most_nodes.into() {
        return None;
    }
    let mut problem = start();
    let mut counter = Counter {
        totals: [0; 4],
        levels: [0; MOST_LEVELS],
        path: [0; MOST_LEVELS],
        most_nodes,
        fewest_kept: most_nodes / KEPT_SHARE,
        parts: Vec::new(),
        large_depth: 0,
    };
    let branching = problem.branching(0);
    let is_finished = counter.explore(&mut problem, 0, branching);
    Some(counter.finish(is_finished))
}

impl Counter {
    fn explore(&mut self, problem: &mut impl Walkable, depth: usize, branching: Branching) -> bool {
        let before = self.totals;
        self.count(branching);
        // The remainder only spares a bounds check.
        let level = depth % MOST_LEVELS;
        self.levels[level] += branching.accepted.count_ones();
        let mut waiting = branching.accepted;
        while waiting != 0 {
            let choice = problem.enter(depth, waiting.trailing_zeros());
            waiting &= waiting - 1;
            let child = problem.branching(depth + 1);
            if child.accepted == 0 {
                self.count(child);
            } else {
                self.path[level] = choice as u8;
                if self.totals[0] > self.most_nodes || !self.explore(problem, depth + 1, child) {
                    if self.totals[0] - before[0] >= self.fewest_kept {
                        self.large_depth = self.large_depth.max(depth);
                    }
                    return false;
                }
            }
            problem.leave(depth, choice);
        }
        if self.totals[0] - before[0] >= self.fewest_kept {
            self.keep(depth, before);
        }
        true
    }

    #[inline(always)]
    fn count(&mut self, branching: Branching) {
        self.totals[0] += branching.accepted.count_ones();
        self.totals[1] += branching.conflicts;
        self.totals[2] += branching.solutions;
        self.totals[3] += branching.dead_ends;
    }

    #[cold]
    fn keep(&mut self, depth: usize, before: Totals) {
        self.parts.push((self.path_to(depth), self.size_since(before)));
    }

    fn path_to(&self, depth: usize) -> Vec<Choice> {
        self.path[..depth].iter().map(|&choice| choice.into()).collect()
    }

    fn size_since(&self, before: Totals) -> Counts {
        let [choose, conflict, solution, dead_end] =
            std::array::from_fn(|kind| u64::from(self.totals[kind] - before[kind]));
        Counts { choose, conflict, backtrack: choose, solution, dead_end, ..Counts::default() }
    }

    fn finish(self, is_finished: bool) -> Walked {
        let levels = Levels::under_one_node(self.levels.iter().map(|&nodes| nodes.into()));
        Walked {
            whole: is_finished.then_some((self.size_since([0; 4]), levels)),
            unfinished: self.path_to(self.large_depth),
            fewest_kept: self.fewest_kept.into(),
            parts: self.parts,
        }
    }
}
