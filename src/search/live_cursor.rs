use super::{
    Choice, Counts, Deadline, Levels, Measure, NodeState, NodeSummary, Sizes, Status, Stepper,
    TreeCursor, Verdict, subtree_size,
};

/// A cursor on the tree of a [`Stepper`], from its path and the sizes of the subtrees that it has left.
pub struct LiveCursor<'a, P> {
    now: &'a Stepper<P>,
    here: Stepper<P>,
    sizes: &'a mut Sizes,
    deadline: Deadline<'a>,
    /// A subtree could not be measured in time. From then on, no node has any children.
    pub is_late: bool,
}

impl<'a, P: Measure> LiveCursor<'a, P> {
    pub fn new(now: &'a Stepper<P>, sizes: &'a mut Sizes, deadline: Deadline<'a>) -> Self {
        Self { now, here: now.at_node(&[]), sizes, deadline, is_late: false }
    }

    /// The choices below this one have been reached here, unless the search has left this node.
    fn reached(&self) -> Option<Choice> {
        let further = self.now.path().strip_prefix(self.here.path())?;
        Some(further.first().map_or(self.now.cursor(), |next| next + 1))
    }

    /// Fills in what has happened below the node that it stands on. `rest` is that, if it is known.
    fn explore(&mut self, node: &mut NodeSummary, rest: Option<[u64; 3]>) {
        let status = self.here.problem().status();
        let figures = |size: Counts| [size.steps(), size.choose, size.solution];
        let [steps, below, solutions] = if self.reached().is_some() {
            let [steps, nodes, solutions] = figures(self.now.counts());
            [steps - node.step, nodes - node.order, solutions - node.earlier_solutions]
        } else if status != Status::Partial {
            [1, 0, u64::from(status == Status::Solution)]
        } else {
            rest.unwrap_or_else(|| {
                let size = self.sizes.quick(&self.here).or_else(|| {
                    subtree_size(self.here.at_node(self.here.path()), self.sizes, self.deadline)
                });
                self.is_late |= size.is_none();
                figures(size.unwrap_or_default())
            })
        };
        node.state = match status {
            Status::Solution if steps > 0 => NodeState::Solution,
            Status::Partial if steps > 0 && self.here.problem().is_also_solution() => {
                NodeState::Solution
            }
            Status::DeadEnd if steps > 0 => NodeState::DeadEnd,
            _ => NodeState::Explored,
        };
        (node.steps, node.solutions) = (steps, solutions);
        (node.nodes, node.breadth) = (below + 1, below + 1);
    }
}

impl<P: Measure> TreeCursor for LiveCursor<'_, P> {
    fn root(&mut self) -> NodeSummary {
        let mut root = NodeSummary::default();
        self.explore(&mut root, None);
        root
    }

    fn children(&mut self, parent: &NodeSummary) -> Vec<NodeSummary> {
        let problem = self.here.problem();
        if self.is_late || problem.status() != Status::Partial {
            return Vec::new();
        }
        let mut children = Vec::with_capacity(problem.choices());
        for choice in 0..problem.choices() {
            let state = match problem.check(choice) {
                Verdict::Accept => NodeState::Explored,
                Verdict::Reject => NodeState::Conflict,
                Verdict::Skip => continue,
            };
            children.push(NodeSummary { choice, state, ..NodeSummary::default() });
        }

        let reached = self.reached();
        let (len, last_child) =
            (children.len(), children.iter().rposition(|it| it.state.is_chosen()));
        let own = u64::from(problem.is_also_solution());
        let (mut step, mut order, mut solutions) =
            (parent.step + own, parent.order, parent.earlier_solutions + own);
        for (index, node) in children.iter_mut().enumerate() {
            node.earlier_solutions = solutions;
            if reached.is_some_and(|reached| node.choice >= reached) {
                node.state = NodeState::Untried;
                continue;
            }
            step += 1;
            node.step = step;
            if node.state == NodeState::Conflict {
                continue;
            }
            node.order = order + 1;
            // The last child of a finished node holds all that its siblings do not. After its own
            // steps come its backtrack and one conflict for each later node.
            let rest = (reached.is_none() && last_child == Some(index)).then(|| {
                [
                    parent.step + parent.steps - step - (len - index) as u64,
                    parent.order + parent.nodes - 1 - node.order,
                    parent.earlier_solutions + parent.solutions - solutions,
                ]
            });
            self.here.descend(node.choice);
            self.explore(node, rest);
            self.here.ascend(node.choice);
            if self.is_late {
                return Vec::new();
            }
            step += node.steps + 1;
            order += node.nodes;
            solutions += node.solutions;
        }
        children
    }

    fn descend(&mut self, choice: Choice) {
        self.here.descend(choice);
    }

    fn ascend(&mut self, choice: Choice) {
        self.here.ascend(choice);
    }

    fn levels(&mut self, parent: &NodeSummary, deadline: Deadline) -> Option<Levels> {
        if self.reached().is_none() {
            return self.sizes.levels(&mut self.here, deadline);
        }
        let tree: &mut dyn TreeCursor = self;
        let mut levels = Levels::under_one_node([]);
        for child in tree.children(parent).iter().filter(|node| node.state.is_chosen()) {
            levels.add_child(&tree.at(child, |tree| tree.levels(child, deadline))?);
        }
        Some(levels)
    }
}
