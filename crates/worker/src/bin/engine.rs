//! The engine's Web Worker. `public/worker.js` starts it and passes it each message.

use futoshiki_worker::{engine, port};
use wasm_bindgen::prelude::*;

/// Does one job, and posts its replies to the page.
#[wasm_bindgen]
pub fn receive(request: &[u8]) -> Result<(), JsError> {
    engine::answer(port::decode(request)?, &mut port::post);
    Ok(())
}

fn main() {
    port::report_panics();
}
