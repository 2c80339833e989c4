//! The tree as the page draws it near the current node, and the figures of one node.

use super::{Engine, Fallible, to_js};
use crate::lesson;
use crate::queens::Moment;
use crate::search::Fate;
use crate::view::close_up::{Conflicts, Fold, Place, Shot};
use crate::view::{Label, Mark, NodeCard, Room, listing, node_id, node_path};
use js_sys::{Array, Float64Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Marks cross as one array of numbers, which `www/draw/tree/marks.js` reads. Chromium tracks each
/// string that leaves wasm, and hundreds a frame make its garbage collector pause for 20 ms.
pub fn with_marks(marks: &[Mark], rest: &impl Serialize) -> Fallible {
    let row = |&Mark { twig, parent, x }: &Mark| {
        [
            parent.map_or(-1.0, |parent| parent as f64),
            x,
            twig.choice as f64,
            twig.variable as f64,
            f64::from(twig.fate as u8),
            twig.order as f64,
            twig.nodes as f64,
            twig.solutions as f64,
            twig.bound.map_or(-1.0, f64::from),
        ]
    };
    let numbers: Vec<f64> = marks.iter().flat_map(row).collect();
    Ok(Array::of2(&Float64Array::from(numbers.as_slice()), &to_js(rest)?).into())
}

pub fn moment(at_end: bool) -> Moment {
    if at_end { Moment::End } else { Moment::Now }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Textbook {
    /// More than the room's, if it must shrink.
    width: f32,
    /// Marks stand far enough apart for a label under each conflict.
    is_roomy: bool,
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

#[derive(Serialize, Tsify)]
struct Glance {
    card: NodeCard,
    /// Where a click on it goes, unless that is not known.
    step: Option<u64>,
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

#[wasm_bindgen]
impl Engine {
    /// See `lesson::textbook` and `Room`.
    #[wasm_bindgen(unchecked_return_type = "[Float64Array, Textbook] | null")]
    pub fn textbook(
        &mut self,
        width: f32,
        is_tall: bool,
        #[wasm_bindgen(unchecked_param_type = "'choice' | 'pair' | 'order' | 'bound' | 'board'")]
        label: &str,
        shows_conflicts: bool,
    ) -> Fallible {
        let label = match label {
            "pair" => Label::Pair,
            "order" => Label::Order,
            "bound" => Label::Bound,
            "board" => Label::Picture,
            _ => Label::Choice,
        };
        let unfolded = Vec::new();
        let room = Room { width, is_tall, label, shows_conflicts, shows_untried: true, unfolded };
        lesson::textbook(&mut self.search, &room).map_or(Ok(JsValue::NULL), |(marks, places)| {
            with_marks(&marks, &Textbook { width: places.width, is_roomy: places.metrics.is_roomy })
        })
    }

    /// See `Shot`. Without an `anchor`, the window has no place yet.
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
            _ => lesson::latest_conflict(&self.search),
        };
        let place = anchor.map(|anchor| Place { anchor: node_path(&anchor), from });
        let shot = Shot { slots, place, target: node_path(target), follows, conflicts };
        let close_up = lesson::close_up(&mut self.search, shot);
        let surroundings = Surroundings {
            earlier: triangles(&close_up.earlier),
            later: triangles(&close_up.later),
            anchor: node_id(&close_up.place.anchor),
            from: close_up.place.from,
            panned: close_up.panned,
        };
        with_marks(&close_up.marks, &surroundings)
    }

    /// See `view::listing`. Each id in `open` ends in a space.
    #[wasm_bindgen(unchecked_return_type = "[Float64Array, null]")]
    pub fn listing(&mut self, open: &str, at_end: bool) -> Fallible {
        let open: Vec<_> = open.split_terminator(' ').map(node_path).collect();
        let is_open = |path: &[usize]| open.iter().any(|it| it == path);
        with_marks(&self.search.climb(moment(at_end), |climber| listing(climber, &is_open)), &())
    }

    /// The marks from the root to a node, and that node's figures.
    #[wasm_bindgen(unchecked_return_type = "[Float64Array, Glance] | null")]
    pub fn glance(&mut self, id: &str, at_end: bool) -> Fallible {
        let path = node_path(id);
        let lineage = self.search.climb(moment(at_end), |climber| climber.lineage(&path));
        let Some((lineage, card)) = lineage.zip(lesson::card(&mut self.search, &path, at_end))
        else {
            return Ok(JsValue::NULL);
        };
        let mark = |(depth, twig)| Mark { twig, parent: usize::checked_sub(depth, 1), x: 0.0 };
        let marks: Vec<Mark> = lineage.into_iter().enumerate().map(mark).collect();
        let step = (card.fate != Fate::Untried).then(|| lesson::step_of(&self.search, &card));
        with_marks(&marks, &Glance { card, step })
    }
}
