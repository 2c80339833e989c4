//! The view models of the board, the tree and the timeline.

use super::clock::deadline_in;
use super::{Engine, Fallible, to_js};
use crate::lesson::{self, Scene};
use crate::view::{Label, Room, Window, node_path};
use std::mem::take;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&mut self) -> Fallible {
        let (position, sizes) = self.search.position_and_sizes();
        to_js(&Scene::new(position, &mut *position.outline(sizes)))
    }

    /// See `lesson::tree` and `Room`.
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
        shows_future: bool,
    ) -> Fallible {
        let label = match label {
            "pair" => Label::Pair,
            "order" => Label::Order,
            "bound" => Label::Bound,
            "board" => Label::Picture,
            _ => Label::Choice,
        };
        let unfolded = unfolded.iter().map(|id| node_path(id)).collect();
        let room = Room { width, is_tall, label, shows_conflicts, shows_untried: true, unfolded };
        let mut tree = lesson::tree(&mut self.search, room, shows_future);
        let ids: Vec<String> = tree.nodes.iter_mut().map(|node| take(&mut node.id)).collect();
        to_js(&(tree, ids.join(" ")))
    }

    #[wasm_bindgen(unchecked_return_type = "NodeCard | null")]
    pub fn card(&mut self, id: &str, at_end: bool) -> Fallible {
        to_js(&lesson::card(&mut self.search, &node_path(id), at_end))
    }

    #[wasm_bindgen(unchecked_return_type = "Timeline")]
    pub fn timeline(
        &mut self,
        from: f64,
        to: f64,
        steps_per_pixel: f64,
        milliseconds: f64,
    ) -> Fallible {
        let window = Window { from: from as u64, to: to as u64, steps_per_pixel };
        to_js(&lesson::timeline(&mut self.search, window, &deadline_in(milliseconds)))
    }
}
