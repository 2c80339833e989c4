use super::{Choice, Climber, Deadline, Fate, Levels, NodeId, RecordedOutline, Twig};

/// Climbs the tree of a recorded search. A twig's `order` is its node's id, so it needs no place.
pub struct RecordedClimber {
    pub now: RecordedOutline,
    /// The same search at its end, if the nodes still to come should have room kept for them.
    pub end: Option<RecordedOutline>,
}

impl RecordedClimber {
    fn count(&self, id: NodeId, depth: usize, levels: &mut Vec<u64>) {
        levels.resize(levels.len().max(depth + 1), 0);
        levels[depth] += 1;
        if self.now.twig(id).nodes > 1 {
            self.now.born_to(id).for_each(|child| self.count(child, depth + 1, levels));
        }
    }
}

impl Climber for RecordedClimber {
    fn root(&mut self) -> Twig {
        let breadth = self.end.as_ref().unwrap_or(&self.now).twig(0).nodes;
        Twig { breadth, ..self.now.twig(0) }
    }

    fn twigs(&mut self, here: &Twig) -> Vec<Twig> {
        let id = here.order as NodeId;
        let mut twigs = if here.fate == Fate::Explored { self.now.twigs(id) } else { Vec::new() };
        if let Some(end) = &self.end {
            twigs.iter_mut().zip(end.twigs(id)).for_each(|(twig, last)| twig.breadth = last.nodes);
        }
        twigs
    }

    fn descend(&mut self, _choice: Choice) {}

    fn ascend(&mut self, _choice: Choice) {}

    fn levels(&mut self, here: &Twig, _deadline: Deadline) -> Option<Levels> {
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
