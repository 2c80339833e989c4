use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    // The global, not `window.performance`: workers and Node have no window.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// A deadline this many milliseconds from now.
pub fn deadline_in(milliseconds: f64) -> impl Fn() -> bool {
    let now = || PERFORMANCE.with(Performance::now);
    let end = now() + milliseconds;
    move || now() >= end
}
