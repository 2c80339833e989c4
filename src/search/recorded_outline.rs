use super::{Branch, Fate, NodeId, Outline, Playhead, Step};

/// The outline of a recorded search, as far as its playhead has come.
pub struct RecordedOutline {
    now: Playhead,
    /// The variable that each level fills.
    variables: Vec<usize>,
    /// The number of choices at every node.
    choices: usize,
    /// For each node born so far, what lies at or below it.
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
        let below = vec![Below::default(); now.born().len()];
        let mut outline = Self { now, variables, choices, below };
        for id in outline.now.born().rev() {
            let (life, parent) = {
                let recording = outline.now.recording();
                (recording.lives[id], recording.nodes[id].parent)
            };
            let own_step = if life.start <= outline.now.step() { life.start } else { life.born };
            let is_solution = outline.fate(id) == Fate::Solution;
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

    /// The steps of a node's turn that have been taken, with their numbers.
    fn turn(&self, id: NodeId) -> impl Iterator<Item = (usize, Step, NodeId)> {
        let recording = self.now.recording();
        let life = recording.lives[id];
        (life.start.max(1)..=life.end.min(self.now.step())).map(|now| {
            let (step, about) = recording.visits[now - 1];
            (now, step, about)
        })
    }

    fn fate(&self, id: NodeId) -> Fate {
        if self.now.recording().lives[id].start > self.now.step() {
            return Fate::Waiting;
        }
        let mut own = self.turn(id).take(2).filter(|&(_, _, about)| about == id);
        let reported = own.find_map(|(_, step, _)| match step {
            Step::Solution => Some(Fate::Solution),
            Step::DeadEnd => Some(Fate::DeadEnd),
            Step::Cut => Some(Fate::Cut),
            _ => None,
        });
        reported.unwrap_or(Fate::Explored)
    }

    fn branch(&self, id: NodeId) -> Branch {
        let recording = self.now.recording();
        let (node, below, fate) = (recording.nodes[id], self.below[id], self.fate(id));
        Branch {
            path: recording.path(id),
            variable: node.depth.checked_sub(1).map_or(0, |level| self.variables[level]),
            fate,
            step: recording.lives[id].born as u64,
            order: id as u64,
            recency: below.latest_step as u64,
            has_children: fate == Fate::Explored && node.depth < self.variables.len(),
            nodes: below.nodes.into(),
            solutions: below.solutions.into(),
            bound: node.bound,
            ..Branch::default()
        }
    }
}

impl Outline for RecordedOutline {
    fn root(&mut self) -> Branch {
        self.branch(0)
    }

    fn children(&mut self, parent: &Branch) -> Vec<Branch> {
        let (id, recording) = (parent.order as NodeId, self.now.recording());
        let untried = |choice| Branch {
            path: [parent.path.as_slice(), &[choice]].concat(),
            variable: self.variables[parent.path.len()],
            ..Branch::default()
        };
        let mut children: Vec<Branch> = (0..self.choices).map(untried).collect();
        for (now, step, about) in self.turn(id) {
            let node = recording.nodes[about];
            match step {
                Step::Conflict(choice) if about == id => {
                    (children[choice].fate, children[choice].step) = (Fate::Conflict, now as u64);
                }
                _ if node.parent == id && recording.lives[about].born == now => {
                    children[node.choice] = self.branch(about);
                }
                _ => {}
            }
        }
        children
    }
}
