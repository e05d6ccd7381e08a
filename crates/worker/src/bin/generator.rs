//! The generator's Web Worker. `public/worker.js` starts it and passes it each message.

use futoshiki_worker::{generator, port};
use wasm_bindgen::prelude::*;

/// Does one job, and posts its reply to the page.
#[wasm_bindgen]
pub fn receive(request: &[u8]) -> Result<(), JsError> {
    port::post(generator::answer(port::decode(request)?));
    Ok(())
}

fn main() {
    port::report_panics();
}
