//! The calls of the search function, as a tree.

use super::nodes::{Node, add, children_backwards};
use super::program::{Kind, MODULE};
use super::solutions::Evidence;
use super::words::NEVER;
use super::{NodeId, Run, Solutions};

/// A step of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Choose(NodeId),
    Conflict(NodeId),
    Solution(NodeId),
    Backtrack(NodeId),
}

#[derive(Debug)]
pub struct Tree {
    /// The search function, and then those that form a circle with it. Empty if nothing recurs.
    pub functions: Vec<usize>,
    pub nodes: Vec<Node>,
    /// Node 1 if there is just one outermost call, and otherwise node 0.
    pub root: NodeId,
    pub solutions: Solutions,
}

impl Run {
    /// The functions that have called it, those that have called them, and so on.
    fn all_callers(&self, function: usize) -> Vec<usize> {
        let (mut found, mut next) = (self.callers[function].clone(), 0);
        while let Some(&caller) = found.get(next) {
            let new = self.callers[caller].iter().filter(|it| !found.contains(it));
            found.extend(new.copied().collect::<Vec<_>>());
            next += 1;
        }
        found
    }

    /// A function, and then the others that it called and that called it.
    pub fn circle_of(&self, function: usize) -> Vec<usize> {
        let functions = &self.program.functions;
        // A decorator's wrapper lies on the way, and is no part of the search.
        let is_alike = |&it: &usize| functions[it].is_in_circle == functions[function].is_in_circle;
        let others = self.all_callers(function).into_iter().filter(|&it| it != function);
        let others = others.filter(is_alike).filter(|&it| self.all_callers(it).contains(&function));
        std::iter::once(function).chain(others).collect()
    }

    /// Those that were called and can recur, the likeliest search function first.
    pub fn recursive_functions(&self) -> Vec<usize> {
        let mut ranked = Vec::new();
        for (index, function) in self.program.functions.iter().enumerate().skip(1) {
            let has_recurred = self.all_callers(index).contains(&index);
            if has_recurred || (function.is_in_circle && self.calls[index] > 0) {
                let calls: u32 = self.circle_of(index).iter().map(|&it| self.calls[it]).sum();
                let rank = (has_recurred, function.is_in_circle, calls, self.calls[index]);
                ranked.insert(ranked.partition_point(|&(it, _)| it >= rank), (rank, index));
            }
        }
        ranked.into_iter().map(|it| it.1).collect()
    }
}

impl Tree {
    /// Of a function, or else of the likeliest.
    pub fn new(run: &Run, function: Option<usize>) -> Self {
        let function = function.or_else(|| run.recursive_functions().first().copied());
        let functions = function.map(|it| run.circle_of(it)).unwrap_or_default();
        let (mut nodes, evidence) = nodes_of(run, &functions);
        let root = NodeId::from(nodes[0].last_child == 1);
        let solutions = evidence.weigh(run, &mut nodes);
        Self { functions, nodes, root, solutions }
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn children(&self, id: NodeId) -> Vec<NodeId> {
        let mut children: Vec<NodeId> = children_backwards(&self.nodes, id).collect();
        children.reverse();
        children
    }

    /// The calls from the outermost down to this one.
    pub fn path(&self, mut id: NodeId) -> Vec<NodeId> {
        let mut path = Vec::new();
        while id > 0 {
            path.push(id);
            id = self.node(id).parent;
        }
        path.reverse();
        path
    }

    /// Each call in order, with the number of calls above it.
    pub fn depths(&self) -> impl Iterator<Item = (NodeId, usize)> {
        let mut path = Vec::new();
        (1..self.nodes.len() as NodeId).filter(|&id| !self.node(id).is_conflict()).map(move |id| {
            let parent = self.node(id).parent;
            match path.iter().rposition(|&it| it == parent) {
                Some(place) => path.truncate(place + 1),
                // It is an outermost call, or a generator has resumed.
                None => path = self.path(parent),
            }
            path.push(id);
            (id, path.len() - 1)
        })
    }

    /// The calls at each depth, the outermost first.
    pub fn levels(&self) -> Vec<u32> {
        let mut levels = Vec::new();
        for (_, depth) in self.depths() {
            levels.resize(levels.len().max(depth + 1), 0);
            levels[depth] += 1;
        }
        levels
    }

    /// Tells each step until `visit` declines one. Generators that take turns are told one by one.
    pub fn walk(&self, rule: usize, visit: &mut dyn FnMut(Visit) -> bool) {
        let mut waiting = vec![Visit::Choose(self.root)];
        while let Some(step) = waiting.pop() {
            if step != Visit::Choose(self.root) && !visit(step) {
                return;
            }
            let Visit::Choose(id) = step else { continue };
            // A call that was open when the program stopped stays open.
            if id != self.root && (self.node(id).end != NEVER || !waiting.is_empty()) {
                waiting.push(Visit::Backtrack(id));
            }
            for child in children_backwards(&self.nodes, id) {
                let is_conflict = self.node(child).is_conflict();
                waiting.push(if is_conflict {
                    Visit::Conflict(child)
                } else {
                    Visit::Choose(child)
                });
            }
            if self.is_solution(id, rule) {
                waiting.push(Visit::Solution(id));
            }
        }
    }

    pub fn is_solution(&self, id: NodeId, rule: usize) -> bool {
        self.node(id).rules & self.solutions.rules[rule].bit != 0
    }
}

fn nodes_of(run: &Run, functions: &[usize]) -> (Vec<Node>, Evidence) {
    let calls = functions.iter().map(|&it| run.calls[it] as usize).sum::<usize>();
    let (mut nodes, mut evidence) = (Vec::with_capacity(calls + 1), Evidence::default());
    add(&mut nodes, 0, 0, NEVER);
    let is_searching: Vec<bool> =
        (0..run.calls.len().max(MODULE + 1)).map(|it| functions.contains(&it)).collect();
    // By frame: its node, or else that of the nearest frame below it that has one.
    let mut node_of: Vec<NodeId> = Vec::with_capacity(run.frames.len());
    node_of.push(0);
    let (frames, mut top) = (&run.frames[..], 0);
    for event in run.heap.events.from(0) {
        let (time, site) = (event.time, run.site(&event));
        if time > run.last {
            break;
        }
        while frames[top].end < time {
            top = frames[top].caller as usize;
        }
        if node_of.len() < frames.len() && frames[node_of.len()].start == time {
            top = node_of.len();
            let (frame, below) = (frames[top], node_of[frames[top].caller as usize]);
            node_of.push(match is_searching[usize::from(frame.function)] {
                true if site.kind == Kind::Call => add(&mut nodes, below, time, NEVER),
                true => node_of[run.frame(top).call as usize],
                false => below,
            });
        }
        let id = node_of[top];
        if id == 0 || site.kind == Kind::Line {
            continue;
        }
        let is_own = is_searching[site.function];
        match site.kind {
            Kind::Reject if is_own => drop(add(&mut nodes, id, time, time)),
            Kind::Return if is_own => {
                let node = &mut nodes[id as usize];
                (node.result, node.has_returned) = (event.values.clone().value(), true);
            }
            Kind::Leave if is_own => nodes[id as usize].end = time,
            _ => {}
        }
        evidence.see(run, event, is_own, &mut nodes, id);
    }
    nodes.shrink_to_fit();
    (nodes, evidence)
}
