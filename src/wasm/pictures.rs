//! What the board and the timeline show.

use super::clock::deadline_in;
use super::{Engine, Fallible, to_js};
use crate::lesson::{self, AnyScene};
use crate::view::Window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "AnyScene")]
    pub fn scene(&self) -> Fallible {
        to_js(&AnyScene::new(self.search.position()))
    }

    #[wasm_bindgen(unchecked_return_type = "Timeline")]
    pub fn timeline(
        &mut self,
        from: f64,
        to: f64,
        steps_per_pixel: f64,
        milliseconds: f64,
    ) -> Fallible {
        let to = self.search.last().min(to as u64);
        let window = Window { from: from as u64, to, steps_per_pixel };
        to_js(&lesson::timeline(&mut self.search, window, &deadline_in(milliseconds)))
    }
}
