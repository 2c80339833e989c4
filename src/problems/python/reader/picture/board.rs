//! Which node's pieces stand on a puzzle's board at a moment.

use super::super::holder::Problem;
use super::super::{NodeId, Time, Visit};
use super::leftovers::has_failed;
use super::parts::Part;
use super::puzzle::{board_part, tried_in_first_blank};
use super::sample::{call_at, latest_node, named};
use super::scene::{Instant, Scene};

const LARGEST_BOARD: usize = 64;

impl Scene<'_> {
    /// The solution below a call, if it is handed up with its choices still in the variable.
    fn kept_below(&self, id: NodeId, name: &str, time: Time) -> Option<NodeId> {
        let (heap, &solution) = (&self.run.heap, self.solutions.last()?);
        let path = self.tree.path(solution);
        let below = &path[path.iter().position(|&it| it == id).map_or(0, |at| at + 1)..];
        let is_handed_up = |&it: &NodeId| !has_failed(self.tree.node(it));
        let written = |time| Some(heap.repr(named(&self.state(time), name)?, time, 4000));
        let is_kept = (id == 0 || path.contains(&id))
            && self.tree.node(*below.first()?).end <= time
            && below.iter().all(is_handed_up)
            && written(time) == written(self.tree.node(solution).end - 1);
        is_kept.then_some(solution)
    }

    pub(super) fn board(
        &self,
        name: &str,
        Instant { time, earlier, step }: Instant,
    ) -> Option<Part> {
        let (run, tree) = (self.run, self.tree);
        let holder =
            self.holder.filter(|it| it.variable == name && it.problem != Problem::Colouring)?;
        // A piece is on the board from its store, a line or two before its call.
        let node_at = |time| {
            let (own, next) = (call_at(tree, time), latest_node(tree, time) + 1);
            let is_child = tree
                .nodes
                .get(next as usize)
                .is_some_and(|it| it.parent == own && !it.is_conflict());
            let is_stored =
                is_child && holder.choices(run, tree, next).last().is_some_and(|it| it.time < time);
            if is_stored { next } else { own }
        };
        let (id, before) = match step {
            Some(Visit::Conflict(id) | Visit::Solution(id)) => (id, id),
            Some(Visit::Choose(id)) => (id, tree.node(id).parent),
            Some(Visit::Backtrack(id)) => (tree.node(id).parent, id),
            None => (node_at(time), node_at(earlier)),
        };
        let (id, before) = self.kept_below(id, name, time).map_or((id, before), |it| (it, it));
        let mut board = holder.board(run, tree, id).filter(|it| it.side <= LARGEST_BOARD)?;
        if board.rejected.is_none() && id > 0 && tree.node(id).is_conflict() {
            board.rejected = tried_in_first_blank(run, tree, &board, id);
        }
        let before = (before != id).then(|| holder.board(run, tree, before)).flatten();
        Some(board_part(&board, &before.as_ref().unwrap_or(&board).pieces))
    }
}
