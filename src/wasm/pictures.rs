//! The view models of the board and the timeline.

use super::clock::deadline_in;
use super::{Engine, Fallible, to_js};
use crate::lesson::{self, Scene};
use crate::view::Window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&mut self) -> Fallible {
        let (position, sizes) = self.search.position_and_sizes();
        to_js(&Scene::new(position, &mut *position.outline(sizes)))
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
