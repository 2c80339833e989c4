//! The tree squeezed along the step axis: each node is a span from its first step to its last.

use crate::search::{Deadline, Measure, Recording, Sizes, Step, Stepper};
use serde::Serialize;

/// A narrower node is one block, whatever lies inside it.
const NARROWEST_OPEN_PIXELS: f64 = 3.0;

/// The stretch of a search to show.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The first step.
    pub from: u64,
    /// The last step.
    pub to: u64,
    /// The steps that share a pixel.
    pub steps_per_pixel: f64,
}

/// What a span stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SpanKind {
    /// A node whose children have spans of their own.
    Node,
    /// One or more sibling nodes with all that lies below them.
    Block,
    /// A conflict, dead end or cut. Listed only where single steps can be seen.
    Failure,
    /// A solution that is not inside a block.
    Solution,
}

/// Steps `from` to `to`, both included, spent at one depth or below it.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs)]
pub struct Span {
    pub kind: SpanKind,
    /// The root's children are at depth 1.
    pub depth: usize,
    pub from: u64,
    pub to: u64,
    /// The solutions that no other span shows.
    pub solutions: u64,
}

/// The spans that touch a [`Window`]. Their number follows the pixels, not the search.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Timeline {
    /// In no particular order.
    pub spans: Vec<Span>,
    /// Time ran out, and some blocks are wide enough to open. Ask again for more.
    pub loading: bool,
}

impl Window {
    fn pixels(&self, steps: u64) -> f64 {
        steps as f64 / self.steps_per_pixel
    }
}

impl Timeline {
    /// The timeline of a depth-first search, from any of its positions.
    pub fn live<P: Measure>(
        position: &Stepper<P>,
        window: Window,
        sizes: &mut Sizes,
        deadline: Deadline,
    ) -> Self {
        let mut timeline = Self::default();
        let mut stepper = position.at_node(&[]);
        let mut open: Vec<Span> = Vec::new();
        let insertions = sizes.insertions();
        while stepper.counts().steps() < window.to {
            let Some(step) = stepper.next() else { break };
            let (now, depth) = (stepper.counts().steps(), stepper.path().len());
            match step {
                Step::Choose(_) => {
                    let mut span = Span {
                        kind: SpanKind::Node,
                        depth,
                        from: now,
                        to: window.to,
                        solutions: 0,
                    };
                    if let Some(size) = sizes.quick(&stepper) {
                        let last = now.saturating_add(size.steps());
                        let is_wanted = last >= window.from
                            && window.pixels(size.steps().saturating_add(2))
                                >= NARROWEST_OPEN_PIXELS;
                        timeline.loading |=
                            is_wanted && sizes.insertions() > insertions && deadline();
                        if last < window.to && (timeline.loading || !is_wanted) {
                            stepper.skip_subtree(size);
                            (span.kind, span.solutions) = (SpanKind::Block, size.solution);
                        }
                    }
                    open.push(span);
                }
                Step::Backtrack(_) => {
                    if let Some(span) = open.pop() {
                        timeline.add(Span { to: now, ..span }, window);
                    }
                }
                _ => timeline.add_leaf(step, now, depth + 1, window),
            }
        }
        timeline.spans.extend(open);
        timeline
    }

    /// The timeline of a recorded search. A best-first node spans its expansion.
    pub fn recorded(recording: &Recording, window: Window) -> Self {
        let mut timeline = Self::default();
        let mut last_at_depth = Vec::new();
        let mut last_solution: Option<usize> = None;
        for (now, &(step, id)) in (1..=window.to).zip(&recording.visits) {
            let (depth, life) = (recording.nodes[id].depth, recording.lives[id]);
            if life.start as u64 == now && life.end > life.start {
                let to = (life.end as u64).min(window.to);
                // One span a pixel is enough to paint it.
                last_at_depth.resize(last_at_depth.len().max(depth + 1), 0);
                let last = &mut last_at_depth[depth];
                if *last == 0 || window.pixels(to.saturating_sub(*last)) >= 1.0 || to < *last {
                    *last = to;
                    let depth = depth + usize::from(step == Step::Expand);
                    timeline.add(
                        Span { kind: SpanKind::Node, depth, from: now, to, solutions: 0 },
                        window,
                    );
                }
            }
            if step == Step::Solution && now >= window.from {
                // Those that share a pixel share a span.
                match last_solution.map(|index| &mut timeline.spans[index]) {
                    Some(span) if window.pixels(now - span.from) < 1.0 => span.solutions += 1,
                    _ => {
                        last_solution = Some(timeline.spans.len());
                        timeline.add_leaf(step, now, depth + 1, window);
                    }
                }
            } else if !matches!(step, Step::Choose(_) | Step::Backtrack(_) | Step::Expand)
                && (step != Step::Cut || recording.nodes[id].bound.is_some())
            {
                timeline.add_leaf(step, now, depth + 1, window);
            }
        }
        timeline
    }

    fn add_leaf(&mut self, step: Step, now: u64, depth: usize, window: Window) {
        let leaf = |kind, solutions| Span { kind, depth, from: now, to: now, solutions };
        if step == Step::Solution {
            self.add(leaf(SpanKind::Solution, 1), window);
        } else if window.pixels(1) >= NARROWEST_OPEN_PIXELS {
            self.add(leaf(SpanKind::Failure, 0), window);
        }
    }

    fn add(&mut self, span: Span, window: Window) {
        if span.to < window.from {
            return;
        }
        match self.spans.last_mut() {
            Some(block)
                if (block.kind, span.kind) == (SpanKind::Block, SpanKind::Block)
                    && block.depth == span.depth
                    && window.pixels(span.to - block.from) < NARROWEST_OPEN_PIXELS =>
            {
                (block.to, block.solutions) = (span.to, block.solutions + span.solutions);
            }
            _ => self.spans.push(span),
        }
    }
}
