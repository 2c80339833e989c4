//! The size of a search that is too large to measure, after Knuth, "Estimating the efficiency of
//! backtrack programs" (1975). A probe follows one random path from the root and supposes that
//! every node of a level branches as its own does. The mean of many probes tends to the true size.

use super::work::Budget;
use super::{Choice, Problem, Random, Status, Verdict};
use serde::Serialize;

/// One random path from the root to a leaf.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Probe {
    pub path: Vec<Choice>,
    /// For each choice of the path, how many were accepted there.
    pub branching: Vec<usize>,
    pub solved: bool,
    /// The size of the tree that it supposes.
    pub nodes: f64,
    pub steps: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Estimate {
    pub nodes: f64,
    pub steps: f64,
    /// The standard error of `nodes`. One probe says nothing of it, so then it is infinite.
    pub error: f64,
}

/// Running means over probes, by Welford's method.
#[derive(Clone, Debug)]
pub struct Estimator {
    random: Random,
    probes: f64,
    nodes: f64,
    steps: f64,
    /// The sum of the squared deviations of the probes' nodes from their mean.
    squares: f64,
}

impl Estimator {
    pub fn new(seed: u32) -> Self {
        Self { random: Random(seed.into()), probes: 0.0, nodes: 0.0, steps: 0.0, squares: 0.0 }
    }

    /// Sends one more probe down from the root, and leaves `problem` there again.
    pub fn probe(&mut self, problem: &mut impl Problem) -> Probe {
        let mut probe = Probe { nodes: 1.0, ..Probe::default() };
        let (mut level, mut accepted) = (1.0, Vec::new());
        loop {
            if problem.status() != Status::Partial {
                probe.steps += level;
                probe.solved = problem.status() == Status::Solution;
                break;
            }
            probe.steps += level * f64::from(u8::from(problem.is_also_solution()));
            accepted.clear();
            for choice in 0..problem.choices() {
                match problem.check(choice) {
                    Verdict::Accept => accepted.push(choice),
                    Verdict::Reject => probe.steps += level,
                    Verdict::Skip => {}
                }
            }
            if accepted.is_empty() {
                break;
            }
            level *= accepted.len() as f64;
            probe.nodes += level;
            // Each node is chosen and taken back.
            probe.steps += 2.0 * level;
            let choice = accepted[self.random.below(accepted.len())];
            problem.choose(choice);
            probe.path.push(choice);
            probe.branching.push(accepted.len());
        }
        probe.path.iter().rev().for_each(|&choice| problem.unchoose(choice));

        self.probes += 1.0;
        let deviation = probe.nodes - self.nodes;
        self.nodes += deviation / self.probes;
        self.squares += deviation * (probe.nodes - self.nodes);
        self.steps += (probe.steps - self.steps) / self.probes;
        probe
    }

    /// Sends up to `most` probes, fewer if they use up `work`. Returns the mean work of a node.
    pub fn sample(&mut self, problem: &mut impl Problem, most: usize, work: u64) -> u64 {
        let (budget, mut nodes) = (Budget::of(work), 0);
        for _ in (0..most).take_while(|_| !budget.is_spent()) {
            nodes += self.probe(problem).path.len() as u64;
        }
        budget.used() / nodes.max(1)
    }

    pub fn estimate(&self) -> Estimate {
        let variance =
            if self.probes > 1.0 { self.squares / (self.probes - 1.0) } else { f64::INFINITY };
        Estimate { nodes: self.nodes, steps: self.steps, error: (variance / self.probes).sqrt() }
    }
}
