use crate::search::{
    Choice, Effort, Facts, Labelled, Measure, Objection, Plain, Plan, Position, Problem, Puzzle,
    Status, Tests, Values, Verdict, Walked, walk,
};
use std::rc::Rc;

/// The default comes first.
pub const STRATEGIES: [&str; 2] = ["backtracking", "brute-force"];

/// A call gives up at this step, after a few seconds.
const REACH: u64 = 500_000_000;

/// A subtree of up to this many nodes is measured in one go.
const WALKED_NODES: u32 = 100_000;

/// The first choice for a number. The second leaves it out.
const TAKE: Choice = 0;

/// A number, and what the tests need to know of it and those after it.
#[derive(Clone, Copy, Debug, Default)]
struct Item {
    number: u64,
    total: u64,
    smallest: u64,
}

#[derive(Clone, Debug)]
pub struct SubsetSum {
    /// One for each number, and a last one of zeros.
    items: Rc<[Item]>,
    target: u64,
    prunes: bool,
    /// How many numbers are decided.
    depth: usize,
    /// Bit `i` is set while number `i` is taken.
    taken: u64,
    sum: u64,
}

impl Problem for SubsetSum {
    fn status(&self) -> Status {
        let is_full = self.depth + 1 == self.items.len();
        match self.sum == self.target {
            true if self.prunes || is_full => Status::Solution,
            _ if is_full => Status::DeadEnd,
            _ => Status::Partial,
        }
    }

    fn choices(&self) -> usize {
        2
    }

    fn check(&self, choice: Choice) -> Verdict {
        let is_broken = self.prunes && self.fault(self.sum_with(choice), self.depth + 1).is_some();
        if is_broken { Verdict::Reject } else { Verdict::Accept }
    }

    fn choose(&mut self, choice: Choice) {
        self.sum = self.sum_with(choice);
        self.taken |= u64::from(choice == TAKE) << self.depth;
        self.depth += 1;
    }

    fn unchoose(&mut self, choice: Choice) {
        self.depth -= 1;
        self.taken &= !(1 << self.depth);
        self.sum -= self.gain(choice);
    }
}

impl SubsetSum {
    /// Step 0 of a search of 1 to 64 numbers, by one of [`STRATEGIES`].
    pub fn start(numbers: &[u64], target: u64, strategy: &'static str) -> Position {
        let mut items = vec![Item::default(); numbers.len() + 1];
        for (index, &number) in numbers.iter().enumerate().rev() {
            let Item { total, smallest, .. } = items[index + 1];
            let smallest = if total == 0 { number } else { smallest.min(number) };
            items[index] = Item { number, total: total + number, smallest };
        }
        let prunes = strategy == STRATEGIES[0];
        let plan = Plan {
            strategy,
            subject: "for subset-sum".to_owned(),
            tests: if prunes { Tests::Squares } else { Tests::FullBoards },
            is_best_first: false,
            picks_variables: false,
            variables: (0..numbers.len()).collect(),
            choices: 2,
            fan_out: (!prunes).then(|| vec![2; numbers.len()]),
            effort: Effort::Unknown { reach: REACH },
        };
        let root = Self { items: items.into(), target, prunes, depth: 0, taken: 0, sum: 0 };
        Position::start(root, plan, (), None)
    }

    fn gain(&self, choice: Choice) -> u64 {
        if choice == TAKE { self.items[self.depth].number } else { 0 }
    }

    fn sum_with(&self, choice: Choice) -> u64 {
        self.sum + self.gain(choice)
    }

    /// Why no subset of the numbers from `next` on brings `sum` to the target, if a bound shows it.
    fn fault(&self, sum: u64, next: usize) -> Option<&'static str> {
        let later = self.items[next];
        if sum == self.target {
            None
        } else if sum + later.total < self.target {
            Some("short")
        } else {
            (sum + later.smallest > self.target).then_some("over")
        }
    }
}

impl Labelled for SubsetSum {
    fn variable(&self) -> usize {
        self.depth
    }
}

impl Measure for SubsetSum {
    fn walk(&self, known: u64) -> Option<Walked> {
        walk(|| Plain::new(self.clone()), WALKED_NODES, known)
    }
}

impl Puzzle for SubsetSum {
    fn values(&self) -> Values {
        let value = |index| (index < self.depth).then(|| (self.taken >> index) as u32 & 1);
        (0..self.items.len() - 1).map(value).collect()
    }

    fn value(&self, choice: Choice) -> u32 {
        u32::from(choice == TAKE)
    }

    fn objection(&self, choice: Choice) -> Objection {
        Objection { culprits: None, reason: self.fault(self.sum_with(choice), self.depth + 1) }
    }

    fn failure(&self) -> (usize, Objection) {
        (self.depth - 1, Objection { culprits: None, reason: self.fault(self.sum, self.depth) })
    }

    fn label(&self, choice: Choice) -> Option<String> {
        Some(self.sum_with(choice).to_string())
    }

    /// The sum, and the total and the smallest of the numbers that are still open after it.
    fn facts(&self, choice: Option<Choice>) -> Facts {
        let later = self.items[self.depth + usize::from(choice.is_some())];
        let sum = choice.map_or(self.sum, |choice| self.sum_with(choice));
        Facts(vec![("sum", sum), ("rest", later.total), ("smallest", later.smallest)])
    }
}
