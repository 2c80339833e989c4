//! Measuring for a problem that has no formula: plain recursion, for a short while. A walk that
//! runs out of nodes hands over the subtrees that it finished, so little of it is done twice.

use super::{Choice, Counts, Levels, Problem, Status, Verdict};

/// What happens at one node.
#[derive(Clone, Copy, Default)]
pub struct Branching {
    pub children: u32,
    /// The children not entered yet, in the problem's own terms. It is 0 when none is left.
    pub waiting: u32,
    pub conflicts: u32,
    pub solutions: u32,
    pub dead_ends: u32,
}

impl Branching {
    pub const SOLUTION: Self =
        Self { children: 0, waiting: 0, conflicts: 0, solutions: 1, dead_ends: 0 };

    /// Of at most 32 `choices` that are each made or rejected, with a bit for each that is made.
    #[inline(always)]
    pub fn among(choices: u32, accepted: u32) -> Self {
        debug_assert!(choices <= u32::BITS);
        let children = accepted.count_ones();
        Self { children, waiting: accepted, conflicts: choices - children, ..Self::default() }
    }
}

/// Clears the lowest of the bits given to [`Branching::among`], and returns its place.
#[inline(always)]
pub fn take_lowest(waiting: &mut u32) -> u32 {
    let place = waiting.trailing_zeros();
    *waiting &= *waiting - 1;
    place
}

/// A problem in the form that is quickest to count. Depths count from where the walk starts.
pub trait Walkable {
    fn branching(&mut self, depth: usize) -> Branching;
    /// Takes the first choice out of `waiting`, makes it and returns it.
    fn enter(&mut self, depth: usize, waiting: &mut u32) -> Choice;
    fn leave(&mut self, depth: usize, choice: Choice);
}

/// Any problem, with any number of choices at a node.
pub struct Plain<P> {
    problem: P,
    /// The choices that wait at the wide nodes of the path, the next one last.
    accepted: Vec<Choice>,
}

impl<P: Problem> Plain<P> {
    pub fn new(problem: P) -> Self {
        Self { problem, accepted: Vec::new() }
    }

    /// A narrow node's `waiting` has a bit for each choice, which is quicker. A wide one's counts them.
    fn is_narrow(&self) -> bool {
        self.problem.choices() <= u32::BITS as usize
    }
}

impl<P: Problem> Walkable for Plain<P> {
    fn branching(&mut self, _depth: usize) -> Branching {
        let mut branching = Branching::default();
        match self.problem.status() {
            Status::Solution => branching.solutions = 1,
            Status::DeadEnd => branching.dead_ends = 1,
            Status::Partial => {
                branching.solutions = self.problem.is_also_solution().into();
                let is_narrow = self.is_narrow();
                for choice in (0..self.problem.choices()).rev() {
                    match self.problem.check(choice) {
                        Verdict::Accept if is_narrow => branching.waiting |= 1 << choice,
                        Verdict::Accept => {
                            self.accepted.push(choice);
                            branching.waiting += 1;
                        }
                        Verdict::Reject => branching.conflicts += 1,
                        Verdict::Skip => {}
                    }
                }
                branching.children =
                    if is_narrow { branching.waiting.count_ones() } else { branching.waiting };
            }
        }
        branching
    }

    fn enter(&mut self, _depth: usize, waiting: &mut u32) -> Choice {
        let choice = if self.is_narrow() {
            take_lowest(waiting) as Choice
        } else {
            *waiting -= 1;
            self.accepted.pop().unwrap_or_default()
        };
        self.problem.choose(choice);
        choice
    }

    fn leave(&mut self, _depth: usize, choice: Choice) {
        self.problem.unchoose(choice);
    }
}

/// A walk goes this far below its start, which bounds its stack. A deeper subtree counts as large,
/// and is walked again from further down.
const DEEPEST_WALK: usize = 256;

/// A subtree of this share of a walk's nodes is worth keeping.
pub const KEPT_SHARE: u32 = 12;

/// Paths start where the walk did.
pub struct Walked {
    /// All that lies below, if the walk got to its end.
    pub whole: Option<(Counts, Levels)>,
    pub parts: Vec<(Vec<Choice>, Counts)>,
    /// Otherwise, the path of the nodes that have proved large.
    pub unfinished: Vec<Choice>,
    pub fewest_kept: u64,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    nodes: u32,
    solutions: u32,
    dead_ends: u32,
    /// A wide node adds thousands, so the limit on nodes does not keep them within 32 bits.
    conflicts: u64,
}

struct Counter {
    totals: Totals,
    levels: [u32; DEEPEST_WALK],
    path: [Choice; DEEPEST_WALK],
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
        totals: Totals::default(),
        levels: [0; DEEPEST_WALK],
        path: [0; DEEPEST_WALK],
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
        let level = depth % DEEPEST_WALK;
        self.levels[level] += branching.children;
        let mut waiting = branching.waiting;
        while waiting != 0 {
            let choice = problem.enter(depth, &mut waiting);
            let child = problem.branching(depth + 1);
            if child.waiting == 0 {
                self.count(child);
            } else if depth + 1 == DEEPEST_WALK {
                self.large_depth = depth;
                return false;
            } else {
                self.path[level] = choice;
                if self.totals.nodes > self.most_nodes || !self.explore(problem, depth + 1, child) {
                    if self.totals.nodes - before.nodes >= self.fewest_kept {
                        self.large_depth = self.large_depth.max(depth);
                    }
                    return false;
                }
            }
            problem.leave(depth, choice);
        }
        if self.totals.nodes - before.nodes >= self.fewest_kept {
            self.keep(depth, before);
        }
        true
    }

    #[inline(always)]
    fn count(&mut self, branching: Branching) {
        self.totals.nodes += branching.children;
        self.totals.conflicts += u64::from(branching.conflicts);
        self.totals.solutions += branching.solutions;
        self.totals.dead_ends += branching.dead_ends;
    }

    #[cold]
    fn keep(&mut self, depth: usize, before: Totals) {
        self.parts.push((self.path[..depth].to_vec(), self.size_since(before)));
    }

    fn size_since(&self, before: Totals) -> Counts {
        let choose = (self.totals.nodes - before.nodes).into();
        Counts {
            choose,
            backtrack: choose,
            conflict: self.totals.conflicts - before.conflicts,
            solution: (self.totals.solutions - before.solutions).into(),
            dead_end: (self.totals.dead_ends - before.dead_ends).into(),
            ..Counts::default()
        }
    }

    fn finish(self, is_finished: bool) -> Walked {
        let levels = Levels::under_one_node(self.levels.iter().map(|&nodes| nodes.into()));
        Walked {
            whole: is_finished.then_some((self.size_since(Totals::default()), levels)),
            unfinished: self.path[..self.large_depth].to_vec(),
            fewest_kept: self.fewest_kept.into(),
            parts: self.parts,
        }
    }
}
