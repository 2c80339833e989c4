//! Measuring for a problem that has no formula and no kernel: plain recursion, for a short while.

use super::{Counts, Levels, Problem, Status, Verdict};

struct Walk {
    size: Counts,
    /// The nodes at each depth below the first.
    levels: Vec<u64>,
    most_nodes: u64,
}

/// All that lies below the current node, unless that is more than `most_nodes`.
pub fn walk(mut problem: impl Problem, most_nodes: u64) -> Option<(Counts, Levels)> {
    let mut walk = Walk { size: Counts::default(), levels: Vec::new(), most_nodes };
    walk.explore(&mut problem, 0)?;
    Some((Counts { backtrack: walk.size.choose, ..walk.size }, Levels::under_one_node(walk.levels)))
}

impl Walk {
    fn explore(&mut self, problem: &mut impl Problem, depth: usize) -> Option<()> {
        match problem.status() {
            Status::Solution => self.size.solution += 1,
            Status::DeadEnd => self.size.dead_end += 1,
            Status::Partial if self.size.choose > self.most_nodes => return None,
            Status::Partial => {
                if depth == self.levels.len() {
                    self.levels.push(0);
                }
                for choice in 0..problem.choices() {
                    match problem.check(choice) {
                        Verdict::Accept => {
                            self.size.choose += 1;
                            self.levels[depth] += 1;
                            problem.choose(choice);
                            self.explore(problem, depth + 1)?;
                            problem.unchoose(choice);
                        }
                        Verdict::Reject => self.size.conflict += 1,
                        Verdict::Skip => {}
                    }
                }
            }
        }
        Some(())
    }
}
