//! The squares that a walk has taken over a grid.

use super::super::state::Named;
use super::super::{NodeId, Value, Visit};
use super::parts::{Cell, Part, State};
use super::sample::call_at;
use super::scene::{Instant, Scene};
use super::subjects::Subject;
use super::table::MOST_LINES;

const LONGEST_TRAIL: usize = MOST_LINES * MOST_LINES;

impl Scene<'_> {
    /// Returns the first row and column to show, so that the current square is in view.
    pub(super) fn add_trail(
        &self,
        part: &mut Part,
        subject: &Subject,
        instant: Instant,
    ) -> [usize; 2] {
        let (run, tree) = (self.run, self.tree);
        let square = |id: NodeId| {
            let call = run.stack(tree.node(id).time).next()?.call;
            let named = |(variable, value): (usize, Value)| Named {
                name: run.program.variables[variable].name.clone(),
                value,
                is_argument: true,
            };
            let arguments: Vec<Named> = run.arguments(call).into_iter().map(named).collect();
            self.subjects.walk.as_ref()?.square(&run.heap, &arguments)
        };
        let path = tree.path(call_at(tree, instant.time));
        let squares = path[path.len().saturating_sub(LONGEST_TRAIL)..].iter();
        part.trail = squares.filter_map(|&id| square(id)).collect();
        if let Some(Visit::Backtrack(id)) = instant.step {
            part.left_square = square(id);
        }
        if let Some(Visit::Conflict(id)) = instant.step {
            let walk = self.subjects.walk.as_ref();
            part.rejected_square =
                walk.zip(part.trail.last()).and_then(|(it, &here)| it.tried(run, tree, id, here));
        }
        let corner = [0, 1].map(|axis| {
            let here = part.trail.last().map_or(0, |it| it[axis].max(0) as usize);
            let half = MOST_LINES / 2;
            (here.saturating_sub(half / 2) / half * half)
                .min(subject.room[axis].saturating_sub(MOST_LINES))
        });
        for square in
            part.trail.iter_mut().chain(&mut part.left_square).chain(&mut part.rejected_square)
        {
            *square = [0, 1].map(|axis| square[axis] - corner[axis] as i32);
        }
        corner
    }
}

impl Part {
    /// For a walk that keeps no grid.
    pub(super) fn with_blank_squares(self, corner: [usize; 2]) -> Self {
        let mut part = self;
        let numbers = |axis: usize| {
            (corner[axis]..part.room[axis]).take(MOST_LINES).map(|it| it.to_string()).collect()
        };
        (part.rows, part.columns, part.size) = (numbers(0), numbers(1), part.room);
        let across = part.columns.len();
        let blank = |at| Cell {
            row: at / across,
            col: at % across,
            state: State::Blank,
            ..Cell::default()
        };
        part.cells = (0..part.rows.len() * across).map(blank).collect();
        part
    }
}
