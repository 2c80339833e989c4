//! The tree as the page draws it near the current node, and the figures of one node.

use super::clock::deadline_in;
use super::{Engine, Fallible, to_js};
use crate::lesson::{self, Failure, NodeDetails};
use crate::search::{NodeState, NodeSummary, TreeAt, TreeCursor};
use crate::view::close_up::{Conflicts, Fold, Place, Request};
use crate::view::textbook::{Footprint, tidy};
use crate::view::{Mark, listing, node_id, node_path};
use js_sys::{Array, Float64Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A picture may measure for this long, which leaves its frame under the 50 ms of a long task.
const MEASURING_MS: f64 = 25.0;

/// See `textbook::tidy`. Each mark is three numbers: its parent's index or -1, its width, and 1 if
/// its text hangs. The answer has each one's centre, and then the width of all.
#[wasm_bindgen(js_name = tidyTree)]
pub fn tidy_tree(marks: &[f32], family_gap: f32) -> Vec<f32> {
    let footprint = |mark: &[f32]| Footprint {
        parent: (mark[0] >= 0.0).then_some(mark[0] as usize),
        width: mark[1],
        hangs: mark[2] > 0.0,
    };
    let (mut xs, width) = tidy(&marks.chunks(3).map(footprint).collect::<Vec<_>>(), family_gap);
    xs.push(width);
    xs
}

/// See `Fold`.
#[derive(Serialize, Tsify)]
struct Triangle {
    depth: usize,
    nodes: u64,
    solutions: u64,
    nearest: String,
}

/// See `CloseUp`.
#[derive(Serialize, Tsify)]
struct Surroundings {
    earlier: Vec<Triangle>,
    later: Vec<Triangle>,
    anchor: String,
    from: f64,
    panned: Option<f64>,
}

fn triangles(folds: &[Fold]) -> Vec<Triangle> {
    let triangle = |&Fold { nodes, solutions, ref nearest }: &Fold| {
        (nodes > 0).then(|| Triangle {
            depth: nearest.len(),
            nodes,
            solutions,
            nearest: node_id(nearest),
        })
    };
    folds.iter().filter_map(triangle).collect()
}

impl Engine {
    /// Out of time, the result is empty. The page learns of that from `takeLateness`.
    pub(super) fn with_tree<T: Default>(
        &mut self,
        at: TreeAt,
        walk: impl FnOnce(&mut dyn TreeCursor) -> T,
    ) -> T {
        let result = self.search.with_tree(at, &deadline_in(MEASURING_MS), walk);
        self.is_late |= result.is_none();
        result.unwrap_or_default()
    }

    /// Marks cross as one array of numbers, which `www/draw/tree/marks.js` reads, with a label as
    /// its length and its code points. Chromium tracks each string that leaves wasm, and hundreds a
    /// frame make its garbage collector pause for 20 ms.
    pub(super) fn with_marks(&self, marks: Vec<Mark>, rest: &impl Serialize) -> Fallible {
        Ok(Array::of2(&self.pack_marks(marks), &to_js(rest)?).into())
    }

    fn pack_marks(&self, mut marks: Vec<Mark>) -> Float64Array {
        lesson::label_marks(self.search.position(), &mut marks);
        let mut numbers = Vec::with_capacity(11 * marks.len());
        for Mark { node, parent, x, label } in marks {
            numbers.extend([
                parent.map_or(-1.0, |parent| parent as f64),
                x,
                node.choice as f64,
                label.variable as f64,
                f64::from(node.state as u8),
                node.order as f64,
                node.nodes as f64,
                node.solutions as f64,
                node.bound.map_or(-1.0, f64::from),
                label.value.into(),
                label.text.as_ref().map_or(-1.0, |text| text.chars().count() as f64),
            ]);
            numbers
                .extend(label.text.unwrap_or_default().chars().map(|it| f64::from(u32::from(it))));
        }
        Float64Array::from(numbers.as_slice())
    }
}

#[wasm_bindgen]
impl Engine {
    /// Whether a picture has come out empty since the last call. Asking for it again gets further.
    #[wasm_bindgen(js_name = takeLateness)]
    pub fn take_lateness(&mut self) -> bool {
        std::mem::take(&mut self.is_late)
    }

    /// See `lesson::small_tree`.
    #[wasm_bindgen(js_name = smallTree)]
    pub fn small_tree(&mut self, at_end: bool) -> Option<Float64Array> {
        let at = if at_end { TreeAt::End } else { TreeAt::Now };
        lesson::small_tree(&mut self.search, at).map(|marks| self.pack_marks(marks))
    }

    /// See `Failure`.
    #[wasm_bindgen(unchecked_return_type = "Failure")]
    pub fn failure(&self, id: &str, is_conflict: bool) -> Fallible {
        to_js(&Failure::new(self.search.position(), &node_path(id), is_conflict))
    }

    /// See `Request`. Without an `anchor`, the window has no place yet.
    #[wasm_bindgen(js_name = closeUp, unchecked_return_type = "[Float64Array, Surroundings]")]
    pub fn close_up(
        &mut self,
        slots: f64,
        #[wasm_bindgen(unchecked_param_type = "'auto' | 'shown' | 'hidden'")] conflicts: &str,
        target: &str,
        follows: bool,
        from: f64,
        anchor: Option<String>,
    ) -> Fallible {
        let conflicts = match conflicts {
            "shown" => Conflicts::All,
            "hidden" => Conflicts::None,
            _ => lesson::latest_conflict(self.search.position()),
        };
        let place = anchor.map(|anchor| Place { anchor: node_path(&anchor), from });
        let request = Request { slots, place, target: node_path(target), follows, conflicts };
        let close_up = self.with_tree(TreeAt::Now, |tree| lesson::close_up(tree, request));
        let surroundings = Surroundings {
            earlier: triangles(&close_up.earlier),
            later: triangles(&close_up.later),
            anchor: node_id(&close_up.place.anchor),
            from: close_up.place.from,
            panned: close_up.panned,
        };
        self.with_marks(close_up.marks, &surroundings)
    }

    /// See `view::listing`. Each id in `open` ends in a space.
    #[wasm_bindgen(unchecked_return_type = "[Float64Array, null]")]
    pub fn listing(&mut self, open: &str, at_end: bool) -> Fallible {
        let open: Vec<_> = open.split_terminator(' ').map(node_path).collect();
        let is_open = |path: &[usize]| open.iter().any(|it| it == path);
        let if_tried =
            |_: &[usize], node: &NodeSummary| (node.state != NodeState::Untried).then_some(0.0);
        let at = if at_end { TreeAt::End } else { TreeAt::Now };
        let marks = self.with_tree(at, |tree| listing(tree, &is_open, &if_tried));
        self.with_marks(marks, &())
    }

    /// The marks from the root to a node, and that node's figures: in all, if the end is known.
    #[wasm_bindgen(unchecked_return_type = "[Float64Array, NodeDetails] | null")]
    #[wasm_bindgen(js_name = nodeDetails)]
    pub fn node_details(&mut self, id: &str) -> Fallible {
        let position = self.search.position().clone();
        let found =
            self.with_tree(TreeAt::End, |it| NodeDetails::new(it, &position, &node_path(id)));
        found.map_or(Ok(JsValue::NULL), |(marks, details)| self.with_marks(marks, &details))
    }
}
