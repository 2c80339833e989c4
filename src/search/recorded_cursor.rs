use super::{
    Choice, Deadline, Levels, NodeId, NodeState, NodeSummary, RecordedOutline, TreeCursor,
};

/// A cursor on the tree of a recorded search. A node's `order` is its node's id, so it needs no place.
pub struct RecordedCursor {
    pub now: RecordedOutline,
    /// The same search at its end, if the nodes still to come should have room kept for them.
    pub end: Option<RecordedOutline>,
}

impl RecordedCursor {
    fn count(&self, id: NodeId, depth: usize, levels: &mut Vec<u64>) {
        levels.resize(levels.len().max(depth + 1), 0);
        levels[depth] += 1;
        if self.now.summary(id).nodes > 1 {
            self.now.born_to(id).for_each(|child| self.count(child, depth + 1, levels));
        }
    }
}

impl TreeCursor for RecordedCursor {
    fn root(&mut self) -> NodeSummary {
        let breadth = self.end.as_ref().unwrap_or(&self.now).summary(0).nodes;
        NodeSummary { breadth, ..self.now.summary(0) }
    }

    fn children(&mut self, here: &NodeSummary) -> Vec<NodeSummary> {
        let id = here.order as NodeId;
        let mut children =
            if here.state == NodeState::Explored { self.now.summaries(id) } else { Vec::new() };
        if let Some(end) = &self.end {
            children
                .iter_mut()
                .zip(end.summaries(id))
                .for_each(|(node, last)| node.breadth = last.nodes);
        }
        children
    }

    fn descend(&mut self, _choice: Choice) {}

    fn ascend(&mut self, _choice: Choice) {}

    fn levels(&mut self, here: &NodeSummary, _deadline: Deadline) -> Option<Levels> {
        let mut levels = Vec::new();
        let Some(depths) = self.now.depths(here.order as NodeId) else {
            self.count(here.order as NodeId, 0, &mut levels);
            return Some(Levels(levels));
        };
        for depth in depths {
            levels.resize(levels.len().max(depth + 1), 0);
            levels[depth] += 1;
        }
        Some(Levels(levels))
    }
}
