use super::{Branch, Choice, NodeId, NodeState, NodeSummary, Outline, Playhead, Step};

/// The outline of a recorded search, as far as its playhead has come.
pub struct RecordedOutline {
    now: Playhead,
    /// The variable that each level fills.
    variables: Vec<usize>,
    /// The number of choices at every node, or 0 if only those that were tried are known.
    choices: usize,
    /// Best first: for each node born so far, what lies at or below it.
    below: Vec<Below>,
}

#[derive(Clone, Copy, Default)]
struct Below {
    nodes: u32,
    solutions: u32,
    latest_step: usize,
}

impl RecordedOutline {
    /// For a search that fills `variables` in order, each from the same number of `choices`.
    pub fn new(now: Playhead, variables: Vec<usize>, choices: usize) -> Self {
        let counted = if now.is_depth_first() { 0 } else { now.born().len() };
        let below = vec![Below::default(); counted];
        let mut outline = Self { now, variables, choices, below };
        for id in (0..counted).rev() {
            let (life, parent) = {
                let recording = outline.now.recording();
                (recording.lives[id], recording.nodes[id].parent)
            };
            let own_step = if life.start <= outline.now.step() { life.start } else { life.born };
            let is_solution = outline.fate(id) == NodeState::Solution;
            let own = &mut outline.below[id];
            own.solutions += u32::from(is_solution);
            own.latest_step = own.latest_step.max(own_step);
            let own = *own;
            if id > 0 {
                let above = &mut outline.below[parent];
                above.nodes += own.nodes + 1;
                above.solutions += own.solutions;
                above.latest_step = above.latest_step.max(own.latest_step);
            }
        }
        outline
    }

    fn below(&self, id: NodeId) -> Below {
        let Some((nodes, solutions, latest_step)) = self.now.below(id) else {
            return self.below[id];
        };
        Below { nodes: nodes as u32, solutions: solutions as u32, latest_step }
    }

    /// In a depth-first search, the depths of a node and all below it so far.
    pub(super) fn depths(&self, id: NodeId) -> Option<impl Iterator<Item = usize>> {
        let nodes = &self.now.recording().nodes[id..=id + self.now.below(id)?.0];
        Some(nodes.iter().map(|node| node.depth - nodes[0].depth))
    }

    fn fate(&self, id: NodeId) -> NodeState {
        if self.now.recording().lives[id].start > self.now.step() {
            return NodeState::Waiting;
        }
        let mut own = self.now.turn(id).take(2).filter(|&(_, _, about)| about == id);
        let reported = own.find_map(|(_, step, _)| match step {
            Step::Solution => Some(NodeState::Solution),
            Step::DeadEnd => Some(NodeState::DeadEnd),
            Step::Cut => Some(NodeState::Cut),
            _ => None,
        });
        reported.unwrap_or(NodeState::Explored)
    }

    /// The children that a node has so far.
    pub(super) fn born_to(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let recording = self.now.recording();
        let births =
            self.now.turn(id).filter(|&(now, _, about)| recording.lives[about].born == now);
        births.map(|(_, _, about)| about).filter(move |&child| recording.nodes[child].parent == id)
    }

    pub(super) fn summary(&self, id: NodeId) -> NodeSummary {
        let recording = self.now.recording();
        let (node, below) = (recording.nodes[id], self.below(id));
        let nodes = u64::from(below.nodes) + 1;
        NodeSummary {
            choice: node.choice,
            variable: node.depth.checked_sub(1).map_or(0, |level| self.variables[level]),
            state: self.fate(id),
            step: recording.lives[id].born as u64,
            order: id as u64,
            nodes,
            breadth: nodes,
            solutions: below.solutions.into(),
            bound: node.bound,
            ..NodeSummary::default()
        }
    }

    /// Every choice at a node, unless it is complete.
    pub(super) fn summaries(&self, id: NodeId) -> Vec<NodeSummary> {
        let nodes = &self.now.recording().nodes;
        let Some(&variable) = self.variables.get(nodes[id].depth) else { return Vec::new() };
        let untried = |choice| NodeSummary { choice, variable, ..NodeSummary::default() };
        let mut children: Vec<NodeSummary> = (0..self.choices).map(untried).collect();
        let conflicts = self.now.turn(id).filter_map(|(now, step, about)| match step {
            Step::Conflict(choice) if about == id => Some(NodeSummary {
                state: NodeState::Conflict,
                step: now as u64,
                ..untried(choice)
            }),
            _ => None,
        });
        for it in conflicts.chain(self.born_to(id).map(|child| self.summary(child))) {
            children.resize(children.len().max(it.choice + 1), it);
            children[it.choice] = it;
        }
        children
    }

    fn branch(&self, it: NodeSummary, path: Vec<Choice>) -> Branch {
        let NodeSummary { variable, state: fate, step, order, solutions, bound, .. } = it;
        Branch {
            has_children: fate == NodeState::Explored && path.len() < self.variables.len(),
            recency: if fate.is_chosen() {
                self.below(order as NodeId).latest_step as u64
            } else {
                0
            },
            nodes: it.nodes.saturating_sub(1),
            earlier_solutions: 0,
            path,
            variable,
            fate,
            step,
            order,
            solutions,
            bound,
        }
    }
}

impl Outline for RecordedOutline {
    fn root(&mut self) -> Branch {
        self.branch(self.summary(0), Vec::new())
    }

    fn children(&mut self, parent: &Branch) -> Vec<Branch> {
        let branch = |it: NodeSummary| self.branch(it, [&parent.path[..], &[it.choice]].concat());
        self.summaries(parent.order as NodeId).into_iter().map(branch).collect()
    }
}
