use super::{Choice, Deadline, Levels, NodeId, NodeState, NodeSummary, Playhead, Step, TreeCursor};

/// The choices of the nodes at each depth, so that a tree can show those not tried yet.
#[derive(Clone, Debug, Default)]
pub struct Untried {
    /// How many, down to the last depth where that is known.
    pub choices: Vec<usize>,
    /// Those that are never tried, each after its depth.
    pub skipped: Vec<(usize, Choice)>,
}

impl Untried {
    /// Every node above `depth` has the same `choices`.
    pub fn uniform(choices: usize, depth: usize) -> Self {
        Self { choices: vec![choices; depth], skipped: Vec::new() }
    }
}

/// A cursor on the tree of a recorded search. A node's `order` is its id, so it needs no place.
pub struct RecordedCursor {
    now: Playhead,
    untried: Untried,
    /// Best first: for each node born so far, what lies at or below it.
    below: Vec<Below>,
    /// The same search at its end, if the nodes still to come should have room kept for them.
    pub end: Option<Box<RecordedCursor>>,
}

#[derive(Clone, Copy, Default)]
struct Below {
    nodes: u32,
    solutions: u32,
    latest_step: usize,
}

impl RecordedCursor {
    pub fn new(now: Playhead, untried: Untried) -> Self {
        let counted = if now.is_depth_first() { 0 } else { now.born().len() };
        let mut below = vec![Below::default(); counted];
        for id in (0..counted).rev() {
            let (life, parent) = (now.recording().lives[id], now.recording().nodes[id].parent);
            let own_step = if life.start <= now.step() { life.start } else { life.born };
            below[id].solutions += u32::from(state_of(&now, id) == NodeState::Solution);
            below[id].latest_step = below[id].latest_step.max(own_step);
            let own = below[id];
            if id > 0 {
                let above = &mut below[parent];
                above.nodes += own.nodes + 1;
                above.solutions += own.solutions;
                above.latest_step = above.latest_step.max(own.latest_step);
            }
        }
        Self { now, untried, below, end: None }
    }

    fn below(&self, id: NodeId) -> Below {
        let Some((nodes, solutions, latest_step)) = self.now.below(id) else {
            return self.below[id];
        };
        Below { nodes: nodes as u32, solutions: solutions as u32, latest_step }
    }

    fn summary(&self, id: NodeId) -> NodeSummary {
        let (recording, below) = (self.now.recording(), self.below(id));
        let (node, born) = (recording.nodes[id], recording.lives[id].born);
        let at_last = self.end.as_ref().map_or(below, |end| end.below(id));
        NodeSummary {
            choice: node.choice,
            state: state_of(&self.now, id),
            step: born as u64,
            order: id as u64,
            nodes: u64::from(below.nodes) + 1,
            breadth: u64::from(at_last.nodes) + 1,
            solutions: below.solutions.into(),
            bound: node.bound,
            steps: (below.latest_step - born) as u64,
            earlier_solutions: 0,
        }
    }

    /// The children that a node has so far.
    fn born_to(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let recording = self.now.recording();
        let births =
            self.now.turn(id).filter(|&(now, _, about)| recording.lives[about].born == now);
        births.map(|(_, _, about)| about).filter(move |&child| recording.nodes[child].parent == id)
    }
}

fn state_of(now: &Playhead, id: NodeId) -> NodeState {
    let life = now.recording().lives[id];
    if life.start > now.step() {
        return NodeState::Waiting;
    }
    // After folded steps, a solution is a node's last step and not its first.
    if (1..=now.step()).contains(&life.end)
        && now.recording().visits[life.end - 1] == (Step::Solution, id)
    {
        return NodeState::Solution;
    }
    let mut own = now.turn(id).take(2).filter(|&(_, _, about)| about == id);
    let reported = own.find_map(|(_, step, _)| match step {
        Step::Solution => Some(NodeState::Solution),
        Step::DeadEnd => Some(NodeState::DeadEnd),
        Step::Cut if !now.is_depth_first() => Some(NodeState::Cut),
        _ => None,
    });
    reported.unwrap_or(NodeState::Explored)
}

impl TreeCursor for RecordedCursor {
    fn root(&mut self) -> NodeSummary {
        self.summary(0)
    }

    fn children(&mut self, parent: &NodeSummary) -> Vec<NodeSummary> {
        if !parent.state.is_chosen() {
            return Vec::new();
        }
        let id = parent.order as NodeId;
        let depth = self.now.recording().nodes[id].depth;
        let choices = self.untried.choices.get(depth);
        let untried = |choice| NodeSummary { choice, ..NodeSummary::default() };
        let mut children = Vec::new();
        if let Some(&choices) = choices.filter(|_| parent.state == NodeState::Explored) {
            children.extend((0..choices).map(untried));
        }
        let conflicts = self.now.turn(id).filter_map(|(now, step, about)| match step {
            Step::Conflict(choice) if about == id => Some(NodeSummary {
                state: NodeState::Conflict,
                step: now as u64,
                ..untried(choice)
            }),
            _ => None,
        });
        for child in conflicts.chain(self.born_to(id).map(|child| self.summary(child))) {
            children.extend((children.len()..=child.choice).map(untried));
            children[child.choice] = child;
        }
        if let Some(end) = &self.end {
            for later in end.born_to(id).map(|child| end.summary(child)) {
                children.get_mut(later.choice).into_iter().for_each(|it| it.breadth = later.nodes);
            }
        }
        children.retain(|it| !self.untried.skipped.contains(&(depth, it.choice)));
        children
    }

    fn descend(&mut self, _choice: Choice) {}

    fn ascend(&mut self, _choice: Choice) {}

    fn levels(&mut self, parent: &NodeSummary, _deadline: Deadline) -> Option<Levels> {
        let (top, nodes) = (parent.order as NodeId, &self.now.recording().nodes);
        let mut levels = Vec::new();
        let mut count = |id: NodeId| {
            let depth = nodes[id].depth - nodes[top].depth;
            levels.resize(levels.len().max(depth + 1), 0);
            levels[depth] += 1;
        };
        if self.now.is_depth_first() {
            // The ids of a subtree follow one another.
            (top..=top + self.below(top).nodes as usize).for_each(count);
        } else {
            let mut waiting = vec![top];
            while let Some(id) = waiting.pop() {
                count(id);
                if self.below(id).nodes > 0 {
                    waiting.extend(self.born_to(id));
                }
            }
        }
        Some(Levels(levels))
    }
}
