use super::{Choice, Problem, Status, Step, Verdict};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A problem whose solutions have a cost to minimise.
pub trait Bounded: Problem + Clone {
    /// No solution below this node costs less. For a solution, its cost.
    fn bound(&self) -> u32;
}

/// A node's place in the order of creation; the root is 0.
pub type NodeId = usize;

/// A node that is kept in memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    /// The root is its own parent.
    pub parent: NodeId,
    /// The choice that leads here from the parent.
    pub choice: Choice,
    /// The length of its path.
    pub depth: usize,
    /// See [`Bounded::bound`].
    pub bound: Option<u32>,
}

impl Node {
    /// The choices from the root to the node `id`.
    pub fn path(nodes: &[Node], mut id: NodeId) -> Vec<Choice> {
        let mut path = vec![0; nodes[id].depth];
        for choice in path.iter_mut().rev() {
            (*choice, id) = (nodes[id].choice, nodes[id].parent);
        }
        path
    }
}

/// A step and the node that it is about. A conflict is about the node whose choice is rejected.
pub type Visit = (Step, NodeId);

/// Branch and bound: always expands the most promising node, and cuts those that cannot win.
#[derive(Clone, Debug)]
pub struct BestFirst<P> {
    root: P,
    nodes: Vec<Node>,
    /// Yields the lowest bound, then the deeper, then the older.
    frontier: BinaryHeap<(Reverse<u32>, usize, Reverse<NodeId>)>,
    /// The node whose children are being tried, the problem at that node, and the next choice.
    expanding: Option<(NodeId, P, Choice)>,
    /// The cost of the best solution so far.
    best: Option<u32>,
}

impl<P: Bounded> Iterator for BestFirst<P> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        self.try_next_child().or_else(|| self.take_from_frontier())
    }
}

impl<P: Bounded> BestFirst<P> {
    /// A search whose frontier holds the root, which must be [`Status::Partial`].
    pub fn new(root: P) -> Self {
        let bound = root.bound();
        Self {
            root,
            nodes: vec![Node { bound: Some(bound), ..Node::default() }],
            frontier: BinaryHeap::from([(Reverse(bound), 0, Reverse(0))]),
            expanding: None,
            best: None,
        }
    }

    /// Every node created so far, by id.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    fn take_from_frontier(&mut self) -> Option<Visit> {
        let (Reverse(bound), _, Reverse(id)) = self.frontier.pop()?;
        if self.cannot_win(bound) {
            return Some((Step::Cut, id));
        }
        let mut problem = self.root.clone();
        Node::path(&self.nodes, id).into_iter().for_each(|choice| problem.choose(choice));
        self.expanding = Some((id, problem, 0));
        Some((Step::Expand, id))
    }

    fn try_next_child(&mut self) -> Option<Visit> {
        let (parent, problem, cursor) = self.expanding.as_mut()?;
        let parent = *parent;
        let choice =
            (*cursor..problem.choices()).find(|&choice| problem.check(choice) != Verdict::Skip)?;
        *cursor = choice + 1;
        if problem.check(choice) == Verdict::Reject {
            return Some((Step::Conflict(choice), parent));
        }
        problem.choose(choice);
        let (bound, status) = (problem.bound(), problem.status());
        problem.unchoose(choice);

        let (id, depth) = (self.nodes.len(), self.nodes[parent].depth + 1);
        self.nodes.push(Node { parent, choice, depth, bound: Some(bound) });
        let step = match status {
            _ if self.cannot_win(bound) => Step::Cut,
            Status::DeadEnd => Step::DeadEnd,
            Status::Solution => {
                self.best = Some(bound);
                Step::Solution
            }
            Status::Partial => {
                self.frontier.push((Reverse(bound), depth, Reverse(id)));
                Step::Choose(choice)
            }
        };
        Some((step, id))
    }

    fn cannot_win(&self, bound: u32) -> bool {
        self.best.is_some_and(|best| bound >= best)
    }
}
