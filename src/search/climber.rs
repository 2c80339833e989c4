//! A cursor on the state space tree at one moment. Pictures walk the tree with it, so a node costs
//! them one choose and one unchoose however deep it lies.

use super::{
    Census, Choice, Counts, Deadline, Fate, Labelled, LevelTable, Levels, Sizes, Status, Stepper,
    Verdict, subtree_size,
};

/// A choice as the tree shows it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Twig {
    pub choice: Choice,
    /// The [`Labelled::variable`] that it fills.
    pub variable: usize,
    pub fate: Fate,
    /// The step that chose or rejected it.
    pub step: u64,
    /// How many nodes were chosen up to that step.
    pub order: u64,
    /// The nodes at or below it so far.
    pub nodes: u64,
    /// The solutions at or below it so far.
    pub solutions: u64,
    /// The nodes that a picture leaves room for: more than `nodes` where later ones have a place.
    pub breadth: u64,
    pub bound: Option<u32>,
    /// In a depth-first search, the steps below it so far.
    pub steps: u64,
    /// In a depth-first search, the solutions found before it.
    pub earlier_solutions: u64,
}

/// It starts at the root, and every walk leaves it where it found it.
pub trait Climber {
    fn root(&mut self) -> Twig;
    /// The choices at the node that it stands on, `here`, in order.
    fn twigs(&mut self, here: &Twig) -> Vec<Twig>;
    fn descend(&mut self, choice: Choice);
    fn ascend(&mut self, choice: Choice);
    /// The levels of `here` so far, or `None` if the deadline came first. Ask again to go on.
    fn levels(&mut self, here: &Twig, deadline: Deadline) -> Option<Levels>;
}

impl dyn Climber + '_ {
    /// Does some work at a child, and comes back.
    pub fn at<T>(&mut self, child: &Twig, work: impl FnOnce(&mut Self) -> T) -> T {
        self.descend(child.choice);
        let result = work(self);
        self.ascend(child.choice);
        result
    }

    /// The root, and then each twig that `pick` takes from those of the one before.
    pub fn follow(&mut self, mut pick: impl FnMut(&[Twig]) -> Option<Twig>) -> Vec<Twig> {
        let mut here = self.root();
        let mut lineage = vec![here];
        while let Some(next) = pick(&self.twigs(&here)) {
            lineage.push(next);
            if !next.fate.is_chosen() {
                break;
            }
            self.descend(next.choice);
            here = next;
        }
        let entered = lineage[1..].iter().rev().filter(|twig| twig.fate.is_chosen());
        entered.for_each(|twig| self.ascend(twig.choice));
        lineage
    }
}

/// Climbs the tree of a [`Stepper`], from its path and the sizes of the subtrees that it has left.
pub struct LiveClimber<'a, P> {
    now: &'a Stepper<P>,
    node: Stepper<P>,
    sizes: &'a mut Sizes,
    levels: &'a mut LevelTable,
    deadline: Deadline<'a>,
    /// A subtree could not be measured in time. From then on, no node has any twigs.
    pub is_late: bool,
}

impl<'a, P: Census + Labelled> LiveClimber<'a, P> {
    pub fn new(
        now: &'a Stepper<P>,
        sizes: &'a mut Sizes,
        levels: &'a mut LevelTable,
        deadline: Deadline<'a>,
    ) -> Self {
        Self { now, node: now.at_node(&[]), sizes, levels, deadline, is_late: false }
    }

    /// The choices below this one have been reached here, unless the search has left this node.
    fn reached(&self) -> Option<Choice> {
        let further = self.now.path().strip_prefix(self.node.path())?;
        Some(further.first().map_or(self.now.cursor(), |next| next + 1))
    }

