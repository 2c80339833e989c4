//! The view models of the board, the tree and the timeline.

use super::clock::deadline_in;
use super::{Engine, Fallible, to_js};
use crate::lesson::Scene;
use crate::queens::Tests;
use crate::view::{Label, NodeCard, Room, Timeline, Tree, Window, node_path};
use std::mem::take;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&mut self) -> Fallible {
        let (position, sizes) = self.search.position_and_sizes();
        to_js(&Scene::new(position, &mut *position.outline(sizes)))
    }

    /// See `Room`. Unless it `looks_ahead`, nothing in the tree depends on steps still to come.
    ///
    /// The nodes' ids come apart from them, as one text with spaces between. Chromium tracks each
    /// string that leaves wasm, and hundreds a frame make its garbage collector pause for 20 ms.
    #[wasm_bindgen(unchecked_return_type = "[Tree, string]")]
    pub fn tree(
        &mut self,
        width: f32,
        is_tall: bool,
        #[wasm_bindgen(unchecked_param_type = "'choice' | 'pair' | 'order' | 'bound' | 'board'")]
        label: &str,
        shows_conflicts: bool,
        unfolded: Vec<String>,
        looks_ahead: bool,
    ) -> Fallible {
        let label = match label {
            "pair" => Label::Pair,
            "order" => Label::Order,
            "bound" => Label::Bound,
            "board" => Label::Picture,
            _ => Label::Choice,
        };
        let unfolded = unfolded.iter().map(|id| node_path(id)).collect();
        // Look-ahead lists only the squares that it will choose, which would give its next step away.
        let shows_untried =
            looks_ahead || self.search.position().options().strategy.tests != Tests::PartialBoards;
        let room = Room { width, is_tall, label, shows_conflicts, shows_untried, unfolded };
        let end =
            self.search.end().filter(|end| looks_ahead && Tree::may_be_whole(end.step())).cloned();
        let (position, sizes) = self.search.position_and_sizes();
        let places = end.and_then(|end| Tree::places(&mut *end.outline(sizes), &room));
        let outline = &mut *position.outline(sizes);
        let whole = places.and_then(|places| Tree::whole(outline, &places, &room));
        let mut tree = whole.unwrap_or_else(|| Tree::follow(outline, &position.path(), &room));
        let ids: Vec<String> = tree.nodes.iter_mut().map(|node| take(&mut node.id)).collect();
        to_js(&(tree, ids.join(" ")))
    }

    /// A node's figures at the end of the search if `at_end` and that is known, otherwise so far.
    #[wasm_bindgen(unchecked_return_type = "NodeCard | null")]
    pub fn card(&mut self, id: &str, at_end: bool) -> Fallible {
        let end = self.search.end().filter(|_| at_end).cloned();
        let (position, sizes) = self.search.position_and_sizes();
        let outline = &mut *end.as_ref().unwrap_or(position).outline(sizes);
        to_js(&NodeCard::new(outline, &node_path(id)))
    }

    /// Steps `from` to `to`, which must have been searched or measured.
    #[wasm_bindgen(unchecked_return_type = "Timeline")]
    pub fn timeline(
        &mut self,
        from: f64,
        to: f64,
        steps_per_pixel: f64,
        milliseconds: f64,
    ) -> Fallible {
        let window = Window { from: from as u64, to: to as u64, steps_per_pixel };
        let (position, sizes) = self.search.position_and_sizes();
        let deadline = deadline_in(milliseconds);
        let live =
            position.stepper().map(|stepper| Timeline::live(stepper, window, sizes, &deadline));
        let recorded = || position.playhead().map(|it| Timeline::recorded(it.recording(), window));
        to_js(&live.or_else(recorded).unwrap_or_default())
    }
}