    /// Fills in what has happened below the node that it stands on. `rest` is that, if it is known.
    fn explore(&mut self, twig: &mut Twig, rest: Option<[u64; 3]>) {
        let status = self.node.problem().status();
        let figures = |size: Counts| [size.steps(), size.choose, size.solution];
        let [steps, below, solutions] = if self.reached().is_some() {
            let [steps, nodes, solutions] = figures(self.now.counts());
            [steps - twig.step, nodes - twig.order, solutions - twig.earlier_solutions]
        } else if status != Status::Partial {
            [1, 0, u64::from(status == Status::Solution)]
        } else {
            rest.unwrap_or_else(|| {
                let size = self.sizes.quick(&self.node).or_else(|| {
                    subtree_size(self.node.at_node(self.node.path()), self.sizes, self.deadline)
                });
                self.is_late |= size.is_none();
                figures(size.unwrap_or_default())
            })
        };
        twig.fate = match status {
            Status::Solution if steps > 0 => Fate::Solution,
            Status::Partial if steps > 0 && self.node.problem().is_also_solution() => {
                Fate::Solution
            }
            Status::DeadEnd if steps > 0 => Fate::DeadEnd,
            _ => Fate::Explored,
        };
        (twig.steps, twig.solutions) = (steps, solutions);
        (twig.nodes, twig.breadth) = (below + 1, below + 1);
    }
}

impl<P: Census + Labelled> Climber for LiveClimber<'_, P> {
    fn root(&mut self) -> Twig {
        let mut root = Twig::default();
        self.explore(&mut root, None);
        root
    }

    fn twigs(&mut self, here: &Twig) -> Vec<Twig> {
        let problem = self.node.problem();
        if self.is_late || problem.status() != Status::Partial {
            return Vec::new();
        }
        let variable = problem.variable();
        let mut twigs = Vec::with_capacity(problem.choices());
        for choice in 0..problem.choices() {
            let fate = match problem.check(choice) {
                Verdict::Accept => Fate::Explored,
                Verdict::Reject => Fate::Conflict,
                Verdict::Skip => continue,
            };
            twigs.push(Twig { choice, variable, fate, ..Twig::default() });
        }

        let reached = self.reached();
        let (len, last_child) = (twigs.len(), twigs.iter().rposition(|it| it.fate.is_chosen()));
        let own = u64::from(problem.is_also_solution());
        let (mut step, mut order, mut solutions) =
            (here.step + own, here.order, here.earlier_solutions + own);
        for (index, twig) in twigs.iter_mut().enumerate() {
            if reached.is_some_and(|reached| twig.choice >= reached) {
                twig.fate = Fate::Untried;
                continue;
            }
            step += 1;
            twig.step = step;
            if twig.fate == Fate::Conflict {
                continue;
            }
            (twig.order, twig.earlier_solutions) = (order + 1, solutions);
            // The last child of a finished node holds all that its siblings do not. After its own
            // steps come its backtrack and one conflict for each later twig.
            let rest = (reached.is_none() && last_child == Some(index)).then(|| {
                [
                    here.step + here.steps - step - (len - index) as u64,
                    here.order + here.nodes - 1 - twig.order,
                    here.earlier_solutions + here.solutions - solutions,
                ]
            });
            self.node.descend(twig.choice);
            self.explore(twig, rest);
            self.node.ascend(twig.choice);
            if self.is_late {
                return Vec::new();
            }
            step += twig.steps + 1;
            order += twig.nodes;
            solutions += twig.solutions;
        }
        twigs
    }

    fn descend(&mut self, choice: Choice) {
        self.node.descend(choice);
    }

    fn ascend(&mut self, choice: Choice) {
        self.node.ascend(choice);
    }

    fn levels(&mut self, here: &Twig, deadline: Deadline) -> Option<Levels> {
        if self.reached().is_none() {
            return self.levels.count(&mut self.node, self.sizes, deadline);
        }
        let climber: &mut dyn Climber = self;
        let mut levels = Levels::under_one_node([]);
        for child in climber.twigs(here).iter().filter(|twig| twig.fate.is_chosen()) {
            levels.add_child(&climber.at(child, |climber| climber.levels(child, deadline))?);
        }
        Some(levels)
    }
}
